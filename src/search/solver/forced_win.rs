//! The whole question of a forced win: whether there is one, the shortest, its line, and every move that wins.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::ladder::Ladder;
use super::{ANY_LENGTH, Aids, Attack, Clock, Solver, SolverBudget, Stacks, Verdict};
use crate::common::MoveCode;
use crate::network::Evaluator;
use crate::scheduling::Lease;
use crate::search::counter::NodeCounter;
use crate::search::helpers::HelperThreads;
use crate::search::probe::Prober;
use crate::search::{Budget, Limits, Node, Report, RootScore, Settings, StoppedBy, metering};

/// A try for a shorter win is given up after one of so many parts of the limits.
const PARTS: usize = 4;
/// A line may take so many nodes, or as many as the search did. Most need few. They do not count against the limit.
const FEWEST_NODES_FOR_A_LINE: u64 = 50_000;
/// The solver and the game's own search each have so many at first, and then so many times more at each turn.
const NODES_OF_FIRST_TURN: u64 = 20_000;
const GROWTH_OF_TURNS: u64 = 3;
/// For a win that was found at the last moment.
const GRACE: Duration = Duration::from_millis(2);

#[derive(Clone, Copy)]
pub(crate) struct Question {
    pub attack: Attack,
    pub plies: usize,
    pub all_moves: bool,
}

/// Its moves are codes.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub verdict: Verdict,
    pub is_shortest: bool,
    pub line: Vec<u32>,
    /// Winning first moves with their plies, the quickest first.
    pub moves: Vec<(u32, usize)>,
    pub has_all_moves: bool,
    /// No win is this short.
    pub safe_plies: usize,
    pub nodes: u64,
    pub threads: usize,
    pub stopped_by: StoppedBy,
}

/// Whoever has asked.
#[derive(Clone, Copy)]
pub(crate) struct Asker<'a> {
    /// Hears of the first win, and of each shorter one.
    pub progress: &'a dyn Fn(&Answer),
    /// Runs the game's own search for so many nodes. Its evaluation leads it to quiet wins that proof numbers miss, so
    /// the two take turns on a hard question.
    pub search: Option<&'a dyn Fn(u64) -> Report<u32>>,
}

/// Answers for the side to move in an unfinished game.
pub(crate) fn solve<N: Node>(
    root: &N,
    question: Question,
    drawing: &[u64],
    settings: Settings<'_>,
    asker: Asker<'_>,
) -> Answer {
    let (budget, prober) = (Budget::new(settings), Prober::new(root, settings));
    let shared = Shared { root, question, drawing, settings, budget: &budget, prober, plies: AtomicUsize::new(0) };
    thread::scope(|scope| {
        let (mut helpers, shared) = (HelperThreads::new(scope, &budget), &shared);
        let mut leader = Thread::new(shared, None, 0);
        let mut answer =
            leader.lead(&mut || helpers.spawn(move |core, seed| Thread::new(shared, Some(core), seed).help()), asker);
        helpers.join();
        (answer.nodes, answer.threads) = (budget.nodes(), budget.threads());
        answer
    })
}

struct Shared<'a, N> {
    root: &'a N,
    question: Question,
    drawing: &'a [u64],
    settings: Settings<'a>,
    budget: &'a Budget<'a>,
    prober: Option<Prober<'a, N>>,
    /// The bound that the leader is working on, or 0 if it needs no help.
    plies: AtomicUsize,
}

struct Thread<'a, N> {
    shared: &'a Shared<'a, N>,
    node: N,
    evaluator: Evaluator<'a>,
    counter: NodeCounter<'a>,
    stacks: Stacks,
}

impl<'a, N: Node> Thread<'a, N> {
    fn new(shared: &'a Shared<'a, N>, core: Option<Lease<'a>>, seed: usize) -> Self {
        Self {
            shared,
            node: metering::metered(shared.root),
            evaluator: shared.settings.evaluator(shared.root),
            counter: NodeCounter::new(shared.budget, core, N::POLL_INTERVAL),
            stacks: Stacks { seed: seed as u64, ..Stacks::default() },
        }
    }

