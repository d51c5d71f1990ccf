//! Bounds on the longest path that a head can take through a region.

use crate::games::tron::cells::Cells;
use crate::games::tron::direction::{Direction, Point};

/// A path changes colour with every step, so it cannot use more of one colour than the other allows.
#[inline(always)]
pub(super) fn checkerboard_bound<C: Cells>(region: C, head: Point) -> i32 {
    let even = (region & C::EVEN).len();
    let counts = [even, region.len() - even];
    let (same, other) = (counts[head.colour()], counts[1 - head.colour()]);
    (2 * other).min(2 * same + 1)
}

const STRIDE: usize = 65;
const BLOCKED: u16 = 0;
const UNSEEN: u16 = 1;

/// The part of a chamber that lies below a cell in the depth-first tree.
struct Part {
    /// The earliest cell that it links back to.
    earliest: u16,
    /// Its cells of each colour.
    cells: [i16; 2],
    /// For each colour, the longest path in the chambers behind one of its cells.
    beyond: [i16; 2],
}

/// A tighter bound. A path that leaves a chamber through a cell that alone joins it to the next never comes
/// back, so it takes one chain of chambers, and the checkerboard bounds it in each.
pub(super) fn chamber_bound<C: Cells>(region: &C, head: Point) -> i32 {
    let place = |point: Point| (usize::from(point.y) + 1) * STRIDE + usize::from(point.x);
    let mut order = [BLOCKED; STRIDE * 66];
    region.points().for_each(|point| order[place(point)] = UNSEEN);
    let mut seen = UNSEEN;
    explore(&mut order, &mut seen, place(head)).1.into()
}

/// Tarjan's search for cut cells. Also returns the longest path that starts in a chamber behind `cell`.
fn explore(order: &mut [u16; STRIDE * 66], seen: &mut u16, cell: usize) -> (Part, i16) {
    *seen += 1;
    // The stride is odd, so a cell's colour is the parity of its place.
    let (number, same, other) = (*seen, cell % 2, 1 - cell % 2);
    order[cell] = number;
    let (mut part, mut behind) = (Part { earliest: number, cells: [0; 2], beyond: [0; 2] }, 0);
    for next in [cell - 1, cell + 1, cell - STRIDE, cell + STRIDE] {
        match order[next] {
            BLOCKED => {}
            UNSEEN => {
                let (below, _) = explore(order, seen, next);
                if below.earliest >= number {
                    let (others, sames) = (below.cells[other], below.cells[same]);
                    behind = behind.max(2 * others.min(sames + 1) - 1 + below.beyond[other]);
                    behind = behind.max(2 * others.min(sames) + below.beyond[same]);
                } else {
                    part.earliest = part.earliest.min(below.earliest);
                    part.cells = [0, 1].map(|colour| part.cells[colour] + below.cells[colour]);
                    part.beyond = [0, 1].map(|colour| part.beyond[colour].max(below.beyond[colour]));
                }
            }
            earlier => part.earliest = part.earliest.min(earlier),
        }
    }
    part.cells[same] += 1;
    part.beyond[same] = part.beyond[same].max(behind);
    (part, behind)
}

/// Whether a quick walk along the walls finds a path of `length`. It backs up a little when stuck.
pub(super) fn finds_path<C: Cells>(mut region: C, head: Point, length: i32) -> bool {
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
