//! The features of positions and moves. The board is turned so that the mover's den is at the bottom, and a side is 0
//! for the mover.

use super::animal::Animal;
use super::board::{Jungle, QUIET_LIMIT, Step};
use super::terrain::{DIMENSIONS, TRAPS, around, bearing};
use crate::common::Player;
use crate::network::{Block, Evaluator, Feature, FeatureWriter, ModelSpec, TrainingSpec, model_spec};

const WIDTH: usize = DIMENSIONS.width;
const CELLS: usize = WIDTH * DIMENSIONS.height;

/// Side, rank and cell.
const PIECE: Block<3> = Block::first([2, 8, CELLS]);
/// The option `tiger_jumps`, and whether each side has its tiger.
const TIGERS: Block<3> = PIECE.then([3, 2, 2]);
/// Side, whether it has its rat and the other its elephant, and the steps between them.
const HUNT: Block<4> = TIGERS.then([2, 2, 2, 10]);
/// Side, its pieces near the other's den, the defenders there, and the traps that those guard.
const SIEGE: Block<4> = HUNT.then([2, 4, 5, 4]);

/// Rank, cell and direction.
const STEP: Block<3> = Block::first([8, CELLS, 4]);
/// Rank, and whether an enemy stands next to the piece before the move and after it.
const CONTACT: Block<3> = STEP.then([8, 2, 2]);

pub(super) static MODEL: ModelSpec = model_spec!("jungle", SIEGE.end(), CONTACT.end(), training_spec);

const NEAR_DEN: [u64; 2] = [widen(widen(TRAPS[0])), widen(widen(TRAPS[1]))];

const fn widen(cells: u64) -> u64 {
    cells | around(cells)
}

fn training_spec() -> TrainingSpec {
    let mut training_spec = TrainingSpec::new(SIEGE.end(), CONTACT.end(), 2);
    let flipped = |cell: usize| cell + WIDTH - 1 - 2 * (cell % WIDTH);
    training_spec.mirror(PIECE, |symmetry, [side, rank, cell]| [side, rank, [cell, flipped(cell)][symmetry]]);
    let factoriser = &mut training_spec.positions;
    factoriser.share(PIECE, |[side, rank, _]| [side, rank]);
    factoriser.share(PIECE, |[side, _, cell]| [side, cell]);
    factoriser.share(PIECE, |[side, rank, cell]| [side, rank, cell / WIDTH]);
    factoriser.share(PIECE, |[side, rank, cell]| [side, rank, cell.min(flipped(cell))]);
    factoriser.share(HUNT, |[side, rat, elephant, _]| [side, rat, elephant]);
    factoriser.share(SIEGE, |[side, attackers, defenders, _]| [side, attackers, defenders]);
    training_spec.moves.share(STEP, |[_, cell, direction]| [cell, direction]);
    training_spec
}

impl Jungle {
    #[inline(always)]
    pub(super) fn estimate(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let mut writer = evaluator.describe(self.mover.side());
        self.describe_side(0, self.mover, &mut writer);
        self.describe_side(1, self.mover.opponent(), &mut writer);
        let has_tiger = |player| usize::from(self.place(player, Animal::Tiger) != 0);
        writer.mark(TIGERS.at([self.rules.tiger_jumps(), has_tiger(self.mover), has_tiger(self.mover.opponent())]));
        // An advantage fades as the move limit nears, which makes the side that has it press on.
        let horizon = 2 * QUIET_LIMIT as i32;
        writer.value() * (horizon - self.quiet_plies as i32) / horizon
    }

    #[inline(always)]
    fn describe_side(&self, side: usize, player: Player, writer: &mut FeatureWriter<'_>) {
        for animal in Animal::ALL {
            let place = self.place(player, animal);
            writer.mark_if(
                place != 0,
                PIECE.at([side, self.rank(animal), self.turned(place.trailing_zeros() as usize % CELLS)]),
            );
        }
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

    #[inline(always)]
    pub(super) fn features_of(&self, step: Step) -> [Feature; 2] {
        let (rank, from, to) =
            (self.rank(self.occupant(step.from()).animal()), self.turned(step.from()), self.turned(step.to()));
        let contact = |cell: usize| (around(self.armies[self.mover.opponent().side()]) >> cell & 1) as usize;
        [STEP.at([rank, from, bearing(from, to)]), CONTACT.at([rank, contact(step.from()), contact(step.to())])]
    }

    #[inline(always)]
    fn rank(&self, animal: Animal) -> usize {
        let is_swapped = matches!(animal, Animal::Dog | Animal::Wolf) & !self.rules.wolf_outranks_dog;
        animal as usize ^ usize::from(is_swapped)
    }

    #[inline(always)]
    fn turned(&self, cell: usize) -> usize {
        if self.mover == Player::FIRST { cell } else { CELLS - 1 - cell }
    }
}
