//! One thread's NNUE accumulators, which are updated lazily.
//!
//! It remembers the last position that it judged for each side, and updates the network only by the features that
//! differ. Making and unmaking a move therefore cost nothing, and a node that is never evaluated costs nothing.

use super::conv::{Activations, Board, CellInput};
use super::simd::Channels;
use super::{BIAS, Feature, Input, Model, MoveList, Nnue, ScoredMove, UNITS_PER_POINT};
use crate::cpu::{InstructionSet, with_instruction_set};

/// The most slots that a position fills.
const SLOTS: usize = 512;
/// More than the features that can differ between two positions.
const CHANGES: usize = 4 * SLOTS;

/// The first layer's sums for the position last judged for one side.
struct Accumulator {
    sums: Box<[Channels]>,
    /// The sum of its features' own weights.
    weight: i32,
    /// Those from `filled` on are blank.
    slots: [Input; SLOTS],
    filled: usize,
}

pub(crate) struct Evaluator<'a> {
    model: &'a Model,
    instructions: InstructionSet,
    accumulators: Box<[Accumulator; 2]>,
    changes: Box<[Input; CHANGES]>,
    latest_side: Option<usize>,
    activations: Activations,
}

impl<'a> Evaluator<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self::with_instructions(model, InstructionSet::widest())
    }

    pub(super) fn with_instructions(model: &'a Model, instructions: InstructionSet) -> Self {
        let accumulator = |_| Accumulator {
            sums: model.nnue().map(|network| network.row(BIAS.into()).into()).unwrap_or_default(),
            weight: model.linear().values.get(usize::from(BIAS)).map_or(0, |&bias| bias.into()),
            slots: [Input::BLANK; SLOTS],
            filled: 0,
        };
        let (accumulators, changes) = (Box::new(std::array::from_fn(accumulator)), Box::new([Input::BLANK; CHANGES]));
        Self { model, instructions, accumulators, changes, latest_side: None, activations: Activations::new() }
    }

    /// How many features its model has.
    #[inline(always)]
    pub fn features(&self) -> usize {
        self.model.features()
    }

    /// Starts to describe a position as `side`, which is to move in it, sees it.
    #[inline(always)]
    pub fn describe(&mut self, side: usize) -> FeatureWriter<'_> {
        self.latest_side = Some(side % 2);
        let (accumulator, changes) = (&mut self.accumulators[side % 2], &mut *self.changes);
        let (values, network) = (&self.model.linear().values[..], self.model.nnue());
        FeatureWriter { values, network, instructions: self.instructions, accumulator, changes, filled: 0, changed: 0 }
    }

    /// A board's worth to the side to move, in points, by the convolutional network.
    #[inline(always)]
    pub fn value_of(&mut self, board: &impl Board) -> i32 {
        self.activations.value(self.model.conv_net(), board)
    }

    /// A list on top of `stack` that ranks moves by the model.
    #[inline(always)]
    pub fn list<'list>(&'list mut self, stack: &'list mut Vec<ScoredMove>) -> MoveList<'list> {
        MoveList::on(stack, self.model, &mut self.activations)
    }

    /// The cells of the last board that was judged.
    pub fn cells(&self) -> &[CellInput] {
        self.activations.cells()
    }

    /// The features of the position described since the last call, if there was one.
    pub fn take_inputs(&mut self) -> Option<Box<[Input]>> {
        let accumulator = &self.accumulators[self.latest_side.take()?];
        Some(accumulator.slots[..accumulator.filled].iter().copied().filter(|input| input.count() != 0).collect())
    }
}

/// A position's features, as they are given. Each call fills the next slot, and a slot that holds what it held last
/// time is free, so a game gives its features in a steady order.
pub(crate) struct FeatureWriter<'a> {
    values: &'a [i16],
    network: Option<&'a Nnue>,
    instructions: InstructionSet,
    accumulator: &'a mut Accumulator,
    changes: &'a mut [Input; CHANGES],
    filled: usize,
    changed: usize,
}

impl FeatureWriter<'_> {
    #[inline(always)]
    pub fn mark(&mut self, feature: Feature) {
        self.count(feature, 1);
    }

    #[inline(always)]
    pub fn mark_if(&mut self, holds: bool, feature: Feature) {
        self.fill(std::hint::select_unpredictable(holds, Input::new(feature, 1), Input::BLANK));
    }

    #[inline(always)]
    pub fn count(&mut self, feature: Feature, count: i32) {
        self.fill(Input::new(feature, count));
    }

    /// Whether a slot has changed is a coin's toss, so nothing here branches.
    #[inline(always)]
    fn fill(&mut self, new: Input) {
        debug_assert!(self.filled < SLOTS);
        let old = std::mem::replace(&mut self.accumulator.slots[self.filled % SLOTS], new);
        self.filled += 1;
        self.changes[self.changed % CHANGES] = old.negated();
        self.changed += usize::from((old != new) & (old != Input::BLANK));
        self.changes[self.changed % CHANGES] = new;
        self.changed += usize::from((old != new) & (new != Input::BLANK));
    }

    /// The position's worth to the side to move, in points.
    #[inline(always)]
    pub fn value(mut self) -> i32 {
        let filled = self.filled;
        while self.filled < self.accumulator.filled {
            self.fill(Input::BLANK);
        }
        let Self { values, network, instructions, accumulator, changes, changed, .. } = self;
        accumulator.filled = filled;
        for change in &changes[..changed] {
            let weight = i32::from(values[usize::from(change.feature())]);
            accumulator.weight = accumulator.weight.wrapping_add(weight * i32::from(change.count()));
        }
        let (sums, changes) = (&mut accumulator.sums, &changes[..changed]);
        let correction = match network {
            Some(network) => with_instruction_set!(instructions, |cpu| network.infer(cpu, sums, changes)),
            None => 0,
        };
        accumulator.weight.wrapping_add(correction) / UNITS_PER_POINT
    }
}
