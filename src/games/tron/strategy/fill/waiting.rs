//! A fill among three or more players, which waits for a rival to crash and then takes the cells that their trail
//! frees.

use super::state::Fill;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Direction;
use crate::games::tron::strategy::state::{ME, TronNode};
use crate::games::tron::strategy::territory::chambers::chamber_bound;
use crate::games::tron::strategy::territory::voronoi;
use crate::search::Node;
use crate::search::beam::BeamState;

/// The next crash of a rival.
pub(crate) struct Crash<C> {
    /// The steps that the searching player takes before it.
    wait: i32,
    /// The cells that are free after it, if that player has taken none.
    open: C,
    /// Where the other rivals may be by then.
    rivals: C,
}

impl<C: Cells> Crash<C> {
    /// The crash that a cut-off player can live to see, if it opens their region.
    pub fn awaited(node: &TronNode<C>, fill: &Fill<C>) -> Option<Self> {
        if !(node.is_multiplayer() && node.rules.trails_vanish && node.is_cut_off()) {
            return None;
        }
        let seats = ME + 1..node.players;
        let mut territories: Vec<C> = seats.clone().map(|seat| C::only(node.heads[seat])).collect();
        voronoi::of_many(node.free, &mut territories);
        let territory = |seat: usize| territories[seat - 1] & node.free;
        let lives = seats.clone().map(|seat| (chamber_bound(&territory(seat), node.heads[seat]), seat));
        let (steps, doomed) = lives.min()?;
        // A rival who can still take another's cells may last longer, and a path that ends too early is fatal.
        let is_contested = node.free.reached_from(node.heads[doomed]) != territory(doomed);
        let wait = steps + 1 + if is_contested { 3 + steps / 4 } else { 0 };
        let rivals = seats
            .filter(|&seat| seat != doomed)
            .fold(C::default(), |rivals, seat| rivals | voronoi::within(territory(seat), node.heads[seat], wait));
        let open = node.free | node.trails[doomed];
        let has_door = !(fill.region.around() & node.trails[doomed]).is_empty();
        (has_door && wait <= fill.bound() as i32).then_some(Self { wait, open, rivals })
    }
}

#[derive(Clone)]
pub(crate) struct WaitingFill<'a, C> {
    fill: Fill<C>,
    /// The steps left before the crash. From 0 on, the fill has all that it wins by it.
    wait: i32,
    /// The crash's open cells that the path has left alone.
    open: C,
    crash: &'a Crash<C>,
}

impl<'a, C: Cells> WaitingFill<'a, C> {
    pub fn new(fill: Fill<C>, crash: &'a Crash<C>) -> Self {
        Self { fill, wait: crash.wait, open: crash.open, crash }
    }

    /// The fill after the crash, if the player is then in the best place that they can still reach.
    #[inline(always)]
    fn after_crash(&self) -> Fill<C> {
        let Fill { region, head } = self.fill;
        let mut territories = [voronoi::within(region, head, self.wait), self.crash.rivals];
        voronoi::of_many(self.open, &mut territories);
        Fill { region: territories[0] - C::only(head), head }
    }
}

impl<C: Cells> BeamState for WaitingFill<'_, C> {
    type Move = Direction;

    #[inline(always)]
    fn for_each_successor(&self, mut visit: impl FnMut(Direction, Self)) {
        self.fill.for_each_successor(
            #[inline(always)]
            |direction, fill| {
                let next = Self { open: self.open - C::only(fill.head), fill, wait: self.wait - 1, crash: self.crash };
                visit(direction, if next.wait == 0 { Self { fill: next.after_crash(), ..next } } else { next });
            },
        );
    }

    #[inline(always)]
    fn bound(&self) -> usize {
        let (alone, wait) = (self.fill.bound(), self.wait.max(0) as usize);
        if wait == 0 || alone < wait { alone } else { self.after_crash().bound().max(wait) }
    }

    #[inline(always)]
    fn promise(&self) -> i32 {
        self.fill.promise()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.fill.key()
    }
}
