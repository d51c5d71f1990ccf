//! The layers over a board's cells: the depthwise convolution along lines, and pooling. Each cell has a row of numbers,
//! and the rows lie end to end.

use super::parameters::Parameters;
use crate::network::CHANNELS;
use crate::network::conv::{CellInput, GRID, POOL_DIVISOR, RING_AT, RINGS, STEPS};

type Group = [f32; CHANNELS];
const ZERO: Group = [0.0; CHANNELS];

/// Each cell adds its neighbours' messages along its four lines, weighted by their ring and by the kind of line.
pub(super) struct LineConvolution {
    /// For each kind of line, a row of channels for each ring.
    pub kernels: Parameters,
    groups: usize,
    /// One group of channels of each cell's message, and of its gradient, by place. Messages are zero between passes.
    messages: Box<[Group; GRID]>,
    gradients: Box<[Group; GRID]>,
}

impl LineConvolution {
    pub fn new(kernels: Parameters, width: usize) -> Self {
        let grid = || vec![ZERO; GRID].try_into().expect("it has that length");
        Self { kernels, groups: width / CHANNELS, messages: grid(), gradients: grid() }
    }

    #[inline(always)]
    pub fn forward(&mut self, cells: &[CellInput], messages: &[f32], outputs: &mut [f32]) {
        let (groups, outputs) = (self.groups, outputs.as_chunks_mut::<CHANNELS>().0);
        for group in 0..groups {
            self.lay_out(cells, messages, group);
            for (index, cell) in cells.iter().enumerate() {
                let mut units = outputs[index * groups + group];
                for (line, step) in cell.lines.into_iter().zip(STEPS) {
                    let kernel = self.kernels.row(line.into()).as_chunks().0;
                    for (ring, sum) in ring_sums(&self.messages, cell.place(), step).iter().enumerate() {
                        add_product(&mut units, sum, &kernel[ring * groups + group]);
                    }
                }
                outputs[index * groups + group] = units;
            }
        }
        cells.iter().for_each(|cell| self.messages[cell.place()] = ZERO);
    }

    #[inline(always)]
    pub fn backward(&mut self, cells: &[CellInput], messages: &[f32], gradient: &[f32], message_gradient: &mut [f32]) {
        let (groups, gradient) = (self.groups, gradient.as_chunks::<CHANNELS>().0);
        for group in 0..groups {
            self.lay_out(cells, messages, group);
            cells.iter().for_each(|cell| self.gradients[cell.place()] = ZERO);
            for (index, cell) in cells.iter().enumerate() {
                let (place, gradient) = (cell.place(), gradient[index * groups + group]);
                for (line, step) in cell.lines.into_iter().zip(STEPS) {
                    let (kernel, kernel_gradient) = self.kernels.with_gradient(line.into());
                    let (kernel, kernel_gradient) = (kernel.as_chunks().0, kernel_gradient.as_chunks_mut().0);
                    for (ring, sum) in ring_sums(&self.messages, place, step).iter().enumerate() {
                        add_product(&mut kernel_gradient[ring * groups + group], &gradient, sum);
                    }
                    for (distance, ring) in (1..).zip(RING_AT) {
                        let weights = kernel[ring * groups + group];
                        add_product(&mut self.gradients[place - distance * step], &gradient, &weights);
                        add_product(&mut self.gradients[place + distance * step], &gradient, &weights);
                    }
                }
            }
            for (cell, row) in cells.iter().zip(message_gradient.as_chunks_mut().0.chunks_mut(groups)) {
                add_product(&mut row[group], &self.gradients[cell.place()], &[1.0; CHANNELS]);
            }
        }
        cells.iter().for_each(|cell| self.messages[cell.place()] = ZERO);
    }

    #[inline(always)]
    fn lay_out(&mut self, cells: &[CellInput], messages: &[f32], group: usize) {
        for (cell, row) in cells.iter().zip(messages.as_chunks().0.chunks(self.groups)) {
            self.messages[cell.place()] = row[group];
        }
    }
}

/// The sum of the messages from each ring along one line.
#[inline(always)]
fn ring_sums(messages: &[Group; GRID], place: usize, step: usize) -> [Group; RINGS] {
    let mut sums = [ZERO; RINGS];
    for (distance, ring) in (1..).zip(RING_AT) {
        let (before, after) = (&messages[place - distance * step], &messages[place + distance * step]);
        for lane in 0..CHANNELS {
            sums[ring][lane] += before[lane] + after[lane];
        }
    }
    sums
}

#[inline(always)]
fn add_product(sums: &mut Group, left: &Group, right: &Group) {
    let mut lanes = *sums;
    for lane in 0..CHANNELS {
        lanes[lane] += left[lane] * right[lane];
    }
    *sums = lanes;
}

/// Each channel's sum over the cells, divided by [`POOL_DIVISOR`], and then each one's maximum.
pub(super) struct Pooling;

impl Pooling {
    /// `units` are never negative.
    #[inline(always)]
    pub fn forward(units: &[f32], pooled: &mut [f32]) {
        let (sums, maxima) = pooled.split_at_mut(pooled.len() / 2);
        for cell in units.chunks_exact(sums.len()) {
            for ((sum, maximum), &unit) in sums.iter_mut().zip(&mut *maxima).zip(cell) {
                *sum += unit / POOL_DIVISOR as f32;
                *maximum = if unit > *maximum { unit } else { *maximum };
            }
        }
    }

    /// It uses up the maxima's part of `gradient`.
    #[inline(always)]
    pub fn backward(units: &[f32], pooled: &[f32], gradient: &mut [f32], unit_gradient: &mut [f32]) {
        let width = pooled.len() / 2;
        let (maxima, (of_sums, of_maxima)) = (&pooled[width..], gradient.split_at_mut(width));
        for (cell, cell_gradient) in units.chunks_exact(width).zip(unit_gradient.chunks_exact_mut(width)) {
            let channels = of_sums.iter().zip(&mut *of_maxima).zip(maxima);
            for ((unit, gradient), ((of_sum, of_maximum), maximum)) in cell.iter().zip(cell_gradient).zip(channels) {
                // Of cells that tie for the maximum, only the first gets its gradient.
                let share = if unit == maximum { *of_maximum } else { 0.0 };
                *of_maximum -= share;
                *gradient += of_sum / POOL_DIVISOR as f32 + share;
            }
        }
    }
}
