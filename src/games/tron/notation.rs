//! Rows notation for positions, and directions for moves.

use super::board::Tron;
use super::cells::Cells;
use super::direction::{Direction, Point};
use super::rules::{HEIGHT, PLAYERS, Rules, WIDTH};
use super::{TRAILS, WALL};
use crate::common::rows::{self, Rows};
use crate::common::text::quote;
use crate::common::{Cell, Dimensions, GivenRules, Notation, Player, Refusal, SetupError, Start};

impl Notation for Tron {
    fn set_up(start: Start<'_>, given: &GivenRules) -> Result<Self, SetupError> {
        let (rows, mover, waiting) = match start {
            Start::Initial => return Ok(Self::initial(given)),
            Start::Grid { rows, to_move } => (Rows::from_grid(rows, &[])?, to_move, Vec::new()),
            Start::Text(text) => {
                let (rows, words) = Rows::from_text(text)?;
                let mover = words.first().map(|word| rows::read_player(word, &TRAILS)).transpose()?;
                (rows, mover, words.into_iter().skip(1).collect())
            }
        };
        let (width, height) =
            (given.agree(&WIDTH, rows.dimensions.width)?, given.agree(&HEIGHT, rows.dimensions.height)?);
        let owner = |letter: char| TRAILS.iter().position(|trail| trail.eq_ignore_ascii_case(&letter));
        let highest = rows.pieces().filter_map(|(_, letter)| owner(letter)).map(|index| index + 1).fold(2, usize::max);
        let players = given.given(&PLAYERS).unwrap_or(highest);
        if players < highest {
            return Err(SetupError::rule(
                &PLAYERS,
                format!("players is {players}, but the board has player {highest}"),
            ));
        }
        let mut tron = Self::empty(Rules::new(Dimensions { width, height }, players, given));
        for (cell, letter) in rows.pieces() {
            match owner(letter) {
                None if letter == WALL => tron.free.flip(Point::of(cell)),
                None => {
                    return Err(
                        rows::unknown_piece(cell, letter, "A to D for a head, a to d for a trail, # or .").into()
                    );
                }
                Some(player) if letter == TRAILS[player] => tron.extend_trail(player, Point::of(cell)),
                Some(player) => match tron.heads[player] {
                    Some(first) => return Err(format!("{letter} has two heads, on {} and {cell}", first.cell()).into()),
                    None => tron.move_head(player, Point::of(cell)),
                },
            }
        }
        tron.set_turn(mover, &waiting)?;
        Ok(tron)
    }

    fn write_position(&self) -> String {
        let mut text = rows::write(self.rules.dimensions, |cell| self.letter_at(cell));
        if self.alive().next().is_some() {
            text.extend([' ', TRAILS[self.mover.index()]]);
        }
        text.extend(self.waiting.iter().flat_map(|direction| [" ", direction.name()]));
        text
    }

    fn read_move(&self, text: &str) -> Result<Direction, Refusal> {
        let direction = Direction::read(text).ok_or_else(Refusal::unreadable)?;
        if self.allows(direction) { Ok(direction) } else { Err(Refusal::new("crash")) }
    }

    fn write_move(&self, direction: Direction) -> String {
        direction.name().to_owned()
    }
}

impl Tron {
    /// The heads start a quarter of the way in from the corners: top left, bottom right, top right, bottom left.
    fn initial(given: &GivenRules) -> Self {
        let (width, height) = (given.whole(&WIDTH), given.whole(&HEIGHT));
        let mut tron = Self::empty(Rules::new(Dimensions { width, height }, given.whole(&PLAYERS), given));
        let (left, right, bottom, top) = (width / 4, width - 1 - width / 4, height / 4, height - 1 - height / 4);
        let corners = [(left, top), (right, bottom), (right, top), (left, bottom)];
        for (player, (column, row)) in corners.into_iter().enumerate().take(tron.rules.players) {
            tron.move_head(player, Point::of(Cell { column, row }));
        }
        tron
    }

    fn set_turn(&mut self, mover: Option<Player>, waiting: &[&str]) -> Result<(), String> {
        let alive = self.alive_from(0);
        let has_trails = self.trails.iter().map(|trail| trail.len()).sum::<i32>() > alive.len() as i32;
        self.mover = match mover {
            Some(mover) if alive.contains(&mover) => mover,
            Some(mover) => return Err(format!("player {} is to move, but is out: they have no head", mover.number())),
            None if has_trails && alive.len() > 1 => return Err(rows::no_player("the player's letter")),
            None => alive.first().copied().unwrap_or(Player::FIRST),
        };
        let most = if self.rules.simultaneous { alive.len().saturating_sub(1) } else { 0 };
        if waiting.len() > most {
            let cause = if self.rules.simultaneous { "by the players alive" } else { "as rules.simultaneous is false" };
            return Err(format!("the position has {} waiting directions; the most is {most}, {cause}", waiting.len()));
        }
        for word in waiting {
            let direction = Direction::read(word);
            self.waiting.push(
                direction.ok_or_else(|| format!("{} is no direction; use UP, DOWN, LEFT or RIGHT", quote(word)))?,
            );
        }
        Ok(())
    }
}
