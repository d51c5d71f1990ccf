//! The model for searches of nearly full 5x5 boards. Tablebases teach it, so it can afford many more features.

use super::features::{BLANKS, CUBES, training_spec, turned};
use super::geometry::STRIDE;
use crate::common::SQUARE_SYMMETRIES;
use crate::network::{Block, FeatureWriter, ModelSpec, TrainingSpec, model_spec};

pub(super) const MOST_BLANKS: usize = 2;

/// A band is two neighbouring rows, or columns. A push carries a cube from one to the other.
const BANDS: usize = 2 * (STRIDE - 1);
const BAND_PATTERNS: usize = 1 << (2 * STRIDE);
/// Band, and the mover's cubes in it.
const BAND: Block<2> = CUBES.then([BANDS, BAND_PATTERNS]);

pub(super) static MODEL: ModelSpec = model_spec!("quixo5-endgame", BAND.end(), BLANKS.end(), with_bands);

#[inline(always)]
pub(super) fn describe_bands(own: u32, writer: &mut FeatureWriter<'_>) {
    let boards = [own, transposed(own)];
    for band in 0..BANDS {
        writer.mark(BAND.at([band, pattern_of(band, boards)]));
    }
}

/// Even bands are rows, read from the first board, and odd ones are read from its transpose.
#[inline(always)]
fn pattern_of(band: usize, boards: [u32; 2]) -> usize {
    (boards[band % 2] >> (band / 2 * STRIDE)) as usize % BAND_PATTERNS
}

fn cubes_of([band, pattern]: [usize; 2]) -> u32 {
    let cubes = (pattern as u32) << (band / 2 * STRIDE);
    if band.is_multiple_of(2) { cubes } else { transposed(cubes) }
}

#[inline(always)]
fn transposed(cubes: u32) -> u32 {
    // Four copies of a row's first four bits, four apart, never carry. The mask keeps one bit of each.
    let as_column = |row: u32| ((row & 0xf) * 0x1111) & 0x8421 | (row & 0x10) << 16;
    (0..STRIDE).fold(0, |columns, row| columns | as_column(cubes >> (row * STRIDE)) << row)
}

fn with_bands() -> TrainingSpec {
    let image = |symmetry: usize, feature @ [band, _]: [usize; 2]| {
        let whole = |band: usize| cubes_of([band, BAND_PATTERNS - 1]);
        let band = (0..BANDS).find(|&other| whole(other) == turned(STRIDE, symmetry, whole(band))).unwrap_or(band);
        let cubes = turned(STRIDE, symmetry, cubes_of(feature));
        [band, pattern_of(band, [cubes, transposed(cubes)])]
    };
    let mut training_spec = training_spec(STRIDE, BAND.end());
    training_spec.mirror(BAND, image);
    training_spec.positions.share(BAND, |feature| {
        (0..SQUARE_SYMMETRIES).map(|symmetry| image(symmetry, feature)).min().unwrap_or(feature)
    });
    training_spec
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_swaps_rows_and_columns() {
        let image = |cell: usize| 1 << (cell % STRIDE * STRIDE + cell / STRIDE);
        for cubes in (0..1_u32 << 25).step_by(9_973) {
            assert_eq!(transposed(cubes), (0..25).filter(|cell| cubes >> cell & 1 == 1).map(image).sum::<u32>());
        }
    }
}
