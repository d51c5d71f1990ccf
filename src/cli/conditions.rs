//! The flags that say how games between engines are played.

use std::fs;
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};

use super::position::PositionArgs;
use crate::lab::matches::Conditions;
use crate::lab::matches::openings::{self, Balance, Opening};
use crate::search::Allowance;

#[derive(clap::Args)]
pub(super) struct ConditionArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// Milliseconds for each move
    #[arg(long, value_name = "N", default_value = "100", group = "allowance")]
    time_ms: NonZeroU32,
    /// Or seconds for each game, and seconds added after each move
    #[arg(long, value_name = "BASE+INCREMENT", value_parser = read_clock, group = "allowance")]
    clock: Option<Allowance>,
    /// Or nodes for each move
    #[arg(long, value_name = "N", group = "allowance")]
    nodes: Option<NonZeroU64>,
    /// A move that is later than this forfeits
    #[arg(long, value_name = "N", default_value_t = 1000)]
    margin_ms: u32,
    /// A game of this many plies is drawn
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=5000))]
    max_plies: u32,
    /// End a game once a search of this many nodes proves who wins it, unless the winner has plays_out=true
    #[arg(long, value_name = "NODES")]
    adjudicate: Option<NonZeroU64>,
    /// One opening on each line: moves, or a JSON request [default: random, balanced ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The length of random openings [default: the game's own]
    #[arg(long, value_name = "N", conflicts_with = "openings")]
    opening_plies: Option<usize>,
    /// Which random openings are kept
    #[arg(long, value_name = "BY", default_value = "search", conflicts_with = "openings")]
    balance: Balance,
    /// Decides the random openings and the entrants' seeds
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Games at once [default: as many as the cores hold]
    #[arg(long, value_name = "N")]
    concurrency: Option<NonZeroUsize>,
}

impl ConditionArgs {
    /// The openings, and the number of seats that they all have. `rounds` says how many are wanted for so many seats.
    pub fn openings(&self, rounds: impl FnOnce(usize) -> usize) -> anyhow::Result<(Vec<Opening>, usize)> {
        let base = self.position.request();
        let seats = crate::engine::open(&base)?.players();
        let openings = match &self.openings {
            Some(path) => {
                let text = fs::read_to_string(path).map_err(anyhow::Error::from);
                text.and_then(|text| openings::read(&text, &base)).with_context(|| path.display().to_string())?
            }
            None => openings::generate(&base, self.opening_plies, self.balance, rounds(seats), self.seed)?,
        };
        let is_uniform = openings.iter().all(|opening| opening.session().players() == seats);
        ensure!(is_uniform, "some openings are not for {seats} players; set players in --rules");
        Ok((openings, seats))
    }

    pub fn conditions(&self) -> Conditions {
        let per_move = Allowance::PerMove(Duration::from_millis(self.time_ms.get().into()));
        Conditions {
            allowance: self.clock.or(self.nodes.map(|nodes| Allowance::Nodes(nodes.get()))).unwrap_or(per_move),
            margin: Duration::from_millis(self.margin_ms.into()),
            max_plies: self.max_plies as usize,
            nodes_to_adjudicate: self.adjudicate.map(NonZeroU64::get),
            seed: self.seed,
        }
    }

    /// How many games to play at once, if each takes so many threads.
    pub fn concurrency(&self, threads: usize) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.concurrency.map_or((cores / threads).max(1), NonZeroUsize::get)
    }
}

fn read_clock(text: &str) -> Result<Allowance, String> {
    let seconds = |text: &str| {
        text.trim().parse().ok().filter(|seconds| (0.0..1e7).contains(seconds)).map(Duration::from_secs_f64)
    };
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    match (seconds(base), seconds(increment)) {
        (Some(left), Some(increment)) if !left.is_zero() => Ok(Allowance::Clock { left, increment, moves_to_go: None }),
        _ => Err("write seconds, such as 10+0.1".to_owned()),
    }
}
