//! Cubes, blank or with a sign.

use super::canvas::{Canvas, circle, rect, shifted, square};
use super::marks;
use super::outlines::outline;

pub(super) fn draw(canvas: &mut Canvas<'_>) {
    marks::last_move(canvas, 100, 14);
    canvas.pieces(|palette, stack| {
        let pen = |player| format!(r#"{} stroke-linecap="round""#, palette.of_player(player).line("player", 11.0));
        let sign = match stack.first().and_then(|cube| cube.player) {
            Some(1) => outline("CROSS", &pen(1)),
            Some(player) => shifted([0.0, -4.0], &circle(23, &pen(player))),
            None => String::new(),
        };
        [square(92, 12, &palette.fill("side")), rect([-46.0; 2], [92, 85], 12, &palette.fill("face")), sign].concat()
    });
    marks::winning_cells(canvas, 12, 6);
}
