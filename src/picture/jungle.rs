//! Animals among rivers, traps and dens.

use super::canvas::{Canvas, circle, group, rect, shifted, square, text};
use super::marks;
use super::outlines::{animal, outline};

pub(super) fn draw(canvas: &mut Canvas<'_>) {
    let palette = canvas.palette;
    canvas.tiles(100, 0);
    let waves = outline("WAVES", &format!(r#"{} stroke-linecap="round""#, palette.line("waves", 4.0)));
    canvas.at_each(&canvas.detail::<Vec<_>>("water"), &(square(101, 0, &palette.fill("water")) + &waves));
    let (traps, dens) = (canvas.detail::<Vec<Vec<_>>>("traps"), canvas.detail::<Vec<_>>("dens"));
    for ((traps, den), own) in traps.iter().zip(&dens).zip([1, 2].map(|player| palette.of_player(player))) {
        let net =
            group(&format!(r#"{} opacity="0.7""#, own.line("player", 3.0)), &(circle(31, "") + &outline("NET", "")));
        canvas.at_each(traps, &(square(100, 0, &own.fill("sand")) + &net));
        let shade = square(100, 0, r#"opacity="0.25""#);
        canvas
            .at_each([den], &[square(100, 0, &own.fill("player")), shade, outline("CAVE", &own.fill("cave"))].concat());
    }
    marks::last_move(canvas, 98, 10);
    canvas.pieces(|palette, stack| {
        let Some(piece) = stack.first() else { return String::new() };
        [
            rect([-42.0, -40.0], [86, 87], 16, &palette.fill("shadow")),
            square(86, 16, &palette.of(piece).fill("player")),
            rect([-38.0, -38.0], [76, 61], 12, &palette.fill("portrait")),
            shifted([0.0, -8.0], &animal(&piece.kind)),
            text([0.0, 32.0], 15.0, r##"fill="#fff""##, &piece.kind),
        ]
        .concat()
    });
    marks::winning_cells(canvas, 12, 6);
}
