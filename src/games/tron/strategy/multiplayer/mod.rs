//! The evaluation with three or four alive: a formula, which a model corrects where there are three.

mod features;
mod formula;

pub(super) use features::MODEL;

use super::state::{ME, TronNode};
use crate::cpu::run_best;
use crate::games::tron::MOST_PLAYERS;
use crate::games::tron::cells::Cells;
use crate::network::{Evaluator, POINTS_PER_LOGIT, logistic};
use formula::points;

/// Scales a rival's share of all room, so that a third of it is worth as much as an even duel.
const REWARD_FOR_ALL_ROOM: f64 = 1.5;

impl<C: Cells> TronNode<C> {
    /// The worth to the searching player, in points.
    #[inline(always)]
    pub(crate) fn multiplayer_value(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let holdings = self.holdings();
        let formula = points(&self.chances_of(&holdings));
        if holdings.len() == 3 { self.judge_trio(&holdings, formula, evaluator) } else { formula }
    }

    /// What each seat plays for: its chance of being the last alive. But in a game of three, rivals are expected to
    /// play for room, as most do.
    #[inline(never)]
    pub(crate) fn rewards(&self, evaluator: &mut Evaluator<'_>) -> [f64; MOST_PLAYERS] {
        run_best(
            #[inline(always)]
            || {
                let holdings = self.holdings();
                let mut rewards = self.chances_of(&holdings);
                if holdings.len() == 3 && self.alive & 1 << ME != 0 {
                    let value = self.judge_trio(&holdings, points(&rewards), evaluator);
                    let all_room = 1.0 + holdings.iter().map(|holding| holding.room).sum::<f64>();
                    for holding in &holdings {
                        rewards[holding.seat] = (REWARD_FOR_ALL_ROOM * holding.room / all_room).min(1.0);
                    }
                    rewards[ME] = logistic(value, POINTS_PER_LOGIT.into());
                }
                rewards
            },
        )
    }
}
