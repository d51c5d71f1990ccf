//! Stored games, turned into what the fits learn from.

use anyhow::{Context, anyhow, ensure};
use rayon::prelude::*;

use super::record::{Aside, Record};
use crate::engine::{self, AnyMove, Session};
use crate::search::learned::{Choice, Input, Subject};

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

#[derive(Default)]
pub(super) struct Lessons {
    pub positions: Vec<Lesson>,
    pub held_out_positions: Vec<Lesson>,
    pub choices: Vec<Choice>,
    pub held_out_choices: Vec<Choice>,
}

impl Lessons {
    /// Adds the games of one round, a line each.
    pub fn add(&mut self, games: &str, subject: &Subject, lambda: f32) -> anyhow::Result<()> {
        let lines: Vec<(&str, usize)> = games.lines().zip(1..).collect();
        for batch in lines.chunks(GAMES_AT_ONCE) {
            let wants_choices = self.choices.len() < MOST_CHOICES;
            let study = |&(line, number): &(&str, usize)| {
                study(line, subject, lambda, wants_choices).with_context(|| format!("line {number}"))
            };
            for (studied, (_, number)) in batch.par_iter().map(study).collect::<Vec<_>>().into_iter().zip(batch) {
                let (positions, choices) = studied?;
                // The rules take turns, so holding out every twentieth game would favour some of them.
                let is_held_out = (number + number / GAMES_PER_HELD_OUT) % GAMES_PER_HELD_OUT == 1;
                (if is_held_out { &mut self.held_out_positions } else { &mut self.positions }).extend(positions);
                (if is_held_out { &mut self.held_out_choices } else { &mut self.choices }).extend(choices);
            }
        }
        Ok(())
    }
}

fn study(
    line: &str,
    subject: &Subject,
    lambda: f32,
    wants_choices: bool,
) -> anyhow::Result<(Vec<Lesson>, Vec<Choice>)> {
    let record: Record = serde_json::from_str(line)?;
    let start = engine::open(&record.start())?;
    let (mut session, mut moves, mut movers) = (start.fork(), Vec::new(), Vec::new());
    let (mut positions, mut choices) = (Vec::new(), Vec::new());
    for text in &record.moves {
        for aside in record.asides.iter().filter(|aside| aside.after == moves.len()) {
            positions.extend(study_aside(session.fork(), aside, subject)?);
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
        positions.extend(sight.inputs.map(|inputs| Lesson { inputs, target }));
        // Where all moves lose, the one played is no example.
        choices.extend(sight.choice.filter(|_| target > 0.0 && !record.detours.contains(&index)));
    }
    Ok((positions, choices))
}

fn study_aside(mut session: Box<dyn Session>, aside: &Aside, subject: &Subject) -> anyhow::Result<Option<Lesson>> {
    let [slip, reply] = &aside.moves;
    session.play(read(session.as_ref(), slip)?);
    let mut study = session.study(&[read(session.as_ref(), reply)?], false);
    // A slip that puts a player out leaves a game for another model.
    let inputs = study.sights.swap_remove(0).inputs.filter(|_| study.subject.name == subject.name);
    Ok(inputs.map(|inputs| Lesson { inputs, target: aside.target() }))
}

fn read(session: &dyn Session, text: &str) -> anyhow::Result<AnyMove> {
    session.read(text).map_err(|refusal| anyhow!("{text:?} is not legal ({})", refusal.code))
}
