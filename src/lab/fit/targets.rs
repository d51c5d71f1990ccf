//! What each position of a game should evaluate to.

use crate::common::Player;
use crate::lab::dataset::{SelfPlayGame, Share, revise};

/// How a position's own score is mixed with what came after it.
#[derive(Clone, Copy)]
pub(crate) struct TargetMix {
    /// TD(λ): how much of a position's smoothed score is the next position's.
    pub lambda: f32,
    /// The share of the game's result in the target. The rest is the smoothed score.
    pub result_weight: f32,
}

impl TargetMix {
    /// Replaces each turn's score by its target. What follows an exploration move says nothing of what went before it,
    /// so the score there stands in for the result.
    /// A proven win or loss is its own target, and likewise stands in for the result.
    pub(super) fn apply(self, game: &mut SelfPlayGame, movers: &[Player]) {
        let mut results: Vec<f32> = game.results.iter().map(|result| result.get()).collect();
        let mut later = results.clone();
        for (turn, &mover) in game.turns.iter_mut().zip(movers).rev() {
            let own = turn.score.get();
            if turn.is_exploration || own == 0.0 || own == 1.0 {
                revise(&mut later, mover, own);
                revise(&mut results, mover, own);
            } else {
                let smoothed = own + self.lambda * (later[mover.index()] - own);
                revise(&mut later, mover, smoothed);
                turn.score = Share::new(smoothed + self.result_weight * (results[mover.index()] - smoothed));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::dataset::Turn;

    fn targets(mix: [f32; 2], scores: &[f32], exploration: Option<usize>, results: &[f32]) -> Vec<f32> {
        let turn = |(ply, &score)| Turn {
            score: Share::new(score),
            mv: 0,
            is_exploration: exploration == Some(ply),
            side: None,
        };
        let movers: Vec<Player> = (0..scores.len()).map(|ply| Player::from_index(ply % results.len())).collect();
        let (turns, results) = (scores.iter().enumerate().map(turn).collect(), results.iter().copied().map(Share::new));
        let mut game = SelfPlayGame { turns, results: results.collect(), ..SelfPlayGame::default() };
        TargetMix { lambda: mix[0], result_weight: mix[1] }.apply(&mut game, &movers);
        game.turns.iter().map(|turn| turn.score.get()).collect()
    }

    #[test]
    fn the_result_counts_as_much_at_the_first_move_as_at_the_last() {
        assert_eq!(targets([0.0, 0.25], &[0.5; 4], None, &[1.0, 0.0]), [0.625, 0.375, 0.625, 0.375]);
    }

    #[test]
    fn a_result_reaches_back_only_as_far_as_an_exploration_move() {
        let scores = [0.5, 0.75, 0.5, 0.5];
        assert_eq!(targets([0.5, 0.0], &scores, Some(1), &[1.0, 0.0]), [0.375, 0.75, 0.625, 0.25]);
        assert_eq!(targets([0.0, 1.0], &scores, Some(1), &[1.0, 0.0]), [0.25, 0.75, 1.0, 0.0]);
    }

    #[test]
    fn among_three_players_each_learns_from_their_own_later_turns() {
        let found = targets([0.5, 0.0], &[0.5, 0.25, 0.25, 0.5, 0.5], Some(4), &[1.0, 0.0, 0.0]);
        assert_eq!(found, [0.625, 0.375, 0.125, 0.75, 0.5]);
    }
}
