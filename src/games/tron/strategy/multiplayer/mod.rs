//! The evaluation with three or four alive: a formula, which a model corrects where there are three.

mod features;
mod formula;

pub(super) use features::MODEL;

use super::state::TronNode;
use crate::games::tron::cells::Cells;
use crate::search::Evaluator;
use formula::points;

impl<C: Cells> TronNode<C> {
    #[inline(always)]
    pub(crate) fn multiplayer_value(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let holdings = self.holdings();
        let formula = points(&self.chances_of(&holdings));
        if holdings.len() == 3 { self.judge_trio(&holdings, formula, evaluator) } else { formula }
    }
}
