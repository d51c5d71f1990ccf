//! Any position of a game whose moves cannot be taken back.

use crate::engine::{AnyMove, Session};

const MOVES_PER_CHECKPOINT: usize = 64;

pub(super) struct Positions {
    checkpoints: Vec<Box<dyn Session>>,
    pub moves: Vec<AnyMove>,
}

impl Positions {
    pub fn new(start: Box<dyn Session>, moves: Vec<AnyMove>) -> Self {
        let mut checkpoints = vec![start];
        for run in moves.chunks_exact(MOVES_PER_CHECKPOINT) {
            let mut next = checkpoints[checkpoints.len() - 1].fork();
            run.iter().for_each(|&mv| next.play(mv));
            checkpoints.push(next);
        }
        Self { checkpoints, moves }
    }

    /// The position before the move at `index`.
    pub fn before(&self, index: usize) -> Box<dyn Session> {
        let mut session = self.checkpoints[index / MOVES_PER_CHECKPOINT].fork();
        self.moves[index - index % MOVES_PER_CHECKPOINT..index].iter().for_each(|&mv| session.play(mv));
        session
    }
}
