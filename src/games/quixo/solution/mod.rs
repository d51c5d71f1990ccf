//! Exact results from tables. A layer is all the boards of one size with the same number of blanks.

mod group;
mod numbering;
mod part;
mod pushes;
mod symmetry;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::Quixo;
use super::geometry::STRIDE;
use crate::common::ProvenResult;
use crate::tablebase::{Probe, Solvable, Tablebase, Tablebases};
use numbering::Numbering;
use part::CubeCounts;

const MOST_CELLS: usize = STRIDE * STRIDE;

/// A position as the tables see it. Which sign the mover has makes no difference.
#[derive(Clone, Copy, Default)]
pub(crate) struct Board {
    own: u32,
    other: u32,
}

/// The tables of one board size.
pub(crate) struct Solution<'a> {
    numbering: &'static Numbering,
    /// By the number of cubes that show a sign.
    tables: [Option<&'a Tablebase>; MOST_CELLS + 1],
}

impl Quixo {
    /// The tables that fit these rules, if any do.
    pub(super) fn solution<'a>(&self, tables: &'a Tablebases) -> Option<Solution<'a>> {
        let mut tables = tables.layers(self)?;
        tables[..=self.cells()].reverse();
        Some(Solution { numbering: Numbering::of_size(self.geometry.size), tables })
    }

    fn cells(&self) -> usize {
        self.geometry.size.pow(2)
    }
}

impl Probe<Quixo> for Solution<'_> {
    fn probe(&self, position: &Quixo) -> Option<ProvenResult> {
        let board = Board { own: position.own.cubes, other: position.other.cubes };
        self.tables[(board.own | board.other).count_ones() as usize]?.get(self.numbering.index(board))
    }

    fn layer(&self, position: &Quixo) -> usize {
        position.blanks()
    }
}

impl Solvable for Quixo {
    const LAYERS_COUNT: &'static str = "blanks";

    type Part = CubeCounts;

    fn layers(&self) -> RangeInclusive<usize> {
        0..=self.cells()
    }

    fn variant_words(&self) -> Vec<String> {
        vec![format!("{0}x{0}", self.geometry.size)]
    }

    fn parts(&self, blanks: usize) -> Vec<CubeCounts> {
        let cubes = self.cells() - blanks;
        (0..=cubes / 2).map(|fewer| CubeCounts::new(self.geometry, [fewer, cubes - fewer])).collect()
    }
}
