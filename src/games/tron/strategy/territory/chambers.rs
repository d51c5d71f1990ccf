//! Chambers: the parts of a region that single cells join.
//!
//! A path that leaves a chamber through such a cell never comes back, so it takes one chain of chambers, and the
//! checkerboard bounds it in each. Tarjan's search finds them. Only a narrow cell can join two, so the search
//! visits those one by one, and takes each room of open cells between them in one step.

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::cpu::run_best;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::{Direction, Point};

/// What a chain is worth for each step that its bound allows, and for each end of a link between its cells.
#[derive(Clone, Copy)]
pub(crate) struct Weights {
    pub step: i32,
    pub link_end: i32,
}

/// No path from `head` through `region` is longer.
pub(crate) fn chamber_bound<C: Cells>(region: &C, head: Point) -> i32 {
    best_chain(region, head, &C::default(), Weights { step: 1, link_end: 0 })
}

/// The worth of the best chain from `head`. A chamber with a `contested` cell is won only by going there at once,
/// so the chambers on the way to it count for nothing.
#[inline(never)]
pub(crate) fn best_chain<C: Cells>(region: &C, head: Point, contested: &C, weights: Weights) -> i32 {
    run_best(
        #[inline(always)]
        || {
            let cells = *region | C::only(head);
            Traversal::best_chain(cells, narrow_cells(cells) | C::only(head), head, *contested, weights)
        },
    )
}

/// The cells whose neighbours are not all joined around them, and open cells that have only such neighbours.
#[inline(always)]
fn narrow_cells<C: Cells>(cells: C) -> C {
    let [up, down, left, right] = cells.steps();
    let ([_, _, up_left, up_right], [_, _, down_left, down_right]) = (up.steps(), down.steps());
    // Going round a cell, each run of joined neighbours ends once.
    let [a, b] = [up - (left & up_left), left - (down & down_left)];
    let [c, d] = [down - (right & down_right), right - (up & up_right)];
    let open = cells - (a & b | c & d | (a | b) & (c | d));
    cells - (open & open.around())
}

const STRIDE: usize = 65;
const MOST_CELLS: usize = 64 * 64;

/// The marks of places. A narrow cell that has been seen has its number in the search.
const BLOCKED: u16 = 0;
const UNSEEN: u16 = 1;
const UNSEEN_AND_CONTESTED: u16 = 2;
/// Added to the index of a room, for its cells next to a narrow one.
const IN_ROOM: u16 = 1 << 15;

#[inline(always)]
fn place(point: Point) -> usize {
    (usize::from(point.y) + 1) * STRIDE + usize::from(point.x)
}

/// The part of a chamber that lies below a cell or room in the depth-first tree.
#[derive(Clone, Copy, Default)]
struct Part {
    /// The earliest number that it links back to.
    earliest: u16,
    is_contested: bool,
    /// Its cells of each colour.
    cells: [i32; 2],
    link_ends: i32,
    /// For each colour, the best chain behind one of its cells.
    beyond: [i32; 2],
}

impl Part {
    fn absorb(&mut self, other: Self) {
        self.earliest = self.earliest.min(other.earliest);
        self.is_contested |= other.is_contested;
        self.cells = [0, 1].map(|colour| self.cells[colour] + other.cells[colour]);
        self.link_ends += other.link_ends;
        self.beyond = [0, 1].map(|colour| self.beyond[colour].max(other.beyond[colour]));
    }
}

struct Room {
    /// Until the search numbers the room, `earliest` is [`UNSEEN`].
    whole: Part,
    /// Where its narrow neighbours are listed.
    doors: Range<u16>,
}

struct Traversal<'a> {
    marks: &'a mut [u16; STRIDE * 66],
    rooms: &'a mut [Room],
    doors: &'a [u16],
    weights: Weights,
    last_number: u16,
    best_contested: i32,
}

