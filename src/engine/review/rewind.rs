//! Steps backwards through a game whose moves cannot be taken back.

use crate::engine::{AnyMove, Session};

/// The position before each move, with that move's index, from the last to the first.
///
/// It keeps a copy halfway to the wanted position, another halfway from there, and so on, which is a dozen at most.
pub(super) fn rewind(start: Box<dyn Session>, moves: &[AnyMove]) -> impl Iterator<Item = (usize, Box<dyn Session>)> {
    let mut copies = vec![(0, start)];
    (0..moves.len()).rev().map_while(move |wanted| {
        while let Some((index, session)) = copies.last().filter(|copy| copy.0 < wanted) {
            let (halfway, mut copy) = ((index + wanted).div_ceil(2), session.fork());
            moves[*index..halfway].iter().for_each(|&mv| copy.play(mv));
            copies.push((halfway, copy));
        }
        copies.pop()
    })
}
