//! Stones on the crossings of lines.

use std::collections::BTreeMap;

use super::canvas::{CELL, Canvas, SHINE, circle, shifted, text};
use super::marks;
use crate::common::Cell;

pub(super) fn draw(canvas: &mut Canvas<'_>) {
    let palette = canvas.palette;
    canvas.grid(CELL / 2, &palette.line("lines", canvas.pixel()));
    star_points(canvas);
    for (cell, kind) in &canvas.detail::<BTreeMap<String, String>>("forbidden") {
        let sign = match kind.as_str() {
            "double_three" => "3·3",
            "double_four" => "4·4",
            _ => "6+",
        };
        let disc = circle(40, &format!("{} {}", palette.fill("foul-ground"), palette.stroke("foul", 7.0)));
        canvas.at_each([cell], &(disc + &text([0.0; 2], 36.0, &palette.fill("foul"), sign)));
    }
    marks::last_move(canvas, 112, 56);
    // Ten colours are too many to tell apart by eye alone.
    let is_numbered = canvas.scene.state.rules["players"] != 2;
    canvas.pieces(|palette, stack| {
        let Some(player) = stack.first().and_then(|stone| stone.player) else { return String::new() };
        let own = palette.of_player(player);
        let number = is_numbered.then(|| text([0.0; 2], 46.0, &own.fill("ink"), &player.to_string()));
        let shadow = shifted([3.0, 5.0], &circle(45, &own.fill("shadow")));
        [shadow, circle(45, &own.fill("player")), circle(45, SHINE), number.unwrap_or_default()].concat()
    });
    marks::winning_cells(canvas, 50, 12);
}

/// The dots by which the eye finds its place on a large board.
fn star_points(canvas: &mut Canvas<'_>) {
    let Canvas { width, height, .. } = *canvas;
    if width.min(height) < 11 {
        return;
    }
    let corners = [3, width - 4].into_iter().flat_map(|column| [3, height - 4].map(|row| Cell { column, row }));
    let centre = (width % 2 == 1 && height % 2 == 1).then_some(Cell { column: width / 2, row: height / 2 });
    corners.chain(centre).for_each(|cell| canvas.at(cell, &circle(10, &canvas.palette.fill("lines"))));
}
