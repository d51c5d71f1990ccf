//! What a beginner takes for progress: a run at the den, a stronger animal sent after an intruder, a guard left at home,
//! and no step into a capture.

use super::animal::Animal;
use super::board::{Jungle, Step};
use super::terrain::{den_of, steps_between};
use crate::common::{Player, Position, set_bits};

/// The worth of a step by the piece that is nearest to the den, and by any other.
const LEADER: f64 = 1.5;
const FOLLOWER: f64 = 0.4;
const CAPTURE: f64 = 1.5;
/// A piece within so many steps of its own den guards it.
const HOME: usize = 3;
/// An enemy is an intruder within so many steps of the den. The strongest are sooner, since guards cannot stop them.
const NEAR: usize = 3;
const NEAR_FOR_THE_STRONG: usize = 7;
/// So many plies without a capture double the worth of a step.
const PATIENCE: f64 = 40.0;

impl Jungle {
    pub(super) fn progress_of(&self, step: Step) -> f64 {
        let (player, from, to) = (self.mover, step.from(), step.to());
        let (home, goal) = (den_of(player), den_of(player.opponent()));
        let gain = |target| (steps_between(from, target) as f64 - steps_between(to, target) as f64).clamp(-1.0, 1.0);
        let lead = self.leader(player).map_or(0, |leader| steps_between(leader, goal));
        let intruder = self.leader(player.opponent()).filter(|&cell| {
            let animal = self.occupant(cell).animal();
            let is_feared = animal as usize >= Animal::Tiger as usize && f64::from(self.quiet_plies) < PATIENCE;
            steps_between(cell, home) <= (lead + 1).min(if is_feared { NEAR_FOR_THE_STRONG } else { NEAR })
                && self.rules.outranks(self.occupant(from).animal(), animal, false)
        });
        let steps = if self.piece(to).is_some() {
            CAPTURE
        } else if self.can_be_taken_after(step) {
            -LEADER
        } else if let Some(intruder) = intruder {
            LEADER * (gain(intruder) + gain(home)) / 2.0
        } else if steps_between(from, goal).min(steps_between(to, goal)) <= lead {
            LEADER * gain(goal)
        } else if steps_between(from, home) <= HOME && steps_between(to, home) > HOME {
            -FOLLOWER
        } else {
            FOLLOWER * gain(goal)
        };
        steps * (1.0 + f64::from(self.quiet_plies) / PATIENCE)
    }

    /// The cell of a player's piece that is nearest to the other's den.
    pub(super) fn leader(&self, player: Player) -> Option<usize> {
        set_bits(self.armies[player.side()]).min_by_key(|&cell| steps_between(cell, den_of(player.opponent())))
    }

    fn can_be_taken_after(&self, step: Step) -> bool {
        let (mut after, mut can_be_taken) = (self.clone(), false);
        after.play(step);
        after.for_each_capture(|capture| can_be_taken |= capture.to() == step.to());
        can_be_taken
    }
}
