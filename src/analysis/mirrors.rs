//! Moves that a position's symmetry makes equal.

use std::collections::HashSet;

use super::Analysable;
use crate::common::{Cell, Dimensions, mirrored};

/// The first of each set of moves that are mirror images of each other.
pub(crate) fn without_mirrors<G: Analysable>(game: &G, moves: &[G::Move]) -> Vec<G::Move> {
    let board = game.dimensions();
    let keeps_the_position = |&symmetry: &usize| {
        let is_kept =
            |cell| image(symmetry, board, cell).is_some_and(|image| game.piece_at(image) == game.piece_at(cell));
        board.rows_from_top().flatten().all(is_kept)
    };
    let symmetries: Vec<usize> = (1..G::SYMMETRIES).filter(keeps_the_position).collect();
    let mut images = HashSet::new();
    let is_new = |&mv: &G::Move| {
        let (cells, facts) = (game.touched(mv), game.move_facts(mv));
        let is_new = cells.is_empty() || !images.contains(&(cells.clone(), facts.clone()));
        for &symmetry in symmetries.iter().filter(|_| is_new) {
            images.insert((
                cells.iter().filter_map(|&cell| image(symmetry, board, cell)).collect::<Vec<_>>(),
                facts.clone(),
            ));
        }
        is_new
    };
    if symmetries.is_empty() { moves.to_vec() } else { moves.iter().copied().filter(is_new).collect() }
}

/// `None` for a quarter turn of a board that is not square.
fn image(symmetry: usize, Dimensions { width, height }: Dimensions, cell: Cell) -> Option<Cell> {
    let along = |size| mirrored(symmetry, size, [cell.column % size, cell.row % size]);
    (symmetry < 4 || width == height).then(|| Cell { column: along(width)[0], row: along(height)[1] })
}
