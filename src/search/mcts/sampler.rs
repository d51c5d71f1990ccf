//! One thread's walks from the root to the edge of the tree and back.

use std::iter::successors;

use rand::{RngExt, SeedableRng};

use super::tree::{Edge, TreeNode, Widening};
use super::{MctsNode, MctsProof, MctsState, ValueVector};
use crate::common::{Meter, MoveCode, Player, Rng};
use crate::network::{Evaluator, ScoredMove};
use crate::search::move_cache::MoveCache;
use crate::search::{Stage, StoppedBy, Threat, metering};

/// No walk is longer.
const MOST_PLIES: u64 = 200;
/// Playouts raise each move's score by up to this share, in percent, so that they differ.
const NOISE: i32 = 20;

pub(super) struct Sampler<'a, N: MctsNode> {
    state: &'a MctsState<'a, N>,
    node: N,
    evaluator: Evaluator<'a>,
    /// The moves now played on `node`, each with the hash of the position before it.
    played: Vec<(N::Move, N::Undo, u64)>,
    /// How many of them were played in full. Only those count as nodes.
    played_in_full: u64,
    /// The walk's nodes. Their moves are played only when the position is needed.
    path: Vec<TreeNode<'a>>,
    listed: Vec<ScoredMove>,
    move_cache: MoveCache,
    rng: Rng,
    nodes_left: u64,
}

impl<'a, N: MctsNode> Sampler<'a, N> {
    pub fn new(state: &'a MctsState<'a, N>, number: u64) -> Self {
        let settings = &state.job.settings;
        let rng = Rng::seed_from_u64(number << 32 | u64::from(settings.seed));
        let (played, played_in_full, path, listed) = Default::default();
        let nodes_left = settings.limits.nodes.unwrap_or(u64::MAX);
        let evaluator = settings.evaluator(state.root);
        Self {
            state,
            node: metering::metered(state.root),
            evaluator,
            played,
            played_in_full,
            path,
            listed,
            move_cache: MoveCache::new::<N>(),
            rng,
            nodes_left,
        }
    }

    /// Takes up to `samples`, and tells whether the search goes on.
    pub fn take(&mut self, samples: u64) -> bool {
        let (budget, root) = (self.state.budget, self.state.tree.root());
        let mut unbooked = 0;
        for taken in 1..=samples {
            let most = (self.nodes_left - unbooked).min(MOST_PLIES) as usize;
            unbooked += self.sample(most);
            if let Some(mcts_proof) = root.mcts_proof() {
                budget.stop(if mcts_proof == MctsProof::Unproven { StoppedBy::Done } else { StoppedBy::Proof });
            }
            let is_due = unbooked >= N::POLL_INTERVAL.min(self.nodes_left) || metering::is_poll_due(self.node.meter());
            if taken == samples || is_due || root.mcts_proof().is_some() {
                if !metering::renew(self.node.meter()) {
                    budget.stop(StoppedBy::Done);
                }
                self.nodes_left = budget.spend(std::mem::take(&mut unbooked));
                if self.nodes_left == 0 {
                    return false;
                }
            }
        }
        true
    }

    /// Walks down with at most so many moves, weighs where it ends, and books that. Returns the nodes spent.
    fn sample(&mut self, most: usize) -> u64 {
        let mut here = self.state.tree.root();
        while here.mcts_proof().is_none()
            && self.path.len() < most
            && let Some(child) = self.step(here)
        {
            child.enter();
            self.path.push(child);
            here = child;
            if child.visits() == 0 {
                self.catch_up();
                if let Some(mcts_proof) = self.proof_here() {
                    child.set_proof(mcts_proof);
                    break;
                } else if self.node.has_values() {
                    break;
                }
            }
        }
        self.catch_up();
        let mut mcts_proof = here.mcts_proof();
        for _ in 0..self.node.playout_plies().min(most - self.played.len()) {
            if mcts_proof.is_none() {
                let mv = self.pick_greedily();
                self.play(mv, 0);
                mcts_proof = self.node.mcts_proof();
            }
        }
        let values = self.values(mcts_proof);
        self.backpropagate(&values);
        std::mem::take(&mut self.played_in_full)
    }

    /// Brings `node` to the end of the path.
    fn catch_up(&mut self) {
        for ply in self.played.len()..self.path.len() {
            self.play(N::Move::from_code(self.path[ply].code()), self.path.len() - 1 - ply);
        }
    }

