//! `bestmove match`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::position::PositionArgs;
use super::signals;
use crate::engine::registry;
use crate::lab::matches::openings::{self, Balance, Opening};
use crate::lab::matches::{Calibration, Conditions, Entrant, GameResult, Match, Sprt, Standings, schedule};
use crate::search::Allowance;

const ENTRANT_HELP: &str = "\
An entrant is words of the form key=value, and may have a name=NAME and plays_out=true:
  this build   algorithm, level, threads (default 1), depth, nodes, time_ms, weights, tune.PARAMETER
  a service    url, and the same keys but weights and tune
  a program    protocol, command, option.NAME

Example:
  bestmove match --game jungle --games 20 -e name=new -e \"name=old protocol=uci command='./old engine uci'\"";

#[derive(clap::Args)]
#[command(after_help = ENTRANT_HELP)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// A player; give one for each seat, or more for all to play all
    #[arg(short, long = "entrant", value_name = "KEYS", required = true)]
    entrants: Vec<Entrant>,
    /// How many games, rounded up to whole rounds of seats
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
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
    /// How random openings are found to be balanced
    #[arg(long, value_name = "BY", default_value = "search", conflicts_with = "openings")]
    balance: Balance,
    /// Decides the random openings and the entrants' seeds
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Games at once [default: as many as the cores hold]
    #[arg(long, value_name = "N")]
    concurrency: Option<NonZeroUsize>,
    /// Stop once it is clear which of two Elo differences the first entrant is nearer to
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Write each game to this file, as a line of JSON
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Also print how positions turned out, by the expected score and the chance of a draw that this build gave them
    #[arg(long)]
    calibration: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (openings, seats) = self.openings()?;
        self.check_entrants(&openings[0])?;
        let pairings = schedule(self.entrants.len(), seats, self.games as usize);
        let create = |path: &PathBuf| File::create(path).with_context(|| format!("cannot write {}", path.display()));
        let mut file = self.save.as_ref().map(create).transpose()?;
        let cancelled = Arc::new(AtomicBool::new(false));
        let flag = cancelled.clone();
        signals::on_termination(move || flag.store(true, Relaxed))?;

        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left {msg}")?;
        let bar = ProgressBar::new(pairings.len() as u64).with_style(style);
        let (mut standings, mut saved) = (Standings::new(&self.entrants, seats), Ok(()));
        let mut calibration = self.calibration.then(Calibration::default);
        let (entrants, conditions, concurrency) = (&self.entrants, self.conditions(), self.concurrency());
        Match { entrants, openings: &openings, pairings: &pairings, conditions, concurrency }.play(
            &cancelled,
            |game| {
                standings.record(&game);
                calibration.iter_mut().for_each(|calibration| calibration.record(&game));
                if let GameResult::Forfeit(player, fault) = &game.result {
                    let name = &entrants[game.pairing.seats[player.index()]].name;
                    bar.suspend(|| eprintln!("round {}: {name} {fault}", game.pairing.round + 1));
                }
                if let Some(file) = &mut file {
                    saved = file.write_all(format!("{}\n", game.to_json(entrants)).as_bytes());
                }
                let lead = standings.lead();
                bar.set_message(lead.map(|lead| format!("({:.1}%)", lead.score * 100.0)).unwrap_or_default());
                bar.inc(1);
                let is_decided = self.sprt.zip(lead).is_some_and(|(sprt, lead)| sprt.decide(lead, seats).is_some());
                if is_decided || saved.is_err() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        bar.finish_and_clear();
        writeln!(io::stdout(), "{standings}; {} openings", openings.len())?;
        if let Some((sprt, lead)) = self.sprt.zip(standings.lead()) {
            writeln!(io::stdout(), "{}", sprt.summary(lead, seats))?;
        }
        calibration.map_or(Ok(()), |calibration| writeln!(io::stdout(), "{calibration}"))?;
        saved.context("cannot save a game")
    }

    /// The openings, and the number of seats that they all have.
    fn openings(&self) -> anyhow::Result<(Vec<Opening>, usize)> {
        let base = self.position.request();
        let seats = crate::engine::open(&base)?.players();
        let openings = match &self.openings {
            Some(path) => {
                let text = fs::read_to_string(path).map_err(anyhow::Error::from);
                text.and_then(|text| openings::read(&text, &base)).with_context(|| path.display().to_string())?
            }
            None => {
                let rounds = (self.games as usize).div_ceil(seats);
                openings::generate(&base, self.opening_plies, self.balance, rounds, self.seed)?
            }
        };
        let is_uniform = openings.iter().all(|opening| opening.session().players() == seats);
        ensure!(is_uniform, "some openings are not for {seats} players; set players in --rules");
        let entrants = self.entrants.len();
        ensure!(entrants >= seats, "the game has {seats} seats, so give at least {seats} entrants, not {entrants}");
        Ok((openings, seats))
    }

    /// Starts each entrant once, so that a mistyped command fails now instead of forfeiting every game.
    fn check_entrants(&self, opening: &Opening) -> anyhow::Result<()> {
        let game = registry::find(&opening.start.game)?;
        for entrant in &self.entrants {
            let starts = || entrant.start().and_then(|mut contestant| contestant.new_game(&opening.start));
            let checked = entrant.check(game).and_then(|()| starts().map_err(|fault| fault.to_string()));
            checked.map_err(|fault| anyhow!("{}: {fault}", entrant.name))?;
        }
        Ok(())
    }

    fn conditions(&self) -> Conditions {
        let per_move = Allowance::PerMove(Duration::from_millis(self.time_ms.get().into()));
        Conditions {
            allowance: self.clock.or(self.nodes.map(|nodes| Allowance::Nodes(nodes.get()))).unwrap_or(per_move),
            margin: Duration::from_millis(self.margin_ms.into()),
            max_plies: self.max_plies as usize,
            nodes_to_adjudicate: self.adjudicate.map(NonZeroU64::get),
            seed: self.seed,
        }
    }

    fn concurrency(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.entrants.iter().map(Entrant::threads).fold(1, usize::max);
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
