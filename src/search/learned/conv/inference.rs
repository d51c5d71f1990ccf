//! The forward pass, in integers.

use super::{
    Board, CHANNELS, CellInput, Channels, ConvNet, DENSE_BITS, Dense, GRID, Lanes, POOL_DIVISOR, RING_AT, RINGS, STEPS,
    Simd, UNIT_BITS,
};
use crate::search::cpu::with_best_cpu;
use crate::search::learned::{POINTS_PER_LOGIT, POLICY_SCALE};

const ZERO: Channels = [Lanes::ZERO; _];
const VECTORS: usize = ZERO.len();

/// One thread's last forward pass. A node is often evaluated and then has its moves ranked, for the price of one.
pub(crate) struct Activations {
    key: Option<u64>,
    cells: Vec<CellInput>,
    /// The units of each of `cells`.
    units: Vec<Channels>,
    /// What each cell tells its neighbours. It is all zero between passes.
    messages: Vec<Channels>,
    /// The units of the first dense layer.
    hidden: Channels,
}

impl Activations {
    pub fn new() -> Self {
        Self { key: None, cells: Vec::new(), units: Vec::new(), messages: Vec::new(), hidden: ZERO }
    }

    /// The cells of the last board.
    pub fn cells(&self) -> &[CellInput] {
        &self.cells
    }

    /// The board's worth to the side to move, in points.
    #[inline(always)]
    pub fn value(&mut self, net: &ConvNet, board: &impl Board) -> i32 {
        with_best_cpu!(|cpu| self.value_on(cpu, net, board))
    }

    /// Gives the code and policy logit of each of the board's cells that `is_wanted`.
    #[inline(always)]
    pub fn policy(
        &mut self,
        net: &ConvNet,
        board: &impl Board,
        is_wanted: impl Fn(u32) -> bool,
        visit: impl FnMut(u32, i32),
    ) {
        with_best_cpu!(|cpu| self.policy_on(cpu, net, board, is_wanted, visit));
    }

    #[inline(always)]
    pub(super) fn value_on<S: Simd>(&mut self, cpu: S, net: &ConvNet, board: &impl Board) -> i32 {
        self.update(cpu, net, board);
        cpu.run(
            #[inline(always)]
            || {
                let second = relu(cpu, add(cpu, net.second.apply(cpu, &[self.hidden]), self.hidden));
                ((cpu.dot(&second, &net.output) >> UNIT_BITS) * POINTS_PER_LOGIT) >> DENSE_BITS
            },
        )
    }

    #[inline(always)]
    pub(super) fn policy_on<S: Simd>(
        &mut self,
        cpu: S,
        net: &ConvNet,
        board: &impl Board,
        is_wanted: impl Fn(u32) -> bool,
        mut visit: impl FnMut(u32, i32),
    ) {
        self.update(cpu, net, board);
        cpu.run(
            #[inline(always)]
            || {
                let weights = net.policy.apply(cpu, &[self.hidden]);
                for (cell, units) in self.cells.iter().zip(&self.units) {
                    if is_wanted(cell.code.into()) {
                        let logit = i64::from(cpu.dot(units, &weights));
                        visit(cell.code.into(), ((logit * i64::from(POLICY_SCALE)) >> (2 * UNIT_BITS)) as i32);
                    }
                }
            },
        );
    }

    #[inline(never)]
    fn update<S: Simd>(&mut self, cpu: S, net: &ConvNet, board: &impl Board) {
        if self.key.replace(board.key()) != self.key {
            cpu.run(
                #[inline(always)]
                || {
                    self.cells.clear();
                    board.inputs(&mut self.cells);
                    let pooled = self.convolve(cpu, net);
                    self.hidden = relu(cpu, net.first.apply(cpu, &pooled));
                },
            );
        }
    }

