//! The games. Each folder holds one game's rules, notation, evaluation and search hooks.

pub(crate) mod gomoku;
pub(crate) mod jungle;
pub(crate) mod quixo;
pub(crate) mod tak;
#[cfg(test)]
pub(crate) mod testing;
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

/// The share of a win that an evaluation promises, where `scale` points make the odds e to 1. Each game's
/// scale is the one that `bestmove match --calibration` finds best.
pub(crate) fn logistic(value: i32, scale: f64) -> f64 {
    share_of_win(value, scale, 2)
}

/// The same among any number of players, who each have an equal share at 0.
fn share_of_win(value: i32, scale: f64, players: usize) -> f64 {
    1.0 / (1.0 + (players - 1) as f64 * (-f64::from(value) / scale).exp())
}
