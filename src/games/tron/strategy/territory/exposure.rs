//! How much of a Voronoi territory can really be held.
//!
//! It counts every cell that its owner would reach first, but they cannot be everywhere. Whole quarters change hands
//! with one step, and a trail cuts a territory into wings of which only one can be kept. A search would find that out
//! dozens of plies later. Cutting the territory in several ways, and looking at what is left, shows it at once.

use super::voronoi;
use crate::cpu::run_best;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;

/// How many ways of cutting there are.
pub(crate) const CUTS: usize = 11;
/// How many steps from a head each zone ends, and how many of its cells count as one.
pub(crate) const ZONES: [(i32, i32); 5] = [(2, 1), (4, 2), (7, 4), (11, 8), (17, 12)];

/// What one cut does to a territory, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Damage {
    pub taken: i32,
    /// What is left, but outside the largest wing.
    pub stranded: i32,
}

/// One player's ground.
pub(crate) struct Ground<C> {
    pub head: Point,
    pub rival: Point,
    pub territory: C,
    /// The rival's territory, with the cells that both reach at once.
    pub theirs: C,
}

impl<C: Cells> Ground<C> {
    #[inline(never)]
    pub fn damages(&self, free: C) -> [Damage; CUTS] {
        run_best(
            #[inline(always)]
            || {
                let (mut damages, cells) = ([Damage::default(); CUTS], self.territory.len());
                for (damage, remainder) in damages.iter_mut().zip(&self.remainders(free)) {
                    let left = remainder.len();
                    *damage = Damage { taken: cells - left, stranded: stranded(*remainder, left) };
                }
                damages
            },
        )
    }

    /// What each cut leaves of the territory.
    #[inline(always)]
    fn remainders(&self, free: C) -> [C; CUTS] {
        let Self { head, rival, territory, theirs } = *self;
        let pushed = (theirs | C::only(rival)).grown(territory, 3);
        let pushed_further = pushed.grown(territory, 3);
        let dash = voronoi::within(free, rival, 2);
        let run = dash.grown(free, 6);
        let (near, inner) = (voronoi::within(territory, head, 3), interior(territory));
        [
            // The whole frontier gives way.
            territory - pushed,
            territory - pushed_further,
            territory - pushed_further.grown(territory, 4),
            // The rival has a head start, or takes all within reach.
            territory & voronoi::of_two(free, [C::only(head), dash], true)[0],
            territory & voronoi::of_two(free, [C::only(head), run], true)[0],
            territory - run,
            territory - run.grown(free, 8),
            // The owner's next moves use up the cells around the head.
            territory - near,
            territory - near.grown(territory, 4),
            // Narrow passages close.
            inner,
            interior(inner),
        ]
    }

    /// For each zone its count of cells, and those on the frontier. And the cells of all zones.
    #[inline(always)]
    pub fn zones(&self) -> ([[i32; 2]; ZONES.len()], i32) {
        let (mut zones, frontier) = ([[0; 2]; ZONES.len()], self.frontier());
        let (mut reached, mut steps, mut before) = (C::only(self.head), 0, [0; 2]);
        for (zone, (end, unit)) in zones.iter_mut().zip(ZONES) {
            reached = reached.grown(self.territory, end - steps);
            let within = [reached.len() - 1, (reached & frontier).len()];
            *zone = [(within[0] - before[0]) / unit, within[1] - before[1]];
            (steps, before) = (end, within);
        }
        (zones, before[0])
    }

    /// The cells of the territory that touch the rival's.
    #[inline(always)]
    pub fn frontier(&self) -> C {
        self.territory & self.theirs.around()
    }

    /// The cells along the frontier, other than those of its longest front.
    #[inline(always)]
    pub fn other_fronts(&self) -> i32 {
        let frontier = self.frontier();
        let strip = (frontier | frontier.around()) & (self.territory | self.theirs);
        stranded(strip, strip.len())
    }
}

/// The cells whose four neighbours are all in the set.
#[inline(always)]
fn interior<C: Cells>(cells: C) -> C {
    let [up, down, left, right] = cells.steps();
    cells & up & down & left & right
}

/// How many of the `count` cells lie outside their largest connected part.
#[inline(always)]
fn stranded<C: Cells>(mut cells: C, count: i32) -> i32 {
    let (mut largest, mut left) = (0, count);
    while left > largest {
        cells = cells - cells.first_part();
        let before = std::mem::replace(&mut left, cells.len());
        largest = largest.max(before - left);
    }
    count - largest
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::common::Rng;
    use crate::games::tron::cells::testing::{cells_of, scattered};
    use crate::games::tron::cells::{Large, Small};

    #[test]
    fn a_trail_from_the_wall_strands_the_smaller_wing() {
        let mut rows = ["..........."; 6];
        rows[5] = "....H......";
        let damage_around_head = |rows: &[&str]| {
            let (territory, theirs) = (cells_of(rows, "."), Small::default());
            Ground { head: Point { x: 4, y: 5 }, rival: Point { x: 4, y: 7 }, territory, theirs }.damages(territory)[7]
        };
        assert_eq!(damage_around_head(&rows), Damage { taken: 15, stranded: 0 });
        rows[..5].fill("....#......");
        assert_eq!(damage_around_head(&rows), Damage { taken: 12, stranded: 18 });
    }

    #[test]
    fn both_layouts_grow_alike() {
        let mut rng = Rng::seed_from_u64(1);
        for steps in 0..40 {
            let (seeds, open) = (scattered(1, &mut rng), scattered(70, &mut rng));
            let large = seeds.converted::<Large>().grown(open.converted(), steps);
            assert!(seeds.grown(open, steps) == large.converted());
        }
    }

    #[test]
    fn both_layouts_find_the_same_wings() {
        let mut rng = Rng::seed_from_u64(1);
        for percent in (1..=100).cycle().take(300) {
            let small: Small = scattered(percent, &mut rng);
            let large: Large = small.converted();
            assert!(small.first_part() == large.first_part().converted());
            assert_eq!(stranded(small, small.len()), stranded(large, large.len()));
        }
    }
}
