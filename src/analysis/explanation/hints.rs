//! Three steps towards a move: the idea, the place or piece, and the move.

use crate::analysis::{Analysable, Explanation};
use crate::common::{Cell, Dimensions, mix};

/// The side of the square in which a placement is to be looked for.
const AREA: usize = 3;

/// `merit` is what the move achieves. The idea has its code, or `quiet`.
pub(crate) fn hints<G: Analysable>(game: &G, mv: G::Move, merit: Option<&Explanation>) -> [Explanation; 3] {
    let idea = Explanation::new(merit.map_or("quiet", |merit| merit.code), Vec::new());
    let place = game.place_of(mv).unwrap_or_else(|| match game.touched(mv)[..] {
        [] => Explanation::new("no_cell", Vec::new()),
        [cell] => area_with(cell, game.dimensions(), game.hash()),
        [piece, ..] => Explanation::new("piece", vec![piece]).with("cell", piece),
    });
    [idea, place, Explanation::of_move("move", game, mv)]
}

/// The `hash` decides where the cell lies in the square, since its middle would give it away.
fn area_with(cell: Cell, board: Dimensions, hash: u64) -> Explanation {
    let span = |at: usize, length: usize, dice: u64| {
        let side = AREA.min(length - 1);
        let first = at.saturating_sub((mix(dice) % side as u64) as usize).min(length - side);
        first..first + side
    };
    let (columns, rows) = (span(cell.column, board.width, hash), span(cell.row, board.height, !hash));
    let cells: Vec<Cell> = rows.flat_map(|row| columns.clone().map(move |column| Cell { column, row })).collect();
    let (from, to) = (cells[0], cells[cells.len() - 1]);
    Explanation::new("area", cells).with("from", from).with("to", to)
}
