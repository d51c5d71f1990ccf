//! A cut-off player's longest path, and what it proves in a duel.

use super::arena::{Arena, ME};
use super::chambers::chamber_bound;
use super::limits_to_confirm;
use super::vigil::{Crash, Vigil};
use crate::game::mix;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::{Direction, Point};
use crate::search::beam::{self, Longest, Solitaire};
use crate::search::{Algorithm, Evaluator, Job, Judgement, Limits, Node, Report, Settings, StoppedBy, Verdict};

/// A head, and the cells that it can still reach.
#[derive(Clone)]
pub(super) struct Fill<C> {
    pub region: C,
    pub head: Point,
}

impl<C: Cells> Fill<C> {
    #[inline(always)]
    pub fn new(free: C, head: Point) -> Self {
        Self { region: free.reached_from(head), head }
    }
}

impl<C: Cells> Solitaire for Fill<C> {
    type Move = Direction;

    #[inline(always)]
    fn for_each_successor(&self, mut visit: impl FnMut(Direction, Self)) {
        for direction in Direction::ALL {
            let head = self.head.step(direction);
            if self.region.contains(head) {
                visit(direction, Self::new(self.region - C::only(head), head));
            }
        }
    }

    fn bound(&self) -> usize {
        chamber_bound(&self.region, self.head) as usize
    }

    /// A compact region, which hugging the walls leaves, is the likeliest to be filled to its bound.
    #[inline(always)]
    fn promise(&self) -> i32 {
        self.region.links() - 2 * self.region.len()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        (0..C::LARGEST.height as u8).fold(mix(self.head.index() as u64), |key, y| mix(key ^ self.region.row(y)))
    }
}

/// Searches for the mover's longest path, with rivals as obstacles until one crashes.
pub(super) fn longest_path<C: Cells>(arena: &Arena<C>, job: &Job<'_, Direction>) -> Report<Direction> {
    let fill = Fill::new(arena.free, arena.heads[ME]);
    let mine = match Crash::awaited(arena, &fill) {
        Some(crash) => beam::longest(&Vigil::new(fill, &crash), job.moves, job.settings),
        None => beam::longest(&fill, job.moves, job.settings),
    };
    let value = arena.evaluate(&mut Evaluator::for_search(arena, &job.settings));
    let mut report = Report {
        line: vec![mine.path.first().copied().unwrap_or(job.moves[0])],
        judgement: Judgement::Estimate { value, expected: arena.win_chance(value) },
        algorithm: Algorithm::Beam,
        depth: mine.path.len() as u32,
        nodes: mine.nodes,
        threads: 1,
        stopped_by: mine.stopped_by,
    };
    if arena.analysis.race.is_some() {
        judge_race(arena, job, &mine, &mut report);
    } else if mine.bound == 0 && arena.is_crowded() && !arena.rules.simultaneous {
        report.judgement = Judgement::Out;
    }
    if report.stopped_by == StoppedBy::Done && !matches!(report.judgement, Judgement::Estimate { .. }) {
        report.stopped_by = StoppedBy::Proof;
    }
    report
}

/// A result is proven if one side's path, as found, beats the other's bound.
fn judge_race<C: Cells>(
    arena: &Arena<C>,
    job: &Job<'_, Direction>,
    mine: &Longest<Direction>,
    report: &mut Report<Direction>,
) {
    let rival = Fill::new(arena.free, arena.heads[1]);
    let theirs = limits_to_confirm(job.settings.limits, mine.nodes).map(|limits| {
        // Only the proof is at stake, so a few passes must do.
        let nodes = limits.nodes.map(|nodes| nodes.min(3_000));
        beam::longest(&rival, &Direction::ALL, Settings { limits: Limits { nodes, ..limits }, ..job.settings })
    });
    let (their_path, their_bound) =
        theirs.as_ref().map_or_else(|| (&[][..], rival.bound()), |theirs| (&theirs.path, theirs.bound));
    report.nodes += theirs.as_ref().map_or(0, |theirs| theirs.nodes);

    let worst = arena.race(mine.path.len() as i32, their_bound as i32);
    let best = arena.race(mine.bound as i32, their_path.len() as i32);
    report.judgement = match (worst, best) {
        (Verdict::Win(plies), _) => Judgement::Win(plies),
        (_, Verdict::Loss(plies)) => Judgement::Loss(plies),
        (Verdict::Draw, Verdict::Draw) => Judgement::Draw,
        _ => {
            let value = arena.value_of_race(mine.bound as i32, their_bound as i32);
            Judgement::Estimate { value, expected: arena.win_chance(value) }
        }
    };
    let replies = their_path.iter().zip(mine.path.iter().skip(1)).flat_map(|(&theirs, &mine)| [theirs, mine]);
    report.line.extend(replies.take(LONGEST_LINE));
}

/// A whole fill may have thousands of moves, which no reader wants.
const LONGEST_LINE: usize = 60;
