//! Chokudai search for the longest line of a game for one: a beam with a queue for each depth, widened by
//! one with every pass, so that it has a whole line early and improves it until stopped.
//!
//! States whose bound cannot beat the best line are dropped. If the queues run dry, that line is the longest.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::transposition::{Bound, Entry};
use super::{Budget, Settings, StoppedBy};
use crate::common::mix;
use crate::cpu::{Cpu, with_best_cpu};
use crate::scheduling::Table;

/// The memory that a search takes beside a transposition table of `table_bytes`, for lines of up to `length`.
/// Two thirds of it hold waiting states, and the rest the steps that led to them.
pub(crate) fn working_bytes(table_bytes: usize, length: usize) -> usize {
    /// Enough for one greedy pass, in which no state waits.
    const LEAST_PER_STEP: usize = 64;
    (8 * table_bytes).min(24 << 20).max(LEAST_PER_STEP * length)
}

/// A state of a game for one, in which a longer line is better.
pub(crate) trait BeamState: Clone {
    type Move: Copy + Eq;

    fn for_each_successor(&self, visit: impl FnMut(Self::Move, Self));

    /// No line from here is longer.
    fn bound(&self) -> usize;

    /// Orders states with equal bounds.
    fn promise(&self) -> i32;

    fn key(&self) -> u64;
}

pub(crate) struct Longest<M> {
    pub path: Vec<M>,
    /// No line is longer.
    pub bound: usize,
    pub nodes: u64,
    pub stopped_by: StoppedBy,
}

/// Finds the longest line that starts with one of `first_moves`.
pub(crate) fn longest<S: BeamState>(start: &S, first_moves: &[S::Move], settings: Settings<'_>) -> Longest<S::Move> {
    let budget = Budget::new(settings);
    let bound = start.bound();
    let bytes = working_bytes(settings.table.bytes(), bound);
    let length = settings.limits.depth.map_or(bound, |depth| bound.min(depth as usize));
    let mut beam = Beam {
        queues: (0..=bound).map(|_| BinaryHeap::new()).collect(),
        steps: Vec::new(),
        best: (0, None),
        is_complete: true,
        first_moves,
        settings,
        salt: mix(start.key() ^ settings.table.fresh_salt()),
        room: bytes * 2 / 3 / size_of::<Queued<S>>() / (length + 1),
        step_bytes: bytes / 3,
        budget: &budget,
    };
    beam.queues[0].push(Queued { bound, promise: 0, step: None, state: start.clone() });
    with_best_cpu!(|cpu| cpu.run(
        #[inline(always)]
        || while beam.pass() {}
    ));
    let steps = std::iter::successors(beam.best.1, |&step| beam.steps[step as usize].0);
    let mut path: Vec<S::Move> = steps.map(|step| beam.steps[step as usize].1).collect();
    path.reverse();
    let open = beam.queues.iter().enumerate().filter_map(|(depth, queue)| Some(depth + queue.peek()?.bound));
    let bound = if beam.is_complete { open.fold(path.len(), usize::max).min(bound) } else { bound };
    Longest { path, bound, nodes: budget.nodes(), stopped_by: budget.stopped_by().unwrap_or(StoppedBy::Done) }
}

struct Queued<S> {
    bound: usize,
    promise: i32,
    /// The step that led here.
    step: Option<u32>,
    state: S,
}

struct Beam<'a, S: BeamState> {
    queues: Vec<BinaryHeap<Queued<S>>>,
    /// Each move made, with the step before it.
    steps: Vec<(Option<u32>, S::Move)>,
    /// The longest line's length and last step.
    best: (usize, Option<u32>),
    /// No state has been dropped for lack of memory.
    is_complete: bool,
    first_moves: &'a [S::Move],
    settings: Settings<'a>,
    /// Keeps this search's marks in the transposition table apart from any other's.
    salt: u64,
    /// The states that each queue may hold.
    room: usize,
    step_bytes: usize,
    budget: &'a Budget<'a>,
}

impl<S: BeamState> Beam<'_, S> {
    /// Expands the best state at each depth. Returns whether to go on.
    #[inline(always)]
    fn pass(&mut self) -> bool {
        let mut has_expanded = false;
        for depth in 0..self.queues.len() {
            if self.settings.limits.depth.is_some_and(|limit| depth >= limit as usize) && self.best.0 >= depth {
                self.budget.stop(StoppedBy::Depth);
                return false;
            }
            let Some(queued) = self.queues[depth].pop() else { continue };
            if depth + queued.bound <= self.best.0 {
                self.queues[depth].clear();
                continue;
            }
            has_expanded = true;
            let nodes = self.expand(&queued, depth);
            if self.budget.spend(nodes) == 0 {
                return false;
            }
        }
        has_expanded && size_of_val(self.steps.as_slice()) < self.step_bytes
    }

    #[inline(always)]
    fn expand(&mut self, queued: &Queued<S>, depth: usize) -> u64 {
        let (mut nodes, mut favourite) = (0, None);
        queued.state.for_each_successor(
            #[inline(always)]
            |mv, state| {
                if (depth == 0 && !self.first_moves.contains(&mv)) || !self.is_new(&state, depth) {
                    return;
                }
                nodes += 1;
                let step = Some(self.steps.len() as u32);
                self.steps.push((queued.step, mv));
                let (bound, promise) = (state.bound().min(queued.bound - 1), state.promise());
                favourite = favourite.max(Some((bound, promise, step)));
                if depth + 1 + bound > self.best.0 {
                    self.queues[depth + 1].push(Queued { bound, promise, step, state });
                }
            },
        );
        if let Some((.., step)) = favourite.filter(|_| depth + 1 > self.best.0) {
            self.best = (depth + 1, step);
        }
        let queue = &mut self.queues[depth + 1];
        if queue.len() > self.room.max(1) {
            *queue = std::iter::from_fn(|| queue.pop()).take((self.room / 2).max(1)).collect();
            self.is_complete = false;
        }
        // A heap allocates for several states at once.
        if self.queues[depth].capacity() > 2 * self.room {
            self.queues[depth].shrink_to_fit();
        }
        nodes
    }

    #[inline(always)]
    fn is_new(&self, state: &S, depth: usize) -> bool {
        const SEEN: Entry = Entry { best: None, score: 0, depth: 0, bound: Bound::Exact, full_width: false };
        let (table, key) = (self.settings.table, state.key() ^ mix(self.salt ^ depth as u64));
        let is_new = table.probe(key).is_none();
        table.store(key, SEEN);
        is_new
    }
}

impl<S> Ord for Queued<S> {
    /// The later state wins a tie, which keeps a pass on one line.
    fn cmp(&self, other: &Self) -> Ordering {
        (self.bound, self.promise, self.step).cmp(&(other.bound, other.promise, other.step))
    }
}

impl<S> PartialOrd for Queued<S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S> PartialEq for Queued<S> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<S> Eq for Queued<S> {}
