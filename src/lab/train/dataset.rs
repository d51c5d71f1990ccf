//! Stored games, turned into what the fits learn from.

use anyhow::{Context, anyhow, ensure};
use rayon::prelude::*;

use super::record::{Aside, Record};
use crate::engine::{self, AnyMove, Session};
use crate::lab::hooks;
use crate::search::learned::{BoardFeatures, Choice, Input, ModelSpec, PositionFeatures};

/// One game in so many is held out. Whole games are, since the positions of one are much alike.
const GAMES_PER_HELD_OUT: usize = 20;
/// Move ordering has few weights and a choice is large, so only about so many of the latest are kept.
const MOST_CHOICES: usize = 300_000;
const GAMES_AT_ONCE: usize = 500;

pub(super) struct Sample {
    pub inputs: Box<[Input]>,
    /// The share of a win that the side to move should expect.
    pub target: f32,
}

pub(super) struct BoardSample {
    pub sample: BoardFeatures,
    pub target: f32,
}

/// A convolutional network learns from the boards, and any other model from the rest.
#[derive(Default)]
pub(super) struct Samples {
    pub positions: Vec<Sample>,
    pub choices: Vec<Choice>,
    pub boards: Vec<BoardSample>,
}

#[derive(Default)]
pub(super) struct Dataset {
    pub training: Samples,
    pub held_out: Samples,
}

impl Dataset {
    /// Adds the games of one round, a line each.
    pub fn add(&mut self, games: &str, spec: &ModelSpec, lambda: f32) -> anyhow::Result<()> {
        let lines: Vec<(&str, usize)> = games.lines().zip(1..).collect();
        for batch in lines.chunks(GAMES_AT_ONCE) {
            let wants_policy = self.training.choices.len() < MOST_CHOICES;
            let extract = |&(line, number): &(&str, usize)| {
                extract(line, spec, lambda, wants_policy).with_context(|| format!("line {number}"))
            };
            for (extracted, (_, number)) in batch.par_iter().map(extract).collect::<Vec<_>>().into_iter().zip(batch) {
                let Samples { positions, choices, boards } = extracted?;
                // The rules take turns, so holding out every twentieth game would favour some of them.
                let is_held_out = (number + number / GAMES_PER_HELD_OUT) % GAMES_PER_HELD_OUT == 1;
                let samples = if is_held_out { &mut self.held_out } else { &mut self.training };
                samples.positions.extend(positions);
                samples.choices.extend(choices);
                samples.boards.extend(boards);
            }
        }
        Ok(())
    }
}

impl Samples {
    /// The number of positions, of either kind.
    pub fn len(&self) -> usize {
        self.positions.len() + self.boards.len()
    }

    /// `is_best` says whether the move played was the search's.
    fn add(&mut self, features: PositionFeatures, target: f32, is_best: bool) {
        // Where all moves lose, the one played is no example.
        let is_example = is_best && target > 0.0;
        self.positions.extend(features.inputs.map(|inputs| Sample { inputs, target }));
        self.choices.extend(features.choice.filter(|_| is_example));
        self.boards.extend(features.board.map(|sample| BoardSample {
            sample: BoardFeatures { moves: if is_example { sample.moves } else { 0 }, ..sample },
            target,
        }));
    }
}

fn extract(line: &str, spec: &ModelSpec, lambda: f32, wants_policy: bool) -> anyhow::Result<Samples> {
    let record: Record = serde_json::from_str(line)?;
    let start = engine::open(&record.start())?;
    let (mut session, mut moves, mut movers) = (start.fork(), Vec::new(), Vec::new());
    let mut samples = Samples::default();
    for text in &record.moves {
        for aside in record.asides.iter().filter(|aside| aside.after == moves.len()) {
            samples.add(extract_aside(session.fork(), aside, spec)?, aside.target(), true);
        }
        let mv = read(session.as_ref(), text)?;
        movers.extend(session.to_move());
        moves.push(mv);
        session.play(mv);
    }
    let game = hooks::features(start.as_ref(), &moves, wants_policy).map_err(anyhow::Error::msg)?;
    ensure!(game.spec.name == spec.name, "it is a game of {}, not {}", game.spec.name, spec.name);
    let opening = moves.len().checked_sub(record.expected.len()).context("it has more scores than moves")?;
    ensure!(record.outcomes.len() == start.players(), "it needs an outcome for each player");
    let targets = record.targets(&movers[opening..], lambda);
    for (index, (features, target)) in game.positions.into_iter().skip(opening).zip(targets).enumerate() {
        samples.add(features, target, !record.detours.contains(&index));
    }
    Ok(samples)
}

fn extract_aside(mut session: Box<dyn Session>, aside: &Aside, spec: &ModelSpec) -> anyhow::Result<PositionFeatures> {
    let [mistake, reply] = &aside.moves;
    session.play(read(session.as_ref(), mistake)?);
    let mut game =
        hooks::features(session.as_ref(), &[read(session.as_ref(), reply)?], false).map_err(anyhow::Error::msg)?;
    // A mistake that puts a player out leaves a game for another model.
    Ok(if game.spec.name == spec.name { game.positions.swap_remove(0) } else { PositionFeatures::default() })
}

fn read(session: &dyn Session, text: &str) -> anyhow::Result<AnyMove> {
    session.read(text).map_err(|refusal| anyhow!("{text:?} is not legal ({})", refusal.code))
}
