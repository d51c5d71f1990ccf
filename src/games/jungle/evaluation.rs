//! The features of positions. The board is turned so that the mover's den is at the bottom, and a side is 0 for the
//! mover.

use super::animal::Animal;
use super::board::{Jungle, QUIET_LIMIT};
use super::ordering::{MOVE_FEATURES, factorise};
use super::reach::{Forces, HORIZON};
use super::terrain::{CELLS, STEPS_TO_DEN, TRAPS, WIDTH, around};
use crate::common::Player;
use crate::network::{Block, Evaluator, FeatureWriter, ModelSpec, TrainingSpec, model_spec};

/// Side, rank and cell.
const PIECE: Block<3> = Block::first([2, 8, CELLS]);
/// The option `tiger_jumps`, and whether each side has its tiger.
const TIGERS: Block<3> = PIECE.then([3, 2, 2]);
/// Side, whether it has its rat and the other its elephant, and the steps between them.
const HUNT: Block<4> = TIGERS.then([2, 2, 2, 10]);
/// Side, its pieces near the other's den, the defenders there, and the traps that those guard.
const SIEGE: Block<4> = HUNT.then([2, 4, 5, 4]);
/// Side, rank, and the distances of its nearest predator and its nearest prey.
const NEIGHBOURS: Block<4> = SIEGE.then([2, 8, HORIZON + 1, HORIZON + 1]);
/// Side, a piece's steps to the other's den, and the distance of its predators from the traps there.
const RACE: Block<3> = NEIGHBOURS.then([2, 12, HORIZON + 1]);

pub(super) static MODEL: ModelSpec = model_spec!("jungle", RACE.end(), MOVE_FEATURES, training_spec);

const NEAR_DEN: [u64; 2] = [widen(widen(TRAPS[0])), widen(widen(TRAPS[1]))];

const fn widen(cells: u64) -> u64 {
    cells | around(cells)
}

fn training_spec() -> TrainingSpec {
    let mut training_spec = TrainingSpec { has_policy_mlp: true, ..TrainingSpec::new(RACE.end(), MOVE_FEATURES, 2) };
    let flipped = |cell: usize| cell + WIDTH - 1 - 2 * (cell % WIDTH);
    training_spec.mirror(PIECE, |symmetry, [side, rank, cell]| [side, rank, [cell, flipped(cell)][symmetry]]);
    let factoriser = &mut training_spec.positions;
    factoriser.share(PIECE, |[side, rank, _]| [side, rank]);
    factoriser.share(PIECE, |[side, _, cell]| [side, cell]);
    factoriser.share(PIECE, |[side, rank, cell]| [side, rank, cell / WIDTH]);
    factoriser.share(PIECE, |[side, rank, cell]| [side, rank, cell.min(flipped(cell))]);
    factoriser.share(HUNT, |[side, rat, elephant, _]| [side, rat, elephant]);
    factoriser.share(SIEGE, |[side, attackers, defenders, _]| [side, attackers, defenders]);
    factoriser.share(NEIGHBOURS, |[side, _, predator, prey]| [side, predator, prey]);
    factoriser.share(NEIGHBOURS, |[side, rank, predator, _]| [side, rank, predator]);
    factoriser.share(NEIGHBOURS, |[side, rank, _, prey]| [side, rank, prey]);
    factorise(&mut training_spec.moves);
    training_spec
}

impl Jungle {
    #[inline(always)]
    pub(super) fn estimate(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let mut writer = evaluator.describe(self.mover.side());
        let forces = [self.forces(self.mover), self.forces(self.mover.opponent())];
        for (side, player) in [self.mover, self.mover.opponent()].into_iter().enumerate() {
            self.describe_pieces(side, player, &forces, &mut writer);
            self.describe_side(side, player, &mut writer);
        }
        let has_tiger = |player| usize::from(self.place(player, Animal::Tiger) != 0);
        writer.mark(TIGERS.at([self.rules.tiger_jumps(), has_tiger(self.mover), has_tiger(self.mover.opponent())]));
        // An advantage fades as the move limit nears, which makes the side that has it press on.
        let horizon = 2 * QUIET_LIMIT as i32;
        writer.value() * (horizon - self.quiet_plies as i32) / horizon
    }

    #[inline(always)]
    fn describe_pieces(&self, side: usize, player: Player, forces: &[Forces; 2], writer: &mut FeatureWriter<'_>) {
        let (Forces { places, reaches }, enemies) = (&forces[side], &forces[1 - side]);
        let (predators, prey) = (enemies.predators(), enemies.prey());
        for (rank, &place) in places.iter().enumerate() {
            let cell = place.trailing_zeros() as usize % CELLS;
            let (danger, chase) = (predators[rank].distance_to(place), reaches[rank].distance_to(prey[rank]));
            let guard = predators[rank].distance_to(TRAPS[player.opponent().side()]);
            writer.mark_if(place != 0, PIECE.at([side, rank, self.turned(cell)]));
            writer.mark_if(place != 0, NEIGHBOURS.at([side, rank, danger, chase]));
            writer.mark_if(place != 0, RACE.at([side, STEPS_TO_DEN[player.opponent().side()][cell].into(), guard]));
        }
    }

    #[inline(always)]
    fn describe_side(&self, side: usize, player: Player, writer: &mut FeatureWriter<'_>) {
        let enemy = player.opponent();
        let (rat, elephant) = (self.place(player, Animal::Rat), self.place(enemy, Animal::Elephant));
        let (from, to) = (rat.trailing_zeros() as usize, elephant.trailing_zeros() as usize);
        let steps = (from % WIDTH).abs_diff(to % WIDTH) + (from / WIDTH).abs_diff(to / WIDTH);
        writer.mark(HUNT.at([
            side,
            (rat != 0).into(),
            (elephant != 0).into(),
            if rat != 0 && elephant != 0 { steps } else { 0 },
        ]));
        let near = |player: Player| (self.armies[player.side()] & NEAR_DEN[enemy.side()]).count_ones() as usize;
        let guarded = (around(self.armies[enemy.side()]) & TRAPS[enemy.side()]).count_ones() as usize;
        writer.mark(SIEGE.at([side, near(player), near(enemy), guarded]));
    }
}
