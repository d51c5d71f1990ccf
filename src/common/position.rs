//! The rules of a game, stripped to what perft and the searches call at every node.

use std::fmt::Debug;

use super::Meter;

/// A move that fits in 31 bits, which is how move lists and the transposition table hold it.
pub(crate) trait MoveCode: Copy + Eq + Debug + Send + Sync + 'static {
    fn code(self) -> u32;

    /// The inverse of [`code`](Self::code).
    fn from_code(code: u32) -> Self;
}

/// A position that moves can be played on and taken back from.
///
/// Implementations are `#[inline(always)]`, so that they are compiled for the instructions that the
/// caller chose at run time.
pub(crate) trait Position: Clone + Send + 'static {
    type Move: MoveCode;
    type Undo;

    /// Visits each legal move once. A board that shows a finished game has none; repetition and move
    /// limits are not considered.
    fn for_each_move(&self, visit: impl FnMut(Self::Move));

    /// How many moves [`for_each_move`](Self::for_each_move) visits.
    #[inline(always)]
    fn count_moves(&self) -> u64 {
        let mut count = 0;
        self.for_each_move(|_| count += 1);
        count
    }

    /// Plays a legal move.
    fn play(&mut self, mv: Self::Move) -> Self::Undo;

    /// Takes back the last move played.
    fn undo(&mut self, mv: Self::Move, undo: Self::Undo);

    /// Equal for positions that count as the same in a repetition. On large boards it is an incremental Zobrist hash,
    /// whose keys come from [`mix`](super::mix).
    fn hash(&self) -> u64;

    /// Only rules that can be slow have one.
    #[inline(always)]
    fn meter(&self) -> Option<&Meter> {
        None
    }

    fn moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.for_each_move(|mv| moves.push(mv));
        moves
    }
}
