//! A convolutional network, for a game whose moves are cells and whose threats run along lines.
//!
//! Counted features cannot tell whether two shapes are near enough to work together. Here each cell that matters has
//! an embedding, and adds those of its neighbours along the four lines through it, weighted by what it has on each
//! line. That is one depthwise convolution. The cells' sum and maximum feed a value head, and a policy head gives
//! each cell a logit. No weight belongs to a place or a direction, so one model serves every size of board.

mod dense;
mod inference;
mod simd;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Feature;
use dense::Dense;
pub(crate) use inference::Activations;
pub(super) use simd::{Channels, Simd};

/// The units of a cell, and of each layer of the value head.
pub(crate) const CHANNELS: usize = 32;
/// Neighbours share their weights in rings: one step away, two steps, and three or four.
pub(crate) const RINGS: usize = 3;
/// The ring of the neighbours at each distance from 1.
pub(crate) const RING_AT: [usize; 4] = [0, 1, 2, 2];
/// The kinds of line that a game can tell apart.
pub(crate) const LINE_KINDS: usize = 1 << u8::BITS;
/// The sum over the cells is divided by this, which brings it near their maximum in size.
pub(crate) const POOL_DIVISOR: i32 = 8;

/// The fractional bits of a unit, of what a cell tells its neighbours, of a kernel's weight, and of a dense layer's.
pub(crate) const UNIT_BITS: i32 = 9;
pub(crate) const MESSAGE_BITS: i32 = 11;
pub(crate) const KERNEL_BITS: i32 = 15 + UNIT_BITS - MESSAGE_BITS;
pub(crate) const DENSE_BITS: i32 = 12;

/// A cell's move code is its column plus this for each row.
const CODE_STRIDE: usize = 32;
/// Rows of a power of two would all fall into the same few sets of the processor's cache.
const STRIDE: usize = CODE_STRIDE + 3;
const MARGIN: usize = RING_AT.len() * (STRIDE + 1);
/// The length of a grid with room for every cell's neighbours.
pub(crate) const GRID: usize = CODE_STRIDE * STRIDE + 2 * MARGIN;
/// A step in that grid along a row, a column, and each diagonal.
pub(crate) const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// A position that the network can read.
pub(crate) trait Board {
    /// Equal keys have equal inputs.
    fn key(&self) -> u64;

    /// Appends the cells that matter, each once. It should be `#[inline(always)]`.
    fn inputs(&self, cells: &mut Vec<CellInput>);
}

/// Inputs that were stored.
impl Board for &[CellInput] {
    fn key(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self)
    }

    fn inputs(&self, cells: &mut Vec<CellInput>) {
        cells.extend_from_slice(self);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellInput {
    /// The code of the move that takes it. The last four columns of 32 must stay unused.
    pub code: u16,
    /// Their embeddings are summed.
    pub features: [Feature; 3],
    /// The kind of line that it has along each of the [`STEPS`].
    pub lines: [u8; 4],
}

impl CellInput {
    /// Its index in a grid of [`GRID`] cells.
    #[inline(always)]
    pub fn place(&self) -> usize {
        let code = usize::from(self.code);
        MARGIN + code / CODE_STRIDE % CODE_STRIDE * STRIDE + code % CODE_STRIDE
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ConvNet {
    /// For each feature, what it adds to the message for the neighbours, and to the cell's own units.
    embeddings: Vec<[Channels; 2]>,
    kernels: [[Channels; RINGS]; LINE_KINDS],
    /// From the sum and the maximum over the cells.
    first: Dense<2>,
    /// It adds to its input.
    second: Dense<1>,
    output: Channels,
    /// From the first layer to the weights by which a cell's units give its logit.
    policy: Dense<1>,
}

impl ConvNet {
    /// How many numbers a network has.
    pub fn length(features: usize) -> usize {
        CHANNELS * (2 * features + RINGS * LINE_KINDS + 4 * CHANNELS + 4)
    }

    /// Reads the fields in their order, and a layer's weights before its biases. Missing numbers are zero.
    pub fn from_numbers(features: usize, numbers: &[i16]) -> Box<Self> {
        let mut rows = numbers.as_chunks::<CHANNELS>().0.iter();
        let next = &mut || Channels(rows.next().copied().unwrap_or_default());
        Box::new(Self {
            embeddings: (0..features).map(|_| [next(), next()]).collect(),
            kernels: std::array::from_fn(|_| std::array::from_fn(|_| next())),
            first: Dense::from_rows(next),
            second: Dense::from_rows(next),
            output: next(),
            policy: Dense::from_rows(next),
        })
    }

    /// The inverse of [`from_numbers`](Self::from_numbers).
    pub fn numbers(&self) -> Vec<i16> {
        let Self { embeddings, kernels, first, second, output, policy } = self;
        let rows: [&[Channels]; 6] = [
            embeddings.as_flattened(),
            kernels.as_flattened(),
            &first.rows(),
            &second.rows(),
            &[*output],
            &policy.rows(),
        ];
        bytemuck::cast_slice(&rows.concat()).to_vec()
    }
}
