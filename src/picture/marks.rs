//! What is drawn under and over the pieces: the last move, the winning line, outlines and arrows.

use super::canvas::{CELL, Canvas, circle, square};

pub(super) fn last_move(canvas: &mut Canvas<'_>, side: usize, radius: usize) {
    let cells = canvas.scene.last.iter().flat_map(|(played, _)| &played.cells);
    canvas.at_each(cells, &square(side, radius, &canvas.palette.fill("last")));
}

pub(super) fn winning_cells(canvas: &mut Canvas<'_>, radius: usize, width: u8) {
    let cells = canvas.scene.state.outcome.iter().flat_map(|outcome| &outcome.cells);
    canvas.at_each(cells, &square(94, radius, &canvas.palette.line("winning", width.into())));
}

pub(super) fn arrows_and_outlines(canvas: &mut Canvas<'_>) {
    let (scene, palette) = (canvas.scene, canvas.palette);
    let outline = square(92, 12, &format!(r#"{} stroke-dasharray="14 8""#, palette.line("explained", 6.0)));
    scene.outlined.iter().for_each(|&cell| canvas.at(cell, &outline));

    let paint = format!(r#"{} opacity="0.9""#, palette.fill("mark"));
    for &[from, to] in &scene.arrows {
        if from == to {
            canvas.at(to, &circle(34, &format!(r#"{paint} fill-opacity="0.27" {}"#, palette.stroke("mark", 10.0))));
            continue;
        }
        let (right, down) = (to.column as f64 - from.column as f64, from.row as f64 - to.row as f64);
        let tip = (libm::hypot(right, down) * CELL as f64).round() + 12.0;
        let (neck, angle) = (tip - 40.0, libm::atan2(down, right).to_degrees());
        let shape = format!(r#"d="M0 -8H{neck}V-24L{tip} 0L{neck} 24V8H0Z" transform="rotate({angle:.2})""#);
        canvas.at(from, &format!(r##"<path {shape} {paint} stroke="#fff" stroke-width="3"/>"##));
    }
}
