//! Plays a proven line on to the end of the game.
//!
//! A search ends its line where the result is certain: at a table cutoff, a threat search's win, or a lead that cannot
//! be lost. Short searches go on from there, and mostly find their moves in the transposition table.

use std::time::Duration;

use web_time::Instant;

use crate::common::Player;
use crate::search::{
    Algorithm, Job, Level, Limits, Playable, Report, RootScore, Settings, StoppedBy, search_moves, sensible_moves,
};

/// All of a report's lines together may take so many nodes, or as many as their search did, and some for each. Most
/// need none. They do not count against the job's limit.
const FEWEST_NODES: u64 = 50_000;
const NODES_PER_LINE: u64 = 300;
const NODES_OF_FIRST_TRY: u64 = 1_000;
/// For a proof that was found at the last moment.
const GRACE: Duration = Duration::from_millis(1);
/// No game that can be proven drawn by a search lasts longer.
const LONGEST_DRAW: usize = 1_000;

pub(super) fn complete_proofs<G: Playable>(game: &G, job: &Job<'_, G::Move>, report: &mut Report<G::Move>) {
    // A later move of a simultaneous game depends on what the others choose.
    if !job.settings.is_for_reply || game.is_simultaneous() || job.settings.algorithm == Algorithm::Random {
        return;
    }
    let deadline = job.settings.limits.deadline.map(|deadline| deadline.max(Instant::now() + GRACE));
    let nodes = report.nodes.max(FEWEST_NODES) + NODES_PER_LINE * report.alternatives.len() as u64;
    let limits = Limits { deadline, nodes: Some(nodes), ..Limits::NONE };
    let settings = Settings {
        algorithm: Algorithm::Auto,
        level: Level::FULL,
        alternatives: 0,
        is_for_reply: false,
        limits,
        ..job.settings
    };
    let job = Job { settings, progress: &|_| (), ..*job };
    let mut spent = 0;
    complete(game, &job, report, &mut spent);
    report.alternatives.iter_mut().for_each(|report| complete(game, &job, report, &mut spent));
}

fn complete<G: Playable>(game: &G, job: &Job<'_, G::Move>, report: &mut Report<G::Move>, spent: &mut u64) {
    let mover = game.to_move();
    let (plies, outcome) = match report.score {
        RootScore::Win(plies) => (plies, Outcome::WonBy(mover)),
        RootScore::Loss(plies) => (plies, Outcome::LostBy(mover)),
        // A tablebase's draw may go on for ever.
        RootScore::Draw if report.stopped_by != StoppedBy::Table => (LONGEST_DRAW, Outcome::Drawn),
        _ => return,
    };
    let (mut future, mut played) = (game.clone(), 0);
    while let Some(left) = job.limits_after(*spent).filter(|_| played < report.line.len()) {
        report.line[played..].iter().for_each(|&mv| _ = future.play(mv));
        played = report.line.len();
        if played >= plies || future.ending().is_some() || job.drawing.contains(&future.hash()) {
            return;
        }
        let (line, nodes) = continuation(&future, &job.within(left), outcome, plies - played);
        *spent += nodes;
        report.line.extend(line);
    }
}

#[derive(Clone, Copy)]
enum Outcome {
    WonBy(Player),
    LostBy(Player),
    Drawn,
}

/// Moves that keep to the outcome within `plies`, if the limits allow, and the nodes spent.
fn continuation<G: Playable>(game: &G, job: &Job<'_, G::Move>, outcome: Outcome, plies: usize) -> (Vec<G::Move>, u64) {
    let moves = sensible_moves(game, &game.moves());
    let is_defending = match outcome {
        Outcome::WonBy(winner) => game.to_move() != winner,
        Outcome::LostBy(loser) => game.to_move() == loser,
        Outcome::Drawn => false,
    };
    let (mut depth, mut nodes, mut spent) = (2_u32, NODES_OF_FIRST_TRY, 0);
    let mut algorithm = Algorithm::Auto;
    while let Some(left) = job.limits_after(spent) {
        // A beam needs its whole length to prove anything.
        let is_beam = game.algorithm_for(algorithm, left) == Algorithm::Beam;
        let limits = Limits { depth: (!is_beam).then_some(depth), ..left.at_most(nodes) };
        let settings = Settings { algorithm, limits, ..job.settings };
        let Report { mut line, score, nodes: searched, stopped_by, .. } =
            search_moves(game, &Job { moves: &moves, settings, ..*job });
        // A beam proves nothing against two rivals.
        if is_beam && stopped_by == StoppedBy::Done {
            algorithm = Algorithm::Alphabeta;
        }
        spent += searched.max(NODES_OF_FIRST_TRY / 10);
        match (outcome, score) {
            (Outcome::Drawn, RootScore::Draw) => return (line, spent),
            (Outcome::Drawn, _) => {}
            (_, RootScore::Win(distance)) if !is_defending && distance <= plies => return (line, spent),
            (_, RootScore::Loss(distance)) if is_defending && distance <= plies && game.players() == 2 => {
                return (line, spent);
            }
            // Every defence loses in time, so the one that seems longest will do.
            _ if (is_defending && (score.is_proof() || depth >= 8)) || is_bystander(game, outcome, depth, plies) => {
                line.truncate(1);
                return (line, spent);
            }
            _ => {}
        }
        (depth, nodes) = (depth.saturating_add(depth / 2), nodes.saturating_mul(2));
    }
    (Vec::new(), spent)
}

/// Whether the mover is one of several rivals of the loser, and has no win although the search has looked far enough.
fn is_bystander<G: Playable>(game: &G, outcome: Outcome, depth: u32, plies: usize) -> bool {
    game.players() > 2 && matches!(outcome, Outcome::LostBy(_)) && depth as usize >= plies
}
