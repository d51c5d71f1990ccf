//! Turning and flipping a board.

/// The ways to turn and flip a square board.
pub(crate) const SQUARE_SYMMETRIES: usize = 8;

/// Where one of them takes a cell, as its column and row. The first two are none, and left to right.
/// A cell that is off the board stays where it is.
pub(crate) fn mirrored(symmetry: usize, size: usize, [column, row]: [usize; 2]) -> [usize; 2] {
    if column.max(row) >= size {
        return [column, row];
    }
    let flip = |place: usize, bit: usize| if symmetry & bit == 0 { place } else { size - 1 - place };
    if symmetry & 4 == 0 { [flip(column, 1), flip(row, 2)] } else { [flip(row, 2), flip(column, 1)] }
}
