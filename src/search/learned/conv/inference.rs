//! The forward pass, in integers.

use super::{
    Board, CellInput, Channels, ConvNet, DENSE_BITS, GRID, MARGIN, POOL_DIVISOR, RING_AT, RINGS, STEPS, Simd, UNIT_BITS,
};
use crate::search::cpu::with_widest_cpu;
use crate::search::learned::{POINTS_PER_LOGIT, POLICY_SCALE};

const ZERO: Channels = Channels::ZERO;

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
        with_widest_cpu!(|cpu| self.value_on(cpu, net, board))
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
        with_widest_cpu!(|cpu| self.policy_on(cpu, net, board, is_wanted, visit));
    }

    #[inline(always)]
    pub(super) fn value_on<S: Simd>(&mut self, cpu: S, net: &ConvNet, board: &impl Board) -> i32 {
        self.update(cpu, net, board);
        cpu.run(
            #[inline(always)]
            || {
                let second = relu(cpu, add(cpu, net.second.apply(cpu, &[self.hidden]), &self.hidden));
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
    ///
    /// Each step takes one vector of channels from load to store. Longer ones run out of registers in WebAssembly.
    #[inline(always)]
    fn convolve<S: Simd>(&mut self, cpu: S, net: &ConvNet) -> [Channels; 2] {
        const SHARE: Channels = Channels([((1 << 15) / POOL_DIVISOR) as i16; _]);
        if self.units.len() < self.cells.len() {
            self.units.resize(self.cells.len(), ZERO);
        }
        self.messages.resize(GRID, ZERO);
        let messages: &mut [Channels; GRID] = self.messages.first_chunk_mut().expect("it has that length");
        for (cell, units) in self.cells.iter().zip(&mut self.units) {
            let row = |index: usize| &net.embeddings[usize::from(cell.features[index])];
            let (rows, message) = ([row(0), row(1), row(2)], &mut messages[cell.place()]);
            for vector in 0..S::VECTORS {
                message.vectors_mut::<S>()[vector] = cpu.relu(embedding(cpu, rows, 0, vector));
                units.vectors_mut::<S>()[vector] = embedding(cpu, rows, 1, vector);
            }
        }
        // Wide registers hold a cell's units through all four axes. Narrow ones take an axis at a time.
        let batch = if S::VECTORS <= 2 { 1 } else { GRID };
        for (cells, units) in self.cells.chunks(batch).zip(self.units.chunks_mut(batch)) {
            gather::<S, 0>(cpu, net, messages, cells, units);
            gather::<S, 1>(cpu, net, messages, cells, units);
            gather::<S, 2>(cpu, net, messages, cells, units);
            gather::<S, 3>(cpu, net, messages, cells, units);
        }
        let [mut sum, mut max] = [ZERO; 2];
        for (cell, units) in self.cells.iter().zip(&mut self.units) {
            messages[cell.place()] = ZERO;
            let (sum, max) = (sum.vectors_mut::<S>(), max.vectors_mut::<S>());
            for (vector, unit) in units.vectors_mut::<S>().iter_mut().enumerate() {
                *unit = cpu.relu(*unit);
                sum[vector] = cpu.add(sum[vector], cpu.scale(*unit, SHARE.vectors::<S>()[0]));
                max[vector] = cpu.max(max[vector], *unit);
            }
        }
        [sum, max]
    }
}

/// One vector of the sum of a cell's features: of its message in part 0, and of its own units in part 1.
#[inline(always)]
fn embedding<S: Simd>(cpu: S, rows: [&[Channels; 2]; 3], part: usize, vector: usize) -> S::Vector {
    let term = |row: usize| rows[row][part].vectors::<S>()[vector];
    cpu.add(cpu.add(term(0), term(1)), term(2))
}

/// Adds to each cell's units what its neighbours along one axis tell it. The axis is a constant, so that their offsets
/// are too.
#[inline(always)]
fn gather<S: Simd, const AXIS: usize>(
    cpu: S,
    net: &ConvNet,
    messages: &[Channels; GRID],
    cells: &[CellInput],
    units: &mut [Channels],
) {
    const { assert!(RINGS == 3 && matches!(RING_AT, [0, 1, 2, 2])) };
    for (cell, units) in cells.iter().zip(units) {
        let around: &[_; 2 * MARGIN + 1] = messages[cell.place() - MARGIN..].first_chunk().expect("it has margins");
        let kernel = &net.kernels[usize::from(cell.lines[AXIS])];
        for (vector, unit) in units.vectors_mut::<S>().iter_mut().enumerate() {
            let before = |steps: usize| around[MARGIN - steps * STEPS[AXIS]].vectors::<S>()[vector];
            let after = |steps: usize| around[MARGIN + steps * STEPS[AXIS]].vectors::<S>()[vector];
            let weight = |ring: usize| kernel[ring].vectors::<S>()[vector];
            let near = cpu.scale(cpu.add(before(1), after(1)), weight(0));
            let middle = cpu.scale(cpu.add(before(2), after(2)), weight(1));
            let far = cpu.scale(cpu.add(cpu.add(before(3), after(3)), cpu.add(before(4), after(4))), weight(2));
            *unit = cpu.add(*unit, cpu.add(cpu.add(near, middle), far));
        }
    }
}

#[inline(always)]
fn add<S: Simd>(cpu: S, mut sums: Channels, terms: &Channels) -> Channels {
    for (sum, &term) in sums.vectors_mut::<S>().iter_mut().zip(terms.vectors::<S>()) {
        *sum = cpu.add(*sum, term);
    }
    sums
}

#[inline(always)]
fn relu<S: Simd>(cpu: S, mut units: Channels) -> Channels {
    for unit in units.vectors_mut::<S>() {
        *unit = cpu.relu(*unit);
    }
    units
}
