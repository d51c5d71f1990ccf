//! Random maps for self-play, so that the model knows corridors, rooms and pillars.

use rand::RngExt;

use crate::common::{Dimensions, Rng};
use crate::games::tron::cells::{Cells, Large};
use crate::games::tron::direction::Point;

/// Steps along which a wall runs.
const SLOPES: [[isize; 2]; 6] = [[1, 0], [1, 0], [0, 1], [0, 1], [1, 1], [1, -1]];

/// Walls on about 3% to 25% of a board. Half of the maps are the same when turned round, as contests' are.
pub(super) fn random(Dimensions { width, height }: Dimensions, rng: &mut Rng) -> Large {
    let (wanted, is_symmetric) = (width * height * rng.random_range(3..=25) / 100, rng.random());
    let (longest, thickest) = (rng.random_range(1..=width.max(height) / 2), rng.random_range(0..=3_usize).max(1));
    let (mut walls, at) = (Large::default(), |x: usize, y: usize| Large::only(Point { x: x as u8, y: y as u8 }));
    while (walls.len() as usize) < wanted {
        let (left, bottom) = (rng.random_range(0..width), rng.random_range(0..height));
        let ([across, up], thickness) =
            (SLOPES[rng.random_range(0..SLOPES.len())], rng.random_range(1..=thickest) as isize);
        for step in 0..rng.random_range(1..=longest) as isize {
            for layer in 0..thickness {
                let x = left.wrapping_add_signed(step * across + layer * up.abs());
                let y = bottom.wrapping_add_signed(step * up + layer * (1 - up.abs()));
                if x < width && y < height {
                    walls = walls | at(x, y) | if is_symmetric { at(width - 1 - x, height - 1 - y) } else { walls };
                }
            }
        }
    }
    walls
}
