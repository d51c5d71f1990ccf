//! Max-n for three or more players, by Monte Carlo tree search: every player plays for their own chance of coming first.
//!
//! Among many rivals someone nearly always can win. Alpha-beta then spends every move on delaying that, and
//! never builds a win of its own. Sampling weighs the two against each other.

use std::ops::Range;

use rand::{RngExt, SeedableRng};

use super::cpu::{Cpu, with_best_cpu};
use super::node::Ranked;
use super::{Algorithm, Budget, Chance, Job, Judgement, MoveList, Node, Report, Stage, StoppedBy};
use crate::game::{MoveCode, Player};

/// The best-ranked moves that a node of the tree keeps.
const WIDTH: usize = 8;
const EXPLORATION: f64 = 0.7;
/// A playout this long counts as undecided.
const PLAYOUT_PLIES: usize = 30;
/// Playouts raise each move's rank by up to this share, in percent, so that they differ.
const NOISE: i32 = 20;
const MOST_BRANCHES: usize = 1 << 20;

/// A position whose players are told apart, and not only its two sides.
pub(crate) trait Crowd: Node {
    fn players(&self) -> usize;

    fn mover(&self) -> Player;

    /// The winner, or `Some(None)` for a draw, if the result is certain.
    fn result(&self) -> Option<Option<Player>>;
}

struct Branch<M> {
    mv: M,
    prior: f64,
    visits: f64,
    /// The points of the player who made the move.
    points: f64,
    children: Range<usize>,
}

struct Tree<N: Crowd> {
    node: N,
    branches: Vec<Branch<N::Move>>,
    listed: Vec<Ranked>,
    /// The moves now played on `node`, and the branches among them with their players.
    played: Vec<(N::Move, N::Undo)>,
    path: Vec<(usize, Player)>,
    chance: Chance,
}

/// Searches on one thread until a limit is reached.
pub(crate) fn search<N: Crowd>(node: &N, job: &Job<'_, N::Move>) -> Report<N::Move> {
    let budget = Budget::new(job.settings.limits, job.settings.interrupted);
    let chance = Chance::seed_from_u64(job.settings.seed.into());
    let mut tree = Tree {
        node: node.clone(),
        branches: Vec::new(),
        listed: Vec::new(),
        played: Vec::new(),
        path: Vec::new(),
        chance,
    };
    tree.list_moves(|mv| job.moves.contains(&mv));
    if tree.listed.is_empty() {
        job.moves.iter().for_each(|&mv| MoveList::on(&mut tree.listed).push(mv, 0));
    }
    let top = tree.grow();
    with_best_cpu!(|cpu| cpu.run(
        #[inline(always)]
        || while budget.spend(tree.sample(top.clone())) > 0 && tree.branches.len() < MOST_BRANCHES {}
    ));

    let favourite = |children: Range<usize>| {
        let best = tree.branches[children].iter().rev().max_by(|left, right| left.visits.total_cmp(&right.visits));
        best.filter(|branch| branch.visits > 0.0)
    };
    let line: Vec<_> = std::iter::successors(favourite(top), |branch| favourite(branch.children.clone())).collect();
    let expected = line[0].points / line[0].visits;
    Report {
        judgement: Judgement::Estimate { value: node.evaluate(), expected },
        algorithm: Algorithm::Mcts,
        depth: line.len() as u32,
        line: line.into_iter().map(|branch| branch.mv).collect(),
        nodes: budget.nodes(),
        threads: 1,
        stopped_by: budget.stopped_by().unwrap_or(StoppedBy::Done),
    }
}

impl<N: Crowd> Tree<N> {
    /// Walks down the tree, plays on from its edge, and books the result. Returns the moves made.
    #[inline(always)]
    fn sample(&mut self, top: Range<usize>) -> u64 {
        let (mut children, mut result) = (top, None);
        while result.is_none() && !children.is_empty() {
            let index = self.select(children);
            self.path.push((index, self.node.mover()));
            result = self.play(self.branches[index].mv);
            if result.is_none() && self.branches[index].visits == 1.0 {
                self.list_moves(|_| true);
                self.branches[index].children = self.grow();
            }
            children = self.branches[index].children.clone();
        }
        for _ in 0..PLAYOUT_PLIES {
            if result.is_some() {
                break;
            }
            self.list_moves(|_| true);
            let mv = self.pick_greedily();
            result = self.play(mv);
        }
        let share = 1.0 / self.node.players() as f64;
        for (index, player) in self.path.drain(..) {
            self.branches[index].visits += 1.0;
            self.branches[index].points += result.flatten().map_or(share, |winner| f64::from(winner == player));
        }
        let moves = self.played.len() as u64;
        while let Some((mv, undo)) = self.played.pop() {
            self.node.undo(mv, undo);
        }
        moves
    }

    #[inline(always)]
    fn play(&mut self, mv: N::Move) -> Option<Option<Player>> {
        let undo = self.node.play(mv);
        self.played.push((mv, undo));
        self.node.result()
    }

    /// PUCT. A branch starts with one imagined visit that gave an even share.
    fn select(&self, children: Range<usize>) -> usize {
        let urge = EXPLORATION
            * (1.0 + self.branches[children.clone()].iter().map(|branch| branch.visits).sum::<f64>()).sqrt();
        let share = 1.0 / self.node.players() as f64;
        let appeal = |&index: &usize| {
            let branch = &self.branches[index];
            (branch.points + share + urge * branch.prior) / (branch.visits + 1.0)
        };
        children.clone().max_by(|left, right| appeal(left).total_cmp(&appeal(right))).unwrap_or(children.start)
    }

    /// Lists the first stage that has any move worth keeping.
    #[inline(always)]
    fn list_moves(&mut self, keeps: impl Fn(N::Move) -> bool) {
        self.listed.clear();
        for stage in Stage::ALL {
            if self.listed.is_empty() {
                self.node.generate(stage, None, &mut MoveList::on(&mut self.listed));
                self.listed.retain(|ranked| keeps(N::Move::from_code(ranked.code())));
            }
        }
    }

    /// Adds the best listed moves to the tree, with priors that fall with their place.
    fn grow(&mut self) -> Range<usize> {
        self.listed.sort_unstable_by(|left, right| right.cmp(left));
        self.listed.truncate(WIDTH);
        let weight = |place: usize| 1.0 / (place + 1) as f64;
        let (first, total) = (self.branches.len(), (0..self.listed.len()).map(weight).sum::<f64>());
        self.branches.extend(self.listed.iter().enumerate().map(|(place, ranked)| Branch {
            mv: N::Move::from_code(ranked.code()),
            prior: weight(place) / total,
            visits: 0.0,
            points: 0.0,
            children: 0..0,
        }));
        first..self.branches.len()
    }

    #[inline(always)]
    fn pick_greedily(&mut self) -> N::Move {
        let best = self.listed.iter().map(|ranked| ranked.rank()).max().unwrap_or(0);
        let margin = best.abs() * NOISE / 100;
        let rivals = self.listed.iter().filter(|ranked| ranked.rank() + margin >= best);
        let picked = rivals.max_by_key(|ranked| ranked.rank() + self.chance.random_range(0..=margin));
        N::Move::from_code(picked.expect("an unfinished game has a move").code())
    }
}
