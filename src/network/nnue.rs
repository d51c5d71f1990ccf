//! The efficiently updatable network (NNUE): features to a first layer of any width, to [`SECOND`] units, to one.

use bytemuck::cast_slice;

use super::Input;
use super::dense::{Dense, PAIRS};
use super::simd::{CHANNELS, Channels, Simd};

/// 1.0 inside the network. Both its layers are clipped between 0 and this.
pub(crate) const ONE: i16 = 1 << ONE_BITS;
pub(super) const ONE_BITS: i32 = 10;
/// The units of the second layer.
pub(crate) const SECOND: usize = PAIRS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Nnue {
    /// The first layer's width, in [`Channels`].
    groups: usize,
    /// For each feature, what it adds to the first layer's sums.
    rows: Vec<Channels>,
    second: Dense<1>,
    biases: [i16; SECOND],
    outputs: [i16; SECOND],
}

impl Nnue {
    /// How many numbers a network has.
    pub fn length(features: usize, width: usize) -> usize {
        2 * SECOND + (SECOND + features) * width
    }

    /// Reads the second layer's biases, the output's weights, the second layer's weights, and each feature's row.
    pub fn from_numbers(width: usize, numbers: &[i16]) -> Self {
        let (ends, rest) = numbers.split_at(2 * SECOND);
        let (ends, (weights, rows)) = (ends.as_chunks().0, rest.split_at(SECOND * width));
        let rows = Channels::all_in(rows).collect();
        Self { groups: width / CHANNELS, rows, second: Dense::new(weights), biases: ends[0], outputs: ends[1] }
    }

    /// The inverse of [`from_numbers`](Self::from_numbers).
    pub fn numbers(&self) -> Vec<i16> {
        let weights: Vec<i16> = self.second.weights().collect();
        [&self.biases[..], &self.outputs, &weights, cast_slice(&self.rows)].concat()
    }

    pub fn width(&self) -> usize {
        self.groups * CHANNELS
    }

    /// What one feature adds to the first layer's sums.
    pub(super) fn row(&self, feature: usize) -> &[Channels] {
        &self.rows[feature * self.groups..][..self.groups]
    }

    /// Applies `changes` to the first layer's sums, and returns what the network adds to the evaluation.
    #[inline(always)]
    pub(super) fn infer<S: Simd>(&self, cpu: S, sums: &mut [Channels], changes: &[Input]) -> i32 {
        cpu.run(
            #[inline(always)]
            || {
                // Each pass over the changes takes as many sums as the registers hold.
                let mut done = if S::VECTORS <= 2 { self.update::<S, 4>(cpu, sums, 0, changes) } else { 0 };
                done = self.update::<S, 2>(cpu, sums, done, changes);
                self.update::<S, 1>(cpu, sums, done, changes);
                self.output(cpu, sums)
            },
        )
    }

    /// Updates the sums from `first` on in tiles of `N`, and returns where the last whole tile ends. Sums wrap, so any
    /// order of updates gives the same.
    #[inline(always)]
    fn update<S: Simd, const N: usize>(&self, cpu: S, sums: &mut [Channels], first: usize, changes: &[Input]) -> usize {
        let mut offset = first;
        for stored in sums[first..].as_chunks_mut::<N>().0 {
            let mut tile = *stored;
            for change in changes {
                let row = &self.rows[usize::from(change.feature()) * self.groups + offset..][..N];
                for (sums, row) in tile.iter_mut().zip(row) {
                    for (sum, &weights) in sums.vectors_mut::<S>().iter_mut().zip(row.vectors::<S>()) {
                        *sum = cpu.add_multiple(*sum, weights, change.count());
                    }
                }
            }
            *stored = tile;
            offset += N;
        }
        offset
    }

    #[inline(always)]
    fn output<S: Simd>(&self, cpu: S, sums: &[Channels]) -> i32 {
        let clipped = sums.iter().map(
            #[inline(always)]
            |&sums| {
                let mut units = sums;
                for unit in units.vectors_mut::<S>() {
                    *unit = cpu.min(cpu.relu(*unit), Channels([ONE; _]).vectors::<S>()[0]);
                }
                units
            },
        );
        let ([second], mut total) = (self.second.sums(cpu, clipped), 0);
        for ((sum, &bias), &weight) in second.into_iter().zip(&self.biases).zip(&self.outputs) {
            total += ((sum >> ONE_BITS) + i32::from(bias)).clamp(0, ONE.into()) * i32::from(weight);
        }
        total >> ONE_BITS
    }
}
