//! The position. A win is found from the last stone alone.

use std::sync::OnceLock;

use super::LETTERS;
use super::grid::{AXES, Grid, Run, SPOTS, Spot};
use super::renju::{Foul, Judge, may_be_foul};
use super::rules::{Rules, Variant};
use crate::common::{Cell, Meter, Player, Position, mix};

#[derive(Clone)]
pub(crate) struct Gomoku {
    pub(super) rules: Rules,
    pub(super) grid: Grid,
    pub(super) mover: Player,
    pub(super) empty: usize,
    /// The lines that each player has made.
    pub(super) lines: [u16; Player::MOST],
    /// The player who has made enough of them.
    pub(super) winner: Option<Player>,
    /// The passes since the last stone.
    pub(super) passes: u8,
    stones_hash: u64,
    /// The fouls of this board in the order of their cells, once all have been asked for.
    fouls: OnceLock<Vec<(Spot, Foul)>>,
    meter: Meter,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Undo {
    /// The lines that the move made.
    lines: u16,
    passes: u8,
}

impl Gomoku {
    pub(super) fn new(rules: Rules, mover: Player) -> Self {
        let (grid, empty) = (Grid::new(rules.dimensions), rules.spots().count());
        let (fouls, meter) = Default::default();
        Self {
            rules,
            grid,
            mover,
            empty,
            lines: [0; Player::MOST],
            winner: None,
            passes: 0,
            stones_hash: 0,
            fouls,
            meter,
        }
    }

    /// Puts a stone down without looking for lines.
    #[inline(always)]
    pub(super) fn put(&mut self, spot: Spot, owner: Player) {
        self.grid.set(spot, Some(owner));
        self.fouls.take();
        self.empty -= 1;
        self.stones_hash ^= key(spot, owner);
    }

    /// Plays a stone that is known to make so many new lines.
    #[inline(always)]
    pub(super) fn play_making(&mut self, spot: Spot, lines: u16) -> Undo {
        let mover = self.mover;
        self.put(spot, mover);
        self.lines[mover.index()] += lines;
        self.winner = (lines > 0 && self.is_enough(self.lines[mover.index()])).then_some(mover);
        self.mover = self.after(mover);
        Undo { lines, passes: std::mem::take(&mut self.passes) }
    }

    /// Gives the turn to the other of two players, as no rule does.
    #[inline(always)]
    pub(super) fn swap_mover(&mut self) {
        self.mover = self.mover.opponent();
    }

    #[cold]
    pub(super) fn pass(&mut self) -> Undo {
        let passes = self.passes;
        (self.mover, self.passes) = (self.after(self.mover), passes + 1);
        Undo { lines: 0, passes }
    }

    #[inline(always)]
    pub(super) fn have_both_passed(&self) -> bool {
        self.passes == 2
    }

    /// Whether a pass would end the game. The mover then has a draw in hand, whatever the threats.
    #[inline(always)]
    pub(super) fn may_claim_draw(&self) -> bool {
        self.passes == 1
    }

    /// Whether a cell is empty, or the move is a pass that the rules allow.
    #[inline(always)]
    pub(super) fn is_open(&self, spot: Spot) -> bool {
        self.grid.is_empty(spot) || (spot == Spot::PASS && self.rules.allow_pass)
    }

    /// The most plies that the game can last, if that falls with every move.
    #[inline(always)]
    pub(super) fn plies_left(&self) -> Option<usize> {
        (!self.rules.allow_pass).then_some(self.empty)
    }

    #[inline(always)]
    pub(super) fn after(&self, player: Player) -> Player {
        if player.index() + 1 == self.rules.players { Player::FIRST } else { Player::from_index(player.index() + 1) }
    }

    #[inline(always)]
    pub(super) fn is_enough(&self, lines: u16) -> bool {
        (1..=usize::from(lines)).contains(&self.rules.lines_to_win)
    }

    /// How many lines a player's run is worth.
    #[inline(always)]
    pub(super) fn worth(&self, run: Run, player: Player) -> usize {
        let (length, needed) = (run.length(), self.rules.win_length);
        match self.rules.variant {
            _ if length < needed => 0,
            Variant::Freestyle => length / needed,
            Variant::Renju if player == Player::SECOND => 1,
            Variant::Standard | Variant::Renju => usize::from(length == needed),
            Variant::CaroOverline if length > needed => 1,
            Variant::Caro | Variant::CaroOverline => {
                usize::from(length == needed && run.ends.iter().any(|&end| self.grid.owner(end).is_none()))
            }
        }
    }

    /// The new lines that a stone on an empty cell would make.
    #[inline(always)]
    pub(super) fn lines_made(&self, spot: Spot, player: Player) -> u16 {
        let made = AXES.map(|axis| {
            let run = self.grid.run(spot, axis, player);
            match self.worth(run, player) {
                lines if lines > 0 && self.rules.lines_to_win != 1 => {
                    lines - run.arms.map(|arm| arm / self.rules.win_length).iter().sum::<usize>()
                }
                lines => lines,
            }
        });
        made.iter().sum::<usize>() as u16
    }

