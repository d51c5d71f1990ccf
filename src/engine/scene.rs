//! What a picture shows, checked against the board.

use serde::Serialize;

use super::move_field::MoveField;
use super::{Effect, Error, LegalMove, PictureRequest, Query, Session, State, WorkLimit, setup};
use crate::common::Cell;
use crate::common::text::{quote, trim};
use crate::scheduling::Control;

const MOST_ARROWS: usize = 64;
/// A picture with more cells takes over a millisecond to draw.
const MOST_QUICKLY_DRAWN: usize = 700;

/// The colours of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Theme {
    /// For a light page.
    #[default]
    Light,
    /// For a dark page.
    Dark,
}

pub(crate) struct Scene {
    pub state: State,
    /// The move that led here.
    pub last: Option<(LegalMove, Vec<Effect>)>,
    /// From one cell to another, or to itself for a ring.
    pub arrows: Vec<[Cell; 2]>,
    pub outlined: Vec<Cell>,
    pub theme: Theme,
}

impl Query for PictureRequest {
    type Reply = Scene;

    fn answer(&self, limit: WorkLimit, _: Control<'_>) -> Result<Scene, Error> {
        let [arrows, cells] = [&self.arrows, &self.cells].map(|list| list.as_deref().unwrap_or_default());
        if arrows.len() > MOST_ARROWS {
            return Err(Error::invalid("arrows", format!("arrows has {}; the most is {MOST_ARROWS}", arrows.len())));
        }
        let mut last = None;
        let session = setup::replay(&self.position, limit, |session, mv| last = Some(session.describe(mv)))?.session;
        let state = session.state(false);
        let corner = Cell { column: state.board[0].len() - 1, row: state.board.len() - 1 };
        if state.board.len() * state.board[0].len() > MOST_QUICKLY_DRAWN {
            limit.check_analysis()?;
        }
        let read_cell = |(index, text): (usize, &String)| match read_cells(text)[..] {
            [cell] if is_within(cell, corner) => Ok(cell),
            _ => Err(off_board("cells", index, text, corner)),
        };
        let mut outlined: Vec<Cell> = cells.iter().enumerate().map(read_cell).collect::<Result<_, _>>()?;
        outlined.sort_unstable();
        outlined.dedup();
        let field = MoveField::new("arrows", arrows.iter().map(String::as_str).collect(), self.position.language)?;
        let arrows = read_arrows(&field, session.as_ref(), corner)?;
        Ok(Scene { state, last, arrows, outlined, theme: self.theme.unwrap_or_default() })
    }
}

fn read_arrows(field: &MoveField<'_>, session: &dyn Session, corner: Cell) -> Result<Vec<[Cell; 2]>, Error> {
    let mut arrows = Vec::new();
    for (index, text) in field.moves.iter().enumerate() {
        let mut cells = read_cells(text);
        let is_on_board = cells.iter().all(|&cell| is_within(cell, corner));
        // Tak's `Sa1` is a move, though it also reads as a cell far off the board.
        if cells.is_empty() || !is_on_board {
            let mv = field.read(index, session);
            let mv = mv.map_err(|error| if is_on_board { error } else { off_board("arrows", index, text, corner) })?;
            cells = session.describe(mv).0.cells.iter().flat_map(|name| read_cells(name)).collect();
            cells.retain(|&cell| is_within(cell, corner));
        }
        arrows.extend(cells.first().zip(cells.last()).map(|(&from, &to)| [from, to]));
    }
    Ok(arrows)
}

/// The cells of `c3`, `a1c3` or `a1-c3`. Any other text has none.
fn read_cells(text: &str) -> Vec<Cell> {
    let text = trim(text).to_ascii_lowercase();
    match Cell::read(&text) {
        Some((only, "")) => vec![only],
        Some((from, rest)) => match Cell::read(rest.strip_prefix('-').unwrap_or(rest)) {
            Some((to, "")) => vec![from, to],
            _ => Vec::new(),
        },
        None => Vec::new(),
    }
}

fn is_within(cell: Cell, corner: Cell) -> bool {
    cell.column <= corner.column && cell.row <= corner.row
}

fn off_board(field: &str, index: usize, text: &str, corner: Cell) -> Error {
    let detail = format!("{field}: {} is not on the board, whose cells run from a1 to {corner}", quote(text));
    Error::invalid(field, detail).at(&[field, &index.to_string()])
}