impl Traversal<'_> {
    #[inline(always)]
    fn best_chain<C: Cells>(cells: C, narrow: C, head: Point, contested: C, weights: Weights) -> i32 {
        let mut marks = [BLOCKED; STRIDE * 66];
        for point in narrow.points() {
            marks[place(point)] = if contested.contains(point) { UNSEEN_AND_CONTESTED } else { UNSEEN };
        }
        let mut rooms = ArrayVec::<Room, { MOST_CELLS / 2 }>::new();
        let mut doors = ArrayVec::<u16, { 2 * MOST_CELLS }>::new();
        let mut open = cells - narrow;
        while let Some(start) = { open.points().next() } {
            let room = open.reached_from(start) | C::only(start);
            let (first_door, mut link_ends) = (doors.len() as u16, 2 * room.links());
            for door in (room.around() & narrow).points() {
                doors.push(place(door) as u16);
                for inside in Direction::ALL.map(|direction| door.step(direction)) {
                    if room.contains(inside) {
                        marks[place(inside)] = IN_ROOM + rooms.len() as u16;
                        link_ends += 1;
                    }
                }
            }
            // The stride is odd, so the places of even cells are odd.
            let even = (room & C::EVEN).len();
            let (cells, is_contested) = ([room.len() - even, even], !(room & contested).is_empty());
            let whole = Part { earliest: UNSEEN, is_contested, cells, link_ends, beyond: [0; 2] };
            rooms.push(Room { whole, doors: first_door..doors.len() as u16 });
            open = open - room;
        }
        let (marks, rooms, doors) = (&mut marks, &mut rooms[..], &doors[..]);
        let mut traversal =
            Traversal { marks, rooms, doors, weights, last_number: UNSEEN_AND_CONTESTED, best_contested: 0 };
        traversal.explore_cell(place(head)).1.max(traversal.best_contested)
    }

    fn next_number(&mut self) -> u16 {
        self.last_number += 1;
        self.last_number
    }

    /// Also returns the best chain that starts in a chamber behind the cell.
    fn explore_cell(&mut self, cell: usize) -> (Part, i32) {
        let (number, colour) = (self.next_number(), cell % 2);
        let is_contested = std::mem::replace(&mut self.marks[cell], number) == UNSEEN_AND_CONTESTED;
        let (mut part, mut behind) = (Part { earliest: number, is_contested, ..Part::default() }, 0);
        for next in [cell - 1, cell + 1, cell - STRIDE, cell + STRIDE] {
            part.link_ends += i32::from(self.marks[next] != BLOCKED);
            let below = match self.marks[next] {
                BLOCKED => continue,
                UNSEEN | UNSEEN_AND_CONTESTED => Ok(self.explore_cell(next).0),
                mark @ IN_ROOM.. => self.explore_room(usize::from(mark - IN_ROOM)),
                seen => Err(seen),
            };
            match below {
                Err(seen) => part.earliest = part.earliest.min(seen),
                Ok(below) if below.earliest < number => part.absorb(below),
                Ok(below) if below.is_contested => {
                    self.best_contested = self.best_contested.max(self.worth(&below, colour));
                }
                Ok(below) => behind = behind.max(self.worth(&below, colour)),
            }
        }
        part.cells[colour] += 1;
        part.beyond[colour] = part.beyond[colour].max(behind);
        (part, behind)
    }

    /// The room's number instead, if it has been seen.
    fn explore_room(&mut self, index: usize) -> Result<Part, u16> {
        let seen = self.rooms[index].whole.earliest;
        if seen != UNSEEN {
            return Err(seen);
        }
        self.rooms[index].whole.earliest = self.next_number();
        let mut part = self.rooms[index].whole;
        for door in self.rooms[index].doors.clone() {
            let door = usize::from(self.doors[usize::from(door)]);
            match self.marks[door] {
                UNSEEN | UNSEEN_AND_CONTESTED => part.absorb(self.explore_cell(door).0),
                seen => part.earliest = part.earliest.min(seen),
            }
        }
        Ok(part)
    }

    /// The best chain that starts with a whole chamber, entered from a cell of this colour.
    fn worth(&self, chamber: &Part, same: usize) -> i32 {
        let (others, sames) = (chamber.cells[1 - same], chamber.cells[same]);
        let ending_on_other = self.weights.step * (2 * others.min(sames + 1) - 1) + chamber.beyond[1 - same];
        let ending_on_same = self.weights.step * 2 * others.min(sames) + chamber.beyond[same];
        ending_on_other.max(ending_on_same) + self.weights.link_end * chamber.link_ends
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::common::Rng;
    use crate::games::tron::cells::Small;
    use crate::games::tron::cells::testing::{cells_of, scattered};

    const STEPS: Weights = Weights { step: 1, link_end: 0 };

    #[test]
    fn a_contested_chamber_does_not_add_to_the_one_before_it() {
        let rows = ["H..#...", "......?", "...#..."];
        let (region, head) = (cells_of(&rows, ".?"), Point { x: 0, y: 0 });
        assert_eq!(chamber_bound(&region, head), 16);
        assert_eq!(best_chain(&region, head, &cells_of(&rows, "?"), STEPS), 9);
    }

    #[test]
    fn rooms_give_the_same_chain_as_a_search_of_every_cell() {
        let mut rng = Rng::seed_from_u64(1);
        let weights = Weights { step: 3, link_end: 1 };
        for density in (55..100).cycle().take(500) {
            let (head, contested) = (Point { x: 30, y: 1 }, scattered(1, &mut rng));
            let cells = scattered(density, &mut rng) | Small::only(head);
            let slow = Traversal::best_chain(cells, cells, head, contested, weights);
            assert_eq!(best_chain(&(cells - Small::only(head)), head, &contested, weights), slow);
        }
    }
}
