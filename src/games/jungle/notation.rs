//! FEN-like positions, and two cells for a move.

use super::START;
use super::animal::{Animal, Piece};
use super::board::{Jungle, QUIET_LIMIT, Step};
use super::rules::Rules;
use super::terrain::{DENS, DIMENSIONS, WATER, cell_at};
use crate::common::rows::{self, Rows};
use crate::common::text::quote;
use crate::common::{Cell, GivenRules, Notation, Player, Refusal, SetupError, Start};

const SIDES: [char; 2] = ['w', 'b'];

impl Notation for Jungle {
    fn set_up(start: Start<'_>, rules: &GivenRules) -> Result<Self, SetupError> {
        let (rows, mover, quiet_plies) = match start {
            Start::Initial => return Self::set_up(Start::Text(START), rules),
            Start::Text(text) => {
                let (rows, words) = Rows::from_text(text)?;
                let mover = words.first().map(|word| read_side(word)).transpose()?;
                (rows, mover, read_quiet_plies(words.get(1..).unwrap_or_default())?)
            }
            Start::Grid { rows, to_move } => (Rows::from_grid(rows, &[])?, rows::check_player(to_move, 2)?, 0),
        };
        if rows.dimensions != DIMENSIONS {
            let (width, height) = (rows.dimensions.width, rows.dimensions.height);
            return Err(format!("the board has {height} rows of {width} cells; it must have 9 rows of 7").into());
        }
        let mut jungle = Self::empty(Rules::new(rules), mover.ok_or_else(|| rows::no_player("w or b"))?, quiet_plies);
        for (cell, letter) in rows.pieces() {
            jungle.put_checked(cell, letter)?;
        }
        if jungle.occupied() == 0 {
            Err("the board has no pieces".to_owned().into())
        } else if DENS.iter().all(|den| jungle.occupied() & den != 0) {
            Err("both dens, d1 and d9, have been entered; the game ends with the first".to_owned().into())
        } else {
            Ok(jungle)
        }
    }

    fn write_position(&self) -> String {
        let mut text = rows::write(DIMENSIONS, |cell| self.piece(cell.index(DIMENSIONS.width)).map(Piece::letter));
        for run in (1..=DIMENSIONS.width).rev() {
            text = text.replace(&".".repeat(run), &run.to_string());
        }
        let side = SIDES[self.mover.index()];
        match self.quiet_plies {
            0 => format!("{text} {side}"),
            plies => format!("{text} {side} {plies}"),
        }
    }

    fn read_move(&self, text: &str) -> Result<Step, Refusal> {
        let (from, to) = DIMENSIONS.read_cell_pair(text, &['-', 'x'])?;
        let step = Step::new(from.index(DIMENSIONS.width), to.index(DIMENSIONS.width));
        self.check(step).map(|()| step)
    }

    fn write_move(&self, step: Step) -> String {
        format!("{}{}", cell_at(step.from()), cell_at(step.to()))
    }
}

impl Jungle {
    fn put_checked(&mut self, cell: Cell, letter: char) -> Result<(), String> {
        let allowed = "r, c, d, w, p, t, l or e, in upper case for player 1";
        let piece = Piece::from_letter(letter).ok_or_else(|| rows::unknown_piece(cell, letter, allowed))?;
        let (index, animal, owner) = (cell.index(DIMENSIONS.width), piece.animal(), piece.owner());
        let fault = if self.place(owner, animal) != 0 {
            "is that player's second one"
        } else if WATER >> index & 1 != 0 && animal != Animal::Rat {
            "is in the water, where only a rat may be"
        } else if DENS[owner.index()] >> index & 1 != 0 {
            "is in its own den"
        } else {
            self.put(piece, index);
            return Ok(());
        };
        Err(format!("player {}'s {} on {cell} {fault}", owner.number(), animal.name()))
    }
}

fn read_side(word: &str) -> Result<Player, String> {
    if word.eq_ignore_ascii_case("r") { Ok(Player::FIRST) } else { rows::read_player(word, &SIDES) }
}

/// Reads the first of the counters that follow the side. Chess's `-` placeholders may stand among them.
fn read_quiet_plies(words: &[&str]) -> Result<u32, String> {
    let mut first = None;
    for word in words.iter().filter(|&&word| word != "-") {
        let counter: u32 =
            word.parse().map_err(|_| format!("{} follows the side to move, but is no counter", quote(word)))?;
        first.get_or_insert(counter);
    }
    Ok(first.unwrap_or(0).min(QUIET_LIMIT))
}