    /// Its work counts against the search's limits, unless it has a `clock` of its own.
    fn solver<'s>(&'s mut self, clock: Option<&'s mut dyn Clock>) -> Solver<'s, 'a, N> {
        let Shared { root, drawing, settings, prober, .. } = self.shared;
        let aids = Aids { table: settings.table, evaluator: &mut self.evaluator, prober: prober.as_ref() };
        Solver::new(&mut self.node, root.side(), drawing, clock.unwrap_or(&mut self.counter), &mut self.stacks)
            .with(aids)
    }

    /// Works on the leader's question, and leaves what it finds in the table.
    fn help(mut self) {
        let (shared, mut solver) = (self.shared, self.solver(None));
        let plies = shared.plies.load(Relaxed);
        let mut ladder = Ladder::new(shared.root, shared.question.attack, plies);
        while plies > 0 && shared.plies.load(Relaxed) == plies && ladder.climb(&mut solver, u64::MAX).is_none() {}
        self.counter.book();
    }

    fn lead(&mut self, start_helpers: &mut dyn FnMut(), asker: Asker<'_>) -> Answer {
        let Shared { question, settings, budget, .. } = *self.shared;
        let span = Span::of(settings.limits);
        let mut answer = Answer {
            verdict: Verdict::Unknown,
            is_shortest: false,
            line: Vec::new(),
            moves: Vec::new(),
            has_all_moves: false,
            safe_plies: 0,
            nodes: 0,
            threads: 1,
            stopped_by: StoppedBy::Proof,
        };
        self.decide(&mut answer, start_helpers, asker);
        answer.has_all_moves = answer.verdict == Verdict::NoWin;
        while let Verdict::Win(plies) = answer.verdict {
            (answer.nodes, answer.threads) = (budget.nodes(), budget.threads());
            (asker.progress)(&answer);
            let mut ladder = Ladder::new(self.shared.root, question.attack, plies - 1);
            let shorter = self.settle(&mut ladder, span, start_helpers).unwrap_or(Verdict::Unknown);
            answer.safe_plies = answer.safe_plies.max(ladder.safe_plies);
            if let Verdict::Win(plies) = shorter {
                self.play_out(&mut answer, plies);
                continue;
            } else if shorter == Verdict::NoWin {
                (answer.is_shortest, answer.safe_plies) = (true, plies - 1);
                self.play_out(&mut answer, plies);
            }
            if question.all_moves {
                self.list_wins(&mut answer, span);
            }
            break;
        }
        if answer.verdict == Verdict::Unknown
            || (question.all_moves && !answer.has_all_moves)
            || budget.stopped_by() == Some(StoppedBy::Shutdown)
        {
            answer.stopped_by = budget.stopped_by().unwrap_or(StoppedBy::Done);
        }
        answer
    }

    /// Gives the answer its first verdict, and with a win its line.
    fn decide(&mut self, answer: &mut Answer, start_helpers: &mut dyn FnMut(), asker: Asker<'_>) {
        let Shared { root, question, budget, .. } = *self.shared;
        let (mut ladder, mut nodes) = (Ladder::new(root, question.attack, question.plies), NODES_OF_FIRST_TURN);
        answer.verdict = loop {
            let turn = Span { time: Duration::MAX, nodes: asker.search.map_or(u64::MAX, |_| nodes) };
            let verdict = self.settle(&mut ladder, turn, start_helpers);
            let left = budget.spend(0).min(nodes);
            let Some(search) = asker.search.filter(|_| verdict.is_none() && left > 0) else {
                break verdict.unwrap_or(Verdict::Unknown);
            };
            let report = search(left);
            budget.book(report.nodes);
            match report.score {
                RootScore::Win(plies) if plies <= question.plies => {
                    budget.note_proof();
                    (answer.verdict, answer.safe_plies) = (Verdict::Win(plies), ladder.safe_plies);
                    (answer.moves, answer.line) = (vec![(report.line[0], plies)], report.line);
                    return;
                }
                RootScore::Loss(_) | RootScore::Draw => break Verdict::NoWin,
                _ => nodes = nodes.saturating_mul(GROWTH_OF_TURNS),
            }
        };
        answer.safe_plies = if ladder.safe_plies < ANY_LENGTH { ladder.safe_plies } else { 0 };
        if let Verdict::Win(plies) = answer.verdict {
            self.play_out(answer, plies);
        }
    }

    /// Works on a ladder's question. `None` if the span ends first.
    fn settle(&mut self, ladder: &mut Ladder, span: Span, start_helpers: &mut dyn FnMut()) -> Option<Verdict> {
        let (shared, began, mut solver) = (self.shared, Instant::now(), self.solver(None));
        shared.plies.store(ladder.plies, Relaxed);
        let verdict = loop {
            match ladder.climb(&mut solver, u64::MAX) {
                None if began.elapsed() <= span.time && solver.nodes() < span.nodes => start_helpers(),
                verdict => break verdict,
            }
        };
        if verdict.is_some() {
            shared.plies.store(0, Relaxed);
        }
        self.counter.book();
        verdict
    }

    /// Gives the answer the line of its win, unless the time is too short for one that is whole, and it has another.
    fn play_out(&mut self, answer: &mut Answer, plies: usize) {
        let Shared { question, settings, budget, .. } = *self.shared;
        budget.note_proof();
        answer.verdict = Verdict::Win(plies);
        let nodes = budget.nodes().max(FEWEST_NODES_FOR_A_LINE);
        let deadline = settings.limits.deadline.unwrap_or_else(|| Instant::now() + Duration::from_secs(3_600));
        let mut clock = SolverBudget {
            steps: nodes as usize,
            deadline: deadline.max(Instant::now() + GRACE),
            control: settings.control,
        };
        metering::renew(self.node.meter());
        let line = self.solver(Some(&mut clock)).line(question.attack, plies, answer.is_shortest, nodes);
        if !answer.is_shortest || line.len() >= answer.line.len() {
            answer.line = line.into_iter().map(MoveCode::code).collect();
        }
        answer.moves = answer.line.iter().take(1).map(|&code| (code, plies)).collect();
    }

    /// Asks of each move by turns, first whether it wins, and then whether it wins sooner.
    fn list_wins(&mut self, answer: &mut Answer, span: Span) {
        let Shared { root, question, .. } = *self.shared;
        let ladder = |plies: usize| Ladder::new(root, question.attack, plies);
        let is_other = |mv: &N::Move| Some(&mv.code()) != answer.line.first();
        let mut open: Vec<_> =
            self.node.moves().into_iter().filter(is_other).map(|mv| (mv, None, ladder(question.plies - 1))).collect();
        let (mut solver, mut wins, mut is_complete) = (self.solver(None), answer.moves.clone(), true);
        let mut shortening_since = None;
        while !open.is_empty() {
            open.retain_mut(|(mv, plies, asked)| match solver.after(*mv, |solver| asked.climb(solver, u64::MAX)) {
                None => true,
                Some(Verdict::Win(rest)) if rest > answer.safe_plies => {
                    (*plies, *asked) = (Some(rest + 1), ladder(rest - 1));
                    true
                }
                Some(verdict) => {
                    let found = if let Verdict::Win(rest) = verdict { Some(rest + 1) } else { *plies };
                    is_complete &= found.is_some() || verdict == Verdict::NoWin;
                    wins.extend(found.map(|plies| (mv.code(), plies)));
                    false
                }
            });
            if open.iter().all(|(_, plies, _)| plies.is_some()) {
                let (time, nodes) = *shortening_since.get_or_insert((Instant::now(), solver.nodes()));
                if time.elapsed() > span.time || solver.nodes() - nodes > span.nodes {
                    wins.extend(open.drain(..).filter_map(|(mv, plies, _)| Some((mv.code(), plies?))));
                }
            }
        }
        self.counter.book();
        wins.sort_by_key(|&(_, plies)| plies);
        if let Some(&(_, plies)) = wins.first().filter(|&&(code, _)| Some(&code) != answer.line.first())
            && self.solver(None).find(question.attack, plies, span.nodes.min(FEWEST_NODES_FOR_A_LINE))
                == Verdict::Win(plies)
        {
            self.play_out(answer, plies);
        }
        (answer.moves, answer.has_all_moves) = (wins, is_complete);
    }
}

/// What one turn, or one try for a shorter win, may take.
#[derive(Clone, Copy)]
struct Span {
    time: Duration,
    nodes: u64,
}

impl Span {
    fn of(limits: Limits) -> Self {
        let Limits { deadline, nodes, .. } = limits.part(PARTS);
        Self {
            time: deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now())),
            nodes: nodes.unwrap_or(u64::MAX),
        }
    }
}
