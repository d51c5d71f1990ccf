//! A position's features: each side's live windows and finished lines.

use super::state::{FARTHEST, Windows};
use crate::common::Player;
use crate::network::{Block, Evaluator, ModelSpec, TrainingSpec, model_spec};
use crate::search::Node;

/// The winning length from 3, side (0 for the one to move), and the stones that a window lacks from 1.
const WINDOWS: Block<3> = Block::first([4, 2, FARTHEST]);
/// Side.
const LINES: Block<1> = WINDOWS.then([2]);

pub(crate) static MODEL: ModelSpec = model_spec!("in-a-row", LINES.end(), 0, || {
    let mut training_spec = TrainingSpec::new(LINES.end(), 0, 1);
    training_spec.positions.share(WINDOWS, |[_, side, lacking]| [side, lacking]);
    training_spec
});

impl Windows {
    /// With three or more players, the searching player is weighed against the average rival.
    #[inline(always)]
    pub(super) fn estimate(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let (rules, mut sides) = (&self.game.rules, [([0; FARTHEST], 0); 2]);
        let rivals = rules.players as i32 - 1;
        for (index, prospects) in self.prospects.iter().enumerate() {
            let is_me = Player::from_index(index) == self.me;
            let ((windows, lines), weight) =
                (&mut sides[usize::from(!is_me) ^ self.side()], if is_me { rivals } else { 1 });
            *lines += weight * i32::from(self.game.lines[index]);
            for (sum, count) in windows.iter_mut().zip(prospects.lacking) {
                *sum += weight * count;
            }
        }
        let mut writer = evaluator.describe(self.side());
        for (side, (windows, lines)) in sides.into_iter().enumerate() {
            writer.count(LINES.at([side]), lines);
            for (lacking, count) in windows.into_iter().enumerate() {
                writer.count(WINDOWS.at([rules.win_length - 3, side, lacking]), count);
            }
        }
        writer.value() / rivals
    }
}
