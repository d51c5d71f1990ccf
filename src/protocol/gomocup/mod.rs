//! The Gomocup protocol. Cells are `x,y`, counted from 0 at the top left.

mod driver;
mod speaker;

pub(crate) use speaker::speak;

use super::Protocol;
use crate::common::{Cell, Dimensions};

pub(super) const PROTOCOL: Protocol = Protocol { name: "gomocup", games: &["gomoku"], drive: driver::start };

/// The values of `INFO rule` that are played. Other programs give others, such as 2, meanings of their own.
const RULES: [(i64, &str); 5] = [(0, "freestyle"), (1, "standard"), (4, "renju"), (8, "caro_overline"), (9, "caro")];

fn read_cell(text: &str, board: Dimensions) -> Option<Cell> {
    let (x, y) = text.split_once(',')?;
    let row = board.height.checked_sub(y.trim().parse().ok()?)?.checked_sub(1)?;
    Some(Cell { column: x.trim().parse().ok()?, row }).filter(|&cell| board.contains(cell))
}

/// Writes a cell that is on the board, given by its name.
fn write_cell(name: &str, board: Dimensions) -> String {
    Cell::read(name).map(|(cell, _)| format!("{},{}", cell.column, board.height - 1 - cell.row)).unwrap_or_default()
}
