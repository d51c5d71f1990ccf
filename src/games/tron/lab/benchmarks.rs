//! Benchmarks of the Voronoi evaluation and of fills, on positions from seeded self-play.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::SeedableRng;

use super::starts;
use crate::common::{GivenRules, Notation, Position, Rng, Start};
use crate::cpu::{Cpu, with_best_cpu};
use crate::games::tron::board::Tron;
use crate::games::tron::cells::{Cells, Small};
use crate::games::tron::direction::Direction;
use crate::games::tron::strategy::fill::Fill;
use crate::games::tron::strategy::state::TronNode;
use crate::games::tron::strategy::territory::chambers::chamber_bound;
use crate::games::tron::strategy::territory::paths::checkerboard_bound;
use crate::games::tron::strategy::territory::voronoi;
use crate::scheduling::Cores;
use crate::search::{Job, Limits, Playable, Settings, TranspositionTable, beam};

const GAMES: usize = 30;
const NODES_PER_MOVE: u64 = 3_000;
const TIME_PER_FILL: Duration = Duration::from_millis(100);
const SMALLEST_FILL: i32 = 101;

pub(crate) fn all() -> Vec<String> {
    let mut rng = Rng::seed_from_u64(1);
    let start = Tron::set_up(Start::Initial, &GivenRules::default()).expect("the default rules are valid");
    let games: Vec<Vec<TronNode<Small>>> =
        (0..GAMES).map(|_| play_until_separated(starts::random(&start, &mut rng))).collect();
    let middlegames: Vec<_> = games.iter().flat_map(|game| &game[game.len() / 4..game.len() * 3 / 4]).collect();
    vec![
        with_best_cpu!(|cpu| voronoi_rate(cpu, &middlegames)),
        fill_quality(games.iter().filter_map(|game| game.last())),
    ]
}

fn play_until_separated(mut tron: Tron) -> Vec<TronNode<Small>> {
    let (table, cores) = (TranspositionTable::new(1 << 20), Cores::new(1));
    let settings = Settings::new(Limits { nodes: Some(NODES_PER_MOVE), ..Limits::NONE }, &table, &cores);
    let mut positions = vec![TronNode::new(&tron, tron.mover)];
    while positions.last().is_some_and(|node| !node.is_cut_off()) {
        tron.play(tron.think(&Job { moves: &tron.moves(), drawing: &[], settings, progress: &|_| () }).line[0]);
        positions.push(TronNode::new(&tron, tron.mover));
    }
    positions
}

fn voronoi_rate(cpu: impl Cpu, positions: &[&TronNode<Small>]) -> String {
    const EVALUATIONS: usize = 2_000_000;
    let began = Instant::now();
    cpu.run(
        #[inline(always)]
        || {
            for node in positions.iter().cycle().take(EVALUATIONS) {
                let [mine, theirs] =
                    voronoi::of_two(node.free, [Small::only(node.heads[0]), Small::only(node.heads[1])], true);
                black_box(mine.len() - theirs.len());
            }
        },
    );
    let rate = EVALUATIONS as f64 / began.elapsed().as_secs_f64();
    format!("{rate:.0} plain Voronoi evaluations a second, over {} middlegames", positions.len())
}

fn fill_quality<'a>(endings: impl Iterator<Item = &'a TronNode<Small>>) -> String {
    let regions =
        endings.flat_map(|node| [0, 1].map(|seat| (node.free.reached_from(node.heads[seat]), node.heads[seat])));
    let shares: Vec<[f64; 2]> = regions
        .filter(|(region, _)| region.len() >= SMALLEST_FILL)
        .map(|(region, head)| {
            let (table, cores) = (TranspositionTable::new(1 << 20), Cores::new(1));
            let limits = Limits { deadline: Some(Instant::now() + TIME_PER_FILL), ..Limits::NONE };
            let path =
                beam::longest(&Fill::new(region, head), &Direction::ALL, Settings::new(limits, &table, &cores)).path;
            [checkerboard_bound(region, head), chamber_bound(&region, head)]
                .map(|bound| path.len() as f64 / f64::from(bound))
        })
        .collect();
    let [checkerboard, chambers] =
        [0, 1].map(|bound| 100.0 * shares.iter().map(|share| share[bound]).sum::<f64>() / shares.len() as f64);
    format!(
        "{} fills reach {checkerboard:.2}% of the checkerboard bound, and {chambers:.2}% of the chamber bound",
        shares.len()
    )
}