    /// Works out the cells' units, and returns their sum and their maximum.
    #[inline(always)]
    fn convolve<S: Simd>(&mut self, cpu: S, net: &ConvNet) -> [Channels; 2] {
        const SHARE: Lanes = Lanes([((1 << 15) / POOL_DIVISOR) as i16; _]);
        if self.units.len() < self.cells.len() {
            self.units.resize(self.cells.len(), ZERO);
        }
        self.messages.resize(GRID, ZERO);
        let messages: &mut [Channels; GRID] = self.messages.first_chunk_mut().expect("it has that length");
        let [mut sum, mut max] = [ZERO; 2];
        for (cell, units) in self.cells.iter().zip(&mut self.units) {
            let row = |index: usize| &net.embeddings[usize::from(cell.features[index])];
            let (first, second, third) = (row(0), row(1), row(2));
            messages[cell.place()] = relu(cpu, add(cpu, add(cpu, first[0], second[0]), third[0]));
            *units = add(cpu, add(cpu, first[1], second[1]), third[1]);
        }
        for (cell, units) in self.cells.iter().zip(&mut self.units) {
            *units = relu(cpu, add(cpu, *units, gather(cpu, net, messages, cell)));
            for vector in 0..VECTORS {
                sum[vector] = cpu.add(sum[vector], cpu.scale(units[vector], SHARE));
                max[vector] = cpu.max(max[vector], units[vector]);
            }
        }
        for cell in &self.cells {
            messages[cell.place()] = ZERO;
        }
        [sum, max]
    }
}

/// What a cell's neighbours add to its units.
#[inline(always)]
fn gather<S: Simd>(cpu: S, net: &ConvNet, messages: &[Channels; GRID], cell: &CellInput) -> Channels {
    let place = cell.place();
    // Written out for each axis, so that every neighbour is at a constant offset.
    let straight =
        add(cpu, along::<S, 0>(cpu, net, messages, cell, place), along::<S, 1>(cpu, net, messages, cell, place));
    let diagonal =
        add(cpu, along::<S, 2>(cpu, net, messages, cell, place), along::<S, 3>(cpu, net, messages, cell, place));
    add(cpu, straight, diagonal)
}

#[inline(always)]
fn along<S: Simd, const AXIS: usize>(
    cpu: S,
    net: &ConvNet,
    messages: &[Channels; GRID],
    cell: &CellInput,
    place: usize,
) -> Channels {
    const { assert!(RINGS == 3 && matches!(RING_AT, [0, 1, 2, 2])) };
    let kernel = &net.kernels[usize::from(cell.lines[AXIS])];
    let near = scale(cpu, pair(cpu, messages, place, STEPS[AXIS]), kernel[0]);
    let middle = scale(cpu, pair(cpu, messages, place, 2 * STEPS[AXIS]), kernel[1]);
    let far = add(cpu, pair(cpu, messages, place, 3 * STEPS[AXIS]), pair(cpu, messages, place, 4 * STEPS[AXIS]));
    add(cpu, add(cpu, near, middle), scale(cpu, far, kernel[2]))
}

#[inline(always)]
fn pair<S: Simd>(cpu: S, messages: &[Channels; GRID], place: usize, offset: usize) -> Channels {
    add(cpu, messages[place - offset], messages[place + offset])
}

impl<const N: usize> Dense<N> {
    #[inline(always)]
    fn apply<S: Simd>(&self, cpu: S, inputs: &[Channels; N]) -> Channels {
        let mut sums = [0_i16; CHANNELS];
        for (sum, weights) in sums.iter_mut().zip(&self.weights) {
            let product = cpu.dot(weights.as_flattened(), inputs.as_flattened()) >> DENSE_BITS;
            *sum = product.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        add(cpu, bytemuck::cast(sums), self.biases)
    }
}

#[inline(always)]
fn add<S: Simd>(cpu: S, [left_low, left_high]: Channels, [right_low, right_high]: Channels) -> Channels {
    [cpu.add(left_low, right_low), cpu.add(left_high, right_high)]
}

#[inline(always)]
fn scale<S: Simd>(cpu: S, [left_low, left_high]: Channels, [right_low, right_high]: Channels) -> Channels {
    [cpu.scale(left_low, right_low), cpu.scale(left_high, right_high)]
}

#[inline(always)]
fn relu<S: Simd>(cpu: S, [low, high]: Channels) -> Channels {
    [cpu.max(low, Lanes::ZERO), cpu.max(high, Lanes::ZERO)]
}
