//! What makes a position a puzzle, and how hard it is.

use anyhow::{Result, ensure};

use crate::analysis::{WinBy, WinSought};
use crate::engine::{AnyMove, Session, table_bytes};
use crate::scheduling::{Cores, Table};
use crate::search::solver::{Answer, Verdict};
use crate::search::{Algorithm, Level, Limits, Settings, TranspositionTable};

/// A win in one move is no puzzle.
const FEWEST_PLIES: usize = 3;
/// A level solves a puzzle if it finds the move with each of so many seeds, since its noise may find one by luck.
const SEEDS: u32 = 3;
/// The highest level of each difficulty but the last.
const HIGHEST_LEVELS: [u8; 4] = [1, 3, 5, 7];

/// One thread's tools.
pub(crate) struct Prover {
    table: TranspositionTable,
    small_table: TranspositionTable,
    cores: Cores,
    /// For one proof.
    nodes: u64,
}

impl Prover {
    pub fn new(nodes: u64) -> Self {
        let table = |nodes| TranspositionTable::new(table_bytes(None, None, Some(nodes)));
        Self { table: table(nodes / 4), small_table: table(8_000), cores: Cores::new(1), nodes }
    }

    /// The mover's quickest win that a few nodes show, if it is long enough for a puzzle.
    pub(super) fn glance(&mut self, session: &dyn Session) -> Option<Vec<AnyMove>> {
        const NODES: u64 = 20_000;
        // One who is walled in alone has no fight left.
        let is_alone = session.algorithm_for(Algorithm::Auto, Limits::NONE) == Algorithm::Beam;
        if is_alone || session.count_moves() < 2 || session.kinds_of_win().is_empty() {
            return None;
        }
        self.small_table.clear();
        let sought = WinSought { by: WinBy::Any, max_plies: Some(session.lab().longest_puzzle()), all_moves: false };
        let answer = session.forced_win(sought, self.settings(&self.small_table, NODES), &|_| ());
        Some(line_of(&answer)).filter(|line| line.len() >= FEWEST_PLIES)
    }

    /// The solution, if a win within `plies` makes the position a puzzle. An error says why it does not.
    pub fn prove(&mut self, session: &dyn Session, plies: usize) -> Result<Vec<AnyMove>> {
        self.table.clear();
        let ask = |max_plies, all_moves| {
            let sought = WinSought { by: WinBy::Any, max_plies, all_moves };
            session.forced_win(sought, self.settings(&self.table, self.nodes), &|_| ())
        };
        let quickest = ask(Some(plies), false);
        let line = line_of(&quickest);
        ensure!(quickest.verdict == Verdict::Win(line.len()) && line.len() >= FEWEST_PLIES, "it has no such win");
        ensure!(quickest.is_shortest, "its win is not proved to be the quickest");
        let all = ask((!session.lab().is_fight_for_room()).then_some(line.len()), true);
        ensure!(all.moves.len() == 1, "another move is as good");
        ensure!(all.has_all_moves, "its move is not proved to be the only one");
        let mut end = session.fork();
        line.iter().for_each(|&mv| end.play(mv));
        ensure!(end.ending().is_some_and(|ending| ending.winner == session.to_move()), "its line does not win");
        Ok(line)
    }

    /// From 1 to 5, by the lowest level that solves it. `None` where that would be over 1 and yet the policy alone
    /// finds the move.
    pub(super) fn difficulty(&mut self, session: &dyn Session, solution: AnyMove) -> Option<u8> {
        let is_obvious = session.policy_move(self.settings(&self.small_table, 1)) == Some(solution);
        let mut first_level = 0;
        for (difficulty, last_level) in (1..).zip(HIGHEST_LEVELS) {
            if (first_level..=last_level).any(|level| self.solves(session, level, solution)) {
                return Some(difficulty);
            } else if is_obvious {
                return None;
            }
            first_level = last_level + 1;
        }
        Some(HIGHEST_LEVELS.len() as u8 + 1)
    }

    fn solves(&mut self, session: &dyn Session, level: u8, solution: AnyMove) -> bool {
        (0..SEEDS).all(|seed| self.choose(session, level, seed) == solution)
    }

    /// A level's move.
    pub(super) fn choose(&mut self, session: &dyn Session, level: u8, seed: u32) -> AnyMove {
        self.small_table.clear();
        let level = Level::new(level).expect("there is such a level");
        session.choose(Settings { level, seed, ..self.settings(&self.small_table, u64::MAX) }, None).line[0]
    }

    fn settings<'a>(&'a self, table: &'a TranspositionTable, nodes: u64) -> Settings<'a> {
        Settings::new(Limits { nodes: Some(nodes), ..Limits::NONE }, table, &self.cores)
    }
}

fn line_of(answer: &Answer) -> Vec<AnyMove> {
    answer.line.iter().copied().map(AnyMove::from_code).collect()
}
