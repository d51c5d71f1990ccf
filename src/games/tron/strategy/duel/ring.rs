//! The eight cells around a head, as one of a few classes.

use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;

pub(crate) const RING_CLASSES: usize = 51;
/// For each set of the eight cells around a head, clockwise from a corner, a number that turning and flipping keep.
const RINGS: [u8; 256] = {
    let (mut classes, mut ring, mut found) = ([0; 256], 0, 0);
    while ring < 256 {
        let (mut least, mut symmetry) = (ring, 0);
        while symmetry < 8 {
            let turned = (ring as u8).rotate_left(symmetry & 6);
            let image = if symmetry % 2 == 0 { turned } else { turned.reverse_bits().rotate_right(1) } as usize;
            least = if image < least { image } else { least };
            symmetry += 1;
        }
        classes[ring] = if least == ring { found } else { classes[least] };
        found += (least == ring) as u8;
        ring += 1;
    }
    assert!(found as usize == RING_CLASSES);
    classes
};

#[inline(always)]
pub(crate) fn ring_class<C: Cells>(free: &C, head: Point) -> usize {
    let mut ring = 0;
    for (right, down) in [(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)] {
        let cell = Point { x: head.x.wrapping_add_signed(right), y: head.y.wrapping_add_signed(down) };
        ring = 2 * ring + usize::from(free.contains(cell));
    }
    RINGS[ring].into()
}
