//! The search's use of the solver: for the mover's wins, against each best move, and at the leaves.

use super::MAX_DEPTH;
use super::root_move::RootMove;
use super::worker::Worker;
use crate::common::MoveCode;
use crate::cpu::Cpu;
use crate::search::solver::{ANY_LENGTH, Aids, Attack, Solver, Verdict};
use crate::search::transposition::{Bound, Entry};
use crate::search::{Node, Score};

/// A win within so many plies is looked for among all moves.
const SHORT: usize = 5;
/// A win is shortened among all moves from so many plies down.
const SHORTEST_FROM: usize = 7;
/// Among so few moves, the first is asked about by itself, since the position's win may be by another.
const FEW_MOVES: usize = 4;
const NODES_FOR_A_LINE: u64 = 2_000;
/// With so good a chance, a forced win is likely, and is worth more than another ply of estimates.
const FAR_AHEAD: f64 = 0.98;
const SHARES_WHEN_FAR_AHEAD: u64 = 8;

/// A win's plies and line.
type Win<M> = (usize, Vec<M>);

impl<'a, N: Node, C: Cpu> Worker<'a, N, C> {
    pub fn uses_solver(&self) -> bool {
        self.tuning.short_win_search > 0 && !self.node.is_multiplayer()
    }

    fn solver(&mut self, attacker: usize) -> Solver<'_, 'a, N> {
        let aids = Aids { table: self.table, evaluator: &mut self.evaluator, prober: self.shared.prober.as_ref() };
        Solver::new(&mut self.node, attacker, self.shared.job.drawing, &mut self.counter, &mut self.solver_stacks)
            .with(aids)
    }

    /// Spends a share of the nodes so far on a win for the side to move, whose move then comes first.
    pub fn look_for_win(&mut self, moves: &mut [RootMove<N::Move>]) {
        let is_far_ahead = self.node.win_chance(moves[0].score.value()) > FAR_AHEAD;
        let first = (moves.len() <= FEW_MOVES).then_some(moves[0].mv);
        if let Some(win) = self.prove(self.node.side(), first, if is_far_ahead { SHARES_WHEN_FAR_AHEAD } else { 1 }) {
            record_win(moves, win);
        }
    }

    /// The same for the opponent, after a move that seems best. It tells whether that move is lost.
    pub fn refute(&mut self, root: &mut RootMove<N::Move>) -> bool {
        let Some((plies, line)) = self.prove(1 - self.node.side(), Some(root.mv), 1) else { return false };
        root.record(Score::loss_in(plies), Bound::Upper, root.depth, &line[1..]);
        true
    }

    /// A win of the attacker's from the root, by way of `first` if that is given.
    fn prove(&mut self, attacker: usize, first: Option<N::Move>, shares: u64) -> Option<Win<N::Move>> {
        let (nodes, account) = (self.shared.budget.nodes(), usize::from(attacker != self.node.side()));
        let due = |percent: i32, spent: u64| (nodes * percent as u64 / 100).saturating_sub(spent);
        let for_short = due(self.tuning.short_win_search, self.solver_nodes.on_short_wins);
        // A helper only looks up what the main thread has found, since the share is one of all threads' nodes.
        let share = if self.is_main() { shares as i32 * self.tuning.root_threat_search } else { 0 };
        let for_long = due(share, self.solver_nodes.on_long_wins[account]);
        let (has_threats, mut spent) = (self.node.has_threats(), [0; 2]);
        // The mover's own first move counts among the short win's plies.
        let short = if first.is_some() && account == 0 { SHORT - 1 } else { SHORT };
        let win = find_win(&mut self.solver(attacker), first, Attack::Any, |solver| {
            let start = solver.nodes();
            let long =
                if has_threats { solver.find(Attack::Threats, ANY_LENGTH - 1, for_long) } else { Verdict::Unknown };
            spent[0] = solver.nodes() - start;
            let verdict =
                if matches!(long, Verdict::Win(_)) { long } else { solver.glance(Attack::Any, short, for_short) };
            spent[1] = solver.nodes() - start - spent[0];
            verdict
        });
        if win.is_none() {
            self.solver_nodes.on_long_wins[account] += spent[0];
            self.solver_nodes.on_short_wins += spent[1];
        }
        self.counter.book();
        // Refutations are paid for too. Otherwise they take all of a short search, and leave it an unsearched move.
        if win.is_some() && account == 1 {
            self.solver_nodes.on_long_wins[account] += self.shared.budget.nodes() - nodes;
        }
        win
    }

