//! Streams a corpus as shuffled samples. Features take hundreds of times the room of a packed game, so they are
//! extracted afresh in each epoch, a chunk at a time.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::corpus::{Corpus, PackedGame};
use super::inference::Inference;
use crate::common::Rng;
use crate::games::lab::{BoardFeatures, Choice, Extractor, PositionFeatures};
use crate::network::{Feature, Input, Model};

/// About the positions whose samples are in memory at once.
const POSITIONS_PER_CHUNK: usize = 100_000;
/// A game is dealt out to so many chunks, so that each has positions of more games. It shares no factor with a number
/// of players.
const SLICES_PER_GAME: usize = 5;
const SLICES_PER_TASK: usize = 32;
/// For each turn, a teacher also labels the positions along so many random moves. They cost no search.
const RANDOM_PLIES: usize = 3;

pub(super) struct ValueSample {
    pub inputs: Box<[Input]>,
    /// The share of a win that the side to move should expect.
    pub target: f32,
}

pub(super) struct BoardSample {
    pub board: BoardFeatures,
    pub target: f32,
}

/// A convolutional network learns from the boards, and any other model from the rest.
#[derive(Default)]
pub(super) struct Samples {
    pub values: Vec<ValueSample>,
    pub choices: Vec<Choice>,
    pub boards: Vec<BoardSample>,
}

impl Samples {
    pub fn has_targets(&self) -> bool {
        !self.values.is_empty() || !self.boards.is_empty()
    }
}

/// Every [`SLICES_PER_GAME`]th turn of a game.
#[derive(Clone, Copy)]
pub(super) struct Slice<'a> {
    game: &'a PackedGame,
    first_turn: usize,
}

/// One epoch over some games, in random chunks.
pub(super) fn chunks<'a>(games: &'a [PackedGame], rng: &mut Rng) -> Vec<Vec<Slice<'a>>> {
    let slices_of = |game| (0..SLICES_PER_GAME).map(move |first_turn| Slice { game, first_turn });
    let mut slices: Vec<Slice<'_>> = games.iter().flat_map(slices_of).collect();
    slices.shuffle(rng);
    let count = super::corpus::count_positions(games).div_ceil(POSITIONS_PER_CHUNK);
    slices.chunks(slices.len().div_ceil(count)).map(<[_]>::to_vec).collect()
}

pub(super) struct Sampler<'a> {
    pub corpus: &'a Corpus,
    /// For each symmetry of the board, what each feature turns into.
    pub mirrors: &'a [Vec<Feature>],
    /// Its evaluations replace the games' targets.
    pub teacher: Option<&'a Model>,
    /// The chance that a position's moves are listed, for a policy that learns apart from the evaluation.
    pub choice_share: f64,
}

impl Sampler<'_> {
    pub fn sample(&self, chunk: &[Slice<'_>], rng: &mut Rng) -> Samples {
        let tasks: Vec<(&[Slice<'_>], u64)> = chunk.chunks(SLICES_PER_TASK).map(|task| (task, rng.random())).collect();
        let extract = |(task, seed): (&[Slice<'_>], u64)| {
            let (mut samples, mut rng) = (Samples::default(), Rng::seed_from_u64(seed));
            task.iter().for_each(|&slice| self.extract(slice, &mut samples, &mut rng));
            self.relabel(&mut samples);
            samples
        };
        let mut all = Samples::default();
        for Samples { values, choices, boards } in tasks.into_par_iter().map(extract).collect::<Vec<_>>() {
            all.values.extend(values);
            all.choices.extend(choices);
            all.boards.extend(boards);
        }
        all.values.shuffle(rng);
        all.choices.shuffle(rng);
        all.boards.shuffle(rng);
        all
    }

    fn extract(&self, slice: Slice<'_>, samples: &mut Samples, rng: &mut Rng) {
        let (game, mut extractor) = self.corpus.unpack(slice.game);
        game.opening.iter().for_each(|&mv| extractor.play(mv));
        for (index, turn) in game.turns.iter().enumerate() {
            if index % SLICES_PER_GAME == slice.first_turn {
                let has_choice = rng.random_bool(self.choice_share);
                let best = (!turn.is_exploration).then_some(turn.mv);
                self.add(samples, extractor.features(best, has_choice), turn.score.get(), rng);
                if let Some(side) = turn.side {
                    extractor.play(side.mv);
                    self.add(samples, extractor.features(Some(side.best_reply), has_choice), side.score.get(), rng);
                    extractor.undo();
                }
                if self.teacher.is_some() {
                    self.add_random_line(extractor.as_mut(), RANDOM_PLIES, samples, rng);
                }
            }
            extractor.play(turn.mv);
        }
    }

    fn add_random_line(&self, extractor: &mut dyn Extractor, plies: usize, samples: &mut Samples, rng: &mut Rng) {
        if let Some(mv) = (plies > 0).then(|| extractor.random_move(rng)).flatten() {
            extractor.play(mv);
            // The teacher is yet to give the target.
            self.add(samples, extractor.features(None, false), 0.5, rng);
            self.add_random_line(extractor, plies - 1, samples, rng);
            extractor.undo();
        }
    }

    fn add(&self, samples: &mut Samples, features: PositionFeatures, target: f32, rng: &mut Rng) {
        // Where all moves lose, the best one is no example.
        let is_example = target > 0.0;
        if let Some(mut inputs) = features.inputs {
            let mirror = self.mirrors.choose(rng).expect("the identity is a symmetry");
            for input in &mut inputs {
                *input = Input::new(mirror[usize::from(input.feature())], input.count().into());
            }
            samples.values.push(ValueSample { inputs, target });
        }
        samples.choices.extend(features.choice.filter(|_| is_example));
        samples.boards.extend(features.board.map(|board| BoardSample {
            board: BoardFeatures { moves: if is_example { board.moves } else { 0 }, ..board },
            target,
        }));
    }

    fn relabel(&self, samples: &mut Samples) {
        if let Some(mut teacher) = self.teacher.map(Inference::new) {
            samples.values.iter_mut().for_each(|sample| sample.target = teacher.of_inputs(&sample.inputs));
            samples.boards.iter_mut().for_each(|sample| sample.target = teacher.of_board(&sample.board.cells));
        }
    }
}
