//! The position as the referee keeps it, with the directions that wait for the end of a round.

use arrayvec::ArrayVec;

use super::cells::{Cells, Large};
use super::direction::{Direction, Point};
use super::rules::Rules;
use super::{HEADS, MOST_PLAYERS, TRAILS, WALL};
use crate::common::{Cell, Player, Position, mix};

#[derive(Clone)]
pub(crate) struct Tron {
    pub(super) rules: Rules,
    pub(super) free: Large,
    /// Each player's trail, the head included.
    pub(super) trails: [Large; MOST_PLAYERS],
    /// `None` for a player who is out.
    pub(super) heads: [Option<Point>; MOST_PLAYERS],
    pub(super) mover: Player,
    /// The moves of the living players just before the mover.
    pub(super) waiting: ArrayVec<Direction, MOST_PLAYERS>,
    pub(super) eliminated: ArrayVec<Player, MOST_PLAYERS>,
}

impl Tron {
    pub(super) fn empty(rules: Rules) -> Self {
        let mut free = Large::default();
        (0..rules.dimensions.height as u8).for_each(|y| free.flip_row(y, u64::MAX >> (64 - rules.dimensions.width)));
        let (waiting, eliminated) = Default::default();
        Self {
            rules,
            free,
            trails: Default::default(),
            heads: [None; MOST_PLAYERS],
            mover: Player::FIRST,
            waiting,
            eliminated,
        }
    }

    pub(super) fn extend_trail(&mut self, player: usize, point: Point) {
        self.free.flip(point);
        self.trails[player].flip(point);
    }

    pub(super) fn move_head(&mut self, player: usize, point: Point) {
        self.extend_trail(player, point);
        self.heads[player] = Some(point);
    }

    pub(super) fn alive(&self) -> impl Iterator<Item = Player> {
        (0..MOST_PLAYERS).filter(|&index| self.heads[index].is_some()).map(Player::from_index)
    }

    /// The living players in the order of play, from `first` or the next one alive.
    pub(super) fn alive_from(&self, first: usize) -> ArrayVec<Player, MOST_PLAYERS> {
        let mut players: ArrayVec<Player, MOST_PLAYERS> = self.alive().collect();
        players.sort_by_key(|player| player.index() < first);
        players
    }

    pub(super) fn is_safe(&self, player: Player, direction: Direction) -> bool {
        self.heads[player.index()].is_some_and(|head| self.free.contains(head.step(direction)))
    }

    pub(super) fn allows(&self, direction: Direction) -> bool {
        let is_safe = |direction| self.is_safe(self.mover, direction);
        self.rules.allow_crash || is_safe(direction) || !Direction::ALL.into_iter().any(is_safe)
    }

    pub(super) fn trail(&self, player: usize) -> impl Iterator<Item = Cell> {
        self.trails[player].points().map(Point::cell)
    }

    pub(super) fn letter_at(&self, cell: Cell) -> Option<char> {
        let point = Point::of(cell);
        match self.trails.iter().position(|trail| trail.contains(point)) {
            Some(player) => Some(if self.heads[player] == Some(point) { HEADS[player] } else { TRAILS[player] }),
            None => (!self.free.contains(point)).then_some(WALL),
        }
    }

    /// Carries out moves that happen at once.
    fn resolve(&mut self, moves: &[(Player, Direction)]) {
        let target = |&(player, direction): &(Player, Direction)| {
            self.heads[player.index()].map(|head| head.step(direction)).filter(|&point| self.free.contains(point))
        };
        let targets: ArrayVec<Option<Point>, MOST_PLAYERS> = moves.iter().map(target).collect();
        for (&(player, _), &target) in moves.iter().zip(&targets) {
            match target.filter(|_| targets.iter().filter(|&&other| other == target).count() == 1) {
                Some(point) => self.move_head(player.index(), point),
                None => {
                    self.heads[player.index()] = None;
                    self.eliminated.push(player);
                    if self.rules.trails_vanish {
                        self.free = self.free | std::mem::take(&mut self.trails[player.index()]);
                    }
                }
            }
        }
    }

    /// A hash of the board alone, without the waiting directions.
    pub(super) fn board_hash(&self) -> u64 {
        let rows = (0..self.rules.dimensions.height as u8)
            .flat_map(|y| self.trails.iter().chain([&self.free]).map(move |set| set.row(y)));
        let heads = self.heads.iter().map(|head| head.map_or(u64::MAX, |head| head.index() as u64));
        rows.chain(heads).fold(0, |hash, word| mix(hash ^ word))
    }
}

impl Position for Tron {
    type Move = Direction;
    /// Searches have a position of their own, so this one need not be quick to take back.
    type Undo = Self;

    fn for_each_move(&self, visit: impl FnMut(Direction)) {
        if self.alive().count() > 1 {
            Direction::ALL.into_iter().filter(|&direction| self.allows(direction)).for_each(visit);
        }
    }

    fn play(&mut self, direction: Direction) -> Self {
        let before = self.clone();
        let mut next = self.mover.index() + 1;
        if !self.rules.simultaneous {
            self.resolve(&[(self.mover, direction)]);
        } else if self.waiting.len() + 1 < self.alive().count() {
            self.waiting.push(direction);
        } else {
            let directions = self.waiting.take().into_iter().chain([direction]);
            let round: ArrayVec<_, MOST_PLAYERS> = self.alive_from(next).into_iter().zip(directions).collect();
            next = round[0].0.index();
            self.resolve(&round);
        }
        self.mover = self.alive_from(next).first().copied().unwrap_or(Player::FIRST);
        before
    }

    fn undo(&mut self, _: Direction, before: Self) {
        *self = before;
    }

    fn hash(&self) -> u64 {
        let turn =
            self.waiting.iter().fold(self.mover.index() as u64, |turn, &direction| 8 * turn + 4 + direction as u64);
        self.board_hash() ^ mix(turn)
    }
}