    fn play(&mut self, mv: N::Move, plies_to_follow: usize) {
        let hash = if N::REPEATS { self.node.hash() } else { 0 };
        let lazily = self.node.play_lazily(mv, plies_to_follow);
        self.played_in_full += u64::from(lazily.is_none());
        self.played.push((mv, lazily.unwrap_or_else(|| self.node.play(mv)), hash));
    }

    fn has_come_back(&self) -> bool {
        N::REPEATS && {
            let hash = self.node.hash();
            self.state.job.drawing.contains(&hash) || self.played.iter().any(|played| played.2 == hash)
        }
    }

    fn proof_here(&self) -> Option<MctsProof> {
        if self.has_come_back() { Some(MctsProof::Unproven) } else { self.node.mcts_proof() }
    }

    fn values(&mut self, mcts_proof: Option<MctsProof>) -> ValueVector {
        let even = [1.0 / self.node.seats() as f32; Player::MOST];
        match mcts_proof {
            Some(MctsProof::Won { seat, .. }) => std::array::from_fn(|other| f32::from(other == seat)),
            Some(MctsProof::Drawn) => even,
            Some(MctsProof::Unproven) if self.has_come_back() => even,
            Some(MctsProof::Unproven) | None => self.node.values(&mut self.evaluator),
        }
    }

    /// Takes the moves back, and carries the sample and any proof towards the root.
    fn backpropagate(&mut self, values: &ValueVector) {
        while let Some((mv, undo, _)) = self.played.pop() {
            self.node.undo(mv, undo);
            if self.path.len() > self.played.len()
                && let Some(node) = self.path.pop()
            {
                node.leave(values[node.seat()]);
                let parent = self.path.last().copied().unwrap_or(self.state.tree.root());
                if let Some(mcts_proof) = node.mcts_proof().and_then(|_| self.solve(parent)) {
                    parent.set_proof(mcts_proof);
                }
            }
        }
    }

    /// MCTS-Solver: what the proofs of its moves say about the position on `node`.
    fn solve(&self, parent: TreeNode<'a>) -> Option<MctsProof> {
        let (mover, last_child) = (self.node.seat(), parent.last_child()?);
        let proofs = || successors(Some(last_child), |child| child.previous_sibling()).map(TreeNode::mcts_proof);
        let wins_of = |winner: usize| {
            proofs().filter_map(move |mcts_proof| match mcts_proof {
                Some(MctsProof::Won { seat, plies }) if seat == winner => Some(plies + 1),
                _ => None,
            })
        };
        if let Some(plies) = wins_of(mover).min() {
            return Some(MctsProof::Won { seat: mover, plies });
        } else if last_child.widening() != Widening::Nothing || proofs().any(|mcts_proof| mcts_proof.is_none()) {
            return None;
        }
        if let Some(MctsProof::Won { seat, .. }) = last_child.mcts_proof()
            && wins_of(seat).count() == last_child.place() + 1
        {
            let unlisted = self.threat().map_or(0, |threat| threat.plies);
            return Some(MctsProof::Won { seat, plies: wins_of(seat).fold(unlisted, usize::max) });
        }
        // A player who can at best draw will. With three or more players, they might as well let another win.
        let is_drawn = proofs().all(|mcts_proof| match mcts_proof {
            Some(MctsProof::Won { .. }) => !self.node.is_multiplayer(),
            mcts_proof => mcts_proof == Some(MctsProof::Drawn),
        });
        is_drawn.then_some(MctsProof::Drawn)
    }

    /// The threat that may shorten the move list. A move that ignores one could still draw by repetition.
    fn threat(&self) -> Option<Threat> {
        let is_binding = !self.node.is_multiplayer() && (!N::REPEATS || self.state.job.drawing.is_empty());
        if is_binding { self.node.threat() } else { None }
    }

