//! `bestmove match`.

use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::conditions::ConditionArgs;
use super::signals;
use crate::engine::registry;
use crate::lab::matches::openings::Opening;
use crate::lab::matches::{Calibration, Entrant, GameResult, Match, Sprt, Standings, schedule};

const ENTRANT_HELP: &str = "\
An entrant is words of the form key=value, and may have a name=NAME and plays_out=true:
  this build   algorithm, level, rating, threads (default 1), depth, nodes, time_ms, weights, tune.PARAMETER
  a service    url, and the same keys but weights and tune
  a program    protocol, command, option.NAME

Example:
  bestmove match --game jungle --games 20 -e name=new -e \"name=old protocol=uci command='./old engine uci'\"";

#[derive(clap::Args)]
#[command(after_help = ENTRANT_HELP)]
pub(super) struct Args {
    /// A player; give one for each seat, or more for all to play all
    #[arg(short, long = "entrant", value_name = "KEYS", required = true)]
    entrants: Vec<Entrant>,
    /// How many games, rounded up to whole rounds of seats
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[command(flatten)]
    conditions: ConditionArgs,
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
        let (openings, seats) = self.conditions.openings(|seats| (self.games as usize).div_ceil(seats))?;
        let entrants = self.entrants.len();
        ensure!(entrants >= seats, "the game has {seats} seats, so give at least {seats} entrants, not {entrants}");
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
        let (entrants, conditions) = (&self.entrants, self.conditions.conditions());
        let concurrency = self.conditions.concurrency(entrants.iter().map(Entrant::threads).fold(1, usize::max));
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
}
