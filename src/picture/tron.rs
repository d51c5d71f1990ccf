//! Heads, trails and walls, and the crashes of the last move.

use super::canvas::{CELL, Canvas, circle, rect, square};
use super::outlines::outline;
use super::palette::Palette;
use crate::engine::Effect;

pub(super) fn draw(canvas: &mut Canvas<'_>) {
    let (palette, pixel) = (canvas.palette, canvas.pixel());
    canvas.grid(0, &palette.line("lines", pixel));
    canvas.add(&rect([0.0; 2], [canvas.width * CELL, canvas.height * CELL], 0, &palette.line("fence", 2.0 * pixel)));
    canvas.pieces(|palette, stack| {
        let Some(piece) = stack.first() else { return String::new() };
        let own = palette.of(piece);
        match piece.kind.as_str() {
            "wall" => square(101, 0, &own.fill("wall")),
            "trail" => square(88, 18, &faded(own, 0.7)),
            _ => [circle(95, &faded(own, 0.25)), square(100, 30, &own.fill("player")), circle(24, r##"fill="#fff""##)]
                .concat(),
        }
    });
    // The move's own cells would give away a direction that waits for the rest of its round. Its effects do not.
    for Effect { piece, from, to } in canvas.scene.last.iter().flat_map(|(_, effects)| effects) {
        let piece = &canvas.legend.0[piece];
        let own = palette.of(piece);
        let shape = match (piece.kind == "head", to) {
            (true, Some(_)) => circle(16, &own.fill("last")),
            (true, None) => outline("BURST", &format!(r##"{} stroke="#fff" stroke-width="10""##, own.fill("player"))),
            (false, None) => square(60, 14, &faded(own, 0.35)),
            (false, Some(_)) => continue,
        };
        canvas.at_each(from, &shape);
    }
}

fn faded(own: Palette<'_>, opacity: f64) -> String {
    format!(r#"{} opacity="{opacity}""#, own.fill("player"))
}
