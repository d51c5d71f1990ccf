//! Rows notation: rows from the top joined by `/`, one character to a cell, and then some words.

use super::text::{quote, trim};
use super::{Cell, Dimensions, GridCell, GridRow, Player, SetupError, Start};

pub(crate) const EMPTY: char = '.';

/// No game's board is wider or higher, so reading stops here.
const LONGEST_SIDE: usize = 64;

/// A rectangle of characters, not yet checked against any game.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rows {
    pub dimensions: Dimensions,
    from_top: Vec<Vec<char>>,
}

impl Rows {
    /// Reads a position's board, and returns the words that follow it.
    pub fn from_text(text: &str) -> Result<(Self, Vec<&str>), String> {
        let (rows, words) = split(text)?;
        Ok((Self::from_rows(rows.into_iter().map(expand))?, words))
    }

    /// Reads a `board` grid, in which a number stands for a player's entry in `player_letters`.
    pub fn from_grid(rows: &[GridRow], player_letters: &[char]) -> Result<Self, String> {
        Self::from_rows(rows.iter().map(|row| match row {
            GridRow::Text(text) => expand(trim(text)),
            GridRow::Cells(cells) => cells.iter().map(|cell| grid_letter(cell.as_ref(), player_letters)).collect(),
        }))
    }

    /// Reads either form of a position that is a board and perhaps a player. The initial one has no board.
    pub fn with_player(start: Start<'_>, letters: &[char]) -> Result<Option<(Self, Option<Player>)>, SetupError> {
        Ok(match start {
            Start::Initial => None,
            Start::Grid { rows, to_move } => {
                Some((Self::from_grid(rows, letters)?, check_player(to_move, letters.len())?))
            }
            Start::Text(text) => match Self::from_text(text)? {
                (_, words) if words.len() > 1 => {
                    return Err(
                        format!("{} follows the player to move, where the position ends", quote(words[1])).into()
                    );
                }
                (rows, words) => Some((rows, words.first().map(|word| read_player(word, letters)).transpose()?)),
            },
        })
    }

    fn from_rows(rows: impl ExactSizeIterator<Item = Result<Vec<char>, String>>) -> Result<Self, String> {
        let height = rows.len();
        if !(1..=LONGEST_SIDE).contains(&height) {
            return Err(format!("the board has {height} rows"));
        }
        let mut from_top: Vec<Vec<char>> = Vec::new();
        for (row, number) in rows.zip(1..) {
            let row = row.map_err(|fault| format!("row {number} from the top {fault}"))?;
            if let Some(top) = from_top.first().filter(|top| top.len() != row.len()) {
                let (found, wanted) = (row.len(), top.len());
                return Err(format!("row {number} from the top has {found} cells, but the top row has {wanted}"));
            }
            from_top.push(row);
        }
        Ok(Self { dimensions: Dimensions { width: from_top[0].len(), height }, from_top })
    }

    /// The cells that are not empty.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, char)> {
        let cells = self.dimensions.rows_from_top().flatten();
        cells.zip(self.from_top.iter().flatten().copied()).filter(|&(_, letter)| letter != EMPTY)
    }
}

/// Cuts a position into its rows, at slashes or line ends, and the words that follow the last row.
pub(crate) fn split(text: &str) -> Result<(Vec<&str>, Vec<&str>), String> {
    let lines: Vec<&str> = text.split(['\n', '\r']).map(trim).filter(|line| !line.is_empty()).collect();
    let mut rows: Vec<&str> = lines.iter().flat_map(|line| line.trim_end_matches('/').split('/')).map(trim).collect();
    let last = rows.pop().ok_or("the position is empty")?;
    let mut words: Vec<&str> = last.split_whitespace().collect();
    // A last line of its own that starts with one character is the player, unless that spells a whole row.
    let width = |row: &str| expand(row).map_or(0, |cells| cells.len());
    let names_player = |word: &str| word.len() == 1 && rows.first().is_some_and(|top| width(top) != width(word));
    let is_words_only = lines.last() == Some(&last) && words.first().is_some_and(|word| names_player(word));
    if !is_words_only {
        rows.push(if words.is_empty() { "" } else { words.remove(0) });
    }
    Ok((rows, words))
}

