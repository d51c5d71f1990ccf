//! A picture in the making: its frame, its coordinates, and where each cell lies.

use serde::de::DeserializeOwned;

use super::palette::Palette;
use crate::common::Cell;
use crate::engine::{Legend, PieceInfo, Scene, registry};

/// A cell's side, in the picture's units.
pub(super) const CELL: usize = 100;
/// The longer side of a picture has at least so many pixels, and a cell so many.
const LEAST_PIXELS: f64 = 480.0;
const LEAST_CELL_PIXELS: f64 = 18.0;
/// Makes a round piece look round.
pub(super) const SHINE: &str = r#"fill="url(#bestmove-shine)""#;
const SHINE_GRADIENT: &str = concat!(
    r#"<defs><radialGradient id="bestmove-shine" cx="0.35" cy="0.3" r="0.8">"#,
    r##"<stop offset="0" stop-color="#fff" stop-opacity="0.4"/><stop offset="0.45" stop-color="#fff" stop-opacity="0"/>"##,
    r##"<stop offset="1" stop-color="#000" stop-opacity="0.25"/></radialGradient></defs>"##,
);

pub(super) struct Canvas<'a> {
    pub scene: &'a Scene,
    pub palette: Palette<'a>,
    pub legend: Legend,
    pub width: usize,
    pub height: usize,
    shapes: String,
}

impl<'a> Canvas<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let state = &scene.state;
        let (palette, legend) = (Palette::new(&state.game, scene.theme), Legend::of_state(state));
        Self { scene, palette, legend, width: state.board[0].len(), height: state.board.len(), shapes: String::new() }
    }

    /// One of the state's `details`.
    pub fn detail<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        self.scene.state.details.get(name).and_then(|value| T::deserialize(value).ok()).unwrap_or_default()
    }

    pub fn add(&mut self, shapes: &str) {
        self.shapes.extend([shapes, "\n"]);
    }

    /// Adds shapes that are drawn around (0, 0) to a cell.
    pub fn at(&mut self, cell: Cell, shapes: &str) {
        let [x, y] = [cell.column, self.height - 1 - cell.row].map(|index| index * CELL + CELL / 2);
        self.add(&format!(r#"<g transform="translate({x} {y})">{shapes}</g>"#));
    }

    pub fn at_each<'n>(&mut self, names: impl IntoIterator<Item = &'n String>, shapes: &str) {
        names.into_iter().filter_map(|name| Cell::read(name)).for_each(|(cell, _)| self.at(cell, shapes));
    }

    /// From the top, so that a near piece covers a far one.
    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).rev().flat_map(move |row| (0..width).map(move |column| Cell { column, row }))
    }

    pub fn tiles(&mut self, side: usize, radius: usize) {
        let tiles = ["tile", "dark-tile"].map(|colour| square(side, radius, &self.palette.fill(colour)));
        self.cells().for_each(|cell| self.at(cell, &tiles[(cell.column + self.height - 1 - cell.row) % 2]));
    }

    /// Draws each cell from its pieces, the lowest first.
    pub fn pieces(&mut self, draw: impl Fn(Palette<'_>, &[&PieceInfo]) -> String) {
        for (cell, text) in self.cells().zip(self.scene.state.board.iter().flatten()) {
            let shapes = draw(self.palette, &self.legend.pieces(text).map(|piece| piece.1).collect::<Vec<_>>());
            if !shapes.is_empty() {
                self.at(cell, &shapes);
            }
        }
    }

    /// Straight lines that stop `inset` short of the board's edges.
    pub fn grid(&mut self, inset: usize, attributes: &str) {
        let [right, bottom] = [self.width, self.height].map(|cells| cells * CELL - inset);
        let across = (inset..=bottom).step_by(CELL).map(|y| format!("M{inset} {y}H{right}"));
        let down = (inset..=right).step_by(CELL).map(|x| format!("M{x} {inset}V{bottom}"));
        self.add(&format!(r#"<path d="{}" {attributes}/>"#, across.chain(down).collect::<String>()));
    }

    /// The frame grows with the board, so that its letters keep their size, until they would touch.
    fn margin(&self) -> usize {
        (self.width.max(self.height) * 22 / 5).min(CELL)
    }

    /// The length of a pixel.
    pub fn pixel(&self) -> f64 {
        let longer = self.width.max(self.height) * CELL + 2 * self.margin();
        let pixel = (longer as f64 / LEAST_PIXELS).min(CELL as f64 / LEAST_CELL_PIXELS);
        (pixel * 100.0).round() / 100.0
    }

    fn coordinates(&self) -> String {
        let margin = self.margin() as f64;
        let centre = |index: usize| (index * CELL + CELL / 2) as f64;
        let (size, below) = (margin * 0.58, (self.height * CELL) as f64 + margin / 2.0);
        let columns = (0..self.width).map(|column| text([centre(column), below], size, "", &Cell::column_name(column)));
        let rows =
            (0..self.height).map(|row| text([-margin / 2.0, centre(row)], size, "", &(self.height - row).to_string()));
        group(&self.palette.fill("label"), &columns.chain(rows).collect::<String>())
    }

    pub fn finish(self) -> String {
        let margin = self.margin();
        let [width, height] = [self.width, self.height].map(|cells| cells * CELL + 2 * margin);
        let [across, down] = [width, height].map(|length| (length as f64 / self.pixel()).round());
        let name = registry::find(&self.scene.state.game).map_or("", |game| game.spec.name);
        let (radius, frame, coordinates) = (margin / 2, self.palette.fill("frame"), self.coordinates());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="-{margin} -{margin} {width} {height}" role="img" font-family="sans-serif" font-weight="bold" text-anchor="middle">
<title>{name}</title>
{SHINE_GRADIENT}
<rect x="-{margin}" y="-{margin}" width="{width}" height="{height}" rx="{radius}" {frame}/>
{coordinates}
{}</svg>
"#,
            self.shapes
        )
    }
}

pub(super) fn rect([x, y]: [f64; 2], [width, height]: [usize; 2], radius: usize, attributes: &str) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {attributes}/>"#)
}

pub(super) fn square(side: usize, radius: usize, attributes: &str) -> String {
    rect([side as f64 / -2.0; 2], [side; 2], radius, attributes)
}

pub(super) fn circle(radius: usize, attributes: &str) -> String {
    format!(r#"<circle r="{radius}" {attributes}/>"#)
}

pub(super) fn group(attributes: &str, shapes: &str) -> String {
    format!("<g {attributes}>{shapes}</g>")
}

pub(super) fn shifted([right, down]: [f64; 2], shapes: &str) -> String {
    group(&format!(r#"transform="translate({right} {down:.1})""#), shapes)
}

/// Words of our own, centred on a point. Not every renderer knows `dominant-baseline`.
pub(super) fn text([x, y]: [f64; 2], size: f64, attributes: &str, words: &str) -> String {
    format!(r#"<text x="{x}" y="{:.1}" font-size="{size:.1}" {attributes}>{words}</text>"#, y + 0.35 * size)
}
