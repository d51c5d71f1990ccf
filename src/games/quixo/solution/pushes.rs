//! The pushes to try from a board, and those that can have led to it.
//!
//! Along the edge, taking either of two like neighbours gives the same board. Only the shorter push is listed.

use crate::games::quixo::geometry::{Geometry, SLOTS, STRIDE};

pub(super) struct Pushes {
    taking: ByCell,
    entering: ByCell,
    /// By the cell whose cube the next shorter push to the same entry takes.
    shortened: ByCell,
    with_a_shorter: u64,
}

impl Pushes {
    pub fn new(geometry: &Geometry) -> Self {
        // Sliding back takes the cell of the taken cube one step towards the entry.
        let neighbour = |push: usize| geometry.slide_back(geometry.taken[push], push);
        let shortened =
            ByCell::new(&std::array::from_fn(|push| neighbour(push) & !geometry.entry[push] & !geometry.inner));
        let [taking, entering] = [&geometry.taken, &geometry.entry].map(ByCell::new);
        Self { taking, entering, with_a_shorter: shortened.at(!0), shortened }
    }

    /// The pushes that take one of some like cubes.
    #[inline(always)]
    pub fn taking(&self, cubes: u32) -> u64 {
        self.taking.at(cubes) & !self.shortened.at(cubes)
    }

    /// The pushes that the owner of `cubes` can just have made with a cube that was already theirs.
    #[inline(always)]
    pub fn leaving(&self, cubes: u32) -> u64 {
        self.entering.at(cubes) & !(self.taking.at(cubes) & self.with_a_shorter)
    }
}

/// For each row and each set of cells in it, the pushes that belong to one of those cells.
struct ByCell([[u64; 1 << STRIDE]; STRIDE]);

impl ByCell {
    fn new(cell_of: &[u32; SLOTS]) -> Self {
        let pushes = |cells: u32| (0..SLOTS).filter(|&push| cell_of[push] & cells != 0).map(|push| 1 << push).sum();
        Self(std::array::from_fn(|row| std::array::from_fn(|cells| pushes((cells as u32) << (row * STRIDE)))))
    }

    #[inline(always)]
    fn at(&self, cells: u32) -> u64 {
        (0..STRIDE).fold(0, |pushes, row| pushes | self.0[row][(cells >> (row * STRIDE)) as usize % (1 << STRIDE)])
    }
}
