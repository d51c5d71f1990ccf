//! Quick estimates of the longest path that a head can take through a region.

use crate::games::tron::cells::Cells;
use crate::games::tron::direction::{Direction, Point};

/// A path changes colour with every step, so it cannot use more of one colour than the other allows.
#[inline(always)]
pub(crate) fn checkerboard_bound<C: Cells>(region: C, head: Point) -> i32 {
    let even = (region & C::EVEN).len();
    let counts = [even, region.len() - even];
    let (same, other) = (counts[head.colour()], counts[1 - head.colour()]);
    (2 * other).min(2 * same + 1)
}

/// Whether a quick walk along the walls finds a path of `length`. It backs up a little when stuck.
pub(crate) fn finds_path<C: Cells>(mut region: C, head: Point, length: i32) -> bool {
    fn walk<C: Cells>(region: &mut C, head: Point, length: i32, steps_left: &mut i32) -> bool {
        let mut choices = Direction::ALL.map(|direction| head.step(direction)).map(|next| {
            // The fewest exits go first, but a dead end last.
            (if region.contains(next) { (region.exits(next) + 3) % 4 } else { i32::MAX }, next)
        });
        choices.sort_unstable_by_key(|choice| choice.0);
        length == 0
            || choices.into_iter().take_while(|choice| choice.0 != i32::MAX).any(|(_, next)| {
                *steps_left -= 1;
                region.flip(next);
                let found = *steps_left > 0 && walk(region, next, length - 1, steps_left);
                region.flip(next);
                found
            })
    }
    walk(&mut region, head, length, &mut (length + 40))
}