/// Spells out the runs of empty cells in a row.
fn expand(row: &str) -> Result<Vec<char>, String> {
    let mut cells = Vec::new();
    let mut letters = row.chars().peekable();
    while let Some(letter) = letters.next() {
        if let Some(mut run) = letter.to_digit(10) {
            while let Some(digit) = letters.next_if(char::is_ascii_digit).and_then(|digit| digit.to_digit(10)) {
                run = (run * 10 + digit).min(LONGEST_SIDE as u32 + 1);
            }
            if run == 0 {
                return Err("has a run of 0 cells; a digit counts empty cells".to_owned());
            }
            cells.extend(std::iter::repeat_n(EMPTY, run as usize));
        } else if letter.is_whitespace() {
            return Err(format!("is {}; a row has no spaces, and . is an empty cell", quote(row)));
        } else {
            cells.push(letter);
        }
        if cells.len() > LONGEST_SIDE {
            return Err(format!("has more than {LONGEST_SIDE} cells"));
        }
    }
    Ok(cells)
}

fn grid_letter(cell: Option<&GridCell>, player_letters: &[char]) -> Result<char, String> {
    match cell {
        None | Some(GridCell::Number(0)) => Ok(EMPTY),
        Some(&GridCell::Number(number)) => {
            let index = if number == -1 { Some(1) } else { usize::try_from(number.saturating_sub(1)).ok() };
            let letter = index.and_then(|index| player_letters.get(index));
            letter.copied().ok_or_else(|| format!("has the number {number}, which is no piece in this game"))
        }
        Some(GridCell::Text(text)) => {
            let mut letters = trim(text).chars();
            match (letters.next(), letters.next()) {
                (letter, None) => Ok(letter.unwrap_or(EMPTY)),
                _ => Err(format!("has the cell {}; a cell is one letter", quote(text))),
            }
        }
    }
}

/// Reads the player to move: one of `letters` in either case, or a number.
pub(crate) fn read_player(word: &str, letters: &[char]) -> Result<Player, String> {
    let by_letter = letters.iter().position(|letter| word.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4])));
    let by_number = || Player::from_number(word.parse().ok()?, letters.len());
    by_letter.map(Player::from_index).or_else(by_number).ok_or_else(|| {
        let names: Vec<String> = letters.iter().map(char::to_string).collect();
        format!("the player to move is {}; use {}, or 1 to {}", quote(word), names.join(", "), letters.len())
    })
}

/// Says that the player to move is needed.
pub(crate) fn no_player(letters: &str) -> String {
    format!(
        "the player to move does not follow from the board; end position with {letters}, or send to_move with board"
    )
}

/// Checks a grid's `to_move` against the number of players.
pub(crate) fn check_player(player: Option<Player>, players: usize) -> Result<Option<Player>, SetupError> {
    match player {
        Some(player) if player.index() >= players => {
            Err(SetupError::ToMove(format!("to_move is {}, but the game has {players} players", player.number())))
        }
        _ => Ok(player),
    }
}

/// Says that a cell holds a character that the game does not know.
pub(crate) fn unknown_piece(cell: Cell, letter: char, allowed: &str) -> String {
    format!("{cell} holds {}; use {allowed}", quote(&letter.to_string()))
}

/// Writes a board with dots for its empty cells.
pub(crate) fn write(dimensions: Dimensions, letter_at: impl Fn(Cell) -> Option<char>) -> String {
    let rows = dimensions.rows_from_top().map(|row| row.map(|cell| letter_at(cell).unwrap_or(EMPTY)).collect());
    rows.collect::<Vec<String>>().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_positions_read_as_clean_ones() {
        let clean = Rows::from_text("x../.../... o").unwrap();
        for text in [
            "x2/3/3 o",
            "x..\r\n...\r\n... o\r\n",
            "\u{feff}  x..\n  ...\n  ...\n\no\n",
            "x../\n.../\n... o",
            "x.. / ... / ...\to",
            "x2\n3\n3 o",
        ] {
            assert_eq!(Rows::from_text(text).unwrap(), clean, "{text:?}");
        }
    }

    #[test]
    fn a_lone_digit_is_a_row_only_if_it_fits() {
        assert_eq!(split("x2\n3\n3").unwrap(), (vec!["x2", "3", "3"], vec![]));
        assert_eq!(split("x2\n3\n3\n2").unwrap(), (vec!["x2", "3", "3"], vec!["2"]));
    }

    #[test]
    fn faults_name_the_row() {
        for (text, fault) in [
            ("..../... x", "row 2 from the top has 3 cells"),
            ("3//3", "row 2 from the top has 0 cells"),
            ("99999999999999999999/3", "row 1 from the top has more than 64"),
            ("x0x/3", "row 1 from the top has a run of 0"),
            ("x . o/3", "a row has no spaces"),
            (" \n", "empty"),
        ] {
            let found = Rows::from_text(text).unwrap_err();
            assert!(found.contains(fault), "{text}: {found}");
        }
    }
}
