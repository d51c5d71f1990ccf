//! The animals, and the pieces that they are.

use crate::common::Player;

/// In the usual order of rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Animal {
    Rat,
    Cat,
    Dog,
    Wolf,
    Panther,
    Tiger,
    Lion,
    Elephant,
}

impl Animal {
    pub const ALL: [Self; 8] =
        [Self::Rat, Self::Cat, Self::Dog, Self::Wolf, Self::Panther, Self::Tiger, Self::Lion, Self::Elephant];

    pub const fn name(self) -> &'static str {
        ["rat", "cat", "dog", "wolf", "panther", "tiger", "lion", "elephant"][self as usize]
    }
}

/// One player's animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece(u8);

impl Piece {
    pub(super) const COUNT: usize = 16;

    #[inline(always)]
    pub(super) const fn new(owner: Player, animal: Animal) -> Self {
        Self(owner.side() as u8 * 8 + animal as u8)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    #[inline(always)]
    pub(super) const fn owner(self) -> Player {
        Player::from_index(self.index() / 8)
    }

    #[inline(always)]
    pub(super) const fn animal(self) -> Animal {
        Animal::ALL[self.index() % 8]
    }

    pub(super) fn letter(self) -> char {
        b"RCDWPTLErcdwptle"[self.index()].into()
    }

    /// Some programs call the panther a jaguar, `j`.
    pub(super) fn from_letter(letter: char) -> Option<Self> {
        let letter = match letter {
            'j' => 'p',
            'J' => 'P',
            other => other,
        };
        Self::all().find(|piece| piece.letter() == letter)
    }
}
