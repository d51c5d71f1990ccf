//! One thread's walks from the root to the edge of the tree and back.

use std::iter::successors;

use rand::{RngExt, SeedableRng};

use super::tree::{Branch, Bud, Sequel};
use super::{Contest, Fate, Forest, Shares};
use crate::game::{Meter, MoveCode, Player};
use crate::search::node::Ranked;
use crate::search::{Chance, Evaluator, Stage, StoppedBy, Threat, metering};

/// No walk is longer.
const MOST_PLIES: u64 = 200;
/// Playouts raise each move's rank by up to this share, in percent, so that they differ.
const NOISE: i32 = 20;

pub(super) struct Sampler<'a, N: Contest> {
    forest: &'a Forest<'a, N>,
    node: N,
    evaluator: Evaluator<'a>,
    /// The moves now played on `node`, each with the hash of the position before it.
    played: Vec<(N::Move, N::Undo, u64)>,
    /// The branches of the first of those moves.
    path: Vec<Branch<'a>>,
    listed: Vec<Ranked>,
    chance: Chance,
    nodes_left: u64,
}

impl<'a, N: Contest> Sampler<'a, N> {
    pub fn new(forest: &'a Forest<'a, N>, number: u64) -> Self {
        let settings = &forest.job.settings;
        let chance = Chance::seed_from_u64(number << 32 | u64::from(settings.seed));
        let (played, path, listed) = Default::default();
        let nodes_left = settings.limits.nodes.unwrap_or(u64::MAX);
        let evaluator = Evaluator::for_search(forest.root, settings);
        Self { forest, node: metering::metered(forest.root), evaluator, played, path, listed, chance, nodes_left }
    }

