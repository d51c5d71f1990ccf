//! Rows notation for positions, a cell for a move, and Piskvork's psq files.

use super::LETTERS;
use super::board::Gomoku;
use super::grid::Spot;
use super::rules::{HEIGHT, PLAYERS, Rules, SIZE, WIDTH};
use crate::game::rows::{self, Rows};
use crate::game::text::{quote, trim};
use crate::game::{Cell, Dimensions, GivenRules, Notation, Player, Record, Refusal, SetupError, Start};

impl Notation for Gomoku {
    fn set_up(start: Start<'_>, rules: &GivenRules) -> Result<Self, SetupError> {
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
        Ok(game)
    }

    fn write_position(&self) -> String {
        format!("{} {}", rows::write(self.rules.dimensions, |cell| self.letter_at(cell)), LETTERS[self.mover.index()])
    }

    fn read_move(&self, text: &str) -> Result<Spot, Refusal> {
        let Some((cell, "")) = Cell::read(&text.to_ascii_lowercase()) else { return Err(Refusal::unreadable()) };
        self.rules.dimensions.require(cell)?;
        let spot = Spot::new(cell.column, cell.row);
        if !self.grid.is_empty(spot) {
            Err(Refusal::new("occupied").at(cell))
        } else if self.foul(spot).is_some() {
            Err(Refusal::new("forbidden").at(cell))
        } else {
            Ok(spot)
        }
    }

    fn write_move(&self, spot: Spot) -> String {
        spot.cell().to_string()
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

    fn read_record(text: &str, overrides: &GivenRules) -> Result<Record, String> {
        let mut lines = text.split(['\n', '\r']).map(trim).filter(|line| !line.is_empty());
        let header = lines.next().unwrap_or_default();
        let board = read_size(header).ok_or_else(|| {
            format!("the first line is {}; a psq file starts like Piskvorky 20x20, 11:11, 0", quote(header))
        })?;
        // Rows count from the top, so their names depend on the height that is played.
        let side = |rule, recorded| overrides.given(rule).or(overrides.given(&SIZE)).unwrap_or(recorded);
        let board = Dimensions { width: side(&WIDTH, board.width), height: side(&HEIGHT, board.height) };
        let mut record = Record::default();
        record.rules.extend([(WIDTH.name.into(), board.width.into()), (HEIGHT.name.into(), board.height.into())]);
        for line in lines {
            let numbers: Result<Vec<i64>, _> = line.split(',').map(|number| number.trim().parse()).collect();
            let Ok(&[x, y, _]) = numbers.as_deref() else { break };
            let cell = Cell { column: (x as usize).wrapping_sub(1), row: board.height.wrapping_sub(y as usize) };
            if !board.contains(cell) {
                return Err(format!("move {}, {}, is off the board", record.moves.len() + 1, quote(line)));
            }
            record.moves.push(cell.to_string());
        }
        Ok(record)
    }
}

/// The player whose turn it is, if these stone counts can come from play in rotation.
fn next_in_rotation(stones: &[usize]) -> Option<Player> {
    let (total, players) = (stones.iter().sum::<usize>(), stones.len());
    let fits = stones.iter().enumerate().all(|(index, &count)| count == (total + players - 1 - index) / players);
    fits.then(|| Player::from_index(total % players))
}

/// Finds `20x20` in a psq header.
fn read_size(header: &str) -> Option<Dimensions> {
    header.split([' ', '\t', ',']).find_map(|word| {
        let (width, height) = word.split_once(['x', 'X'])?;
        Some(Dimensions { width: width.parse::<u16>().ok()?.into(), height: height.parse::<u16>().ok()?.into() })
    })
}
