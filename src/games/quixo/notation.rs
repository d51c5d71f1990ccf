//! Rows notation for positions, and two cells for a move: the cube, then where it goes back in.

use super::board::Quixo;
use super::geometry::{Push, STRIDE};
use super::{LETTERS, REPETITION_DRAW, SIZE};
use crate::common::rows::{self, Rows};
use crate::common::{Game, GivenRules, Notation, Player, Refusal, SetupError, Start, set_bits};

impl Notation for Quixo {
    fn set_up(start: Start<'_>, rules: &GivenRules) -> Result<Self, SetupError> {
        let repetition_draw = rules.flag(&REPETITION_DRAW);
        let Some((rows, mover)) = Rows::with_player(start, &LETTERS)? else {
            return Ok(Self::new(rules.whole(&SIZE), [0; 2], Player::FIRST, repetition_draw));
        };
        let size = rules.agree(&SIZE, rows.dimensions.side_of_square()?)?;
        let mut cubes = [0; 2];
        for (cell, letter) in rows.pieces() {
            let owner = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter));
            cubes[owner.ok_or_else(|| rows::unknown_piece(cell, letter, "x, o or ."))?] |= 1 << cell.index(STRIDE);
        }
        let mover = mover.or((cubes == [0; 2]).then_some(Player::FIRST)).ok_or_else(|| rows::no_player("x or o"))?;
        Ok(Self::new(size, cubes, mover, repetition_draw))
    }

    fn write_position(&self) -> String {
        format!("{} {}", rows::write(self.dimensions(), |cell| self.letter_at(cell)), LETTERS[self.mover.index()])
    }

    fn read_move(&self, text: &str) -> Result<Push, Refusal> {
        let (taken, entry) = self.dimensions().read_cell_pair(text, &['-'])?;
        let index = taken.index(STRIDE);
        if self.geometry.inner >> index & 1 != 0 {
            return Err(Refusal::new("not_on_edge").at(taken));
        }
        if self.other.cubes >> index & 1 != 0 {
            return Err(Refusal::new("not_yours").at(taken));
        }
        let mut pushes = set_bits(self.geometry.pushes_from[index]).map(|push| Push(push as u8));
        pushes.find(|&push| self.geometry.ends(push)[1] == entry).ok_or(Refusal::new("bad_destination").at(entry))
    }

    fn write_move(&self, push: Push) -> String {
        let [taken, entry] = self.geometry.ends(push);
        format!("{taken}{entry}")
    }
}
