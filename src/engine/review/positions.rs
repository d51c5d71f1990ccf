//! Any position of a game whose moves cannot be taken back.

use crate::common::Player;
use crate::engine::{AnyMove, Session};

const MOVES_PER_CHECKPOINT: usize = 64;

pub(super) struct Positions {
    checkpoints: Vec<Box<dyn Session>>,
    pub moves: Vec<AnyMove>,
    movers: Vec<Option<Player>>,
}

impl Positions {
    pub fn new(start: Box<dyn Session>, moves: Vec<AnyMove>, movers: Vec<Option<Player>>) -> Self {
        let mut checkpoints = vec![start];
        for run in moves.chunks_exact(MOVES_PER_CHECKPOINT) {
            let mut next = checkpoints[checkpoints.len() - 1].fork();
            run.iter().for_each(|&mv| next.play(mv));
            checkpoints.push(next);
        }
        Self { checkpoints, moves, movers }
    }

    /// Whether the move at `index` is another player's than the one before. In swap2 it need not be.
    pub fn starts_a_turn(&self, index: usize) -> bool {
        self.movers[index] != self.movers[index - 1]
    }

    /// The position before the move at `index`.
    pub fn before(&self, index: usize) -> Box<dyn Session> {
        let mut session = self.checkpoints[index / MOVES_PER_CHECKPOINT].fork();
        self.moves[index - index % MOVES_PER_CHECKPOINT..index].iter().for_each(|&mv| session.play(mv));
        session
    }
}
