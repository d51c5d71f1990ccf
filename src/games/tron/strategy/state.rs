//! The position as the searches hold it.
//!
//! It never has a waiting direction. A simultaneous round is played out with the searching player first
//! and the rivals in full view of that move, so a win found here holds whatever they choose.

use crate::common::{ProvenResult, set_bits};
use crate::games::tron::MOST_PLAYERS;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;
use crate::games::tron::rules::Rules;

/// Seats are numbered in the order of play, from the searching player.
pub(crate) const ME: usize = 0;

#[derive(Clone)]
pub(crate) struct TronNode<C> {
    pub rules: Rules,
    pub free: C,
    pub trails: [C; MOST_PLAYERS],
    pub heads: [Point; MOST_PLAYERS],
    pub seat: usize,
    /// Sets of seats: those in the game, and of those the ones that have crashed in this round.
    pub alive: u8,
    pub crashed: u8,
    /// The cells entered so far in a simultaneous round, by seat. Others may still run into them.
    pub entered: [Option<Point>; MOST_PLAYERS],
    pub analysis: Analysis<C>,
    /// How many players the search started with.
    pub players: usize,
    /// Whether the search started in contact, and so has no need to follow a fill.
    pub stops_at_fills: bool,
    pub hash: u64,
}

/// What is worked out after every move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Analysis<C> {
    pub proven_result: Option<ProvenResult>,
    /// In a duel, the searching player's territory and the rival's.
    pub territories: [C; 2],
    /// If two players are left and neither can reach a cell of the other's, the bounds on their paths.
    pub race: Option<[i32; 2]>,
    /// In a duel, the cells that either player can reach.
    pub cells_in_play: i32,
}

impl<C: Cells> TronNode<C> {
    /// The living seats in the order of play, from the one to move.
    #[inline(always)]
    pub fn living(&self) -> impl Iterator<Item = usize> + use<C> {
        let (alive, first) = (u64::from(self.alive), self.seat);
        set_bits((alive | alive << MOST_PLAYERS) >> first & 15).map(move |offset| (first + offset) % MOST_PLAYERS)
    }

    /// Whether no rival can reach any cell that the searching player can.
    pub fn is_cut_off(&self) -> bool {
        let region = self.free.reached_from(self.heads[ME]);
        self.living().filter(|&seat| seat != ME).all(|seat| region.exits(self.heads[seat]) == 0)
    }

    /// In a duel, the searching player's head and the rival's.
    #[inline(always)]
    pub fn duellists(&self) -> [Point; 2] {
        [self.heads[ME], self.heads[self.alive.max(1).ilog2() as usize % MOST_PLAYERS]]
    }
}
