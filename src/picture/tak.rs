//! Stacks, seen from above and in front, so that the side of every flat shows.

use super::canvas::{Canvas, SHINE, circle, group, rect, shifted, text};
use super::marks;
use super::outlines::outline;
use super::palette::Palette;
use crate::engine::PieceInfo;

const THICKNESS: usize = 9;
/// The most that a stack may rise within its cell. A taller one has thinner flats, and its height beside it.
const MOST_RISE: usize = 42;

pub(super) fn draw(canvas: &mut Canvas<'_>) {
    canvas.tiles(96, 8);
    marks::last_move(canvas, 98, 10);
    canvas.pieces(stack);
    marks::winning_cells(canvas, 12, 6);
}

fn stack(palette: Palette<'_>, pieces: &[&PieceInfo]) -> String {
    let steps = pieces.len().saturating_sub(1);
    let rise = (THICKNESS * steps).min(MOST_RISE) as f64;
    let place = |(height, piece): (usize, &&PieceInfo)| {
        shifted([0.0, rise / 2.0 - height as f64 * rise / steps.max(1) as f64], &shape(palette.of(piece), &piece.kind))
    };
    let height = text([39.0, -35.0], 14.0, &palette.fill("height"), &pieces.len().to_string());
    pieces.iter().enumerate().map(place).chain((THICKNESS * steps > MOST_RISE).then_some(height)).collect()
}

fn shape(own: Palette<'_>, kind: &str) -> String {
    let (side, top) = (own.fill("side"), own.fill("player"));
    let faces = match kind {
        "wall" => [outline("WALL_SIDE", &side), outline("WALL_TOP", &top), outline("WALL_EDGE", "")].concat(),
        "capstone" => outline("CAPSTONE", &side) + &shifted([0.0, -13.0], &(circle(15, &top) + &circle(15, SHINE))),
        _ => rect([-29.0, -26.0], [58, 43 + THICKNESS], 7, &side) + &rect([-29.0, -26.0], [58, 43], 7, &top),
    };
    group(&format!(r#"{} stroke-linejoin="round""#, own.stroke("edge", 1.3)), &faces)
}
