//! Stored games, turned into what the fits learn from.

use anyhow::{Context, anyhow, ensure};
use rayon::prelude::*;

use super::record::{Aside, Record};
use crate::engine::{self, AnyMove, Session};
use crate::search::learned::{BoardSample, Choice, Input, Sight, Subject};

/// One game in so many is held out. Whole games are, since the positions of one are much alike.
const GAMES_PER_HELD_OUT: usize = 20;
/// Move ordering has few weights and a choice is large, so only about so many of the latest are kept.
const MOST_CHOICES: usize = 300_000;
const GAMES_AT_ONCE: usize = 500;

pub(super) struct Lesson {
    pub inputs: Box<[Input]>,
    /// The share of a win that the side to move should expect.
    pub target: f32,
}

pub(super) struct BoardLesson {
    pub sample: BoardSample,
    pub target: f32,
}

/// A convolutional network learns from the boards, and any other model from the rest.
#[derive(Default)]
pub(super) struct Lessons {
    pub positions: Vec<Lesson>,
    pub choices: Vec<Choice>,
    pub boards: Vec<BoardLesson>,
}

#[derive(Default)]
pub(super) struct Dataset {
    pub training: Lessons,
    pub held_out: Lessons,
}

impl Dataset {
    /// Adds the games of one round, a line each.
    pub fn add(&mut self, games: &str, subject: &Subject, lambda: f32) -> anyhow::Result<()> {
        let lines: Vec<(&str, usize)> = games.lines().zip(1..).collect();
        for batch in lines.chunks(GAMES_AT_ONCE) {
            let wants_choices = self.training.choices.len() < MOST_CHOICES;
            let study = |&(line, number): &(&str, usize)| {
                study(line, subject, lambda, wants_choices).with_context(|| format!("line {number}"))
            };
            for (studied, (_, number)) in batch.par_iter().map(study).collect::<Vec<_>>().into_iter().zip(batch) {
                let Lessons { positions, choices, boards } = studied?;
                // The rules take turns, so holding out every twentieth game would favour some of them.
                let is_held_out = (number + number / GAMES_PER_HELD_OUT) % GAMES_PER_HELD_OUT == 1;
                let lessons = if is_held_out { &mut self.held_out } else { &mut self.training };
                lessons.positions.extend(positions);
                lessons.choices.extend(choices);
                lessons.boards.extend(boards);
            }
        }
        Ok(())
    }
}

impl Lessons {
    /// The number of positions, of either kind.
    pub fn len(&self) -> usize {
        self.positions.len() + self.boards.len()
    }

    /// `is_best` says whether the move played was the search's.
    fn add(&mut self, sight: Sight, target: f32, is_best: bool) {
        // Where all moves lose, the one played is no example.
        let is_example = is_best && target > 0.0;
        self.positions.extend(sight.inputs.map(|inputs| Lesson { inputs, target }));
        self.choices.extend(sight.choice.filter(|_| is_example));
        self.boards.extend(sight.board.map(|sample| BoardLesson {
            sample: BoardSample { moves: if is_example { sample.moves } else { 0 }, ..sample },
            target,
        }));
    }
}

fn study(line: &str, subject: &Subject, lambda: f32, wants_choices: bool) -> anyhow::Result<Lessons> {
    let record: Record = serde_json::from_str(line)?;
    let start = engine::open(&record.start())?;
    let (mut session, mut moves, mut movers) = (start.fork(), Vec::new(), Vec::new());
    let mut lessons = Lessons::default();
    for text in &record.moves {
        for aside in record.asides.iter().filter(|aside| aside.after == moves.len()) {
            lessons.add(study_aside(session.fork(), aside, subject)?, aside.target(), true);
        }
        let mv = read(session.as_ref(), text)?;
        movers.extend(session.to_move());
        moves.push(mv);
        session.play(mv);
    }
    let study = start.study(&moves, wants_choices);
    ensure!(study.subject.name == subject.name, "it is a game of {}, not {}", study.subject.name, subject.name);
    let opening = moves.len().checked_sub(record.expected.len()).context("it has more scores than moves")?;
    ensure!(record.outcomes.len() == start.players(), "it needs an outcome for each player");
    let targets = record.targets(&movers[opening..], lambda);
    for (index, (sight, target)) in study.sights.into_iter().skip(opening).zip(targets).enumerate() {
        lessons.add(sight, target, !record.detours.contains(&index));
    }
    Ok(lessons)
}

fn study_aside(mut session: Box<dyn Session>, aside: &Aside, subject: &Subject) -> anyhow::Result<Sight> {
    let [slip, reply] = &aside.moves;
    session.play(read(session.as_ref(), slip)?);
    let mut study = session.study(&[read(session.as_ref(), reply)?], false);
    // A slip that puts a player out leaves a game for another model.
    Ok(if study.subject.name == subject.name { study.sights.swap_remove(0) } else { Sight::default() })
}

fn read(session: &dyn Session, text: &str) -> anyhow::Result<AnyMove> {
    session.read(text).map_err(|refusal| anyhow!("{text:?} is not legal ({})", refusal.code))
}
