//! The position, and how a move changes it.

use super::action::{Action, Kind, Play, Spread};
use super::rules::{Opening, Pieces, Rules};
use super::stack::Stack;
use crate::common::{Player, Position, mix};

/// The board seen from above.
#[derive(Clone, Copy, Default)]
pub(super) struct Tops {
    /// The stacks that each player controls.
    pub owned: [u64; 2],
    pub walls: u64,
    pub capstones: u64,
}

impl Tops {
    #[inline(always)]
    pub fn occupied(&self) -> u64 {
        self.owned[0] | self.owned[1]
    }

    #[inline(always)]
    pub fn blockers(&self) -> u64 {
        self.walls | self.capstones
    }

    #[inline(always)]
    pub fn flats(&self, player: Player) -> u64 {
        self.owned[player.side()] & !self.blockers()
    }

    #[inline(always)]
    pub fn road_pieces(&self, player: Player) -> u64 {
        self.owned[player.side()] & !self.walls
    }

    #[inline(always)]
    pub fn kind(&self, cell: usize) -> Kind {
        Kind::ALL[((self.walls >> cell & 1) + 2 * (self.capstones >> cell & 1)).min(2) as usize]
    }
}

#[derive(Clone)]
pub(crate) struct Tak {
    pub(super) rules: Rules,
    pub(super) mover: Player,
    /// The moves played so far, by both players.
    pub(super) plies: u32,
    pub(super) reserves: [Pieces; 2],
    pub(super) stacks: [Stack; 64],
    pub(super) tops: Tops,
    /// The stacks of two or more.
    pub(super) tall: u64,
    stacks_hash: u64,
}

pub(crate) struct Undo {
    tops: Tops,
    tall: u64,
    reserves: [Pieces; 2],
    stacks_hash: u64,
}

impl Tak {
    pub(super) fn empty(rules: Rules) -> Self {
        Self {
            mover: Player::FIRST,
            plies: 0,
            reserves: rules.pieces,
            stacks: [Stack::EMPTY; 64],
            tops: Tops::default(),
            tall: 0,
            stacks_hash: 0,
            rules,
        }
    }

    /// Moves a piece from its owner's reserve to the top of a stack that is empty or ends in a flat.
    #[inline(always)]
    pub(super) fn add(&mut self, cell: usize, owner: Player, kind: Kind) {
        let reserve = &mut self.reserves[owner.side()];
        *if kind == Kind::Capstone { &mut reserve.capstones } else { &mut reserve.stones } -= 1;
        self.change_stack(cell, |stack| stack.put(owner.side() as u32, 1));
        self.tops.owned[owner.side()] |= 1 << cell;
        self.tops.owned[owner.opponent().side()] &= !(1 << cell);
        self.tops.walls |= u64::from(kind == Kind::Wall) << cell;
        self.tops.capstones |= u64::from(kind == Kind::Capstone) << cell;
    }

    #[inline(always)]
    fn change_stack<R>(&mut self, cell: usize, change: impl FnOnce(&mut Stack) -> R) -> R {
        let stack = &mut self.stacks[cell % 64];
        self.stacks_hash ^= stack.key(cell);
        let result = change(stack);
        self.stacks_hash ^= stack.key(cell);
        self.tall = self.tall & !(1 << cell) | u64::from(stack.height() > 1) << cell;
        result
    }

    /// The tops as a spread would leave them.
    #[inline(always)]
    pub(super) fn tops_after(&self, spread: Spread) -> Tops {
        let (stack, origin) = (self.stacks[spread.origin % 64], 1 << spread.origin);
        let mut in_hand = spread.carried();
        let colours = u64::from(stack.top(9));
        let mut covered = if stack.height() > in_hand { origin } else { 0 };
        let mut seconds = covered * (colours >> in_hand & 1);
        let mut last = 0;
        for (cell, count) in spread.drops() {
            in_hand -= count;
            last = 1 << cell;
            covered |= last;
            seconds |= (colours >> in_hand & 1) << cell;
        }
        let kept = !(covered | origin);
        let carry = |kinds: u64| kinds & kept | if kinds & origin != 0 { last } else { 0 };
        Tops {
            owned: [self.tops.owned[0] & kept | covered & !seconds, self.tops.owned[1] & kept | seconds],
            walls: carry(self.tops.walls),
            capstones: carry(self.tops.capstones),
        }
    }

