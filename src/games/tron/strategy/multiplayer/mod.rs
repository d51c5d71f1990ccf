//! The evaluation with three or four alive: a formula, which a model corrects where there are three.

mod features;
mod formula;

pub(super) use features::MODEL;

use super::state::{ME, TronNode};
use crate::games::tron::MOST_PLAYERS;
use crate::games::tron::cells::Cells;
use crate::search::Evaluator;
use crate::search::cpu::run_best;
use crate::search::learned::{POINTS_PER_LOGIT, logistic};
use formula::points;

impl<C: Cells> TronNode<C> {
    /// The worth to the searching player, in points.
    #[inline(always)]
    pub(crate) fn multiplayer_value(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let holdings = self.holdings();
        let formula = points(&self.chances_of(&holdings), ME);
        match holdings.as_array() {
            Some(trio) => self.judge_trio(&self.surveys(trio), ME, formula, evaluator),
            None => formula,
        }
    }

    /// Each seat's chance of being the last alive.
    #[inline(never)]
    pub(crate) fn chances(&self, evaluator: &mut Evaluator<'_>) -> [f64; MOST_PLAYERS] {
        run_best(
            #[inline(always)]
            || {
                let holdings = self.holdings();
                let by_formula = self.chances_of(&holdings);
                let Some(trio) = holdings.as_array() else { return by_formula };
                let (surveys, mut chances) = (self.surveys(trio), [0.0; MOST_PLAYERS]);
                for seat in self.living() {
                    let value = self.judge_trio(&surveys, seat, points(&by_formula, seat), evaluator);
                    chances[seat] = logistic(value, POINTS_PER_LOGIT.into());
                }
                let total: f64 = chances.iter().sum();
                chances.map(|chance| chance / total)
            },
        )
    }
}
