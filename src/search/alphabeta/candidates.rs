//! Which moves a search considers at its root, and by how much it overrates each.
//!
//! Random amounts follow the Gumbel distribution, so a move's chance falls off exponentially with how much worse it is:
//! small errors are common, and nonsense is rare.

use rand::distr::Open01;
use rand::{RngExt, SeedableRng};

use super::root_move::RootMove;
use crate::common::{Rng, mix};
use crate::search::{Node, Settings, Stage, Tuning, metering};

/// It must fit between the largest estimate and the first proof.
const WIDEST_BIAS: f64 = 2_800.0;
/// The `expected` from which a player is far ahead.
const FAR_AHEAD: f64 = 0.75;
/// How much sooner a capture is noticed than the best quiet move, and a step to the goal than another move. In logits.
const SALIENCE_OF_FORCING: f64 = 1.0;
const SALIENCE_OF_PROGRESS: f64 = 1.0;

/// Sets each move's bias, and marks those that the level overlooks as unlikely. They are still tried if all others lose.
pub(super) fn shape_root<N: Node>(node: &N, moves: &mut [RootMove<N::Move>], tuning: &Tuning, settings: &Settings<'_>) {
    let mut rng = rng_for(node, settings);
    if settings.varies_opening && tuning.variety > 0 {
        moves.iter_mut().for_each(|root| root.bias = rng.random_range(0..=tuning.variety));
    }
    if tuning.root_noise | tuning.goal_bonus | tuning.finishing_bonus | tuning.candidates == 0 {
        return;
    }
    let is_far_ahead = tuning.finishing_bonus > 0 && {
        let node = &metering::metered(node);
        node.win_chance(node.evaluate(&mut settings.evaluator(node))) >= FAR_AHEAD
    };
    let bonus = tuning.goal_bonus + if is_far_ahead { tuning.finishing_bonus } else { 0 };
    let salience_of_progress = SALIENCE_OF_PROGRESS * if is_far_ahead { 2.0 } else { 1.0 };
    let (mut biases, mut appeals) = (Vec::new(), Vec::new());
    for (index, root) in moves.iter().enumerate() {
        let steps = if bonus > 0 && root.stage != Stage::Unlikely { node.progress(root.mv) } else { 0.0 };
        biases.push(f64::from(tuning.root_noise) * gumbel(&mut rng) + f64::from(bonus) * steps);
        if root.stage != Stage::Unlikely {
            appeals.push((
                salience(root.stage, root.policy_gap, tuning) + salience_of_progress * steps + gumbel(&mut rng),
                index,
            ));
        }
    }
    if tuning.candidates > 0 && tuning.policy_temperature > 0 {
        appeals.sort_by(|left, right| right.0.total_cmp(&left.0));
        appeals.iter().skip(tuning.candidates as usize).for_each(|&(_, index)| moves[index].stage = Stage::Unlikely);
    }
    // Only differences count, and those among the candidates that are favoured most must stay whole.
    let candidates = moves.iter().zip(&biases).filter(|(root, _)| root.stage != Stage::Unlikely);
    let greatest = candidates.map(|(_, &bias)| bias).fold(f64::MIN, f64::max);
    for (root, bias) in moves.iter_mut().zip(biases) {
        root.bias = (bias - greatest).clamp(-WIDEST_BIAS, 0.0) as i32;
    }
    moves.sort_by_key(|root| root.stage);
}

/// One seed gives other choices in each position of a game.
pub(super) fn rng_for(node: &impl Node, settings: &Settings<'_>) -> Rng {
    Rng::seed_from_u64(node.hash() ^ mix(settings.seed.into()))
}

/// The logit of a move's chance to be noticed.
pub(super) fn salience(stage: Stage, policy_gap: i32, tuning: &Tuning) -> f64 {
    match stage {
        Stage::Forcing => SALIENCE_OF_FORCING,
        _ if tuning.policy_temperature == 0 => 0.0,
        _ => -f64::from(policy_gap) / f64::from(tuning.policy_temperature),
    }
}

pub(super) fn gumbel(rng: &mut Rng) -> f64 {
    -libm::log(-libm::log(rng.sample(Open01)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_is_worse_by_the_noise_is_chosen_e_times_less_often() {
        let mut rng = Rng::seed_from_u64(1);
        let worse = (0..20_000).filter(|_| gumbel(&mut rng) - 1.0 > gumbel(&mut rng)).count() as f64;
        assert!(((20_000.0 - worse) / worse - std::f64::consts::E).abs() < 0.15, "{worse}");
    }
}