    /// Shortens the first move's win, by threats for so many nodes, and then among all moves for as long as the search
    /// may. It tells whether no win is shorter.
    pub fn shorten_win(&mut self, moves: &mut [RootMove<N::Move>], nodes: u64) -> bool {
        let (side, last_node) = (self.node.side(), self.shared.budget.nodes() + nodes);
        let first = (moves.len() == 1).then_some(moves[0].mv);
        let mut attack = if self.node.has_threats() { Attack::Threats } else { Attack::Any };
        loop {
            let shorter = moves[0].score.plies() - 1;
            let (plies, nodes) = match attack {
                Attack::Any => (shorter.min(SHORTEST_FROM), u64::MAX),
                _ => (shorter, last_node.saturating_sub(self.shared.budget.nodes())),
            };
            let (plies, mut verdict) = (plies.saturating_sub(usize::from(first.is_some())), Verdict::Unknown);
            let win = find_win(&mut self.solver(side), first, attack, |solver| {
                verdict = solver.find(attack, plies, nodes);
                verdict
            });
            self.counter.book();
            if shorter > 0 && win.is_some_and(|win| record_win(moves, win)) {
                continue;
            } else if attack == Attack::Any {
                return shorter == 0 || (verdict == Verdict::NoWin && shorter <= SHORTEST_FROM);
            }
            attack = Attack::Any;
        }
    }

    /// A win by the likeliest immediate threats, if a few nodes show one.
    #[inline(always)]
    pub fn glance_at_threats(&mut self, ply: usize) -> Option<Score> {
        let base = self.move_stack.len();
        self.node.generate_threats(false, &mut self.evaluator.list(&mut self.move_stack));
        let has_threats = self.move_stack.len() > base;
        self.move_stack.truncate(base);
        if has_threats { self.attack(ply) } else { None }
    }

    #[inline(never)]
    fn attack(&mut self, ply: usize) -> Option<Score> {
        let (nodes, key) = (2 * self.tuning.leaf_threat_search as u64, self.node.hash());
        let mut solver = self.solver(self.node.side());
        let Verdict::Win(plies) = solver.glance(Attack::Promising, ANY_LENGTH, nodes) else { return None };
        let (best, score) =
            (solver.stored_move(Attack::Promising, plies).map(MoveCode::code), Score::win_in(ply + plies));
        let depth = plies.min(MAX_DEPTH as usize) as u8;
        self.table.store(key, Entry { best, score: score.pack(ply), depth, bound: Bound::Lower, full_width: false });
        Some(score)
    }
}

/// Asks at the root, or after `first`, and gives a win as it is from the root. Its moves are of this kind of `attack`.
fn find_win<N: Node>(
    solver: &mut Solver<'_, '_, N>,
    first: Option<N::Move>,
    attack: Attack,
    ask: impl FnOnce(&mut Solver<'_, '_, N>) -> Verdict,
) -> Option<Win<N::Move>> {
    let win = |solver: &mut Solver<'_, '_, N>| {
        let Verdict::Win(plies) = ask(solver) else { return None };
        Some((plies, solver.line(attack, plies, false, NODES_FOR_A_LINE)))
    };
    match first {
        Some(mv) => solver.after(mv, win).map(|(plies, line)| (plies + 1, [vec![mv], line].concat())),
        None => win(solver),
    }
}

/// Puts a winning move first, if it is among the job's.
fn record_win<M: MoveCode>(moves: &mut [RootMove<M>], (plies, line): Win<M>) -> bool {
    let Some(index) = moves.iter().position(|root| Some(&root.mv) == line.first()) else { return false };
    let depth = moves[0].depth;
    moves[index].record(Score::win_in(plies), Bound::Lower, depth, &line[1..]);
    moves[..=index].rotate_right(1);
    true
}
