//! The forward pass, in integers.

use super::{
    Board, CellInput, Channels, ConvNet, DENSE_BITS, GRID, Group, MARGIN, POOL_DIVISOR, RING_AT, RINGS, STEPS, Simd,
    UNIT_BITS,
};
use crate::cpu::with_widest_cpu;
use crate::network::{POINTS_PER_LOGIT, POLICY_SCALE};

const ZERO: Channels = Channels::ZERO;

/// One thread's last forward pass. A node is often evaluated and then has its moves ranked, for the price of one.
pub(crate) struct Activations {
    key: Option<u64>,
    cells: Vec<CellInput>,
    /// For each group of channels, the units of each of `cells`.
    units: Vec<Channels>,
    /// Each group's sum over the cells, and then each group's maximum.
    pooled: Vec<Channels>,
    /// For each group, the weights by which a cell's units give its policy logit.
    policy_weights: Vec<Channels>,
    /// What each cell tells its neighbours. It is all zero between passes.
    messages: Vec<Channels>,
    /// The units of the first dense layer.
    hidden: Channels,
}

impl Activations {
    pub fn new() -> Self {
        let (cells, units, pooled, policy_weights, messages) = Default::default();
        Self { key: None, cells, units, pooled, policy_weights, messages, hidden: ZERO }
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
                self.policy_weights.clear();
                for group in &net.groups {
                    self.policy_weights.push(group.policy.apply(cpu, &[self.hidden]));
                }
                for (index, cell) in self.cells.iter().enumerate() {
                    if is_wanted(cell.code.into()) {
                        let mut logit = 0;
                        for (group, weights) in self.policy_weights.iter().enumerate() {
                            logit += i64::from(cpu.dot(&self.units[group * self.cells.len() + index], weights));
                        }
                        visit(cell.code.into(), ((logit * i64::from(POLICY_SCALE)) >> (2 * UNIT_BITS)) as i32);
                    }
                }
            },
        );
    }

    #[inline(never)]
    fn update<S: Simd>(&mut self, cpu: S, net: &ConvNet, board: &impl Board) {
        if self.key == Some(board.key()) {
            return;
        }
        self.key = Some(board.key());
        cpu.run(
            #[inline(always)]
            || {
                self.cells.clear();
                board.inputs(&mut self.cells);
                let (groups, cells) = (net.groups.len(), self.cells.len());
                self.units.resize(self.units.len().max(groups * cells), ZERO);
                self.pooled.resize(2 * groups, ZERO);
                for (index, group) in net.groups.iter().enumerate() {
                    [self.pooled[index], self.pooled[groups + index]] = self.convolve(cpu, group, index * cells);
                }
                self.hidden = relu(cpu, net.first.apply(cpu, &self.pooled));
            },
        );
    }

    /// Works out one group of the cells' units, which start at `first_unit`, and returns their sum and their maximum.
    ///
    /// Each step takes one vector of channels from load to store. Longer ones run out of registers in WebAssembly.
    #[inline(always)]
    fn convolve<S: Simd>(&mut self, cpu: S, group: &Group, first_unit: usize) -> [Channels; 2] {
        const SHARE: Channels = Channels([((1 << 15) / POOL_DIVISOR) as i16; _]);
        self.messages.resize(GRID, ZERO);
        let messages: &mut [Channels; GRID] = self.messages.first_chunk_mut().expect("it has that length");
        let all_units = &mut self.units[first_unit..];
        for (cell, units) in self.cells.iter().zip(&mut *all_units) {
            let row = |index: usize| &group.embeddings[usize::from(cell.features[index])];
            let (rows, message) = ([row(0), row(1), row(2)], &mut messages[cell.place()]);
            for vector in 0..S::VECTORS {
                message.vectors_mut::<S>()[vector] = cpu.relu(embedding(cpu, rows, 0, vector));
                units.vectors_mut::<S>()[vector] = embedding(cpu, rows, 1, vector);
            }
        }
        // Wide registers hold a cell's units through all four axes. Narrow ones take an axis at a time.
        if S::VECTORS <= 2 {
            gather::<S, 0, 4>(cpu, group, messages, &self.cells, all_units);
        } else {
            gather::<S, 0, 1>(cpu, group, messages, &self.cells, all_units);
            gather::<S, 1, 2>(cpu, group, messages, &self.cells, all_units);
            gather::<S, 2, 3>(cpu, group, messages, &self.cells, all_units);
            gather::<S, 3, 4>(cpu, group, messages, &self.cells, all_units);
        }
        let [mut sum, mut max] = [ZERO; 2];
        for (cell, units) in self.cells.iter().zip(&mut *all_units) {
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

/// Adds to each cell's units what its neighbours along the axes from `FIRST` to before `END` tell it. The axes are
/// constants, so that the neighbours' offsets are too.
#[inline(always)]
fn gather<S: Simd, const FIRST: usize, const END: usize>(
    cpu: S,
    group: &Group,
    messages: &[Channels; GRID],
    cells: &[CellInput],
    units: &mut [Channels],
) {
    const { assert!(RINGS == 3 && matches!(RING_AT, [0, 1, 2, 2])) };
    for (cell, units) in cells.iter().zip(units) {
        let around: &[_; 2 * MARGIN + 1] = messages[cell.place() - MARGIN..].first_chunk().expect("it has margins");
        for (vector, unit) in units.vectors_mut::<S>().iter_mut().enumerate() {
            let mut sum = *unit;
            for axis in FIRST..END {
                let kernel = &group.kernels[usize::from(cell.lines[axis])];
                let before = |steps: usize| around[MARGIN - steps * STEPS[axis]].vectors::<S>()[vector];
                let after = |steps: usize| around[MARGIN + steps * STEPS[axis]].vectors::<S>()[vector];
                let weight = |ring: usize| kernel[ring].vectors::<S>()[vector];
                let near = cpu.scale(cpu.add(before(1), after(1)), weight(0));
                let middle = cpu.scale(cpu.add(before(2), after(2)), weight(1));
                let far = cpu.scale(cpu.add(cpu.add(before(3), after(3)), cpu.add(before(4), after(4))), weight(2));
                sum = cpu.add(sum, cpu.add(cpu.add(near, middle), far));
            }
            *unit = sum;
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
