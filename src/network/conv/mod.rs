//! A convolutional network, for a game whose moves are cells and whose threats run along lines.
//!
//! Counted features cannot tell whether two shapes are near enough to work together. Here each cell that matters has
//! an embedding, and adds those of its neighbours along the four lines through it, weighted by what it has on each
//! line. That is one depthwise convolution. The cells' sum and maximum feed a value head, and a policy head gives
//! each cell a logit. No weight belongs to a place or a direction, so one model serves every size of board.

mod inference;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bytemuck::{cast, cast_slice};

use super::Feature;
use super::dense::Dense;
use super::simd::{CHANNELS, Channels, Simd};
pub(crate) use inference::Activations;

/// The units of each layer of the value head.
pub(crate) const HEAD: usize = CHANNELS;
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
    groups: Vec<Group>,
    /// From all channels' sums over the cells, and then their maxima.
    first: Layer,
    /// It adds to its input.
    second: Layer,
    output: Channels,
}

/// The weights of [`CHANNELS`] of the channels. The convolution is depthwise, so it takes one group at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Group {
    /// For each feature, what it adds to the message for the neighbours, and to the cell's own units.
    embeddings: Vec<[Channels; 2]>,
    kernels: Box<[[Channels; RINGS]; LINE_KINDS]>,
    /// From the first layer to the weights by which a cell's units give its logit.
    policy: Layer,
}

/// A dense layer of [`CHANNELS`] units.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Layer {
    weights: Dense<2>,
    biases: Channels,
}

impl Layer {
    fn new(weights: &[i16], biases: &[i16]) -> Self {
        Self { weights: Dense::new(weights), biases: Channels(std::array::from_fn(|unit| biases[unit])) }
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, cpu: S, inputs: &[Channels]) -> Channels {
        let (sums, mut units): ([i32; CHANNELS], _) =
            (cast(self.weights.sums(cpu, inputs.iter().copied())), self.biases);
        for (unit, sum) in units.0.iter_mut().zip(sums) {
            *unit = unit.saturating_add((sum >> DENSE_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        }
        units
    }
}

impl ConvNet {
    /// The lengths of the embeddings and the kernels; of the first and second layers' weights and biases; of the
    /// output's weights; and of the policy head's weights and biases.
    fn lengths(features: usize, width: usize) -> [usize; 9] {
        let (embeddings, kernels) = (features * 2 * width, LINE_KINDS * RINGS * width);
        [embeddings, kernels, HEAD * 2 * width, HEAD, HEAD * HEAD, HEAD, HEAD, width * HEAD, width]
    }

    /// How many numbers a network has.
    pub fn length(features: usize, width: usize) -> usize {
        Self::lengths(features, width).iter().sum()
    }

    pub fn blank(features: usize) -> Box<Self> {
        Self::from_numbers(features, CHANNELS, &vec![0; Self::length(features, CHANNELS)])
    }

    /// Reads the numbers in the order of [`lengths`](Self::lengths).
    pub fn from_numbers(features: usize, width: usize, mut numbers: &[i16]) -> Box<Self> {
        let [embeddings, kernels, first, first_biases, second, second_biases, output, policy, policy_biases] =
            Self::lengths(features, width).map(|length| numbers.split_off(..length).expect("it has all its numbers"));
        let group = |group: usize| {
            let of_group = |rows| Channels::all_in(rows).skip(group).step_by(width / CHANNELS).collect::<Vec<_>>();
            let (kernels, first_unit) = (of_group(kernels), group * CHANNELS);
            Group {
                embeddings: of_group(embeddings).as_chunks().0.to_vec(),
                kernels: Box::new(std::array::from_fn(|line| kernels.as_chunks().0[line])),
                policy: Layer::new(&policy[first_unit * HEAD..][..CHANNELS * HEAD], &policy_biases[first_unit..]),
            }
        };
        Box::new(Self {
            groups: (0..width / CHANNELS).map(group).collect(),
            first: Layer::new(first, first_biases),
            second: Layer::new(second, second_biases),
            output: Channels(std::array::from_fn(|unit| output[unit])),
        })
    }

    /// The inverse of [`from_numbers`](Self::from_numbers).
    pub fn numbers(&self) -> Vec<i16> {
        let Self { groups, first, second, output } = self;
        let interleaved = |rows: fn(&Group) -> &[Channels]| {
            (0..rows(&groups[0]).len()).flat_map(move |row| groups.iter().map(move |group| rows(group)[row]))
        };
        let rows: Vec<Channels> = interleaved(|group| group.embeddings.as_flattened())
            .chain(interleaved(|group| group.kernels.as_flattened()))
            .collect();
        let mut numbers = cast_slice(&rows).to_vec();
        for layer in [first, second] {
            numbers.extend(layer.weights.weights().chain(layer.biases.0));
        }
        numbers.extend(output.0);
        numbers.extend(groups.iter().flat_map(|group| group.policy.weights.weights()));
        numbers.extend(groups.iter().flat_map(|group| group.policy.biases.0));
        numbers
    }

    pub fn features(&self) -> usize {
        self.groups[0].embeddings.len()
    }

    /// The channels of a cell.
    pub fn width(&self) -> usize {
        self.groups.len() * CHANNELS
    }
}
