//! Voronoi territories: the cells that each player can reach before the others.

use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;

/// The territories of two heads. If `first_wins_ties` it is their turn; otherwise a cell that both reach at
/// once is in both.
#[inline(always)]
pub(crate) fn of_two<C: Cells>(free: C, heads: [C; 2], first_wins_ties: bool) -> [C; 2] {
    let [first, second] = (free - heads[0] - heads[1]).spread(heads, first_wins_ties);
    [first & free, second & free]
}

/// Grows two to four territories through the free cells. Each wins ties against those after it.
#[inline(always)]
pub(crate) fn of_many<C: Cells>(free: C, territories: &mut [C]) {
    #[inline(always)]
    fn of<C: Cells, const N: usize>(free: C, territories: &mut [C]) {
        let seeds: [C; N] = std::array::from_fn(|index| territories[index]);
        let unclaimed = seeds.iter().fold(free, |unclaimed, &seed| unclaimed - seed);
        territories.copy_from_slice(&unclaimed.spread(seeds, true));
    }
    match territories.len() {
        2 => of::<C, 2>(free, territories),
        3 => of::<C, 3>(free, territories),
        _ => of::<C, 4>(free, territories),
    }
}

/// A head, and the cells of its territory that are at most so many steps away, or all if the steps are many.
#[inline(always)]
pub(crate) fn within<C: Cells>(territory: C, head: Point, steps: i32) -> C {
    const AMPLE: i32 = 30;
    if steps >= AMPLE { C::only(head) | territory } else { C::only(head).grown(territory, steps) }
}
