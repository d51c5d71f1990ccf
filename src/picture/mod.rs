//! Draws a position as SVG, in the playground's colours and shapes.
//!
//! A picture has only plain elements and attributes, so that any renderer draws it, and it holds none of the caller's
//! text.

mod canvas;
mod gomoku;
mod jungle;
mod marks;
mod outlines;
mod palette;
mod quixo;
mod tak;
#[cfg(test)]
mod tests;
mod tron;

use serde::{Deserialize, Serialize};

use crate::engine::{Engine, Error, PictureRequest, Query, Scene, WorkLimit};
use crate::scheduling::Control;
use canvas::{Canvas, circle};

/// A drawn position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Picture {
    /// An SVG document, with no script and no outside reference.
    pub svg: String,
}

impl Engine {
    /// Draws a position. It runs no search.
    ///
    /// # Errors
    /// As for [`state`](Self::state), and if an arrow or a cell is not on the board.
    pub fn picture(&self, request: &PictureRequest) -> Result<Picture, Error> {
        Ok(Picture::of(&request.answer(WorkLimit::FULL, Control::NONE)?))
    }
}

impl Picture {
    pub(crate) fn of(scene: &Scene) -> Self {
        let mut canvas = Canvas::new(scene);
        match scene.state.game.as_str() {
            "gomoku" => gomoku::draw(&mut canvas),
            "jungle" => jungle::draw(&mut canvas),
            "quixo" => quixo::draw(&mut canvas),
            "tak" => tak::draw(&mut canvas),
            "tron" => tron::draw(&mut canvas),
            _ => draw_discs(&mut canvas),
        }
        marks::arrows_and_outlines(&mut canvas);
        Self { svg: canvas.finish() }
    }
}

/// For a game with no drawing of its own.
fn draw_discs(canvas: &mut Canvas<'_>) {
    canvas.tiles(96, 8);
    marks::last_move(canvas, 98, 10);
    canvas.pieces(|palette, stack| stack.iter().map(|piece| circle(40, &palette.of(piece).fill("player"))).collect());
    marks::winning_cells(canvas, 12, 6);
}
