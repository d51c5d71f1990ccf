//! A quantised model's scores, through the inference that the search uses.

use super::loss::sigmoid;
use crate::network::conv::CellInput;
use crate::network::{Evaluator, Input, Model, POINTS_PER_LOGIT};

/// A model's expected scores for stored features.
pub(super) struct Inference<'a>(Evaluator<'a>);

impl<'a> Inference<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self(Evaluator::new(model))
    }

    pub fn of_inputs(&mut self, inputs: &[Input]) -> f32 {
        let mut writer = self.0.describe(0);
        inputs.iter().for_each(|input| writer.count(input.feature(), input.count().into()));
        expected(writer.value())
    }

    pub fn of_board(&mut self, cells: &[CellInput]) -> f32 {
        expected(self.0.value_of(&cells))
    }
}

fn expected(points: i32) -> f32 {
    sigmoid(points as f32 / POINTS_PER_LOGIT as f32)
}
