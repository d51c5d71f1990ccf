//! Judges engines' moves by tablebases that they do not see. It shows a difference where matches are all drawn.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use indicatif::ProgressBar;
use rand::SeedableRng;

use super::endgames::{Endgames, merit};
use super::matches::Entrant;
use super::matches::openings::Opening;
use super::matches::statistics::{Round, interval};
use crate::common::Rng;
use crate::engine::{Session, State};
use crate::protocol::{Contestant, Fault, Turn};
use crate::search::Allowance;

/// Lateness is not what is measured here.
const PATIENCE: Duration = Duration::from_secs(60);
const MOST_DRAWS_PER_PROBLEM: usize = 10;

pub(crate) struct Problem {
    position: State,
    /// The moves that keep its result.
    solutions: Vec<String>,
}

impl Problem {
    /// So many different [endgames](Endgames::draw), or fewer if a small game runs out of them.
    pub fn draw(
        endgames: &Endgames,
        start: &dyn Session,
        count: usize,
        min_plies: usize,
        seed: u64,
    ) -> anyhow::Result<Vec<Self>> {
        let (mut rng, mut seen) = (Rng::seed_from_u64(seed), HashSet::new());
        let draw = |_| Ok(Self::of(endgames.draw(start, min_plies, &mut rng)?.as_ref(), endgames));
        let is_new = |drawn: &anyhow::Result<Self>| match drawn {
            Ok(problem) => seen.insert(problem.position.position.clone()),
            Err(_) => true,
        };
        (0..MOST_DRAWS_PER_PROBLEM * count).map(draw).filter(is_new).take(count).collect()
    }

    fn of(session: &dyn Session, endgames: &Endgames) -> Self {
        let moves = endgames.moves(session).unwrap_or_default();
        let best = moves.iter().map(|&(_, result)| merit(result).0).max();
        let solutions = moves.iter().filter(|&&(_, result)| Some(merit(result).0) == best);
        Self { position: session.state(false), solutions: solutions.map(|&(mv, _)| session.write(mv)).collect() }
    }
}

/// Whether each of an entrant's moves spoiled the result.
#[derive(Clone, Default)]
pub(crate) struct Mistakes(Vec<bool>);

impl Mistakes {
    pub fn count(&self) -> usize {
        self.0.iter().filter(|&&spoils| spoils).count()
    }

    pub fn share(&self) -> f64 {
        self.count() as f64 / self.0.len() as f64
    }

    /// The 95% interval of the share.
    pub fn interval(&self) -> [f64; 2] {
        interval(&self.0.iter().map(|&spoils| Round { points: spoils.into(), games: 1.0 }).collect::<Vec<_>>())
    }
}

/// Sets each problem to the entrants in turn, so that the machine's moods fall on all alike.
pub(crate) fn examine(
    entrants: &[Entrant],
    problems: &[Problem],
    allowance: Allowance,
    progress: &ProgressBar,
) -> anyhow::Result<Vec<Mistakes>> {
    let blame = |entrant: &Entrant, fault: Fault| anyhow!("{} {fault}", entrant.name);
    let started = entrants.iter().map(|entrant| entrant.start().map_err(|fault| blame(entrant, fault)));
    let mut contestants = started.collect::<anyhow::Result<Vec<_>>>()?;
    let mut mistakes = vec![Mistakes::default(); entrants.len()];
    for (seed, problem) in (0..).zip(problems) {
        for (index, contestant) in contestants.iter_mut().enumerate() {
            let answer = ask(contestant.as_mut(), problem, allowance, seed);
            let answer = answer.map_err(|fault| blame(&entrants[index], fault))?;
            mistakes[index].0.push(!problem.solutions.contains(&answer));
        }
        progress.inc(1);
    }
    Ok(mistakes)
}

/// The contestant's move, in its usual spelling.
fn ask(contestant: &mut dyn Contestant, problem: &Problem, allowance: Allowance, seed: u32) -> Result<String, Fault> {
    let start = &problem.position;
    let mut session = Opening { start: start.clone(), moves: Vec::new() }.session();
    contestant.new_game(start)?;
    let deadline = Instant::now() + allowance.times().map_or(Duration::ZERO, |(_, most)| most) + PATIENCE;
    let turn = Turn { start, moves: &[], session: session.as_ref(), allowance, clocks: &[], seed, deadline };
    let text = contestant.choose(&turn)?;
    session.play_text(&text).map_err(|refusal| Fault::illegal_move(&text, &refusal))
}
