//! Voronoi territories: the cells that each player can reach before the others.

use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;

/// The waves between two tests for the end, which cost as much as a wave.
const WAVES_PER_TEST: usize = 4;

/// The territories of two heads. If `first_wins_ties` it is their turn; otherwise a cell that both reach at
/// once is in both.
#[inline(always)]
pub(super) fn of_two<C: Cells>(free: C, heads: [C; 2], first_wins_ties: bool) -> [C; 2] {
    let [mut first, mut second] = heads;
    let mut unclaimed = free - first - second;
    // All or nothing, so that the loop has no branch.
    let yielded = if first_wins_ties { free } else { C::default() };
    loop {
        let mut claimed = C::default();
        for _ in 0..WAVES_PER_TEST {
            let firsts = first.around() & unclaimed;
            let seconds = second.around() & (unclaimed - (firsts & yielded));
            (first, second, claimed) = (first | firsts, second | seconds, firsts | seconds);
            unclaimed = unclaimed - claimed;
        }
        if claimed.is_empty() {
            return [first & free, second & free];
        }
    }
}

/// The territories of any heads, each of which wins ties against those after it.
#[inline(always)]
pub(super) fn of_many<C: Cells>(free: C, heads: &[Point], territories: &mut [C]) {
    for (territory, &head) in territories.iter_mut().zip(heads) {
        *territory = C::only(head);
    }
    let (territories, mut unclaimed) = (&mut territories[..heads.len()], free);
    loop {
        let before = unclaimed;
        for territory in territories.iter_mut() {
            let claimed = territory.around() & unclaimed;
            (*territory, unclaimed) = (*territory | claimed, unclaimed - claimed);
        }
        if (before - unclaimed).is_empty() {
            return territories.iter_mut().for_each(|territory| *territory = *territory & free);
        }
    }
}
