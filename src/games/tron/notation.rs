//! Rows notation for positions, directions for moves, and the maps of the 2010 AI Challenge.

use super::board::Tron;
use super::cells::Cells;
use super::direction::{Direction, Point};
use super::rules::{HEIGHT, PLAYERS, Rules, SIMULTANEOUS, WIDTH};
use super::{HEADS, TRAILS, WALL};
use crate::game::rows::{self, Rows};
use crate::game::text::{quote, trim};
use crate::game::{Cell, Dimensions, GivenRules, Notation, Player, Record, Refusal, SetupError, Start};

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

    fn read_record(text: &str, _: &GivenRules) -> Result<Record, String> {
        let mut lines =
            text.split(['\n', '\r']).filter(|line| !line.is_empty()).skip_while(|line| trim(line).is_empty());
        let header = lines.next().map(trim).unwrap_or_default();
        let sizes: Result<Vec<usize>, _> = header.split_whitespace().map(str::parse).collect();
        let Ok(&[width, height]) = sizes.as_deref() else {
            return Err(format!("the first line is {}; a map starts with its width and height", quote(header)));
        };
        let rows = lines.by_ref().take(height).zip(1..).map(|(line, number)| {
            read_map_row(line, width).map_err(|fault| format!("row {number} from the top {fault}"))
        });
        let rows: Vec<String> = rows.collect::<Result<_, _>>()?;
        let found = rows.len() + lines.filter(|line| !trim(line).is_empty()).count();
        if found != height {
            return Err(format!("the map has {found} rows, but its first line says {height}"));
        }
        let rules = [(SIMULTANEOUS.name.to_owned(), true.into())].into_iter().collect();
        Ok(Record { rules, position: Some(rows.join("/")), moves: Vec::new() })
    }
}

fn read_map_row(line: &str, width: usize) -> Result<String, String> {
    let length = line.trim_end().chars().count().max(line.chars().count().min(width));
    if length != width {
        return Err(format!("has {length} cells, but the first line says {width}"));
    }
    let letter = |letter: char| match letter {
        '#' => Ok(WALL),
        ' ' => Ok(rows::EMPTY),
        '1' => Ok(HEADS[0]),
        '2' => Ok(HEADS[1]),
        _ => Err(format!("holds {}; a map has #, spaces, 1 and 2", quote(&letter.to_string()))),
    };
    line.chars().take(width).map(letter).collect()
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