    #[inline(always)]
    pub(super) fn is_opening(&self) -> bool {
        self.plies < 2
    }

    pub(super) fn is_opening_turn_of(&self, player: Player) -> bool {
        self.plies <= player.index() as u32
    }

    /// Whose piece a placement puts down now.
    #[inline(always)]
    pub(super) fn placed_colour(&self) -> Player {
        if self.is_opening() && self.rules.opening != Opening::NoSwap { self.mover.opponent() } else { self.mover }
    }

    #[inline(always)]
    pub(super) fn stones_placed(&self) -> usize {
        1 + usize::from(self.plies == 0 && self.rules.opening == Opening::DoubleBlackStack)
    }

    #[inline(always)]
    pub(super) fn empty_cells(&self) -> u64 {
        self.rules.board.cells & !self.tops.occupied()
    }

    /// Whether the board is full or a player has no piece left, so that flats decide.
    #[inline(always)]
    pub(super) fn is_exhausted(&self) -> bool {
        self.empty_cells() == 0 || self.reserves[0].total() == 0 || self.reserves[1].total() == 0
    }

    #[inline(always)]
    pub(super) fn is_over(&self) -> bool {
        let has_road = |player| self.rules.board.has_road(self.tops.road_pieces(player));
        self.is_exhausted() || has_road(Player::FIRST) || has_road(Player::SECOND)
    }

    /// By how many half flats a player leads, komi included.
    #[inline(always)]
    pub(super) fn flat_lead(&self, player: Player) -> i32 {
        let flats = |player| self.tops.flats(player).count_ones() as i32;
        let for_first = 2 * (flats(Player::FIRST) - flats(Player::SECOND)) - self.rules.half_komi;
        if player == Player::FIRST { for_first } else { -for_first }
    }
}

impl Position for Tak {
    type Move = Action;
    type Undo = Undo;

    #[inline(always)]
    fn for_each_move(&self, mut visit: impl FnMut(Action)) {
        if !self.is_over() {
            self.for_each_placement(!0, |cell, kind| visit(Action::place(cell, kind)));
            self.for_each_spread(self.movable(), |spread| visit(Action::spread(spread)));
        }
    }

    #[inline(always)]
    fn count_moves(&self) -> u64 {
        if self.is_over() { 0 } else { self.count_placements() + self.count_spreads() }
    }

    #[inline(always)]
    fn play(&mut self, action: Action) -> Undo {
        let undo = Undo { tops: self.tops, tall: self.tall, reserves: self.reserves, stacks_hash: self.stacks_hash };
        match action.play() {
            Play::Place(cell, kind) => {
                for _ in 0..self.stones_placed() {
                    self.add(cell, self.placed_colour(), kind);
                }
            }
            Play::Spread(spread) => {
                self.tops = self.tops_after(spread);
                let mut in_hand = spread.carried();
                let hand = self.change_stack(spread.origin, |stack| stack.lift(in_hand));
                for (cell, count) in spread.drops() {
                    in_hand -= count;
                    self.change_stack(cell, |stack| stack.put(hand >> in_hand & ((1 << count) - 1), count));
                }
            }
        }
        self.mover = self.mover.opponent();
        self.plies += 1;
        undo
    }

    #[inline(always)]
    fn undo(&mut self, action: Action, undo: Undo) {
        match action.play() {
            Play::Place(cell, _) => self.stacks[cell] = Stack::EMPTY,
            Play::Spread(spread) => {
                let hand = spread.drops().fold(0, |hand, (cell, count)| hand << count | self.stacks[cell].lift(count));
                self.stacks[spread.origin].put(hand, spread.carried());
            }
        }
        Undo { tops: self.tops, tall: self.tall, reserves: self.reserves, stacks_hash: self.stacks_hash } = undo;
        self.mover = self.mover.opponent();
        self.plies -= 1;
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        let turn = self.mover.index() as u64 + 2 * u64::from(self.is_opening());
        self.stacks_hash ^ mix(self.tops.walls ^ mix(self.tops.capstones ^ mix(turn)))
    }
}