    /// Chooses a child by PUCT, or adds the next one. Each starts with one imagined visit that gave its
    /// siblings' mean. A thread on its way counts as a loss.
    fn step(&mut self, parent: TreeNode<'a>) -> Option<TreeNode<'a>> {
        let Some(last_child) = parent.last_child() else { return self.add_child(parent, None) };
        let is_lost = |child: &TreeNode<'_>| matches!(child.mcts_proof(), Some(MctsProof::Won { seat, .. }) if seat != child.seat());
        let children =
            || successors(Some(last_child), |child| child.previous_sibling()).filter(|child| !is_lost(child));
        let (mut visits, mut points, mut is_open) = (0.0, 0.0, false);
        for child in children() {
            visits += child.visits() as f32;
            points += child.visits() as f32 * child.mean();
            is_open |= child.mcts_proof().is_none();
        }
        let (usual, exploration) = (points / visits.max(1.0), N::EXPLORATION * (1.0 + visits).sqrt());
        let puct =
            |points: f32, visits: u32, prior: f32| (points + usual + exploration * prior) / (visits as f32 + 1.0);
        let mut best = (f32::MIN, last_child);
        for child in children() {
            let (visits, bias) =
                (child.visits(), if self.path.is_empty() { self.state.biases[child.place()] } else { 0.0 });
            let puct = bias + puct(visits as f32 * child.mean(), visits + child.virtual_loss(), child.prior());
            best = if puct >= best.0 { (puct, child) } else { best };
        }
        let widens = match last_child.widening() {
            // At the root every plausible move is tried once, so that no win in one is missed.
            Widening::Plausible => !is_open || self.path.is_empty() || puct(0.0, 0, last_child.next_prior()) > best.0,
            Widening::Unlikely => !is_open,
            Widening::Nothing => false,
        };
        widens.then(|| self.add_child(parent, Some(last_child))).flatten().or(Some(best.1))
    }

    fn add_child(&mut self, parent: TreeNode<'a>, last_child: Option<TreeNode<'a>>) -> Option<TreeNode<'a>> {
        let tree = &self.state.tree;
        if tree.is_full() {
            return None;
        }
        self.catch_up();
        let place = last_child.map_or(0, |sibling| sibling.place() + 1);
        let edge = if self.path.is_empty() { Some(self.edge_at_root(place)) } else { self.edge(place) };
        if self.node.meter().is_some_and(Meter::is_spent) {
            return None;
        }
        let Some(edge) = edge else {
            // No move answers the threat.
            parent.set_proof(MctsProof::Won { seat: 1 - self.node.seat(), plies: self.threat()?.plies });
            return None;
        };
        tree.grow(parent, last_child, &edge)
    }

    fn edge_at_root(&self, place: usize) -> Edge {
        let moves = &self.state.moves;
        let is_narrow = place + 1 >= N::WIDTH && self.node.proven_result().is_none();
        let widening = match moves.get(place + 1) {
            Some(next) if next.stage == Stage::Unlikely || is_narrow => Widening::Unlikely,
            Some(_) => Widening::Plausible,
            None => Widening::Nothing,
        };
        // The root can afford to ignore the policy's gaps.
        let next_prior = self.node.prior(place + 1, 0);
        Edge { code: moves[place].mv.code(), seat: self.node.seat(), widening, next_prior }
    }

    /// The move at a place in the order of the position on `node`, which lists its stages only as far as needed.
    fn edge(&mut self, place: usize) -> Option<Edge> {
        let (threat, mut code, mut widening, mut policy_gap) = (self.threat(), None, Widening::Nothing, 0);
        self.listed.clear();
        for stage in Stage::ALL {
            let before = self.listed.len();
            self.move_cache.generate(&self.node, (stage, threat), &mut self.evaluator, &mut self.listed);
            if (before..self.listed.len()).contains(&place) {
                let (earlier, own, later) =
                    self.listed[before..].select_nth_unstable_by(place - before, |a, b| b.cmp(a));
                let first = earlier.iter().max().unwrap_or(own);
                policy_gap = later.iter().max().map_or(0, |next| first.score() - next.score());
                code = Some(own.code());
            }
            if self.listed.len() > place + 1 {
                let is_unlikely = (stage == Stage::Unlikely && before > 0) || place + 1 >= N::WIDTH;
                widening = if is_unlikely { Widening::Unlikely } else { Widening::Plausible };
                break;
            }
        }
        Some(Edge { code: code?, seat: self.node.seat(), widening, next_prior: self.node.prior(place + 1, policy_gap) })
    }

    fn pick_greedily(&mut self) -> N::Move {
        self.listed.clear();
        for stage in Stage::ALL {
            if self.listed.is_empty() {
                self.node.generate(stage, None, &mut self.evaluator.list(&mut self.listed));
            }
        }
        let best = self.listed.iter().map(|scored| scored.score()).max().unwrap_or(0);
        let margin = best.abs() * NOISE / 100;
        let rivals = self.listed.iter().filter(|scored| scored.score() + margin >= best);
        let picked = rivals.max_by_key(|scored| scored.score() + self.rng.random_range(0..=margin));
        N::Move::from_code(picked.expect("an unfinished game has a move").code())
    }
}
