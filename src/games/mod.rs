//! The games. Each folder holds one game's rules, notation, evaluation and search hooks.

#[cfg(test)]
pub(crate) mod connect_four;
#[cfg(feature = "gomoku")]
pub(crate) mod gomoku;
#[cfg(feature = "jungle")]
pub(crate) mod jungle;
#[cfg(feature = "cli")]
pub(crate) mod lab;
#[cfg(feature = "quixo")]
pub(crate) mod quixo;
#[cfg(feature = "tak")]
pub(crate) mod tak;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(feature = "tron")]
pub(crate) mod tron;

/// The ways to turn and flip a square board.
const SQUARE_SYMMETRIES: usize = 8;

/// Where one of them takes a cell, as its column and row. A cell that is off the board stays where it is.
fn mirrored(symmetry: usize, size: usize, [column, row]: [usize; 2]) -> [usize; 2] {
    if column.max(row) >= size {
        return [column, row];
    }
    let flip = |place: usize, bit: usize| if symmetry & bit == 0 { place } else { size - 1 - place };
    if symmetry & 4 == 0 { [flip(column, 1), flip(row, 2)] } else { [flip(row, 2), flip(column, 1)] }
}
