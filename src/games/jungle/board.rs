//! The position, and how a move changes it.

use super::animal::{Animal, Piece};
use super::rules::Rules;
use super::terrain::{CELLS, DENS};
use crate::common::{MoveCode, Player, Position, mix};

/// This many plies without a capture draw.
pub(super) const QUIET_LIMIT: u32 = 200;

static KEYS: [[u64; 64]; Piece::COUNT] = {
    let mut keys = [[0; 64]; Piece::COUNT];
    let mut index = 0;
    while index < 64 * Piece::COUNT {
        keys[index / 64][index % 64] = mix(index as u64);
        index += 1;
    }
    keys
};
const SECOND_TO_MOVE: u64 = mix(u64::MAX);

/// A move: a step or a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step(u16);

impl Step {
    #[inline(always)]
    pub(super) fn new(from: usize, to: usize) -> Self {
        Self((from << 6 | to) as u16)
    }

    #[inline(always)]
    pub(super) fn from(self) -> usize {
        usize::from(self.0 >> 6 & 63)
    }

    #[inline(always)]
    pub(super) fn to(self) -> usize {
        usize::from(self.0 & 63)
    }
}

impl MoveCode for Step {
    #[inline(always)]
    fn code(self) -> u32 {
        self.0.into()
    }

    #[inline(always)]
    fn from_code(code: u32) -> Self {
        Self(code as u16)
    }
}

#[derive(Clone)]
pub(crate) struct Jungle {
    pub(super) rules: Rules,
    pub(super) mover: Player,
    pub(super) quiet_plies: u32,
    /// The cells of each player's pieces.
    pub(super) armies: [u64; 2],
    /// The cell of each piece, or no cell once it is taken.
    places: [u64; Piece::COUNT],
    /// The piece on each cell. Only the entries of occupied cells mean anything.
    pieces: [Piece; 64],
    hash: u64,
}

pub(crate) struct Undo {
    victim: Option<Piece>,
    quiet_plies: u32,
    hash: u64,
}

impl Jungle {
    pub(super) fn empty(rules: Rules, mover: Player, quiet_plies: u32) -> Self {
        Self {
            rules,
            mover,
            quiet_plies,
            armies: [0; 2],
            places: [0; Piece::COUNT],
            pieces: [Piece::new(mover, Animal::Rat); 64],
            hash: if mover == Player::SECOND { SECOND_TO_MOVE } else { 0 },
        }
    }

    pub(super) fn put(&mut self, piece: Piece, cell: usize) {
        self.flip(piece, 1 << cell);
        self.pieces[cell] = piece;
        self.hash ^= KEYS[piece.index()][cell];
    }

    #[inline(always)]
    fn flip(&mut self, piece: Piece, cells: u64) {
        self.armies[piece.owner().side()] ^= cells;
        self.places[piece.index()] ^= cells;
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> u64 {
        self.armies[0] | self.armies[1]
    }

    #[inline(always)]
    pub(super) fn place(&self, owner: Player, animal: Animal) -> u64 {
        self.places[Piece::new(owner, animal).index()]
    }

    /// The piece on a cell that is known to be occupied.
    #[inline(always)]
    pub(super) fn occupant(&self, cell: usize) -> Piece {
        self.pieces[cell % 64]
    }

    #[inline(always)]
    pub(super) fn piece(&self, cell: usize) -> Option<Piece> {
        (self.occupied() >> cell & 1 != 0).then(|| self.occupant(cell))
    }

    /// A cell as the mover sees it, whose den is at the bottom.
    #[inline(always)]
    pub(super) fn turned(&self, cell: usize) -> usize {
        if self.mover == Player::FIRST { cell } else { CELLS - 1 - cell }
    }

    /// Whether a den has been entered or an army wiped out.
    #[inline(always)]
    pub(super) fn is_decided(&self) -> bool {
        self.occupied() & (DENS[0] | DENS[1]) != 0 || self.armies[0] == 0 || self.armies[1] == 0
    }

    #[inline(always)]
    pub(super) fn swap_mover(&mut self) {
        self.mover = self.mover.opponent();
        self.hash ^= SECOND_TO_MOVE;
    }
}

impl Position for Jungle {
    type Move = Step;
    type Undo = Undo;

    #[inline(always)]
    fn for_each_move(&self, mut visit: impl FnMut(Step)) {
        if !self.is_decided() {
            self.for_each_capture(&mut visit);
            self.for_each_quiet_move(!0, &mut visit);
        }
    }

    #[inline(always)]
    fn count_moves(&self) -> u64 {
        if self.is_decided() { 0 } else { self.count_captures_and_quiet_moves() }
    }

    #[inline(always)]
    fn play(&mut self, step: Step) -> Undo {
        let (from, to) = (step.from(), step.to());
        let undo = Undo { victim: self.piece(to), quiet_plies: self.quiet_plies, hash: self.hash };
        self.quiet_plies += 1;
        if let Some(victim) = undo.victim {
            self.flip(victim, 1 << to);
            self.hash ^= KEYS[victim.index()][to];
            self.quiet_plies = 0;
        }
        let piece = self.occupant(from);
        self.flip(piece, 1 << from | 1 << to);
        self.pieces[to] = piece;
        self.hash ^= KEYS[piece.index()][from] ^ KEYS[piece.index()][to];
        self.swap_mover();
        undo
    }

    #[inline(always)]
    fn undo(&mut self, step: Step, undo: Undo) {
        let (from, to) = (step.from(), step.to());
        let piece = self.occupant(to);
        self.flip(piece, 1 << from | 1 << to);
        self.pieces[from] = piece;
        if let Some(victim) = undo.victim {
            self.flip(victim, 1 << to);
            self.pieces[to] = victim;
        }
        self.mover = self.mover.opponent();
        (self.quiet_plies, self.hash) = (undo.quiet_plies, undo.hash);
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.hash
    }
}