    /// Takes up to `samples`, and tells whether the search goes on.
    pub fn take(&mut self, samples: u64) -> bool {
        let (budget, root) = (self.forest.budget, self.forest.tree.root());
        let mut unbooked = 0;
        for taken in 1..=samples {
            let most = (self.nodes_left - unbooked).min(MOST_PLIES) as usize;
            unbooked += self.sample(most);
            if let Some(fate) = root.fate() {
                budget.stop(if fate == Fate::Unfollowed { StoppedBy::Done } else { StoppedBy::Proof });
            }
            let is_due = unbooked >= N::POLL_INTERVAL.min(self.nodes_left) || metering::is_poll_due(&self.node);
            if taken == samples || is_due || root.fate().is_some() {
                if !metering::renew(&self.node) {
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

    /// Walks down with at most so many moves, weighs where it ends, and books that. Returns the moves made.
    fn sample(&mut self, most: usize) -> u64 {
        let mut here = self.forest.tree.root();
        while here.fate().is_none()
            && self.played.len() < most
            && let Some(child) = self.step(here)
        {
            child.enter();
            self.path.push(child);
            self.play(N::Move::from_code(child.code()));
            here = child;
            if child.visits() == 0 {
                if let Some(fate) = self.fate_here() {
                    child.seal(fate);
                    break;
                } else if !self.node.is_mid_round() {
                    break;
                }
            }
        }
        let mut fate = here.fate();
        for _ in 0..self.node.playout_plies().min(most - self.played.len()) {
            if fate.is_none() {
                let mv = self.pick_greedily();
                self.play(mv);
                fate = self.node.fate();
            }
        }
        let (shares, moves) = (self.shares(fate), self.played.len());
        self.retreat(&shares);
        moves as u64
    }

    fn play(&mut self, mv: N::Move) {
        let hash = if N::REPEATS { self.node.hash() } else { 0 };
        self.played.push((mv, self.node.play(mv), hash));
    }

    fn has_come_back(&self) -> bool {
        N::REPEATS && {
            let hash = self.node.hash();
            self.forest.job.drawing.contains(&hash) || self.played.iter().any(|played| played.2 == hash)
        }
    }

    fn fate_here(&self) -> Option<Fate> {
        if self.has_come_back() { Some(Fate::Unfollowed) } else { self.node.fate() }
    }

    fn shares(&mut self, fate: Option<Fate>) -> Shares {
        let even = [1.0 / self.node.seats() as f32; Player::MOST];
        match fate {
            Some(Fate::Won { seat, .. }) => std::array::from_fn(|other| f32::from(other == seat)),
            Some(Fate::Drawn) => even,
            Some(Fate::Unfollowed) if self.has_come_back() => even,
            Some(Fate::Unfollowed) | None => self.node.shares(&mut self.evaluator),
        }
    }

    /// Takes the moves back, and carries the sample and any proof towards the root.
    fn retreat(&mut self, shares: &Shares) {
        while let Some((mv, undo, _)) = self.played.pop() {
            self.node.undo(mv, undo);
            if self.path.len() > self.played.len()
                && let Some(branch) = self.path.pop()
            {
                branch.leave(shares[branch.seat()]);
                let parent = self.path.last().copied().unwrap_or(self.forest.tree.root());
                if let Some(fate) = branch.fate().and_then(|_| self.deduce(parent)) {
                    parent.seal(fate);
                }
            }
        }
    }

    /// What the fates of its moves prove about the position on `node`.
    fn deduce(&self, parent: Branch<'a>) -> Option<Fate> {
        let (mover, youngest) = (self.node.seat(), parent.youngest()?);
        let fates = || successors(Some(youngest), |child| child.older()).map(Branch::fate);
        let wins_of = |winner: usize| {
            fates().filter_map(move |fate| match fate {
                Some(Fate::Won { seat, plies }) if seat == winner => Some(plies + 1),
                _ => None,
            })
        };
        if let Some(plies) = wins_of(mover).min() {
            return Some(Fate::Won { seat: mover, plies });
        } else if youngest.sequel() != Sequel::Nothing || fates().any(|fate| fate.is_none()) {
            return None;
        }
        if let Some(Fate::Won { seat, .. }) = youngest.fate()
            && wins_of(seat).count() == youngest.place() + 1
        {
            let unlisted = self.threat().map_or(0, |threat| threat.plies);
            return Some(Fate::Won { seat, plies: wins_of(seat).fold(unlisted, usize::max) });
        }
        // A player who can at best draw will. In a crowd, they might as well let another win.
        let is_drawn = fates().all(|fate| match fate {
            Some(Fate::Won { .. }) => !self.node.is_crowded(),
            fate => fate == Some(Fate::Drawn),
        });
        is_drawn.then_some(Fate::Drawn)
    }

    /// The threat that may shorten the move list. A move that ignores one could still draw by repetition.
    fn threat(&self) -> Option<Threat> {
        let is_binding = !self.node.is_crowded() && (!N::REPEATS || self.forest.job.drawing.is_empty());
        if is_binding { self.node.threat() } else { None }
    }

    /// Chooses a child by PUCT, or adds the next one. A move's prior falls with its place, and each starts
    /// with one imagined visit that gave its siblings' mean. A thread on its way counts as a loss.
    fn step(&mut self, parent: Branch<'a>) -> Option<Branch<'a>> {
        let Some(youngest) = parent.youngest() else { return self.add_child(parent, None) };
        let is_lost = |child: &Branch<'_>| matches!(child.fate(), Some(Fate::Won { seat, .. }) if seat != child.seat());
        let children = || successors(Some(youngest), |child| child.older()).filter(|child| !is_lost(child));
        let (mut visits, mut points, mut is_open) = (0.0, 0.0, false);
        for child in children() {
            visits += child.visits() as f32;
            points += child.visits() as f32 * child.mean();
            is_open |= child.fate().is_none();
        }
        let (usual, urge) = (points / visits.max(1.0), N::EXPLORATION * (1.0 + visits).sqrt());
        let appeal = |points: f32, visits: u32, place: usize| {
            (points + usual + urge / (place + 1) as f32) / (visits as f32 + 1.0)
        };
        let mut best = (f32::MIN, youngest);
        for child in children() {
            let appeal = appeal(child.visits() as f32 * child.mean(), child.visits() + child.visitors(), child.place());
            best = if appeal >= best.0 { (appeal, child) } else { best };
        }
        let widens = match youngest.sequel() {
            // At the root every plausible move is tried once, so that no win in one is missed.
            Sequel::Plausible => !is_open || self.path.is_empty() || appeal(0.0, 0, youngest.place() + 1) > best.0,
            Sequel::Remote => !is_open,
            Sequel::Nothing => false,
        };
        widens.then(|| self.add_child(parent, Some(youngest))).flatten().or(Some(best.1))
    }

    fn add_child(&mut self, parent: Branch<'a>, youngest: Option<Branch<'a>>) -> Option<Branch<'a>> {
        let tree = &self.forest.tree;
        if tree.is_full() {
            return None;
        }
        let place = youngest.map_or(0, |sibling| sibling.place() + 1);
        let bud = if self.path.is_empty() { Some(self.bud_at_root(place)) } else { self.bud(place) };
        if self.node.meter().is_some_and(Meter::is_spent) {
            return None;
        }
        let Some(bud) = bud else {
            // No move answers the threat.
            parent.seal(Fate::Won { seat: 1 - self.node.seat(), plies: self.threat()?.plies });
            return None;
        };
        tree.grow(parent, youngest, &bud)
    }

    fn bud_at_root(&self, place: usize) -> Bud {
        let moves = &self.forest.moves;
        let is_narrow = place + 1 >= N::WIDTH && self.node.verdict().is_none();
        let sequel = match moves.get(place + 1) {
            Some(next) if next.stage == Stage::Remote || is_narrow => Sequel::Remote,
            Some(_) => Sequel::Plausible,
            None => Sequel::Nothing,
        };
        Bud { code: moves[place].mv.code(), seat: self.node.seat(), sequel }
    }

    /// The move at a place in the order of the position on `node`, which lists its stages only as far as needed.
    fn bud(&mut self, place: usize) -> Option<Bud> {
        let (threat, mut code, mut sequel) = (self.threat(), None, Sequel::Nothing);
        self.listed.clear();
        for stage in Stage::ALL {
            let before = self.listed.len();
            self.node.generate(stage, threat, &mut self.evaluator.list(&mut self.listed));
            if (before..self.listed.len()).contains(&place) {
                code = Some(self.listed[before..].select_nth_unstable_by(place - before, |a, b| b.cmp(a)).1.code());
            }
            if self.listed.len() > place + 1 {
                let is_remote = (stage == Stage::Remote && before > 0) || place + 1 >= N::WIDTH;
                sequel = if is_remote { Sequel::Remote } else { Sequel::Plausible };
                break;
            }
        }
        Some(Bud { code: code?, seat: self.node.seat(), sequel })
    }

    fn pick_greedily(&mut self) -> N::Move {
        self.listed.clear();
        for stage in Stage::ALL {
            if self.listed.is_empty() {
                self.node.generate(stage, None, &mut self.evaluator.list(&mut self.listed));
            }
        }
        let best = self.listed.iter().map(|ranked| ranked.rank()).max().unwrap_or(0);
        let margin = best.abs() * NOISE / 100;
        let rivals = self.listed.iter().filter(|ranked| ranked.rank() + margin >= best);
        let picked = rivals.max_by_key(|ranked| ranked.rank() + self.chance.random_range(0..=margin));
        N::Move::from_code(picked.expect("an unfinished game has a move").code())
    }
}
