//! The features of positions and moves: the exact pattern of each line, as the mover sees it.

use super::geometry::{Geometry, MOST_LINES, SLOTS, STRIDE};
use crate::common::{SQUARE_SYMMETRIES, mirrored, set_bits};
use crate::network::{Block, ModelSpec, TrainingSpec, model_spec};

const PATTERNS: usize = 3_usize.pow(STRIDE as u32);

/// Line and pattern.
pub(super) const LINE: Block<2> = Block::first([MOST_LINES, PATTERNS]);
/// Each side's cubes.
pub(super) const CUBES: Block<2> = LINE.then([20, 20]);

/// Push, and the pattern of the line that it slides along.
pub(super) const LANE: Block<2> = Block::first([SLOTS, PATTERNS]);
/// The blank cubes left, and whether the push takes one.
pub(super) const BLANKS: Block<2> = LANE.then([16, 2]);

/// By size, from 3.
pub(super) static MODELS: [ModelSpec; 3] = [
    model_spec!("quixo3", CUBES.end(), BLANKS.end(), || training_spec(3, CUBES.end())),
    model_spec!("quixo4", CUBES.end(), BLANKS.end(), || training_spec(4, CUBES.end())),
    model_spec!("quixo5", CUBES.end(), BLANKS.end(), || training_spec(5, CUBES.end())),
];

/// The cells that a symmetry turns these into.
pub(super) fn turned(size: usize, symmetry: usize, cells: u32) -> u32 {
    let image = |cell: usize| mirrored(symmetry, size, [cell % STRIDE, cell / STRIDE]);
    set_bits(cells.into()).map(image).fold(0, |cells, [column, row]| cells | 1 << (row * STRIDE + column))
}

/// For a model of so many `features`, which begin with these.
pub(super) fn training_spec(size: usize, features: usize) -> TrainingSpec {
    let geometry = Geometry::of_size(size);
    let mut training_spec = TrainingSpec::new(features, BLANKS.end(), SQUARE_SYMMETRIES);
    let turn = |symmetry: usize, cells: u32| turned(size, symmetry, cells);
    let cubes = |line: usize, pattern: usize| {
        let digits = || {
            set_bits(geometry.lines[line].into()).zip(0..).map(|(cell, place)| (cell, pattern / 3_usize.pow(place) % 3))
        };
        [1, 2].map(|owner| digits().filter(|digit| digit.1 == owner).fold(0_u32, |cubes, (cell, _)| cubes | 1 << cell))
    };
    let image = |symmetry: usize, [line, pattern]: [usize; 2]| {
        let [own, other] = cubes(line, pattern).map(|cubes| turn(symmetry, cubes));
        let line = geometry
            .lines
            .iter()
            .position(|&cells| cells != 0 && cells == turn(symmetry, geometry.lines[line]))
            .unwrap_or(line);
        [line, geometry.patterns(own, other)[line].into()]
    };
    training_spec.mirror(LINE, image);
    let usual =
        |feature: [usize; 2]| (0..SQUARE_SYMMETRIES).map(|symmetry| image(symmetry, feature)).min().unwrap_or(feature);
    let counts = |[line, pattern]: [usize; 2]| cubes(line, pattern).map(|cubes| cubes.count_ones() as usize);
    let factoriser = &mut training_spec.positions;
    factoriser.share(LINE, usual);
    factoriser.share(LINE, |feature| [usual(feature)[0], counts(feature)[0], counts(feature)[1]]);
    factoriser.share(CUBES, |[own, other]| [20 + own - other]);
    factoriser.share(CUBES, |[own, other]| [own + other]);
    training_spec.moves.share(LANE, |[push, pattern]| {
        let [own, other] = cubes(geometry.line_of[push].into(), pattern);
        let cells = [geometry.taken[push], geometry.entry[push], own, other];
        let images = (0..SQUARE_SYMMETRIES).map(|symmetry| cells.map(|cells| turn(symmetry, cells) as usize));
        images.min().unwrap_or_default()
    });
    training_spec
}
