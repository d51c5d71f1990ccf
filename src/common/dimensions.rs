//! The size of a board, and which cells lie on it.

use super::{Cell, Refusal};

/// The size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dimensions {
    pub width: usize,
    pub height: usize,
}

impl Dimensions {
    pub const fn square(size: usize) -> Self {
        Self { width: size, height: size }
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// The side of a board that must be square.
    pub fn side_of_square(self) -> Result<usize, String> {
        let Self { width, height } = self;
        if width == height {
            Ok(width)
        } else {
            Err(format!("the board has {height} rows of {width} cells; it must be square"))
        }
    }

    /// The rows in the order in which they are written, each from the left.
    pub fn rows_from_top(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        (0..self.height).rev().map(move |row| (0..self.width).map(move |column| Cell { column, row }))
    }

    /// Refuses a cell that is not on this board.
    pub fn require(self, cell: Cell) -> Result<Cell, Refusal> {
        let last = Cell { column: self.width - 1, row: self.height - 1 };
        if self.contains(cell) { Ok(cell) } else { Err(Refusal::new("off_board").at(last)) }
    }

    /// Reads a move written as two cells, which a space or one of `joiners` may separate.
    pub fn read_cell_pair(self, text: &str, joiners: &[char]) -> Result<(Cell, Cell), Refusal> {
        let text = text.to_ascii_lowercase();
        let (from, rest) = Cell::read(&text).ok_or_else(Refusal::unreadable)?;
        let rest = rest.trim_start();
        let second = rest.strip_prefix(joiners).and_then(|after| Cell::read(after.trim_start()));
        match second.or_else(|| Cell::read(rest)) {
            Some((to, "")) => Ok((self.require(from)?, self.require(to)?)),
            _ => Err(Refusal::unreadable()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_take_any_case_and_joiner() {
        let read = |text| Dimensions::square(5).read_cell_pair(text, &['-', 'x']).map_err(|refusal| refusal.code);
        for text in ["a1a5", "A1-A5", "a1xa5", "a1 a5", "a1 - a5"] {
            assert_eq!(read(text), Ok((Cell::at(0, 5), Cell::at(20, 5))), "{text}");
        }
        for text in ["a0a5", "a1a6", "a1x5", "a1a99999999999999999999999"] {
            assert_eq!(read(text), Err("off_board"), "{text}");
        }
        for text in ["", "a1", "a1a5a1", "é1a5", "a9hello"] {
            assert_eq!(read(text), Err("unreadable"), "{text}");
        }
    }
}
