//! What the network sees: each cell on which a stone would build or spoil something, with its shapes and its distance
//! from the edges.
//!
//! A side is 0 for the player to move. A role is 0 for a free player, 1 for black in renju, 2 for white, and 3 in caro.

use super::pattern::Pattern;
use crate::common::Dimensions;
use crate::games::gomoku::grid::Spot;
use crate::network::{Block, Feature, ModelSpec, TrainingSpec, model_spec};

const ROLES: usize = 4;
/// From five steps on, an edge cuts no line through a cell short.
const DISTANCES: usize = 6;

/// Role, side, and that side's pattern on the cell.
pub(super) const PATTERN: Block<3> = Block::first([ROLES, 2, Pattern::COUNT]);
/// The steps to the nearest edge, and to the nearest one across it.
const EDGES: Block<2> = PATTERN.then([DISTANCES, DISTANCES]);

pub(crate) static MODEL: ModelSpec = model_spec!("gomoku", EDGES.end(), 0, training_spec).convolutional();

fn training_spec() -> TrainingSpec {
    let (mut training_spec, examples) = (TrainingSpec::new(EDGES.end(), 0, 1), Pattern::examples());
    let shape = |pattern: usize, rank: usize| examples[pattern][rank] as usize;
    let factoriser = &mut training_spec.positions;
    factoriser.share(PATTERN, |[_, side, pattern]| [side, pattern]);
    factoriser.share(PATTERN, |[_, side, pattern]| [side, shape(pattern, 0)]);
    factoriser.share(PATTERN, |[_, side, pattern]| [side, shape(pattern, 0), shape(pattern, 1)]);
    factoriser.share(PATTERN, |[role, side, pattern]| [role, side, shape(pattern, 0), shape(pattern, 1)]);
    factoriser.share(PATTERN, |[_, side, pattern]| [side, shape(pattern, 2), shape(pattern, 3)]);
    factoriser.share(EDGES, |_| []);
    factoriser.share(EDGES, |[nearest, _]| [nearest]);
    training_spec
}

pub(super) fn edge_feature(spot: Spot, Dimensions { width, height }: Dimensions) -> Feature {
    let cell = spot.cell();
    let (across, along) = (cell.column.min(width - 1 - cell.column), cell.row.min(height - 1 - cell.row));
    EDGES.at([across.min(along), across.max(along)])
}
