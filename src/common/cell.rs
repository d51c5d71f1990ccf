//! Cells and their names: a column letter from the left, then a row number from the bottom.

use std::fmt;

/// A cell, counted from 0 at the bottom left. One that was read from text may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Cell {
    /// The cell at `index` of a board stored row by row, `stride` entries apart.
    pub const fn at(index: usize, stride: usize) -> Self {
        Self { column: index % stride, row: index / stride }
    }

    pub const fn index(self, stride: usize) -> usize {
        self.row * stride + self.column
    }

    /// The letters of a column.
    pub fn column_name(column: usize) -> String {
        Self { column, row: 0 }.to_string().trim_end_matches('1').to_owned()
    }

    /// Reads a lower-case cell name from the front of `text`, and returns what follows it.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let letters = text.bytes().take_while(u8::is_ascii_lowercase).count();
        let digits = text.bytes().skip(letters).take_while(u8::is_ascii_digit).count();
        if !(1..=2).contains(&letters) || digits == 0 {
            return None;
        }
        let column = text.bytes().take(letters).fold(0, |sum, letter| sum * 26 + usize::from(letter - b'a') + 1) - 1;
        let (name, rest) = text.split_at(letters + digits);
        // Row 0 and numbers too long to parse are cells all the same: they are off every board.
        let row = name[letters..].parse::<usize>().map_or(usize::MAX, |number| number.wrapping_sub(1));
        Some((Self { column, row }, rest))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
        if self.column >= 26 {
            write!(out, "{}", letter(self.column / 26 - 1))?;
        }
        write!(out, "{}{}", letter(self.column), self.row.wrapping_add(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_go_on_past_z() {
        for (name, column, row) in [("a1", 0, 0), ("z9", 25, 8), ("aa10", 26, 9), ("bl64", 63, 63)] {
            assert_eq!(Cell { column, row }.to_string(), name);
            assert_eq!(Cell::read(name), Some((Cell { column, row }, "")));
        }
    }
}