    /// Each run of a player that is worth any lines: how many, and its cells.
    pub(super) fn lines_of(&self, player: Player) -> impl Iterator<Item = (usize, Vec<Spot>)> {
        let stones = self.rules.spots().filter(move |&spot| self.grid.owner(spot) == Some(player));
        stones.flat_map(|spot| AXES.map(|axis| (spot, axis))).filter_map(move |(spot, axis)| {
            let run = self.grid.run(spot, axis, player);
            let lines = Some(self.worth(run, player)).filter(|&lines| lines > 0 && run.arms[0] == 0)?;
            Some((lines, (0..run.length() as isize).map(|steps| spot.step(steps * axis)).collect()))
        })
    }

    /// Whether the player to move is bound by renju's fouls.
    #[inline(always)]
    pub(super) fn is_restricted(&self) -> bool {
        self.rules.variant == Variant::Renju && self.mover == Player::FIRST
    }

    /// The foul that the player to move would commit on an empty cell.
    #[inline(always)]
    pub(super) fn foul(&self, spot: Spot) -> Option<Foul> {
        if self.is_restricted() { self.foul_of_black(spot) } else { None }
    }

    fn foul_of_black(&self, spot: Spot) -> Option<Foul> {
        match self.fouls.get() {
            Some(fouls) => fouls.binary_search_by_key(&spot, |foul| foul.0).ok().map(|index| fouls[index].1),
            None if may_be_foul(&self.grid, spot) => Judge::new(&self.grid, &self.meter).foul(spot),
            None => None,
        }
    }

    /// All the fouls that the player to move could commit. Judged together, the cells share their work.
    pub(super) fn fouls(&self) -> &[(Spot, Foul)] {
        if !self.is_restricted() {
            return &[];
        } else if let Some(fouls) = self.fouls.get() {
            return fouls;
        }
        let mut judge = Judge::new(&self.grid, &self.meter);
        let suspects = self.empty_spots().filter(|&spot| may_be_foul(&self.grid, spot));
        let fouls = suspects.filter_map(|spot| Some((spot, judge.foul(spot)?))).collect();
        if self.meter.is_spent() { &[] } else { self.fouls.get_or_init(|| fouls) }
    }

    #[inline(always)]
    pub(super) fn empty_spots(&self) -> impl Iterator<Item = Spot> {
        self.rules.spots().filter(|&spot| self.grid.is_empty(spot))
    }

    pub(super) fn stones(&self) -> usize {
        self.rules.dimensions.width * self.rules.dimensions.height - self.empty
    }

    /// Whether the board leaves the player to move no move.
    #[inline(always)]
    pub(super) fn is_stuck(&self) -> bool {
        self.empty == 0
            || (self.is_restricted()
                && !self.rules.allow_pass
                && self.empty_spots().all(|spot| may_be_foul(&self.grid, spot))
                && self.empty_spots().all(|spot| self.foul(spot).is_some()))
    }

    pub(super) fn with_mover(&self, mover: Player) -> Self {
        Self { mover, passes: 0, fouls: Default::default(), ..self.clone() }
    }

    /// On a full board, the one player with most lines, where that decides.
    pub(super) fn winner_by_count(&self) -> Option<Player> {
        let most = self.lines.iter().max().filter(|_| self.rules.lines_to_win == 0)?;
        let mut leaders = (0..self.rules.players).filter(|&index| self.lines[index] == *most);
        leaders.next().filter(|_| leaders.next().is_none()).map(Player::from_index)
    }

    pub(super) fn letter_at(&self, cell: Cell) -> Option<char> {
        self.grid.owner(Spot::new(cell.column, cell.row)).map(|owner| LETTERS[owner.index()])
    }
}

#[inline(always)]
fn key(spot: Spot, owner: Player) -> u64 {
    mix((owner.index() * SPOTS + spot.index()) as u64)
}

impl Position for Gomoku {
    type Move = Spot;
    type Undo = Undo;

    #[inline(always)]
    fn for_each_move(&self, mut visit: impl FnMut(Spot)) {
        if self.winner.is_none() && !self.have_both_passed() {
            let fouls = self.fouls();
            self.empty_spots()
                .filter(|spot| fouls.binary_search_by_key(spot, |foul| foul.0).is_err())
                .for_each(&mut visit);
            if self.rules.allow_pass && self.empty > 0 {
                visit(Spot::PASS);
            }
        }
    }

    #[inline(always)]
    fn play(&mut self, spot: Spot) -> Undo {
        if spot == Spot::PASS { self.pass() } else { self.play_making(spot, self.lines_made(spot, self.mover)) }
    }

    #[inline(always)]
    fn undo(&mut self, spot: Spot, Undo { lines, passes }: Undo) {
        let mover = Player::from_index(self.mover.index().checked_sub(1).unwrap_or(self.rules.players - 1));
        (self.mover, self.winner, self.passes) = (mover, None, passes);
        if spot == Spot::PASS {
            return;
        }
        self.grid.set(spot, None);
        self.fouls.take();
        self.empty += 1;
        self.stones_hash ^= key(spot, mover);
        self.lines[mover.index()] -= lines;
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.stones_hash ^ mix(!(self.mover.index() as u64 | u64::from(self.passes) << 8))
    }

    #[inline(always)]
    fn meter(&self) -> Option<&Meter> {
        (self.rules.variant == Variant::Renju).then_some(&self.meter)
    }
}
