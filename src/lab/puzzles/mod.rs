//! Finds puzzles in games.

mod proof;

use anyhow::{Result, ensure};
pub(crate) use proof::Prover;
use rand::{RngExt, SeedableRng};

use crate::common::Rng;
use crate::engine::puzzles::Entry;
use crate::engine::{self, PositionRequest, Session};
use crate::search::{Algorithm, Limits};

/// Games between these levels have the mistakes that people make.
const LEVELS: std::ops::RangeInclusive<u8> = 3..=6;
const LONGEST_GAME: usize = 200;
/// A game's wins are near its end, so the look back from there ends after so many plies without one.
const MOST_BARREN_PLIES: usize = 7;

/// A proved puzzle.
pub(crate) struct Found {
    /// The moves of its game before it.
    pub ply: usize,
    /// Its game and rules.
    pub start: PositionRequest,
    difficulty: u8,
    position: String,
    line: String,
}

impl Found {
    pub fn entry(&self) -> Entry<'_> {
        Entry { difficulty: self.difficulty, position: &self.position, line: &self.line }
    }
}

impl Prover {
    /// The hardest wanted puzzle of a game that the engine plays against itself. One game's puzzles are too alike for
    /// more.
    pub fn mine_self_play(&mut self, origin: &dyn Session, seed: u64, is_wanted: &dyn Fn(u8) -> bool) -> Option<Found> {
        let rng = &mut Rng::seed_from_u64(seed);
        let (mut session, opening) = origin.lab().random_opening(None, false, rng);
        opening.into_iter().for_each(|mv| session.play(mv));
        let (level, mut positions) = (rng.random_range(LEVELS), Vec::new());
        while session.to_move().is_some() && positions.len() < LONGEST_GAME {
            positions.push(session.fork());
            session.play(self.choose(session.as_ref(), level, rng.random()));
        }
        let (mut candidates, mut barren) = (Vec::new(), 0);
        for (ply, session) in positions.iter().enumerate().rev() {
            let candidate = self.candidate(session.as_ref(), ply);
            let is_filling = session.algorithm_for(Algorithm::Auto, Limits::NONE) == Algorithm::Beam;
            barren = if candidate.is_some() || is_filling { 0 } else { barren + 1 };
            candidates.extend(candidate);
            if barren == MOST_BARREN_PLIES {
                break;
            }
        }
        candidates.sort_by_key(|found| (found.difficulty, found.line.len()));
        candidates.into_iter().rev().filter(|found| is_wanted(found.difficulty)).find_map(|found| self.confirm(found))
    }

    /// The puzzles of a game that was played, but for those that only go on with the one before.
    pub fn mine_game(&mut self, request: &PositionRequest) -> Result<Vec<Found>> {
        let (mut puzzles, mut next_ply) = (Vec::new(), 0);
        for (ply, (session, played)) in engine::positions(request)?.into_iter().enumerate() {
            let candidate = (ply >= next_ply).then(|| self.candidate(session.as_ref(), ply)).flatten();
            if let Some(found) = candidate.and_then(|found| self.confirm(found)) {
                let is_played = played.is_some_and(|mv| found.line.split(' ').next() == Some(&session.write(mv)));
                next_ply = ply + if is_played { found.line.split(' ').count() } else { 1 };
                puzzles.push(found);
            }
        }
        Ok(puzzles)
    }

    /// Proves that a stored puzzle is one, with that solution.
    pub fn verify(&mut self, entry: Entry<'_>, start: &PositionRequest) -> Result<()> {
        let (mut session, stored) = (engine::open(&entry.request(start))?, entry.line.split(' '));
        let (line, player) = (self.prove(session.as_ref(), stored.clone().count())?, session.to_move());
        ensure!(line.len() == stored.clone().count(), "it is won in {} plies", line.len());
        ensure!(stored.clone().next() == Some(&session.write(line[0])), "its move is {}", session.write(line[0]));
        let is_legal = stored.into_iter().all(|text| session.play_text(text).is_ok());
        ensure!(is_legal && session.ending().is_some_and(|ending| ending.winner == player), "its line does not win");
        Ok(())
    }

    /// A position that looks like a puzzle. It is set up anew, since a puzzle has no history.
    fn candidate(&mut self, played: &dyn Session, ply: usize) -> Option<Found> {
        let state = played.state(false);
        let start = PositionRequest { rules: state.rules, ..PositionRequest::new(state.game) };
        let open =
            |position: &String| engine::open(&PositionRequest { position: Some(position.clone()), ..start.clone() });
        let is_same = |text: &String| open(text).is_ok_and(|session| session.state(false).position == state.position);
        let position = [with_counts(&state.position), state.position.clone()].into_iter().find(is_same)?;
        let session = open(&position).ok()?;
        let line = self.glance(session.as_ref())?;
        let difficulty = self.difficulty(session.as_ref(), line[0])?;
        Some(Found { ply, start, difficulty, position, line: session.write_line(&line).join(" ") })
    }

    fn confirm(&mut self, found: Found) -> Option<Found> {
        let session = engine::open(&found.entry().request(&found.start)).ok()?;
        let line = session.write_line(&self.prove(session.as_ref(), found.line.split(' ').count()).ok()?);
        // The difficulty is that of the move.
        (found.line.split(' ').next() == Some(&line[0])).then(|| Found { line: line.join(" "), ..found })
    }
}

/// Writes each run of empty cells as its length, which most notations read.
fn with_counts(position: &str) -> String {
    let runs = position.as_bytes().chunk_by(|left, right| (*left == b'.') == (*right == b'.'));
    runs.map(|run| if run[0] == b'.' { run.len().to_string() } else { String::from_utf8_lossy(run).into_owned() })
        .collect()
}
