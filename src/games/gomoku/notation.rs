//! Rows notation for positions, and a cell for a move.

use super::LETTERS;
use super::board::Gomoku;
use super::grid::Spot;
use super::rules::{PLAYERS, Rules};
use crate::common::rows::{self, Rows};
use crate::common::text::trim;
use crate::common::{Cell, GivenRules, Notation, Player, Refusal, SetupError, Start};

/// The move, and a word at the end of a position for each pass since the last stone.
pub(super) const PASS: &str = "pass";

impl Notation for Gomoku {
    fn set_up(start: Start<'_>, rules: &GivenRules) -> Result<Self, SetupError> {
        let (start, passes) = split_passes(start);
        let letters = &LETTERS[..rules.whole(&PLAYERS)];
        let Some((rows, mover)) = Rows::with_player(start, letters)? else {
            return Ok(Self::new(Rules::new(rules, None)?, Player::FIRST));
        };
        let mut game = Self::new(Rules::new(rules, Some(rows.dimensions))?, Player::FIRST);
        let mut stones = vec![0; letters.len()];
        for (cell, letter) in rows.pieces() {
            let owner = letters.iter().position(|known| known.eq_ignore_ascii_case(&letter)).ok_or_else(|| {
                let allowed =
                    format!("one of {} or ., as rules.players is {}", String::from_iter(letters), letters.len());
                rows::unknown_piece(cell, letter, &allowed)
            })?;
            game.put(Spot::new(cell.column, cell.row), Player::from_index(owner));
            stones[owner] += 1;
        }
        game.mover = mover.or(next_in_rotation(&stones)).ok_or_else(|| rows::no_player("the player's letter"))?;
        for player in (0..letters.len()).map(Player::from_index) {
            let lines = game.lines_of(player).map(|line| line.0).sum::<usize>() as u16;
            game.lines[player.index()] = lines;
            if game.is_enough(lines)
                && let Some(other) = game.winner.replace(player)
            {
                return Err(format!("players {} and {} have both won", other.number(), player.number()).into());
            }
        }
        if passes > 0 && !game.rules.allow_pass {
            return Err("it ends with a pass, which needs rules.allow_pass".to_owned().into());
        }
        game.passes = passes;
        Ok(game)
    }

    fn write_position(&self) -> String {
        let rows = rows::write(self.rules.dimensions, |cell| self.letter_at(cell));
        format!("{rows} {}{}", LETTERS[self.mover.index()], format!(" {PASS}").repeat(self.passes.into()))
    }

    fn read_move(&self, text: &str) -> Result<Spot, Refusal> {
        if self.rules.allow_pass && text.eq_ignore_ascii_case(PASS) {
            return Ok(Spot::PASS);
        }
        let Some((cell, "")) = Cell::read(&text.to_ascii_lowercase()) else { return Err(Refusal::unreadable()) };
        self.rules.dimensions.require(cell)?;
        let spot = Spot::new(cell.column, cell.row);
        if !self.grid.is_empty(spot) {
            Err(Refusal::new("occupied").at(cell))
        } else if let Some(foul) = self.foul(spot) {
            Err(Refusal::new("forbidden").at(cell).of_kind(foul.name()))
        } else {
            Ok(spot)
        }
    }

    fn write_move(&self, spot: Spot) -> String {
        if spot == Spot::PASS { PASS.to_owned() } else { spot.cell().to_string() }
    }

    fn split_moves(word: &str) -> Vec<&str> {
        let mut rest = word;
        let cells = word.as_bytes().chunk_by(|left, right| !(left.is_ascii_digit() && right.is_ascii_alphabetic()));
        cells
            .map(|cell| {
                let (text, after) = rest.split_at(cell.len());
                rest = after;
                text
            })
            .collect()
    }
}

/// A start without the words for up to two passes, and their number.
fn split_passes(start: Start<'_>) -> (Start<'_>, u8) {
    let Start::Text(mut text) = start else { return (start, 0) };
    let mut passes = 0;
    while let Some((rest, last)) = trim(text).rsplit_once(char::is_whitespace)
        && last.eq_ignore_ascii_case(PASS)
        && passes < 2
    {
        (text, passes) = (rest, passes + 1);
    }
    (Start::Text(text), passes)
}

/// The player whose turn it is, if these stone counts can come from play in rotation.
fn next_in_rotation(stones: &[usize]) -> Option<Player> {
    let (total, players) = (stones.iter().sum::<usize>(), stones.len());
    let fits = stones.iter().enumerate().all(|(index, &count)| count == (total + players - 1 - index) / players);
    fits.then(|| Player::from_index(total % players))
}
