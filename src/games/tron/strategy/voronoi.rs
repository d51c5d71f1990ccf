//! Voronoi territories: the cells that each player can reach before the others.

use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;

/// The territories of two heads. If `first_wins_ties` it is their turn; otherwise a cell that both reach at
/// once is in both.
#[inline(always)]
pub(super) fn of_two<C: Cells>(free: C, heads: [C; 2], first_wins_ties: bool) -> [C; 2] {
    let [first, second] = (free - heads[0] - heads[1]).spread(heads, first_wins_ties);
    [first & free, second & free]
}

/// The territories of two to four heads, each of which wins ties against those after it.
#[inline(always)]
pub(super) fn of_many<C: Cells>(free: C, heads: &[Point], territories: &mut [C]) {
    #[inline(always)]
    fn of<C: Cells, const N: usize>(free: C, heads: &[Point], territories: &mut [C]) {
        let spread: [C; N] = free.spread(std::array::from_fn(|index| C::only(heads[index])), true);
        for (territory, cells) in territories.iter_mut().zip(spread) {
            *territory = cells & free;
        }
    }
    match heads.len() {
        2 => of::<C, 2>(free, heads, territories),
        3 => of::<C, 3>(free, heads, territories),
        _ => of::<C, 4>(free, heads, territories),
    }
}
