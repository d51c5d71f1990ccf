//! `bestmove calibrate`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;

use super::conditions::ConditionArgs;
use super::ordered::map_in_order;
use crate::engine::{Engine, ReviewRequest, mean_error, registry};
use crate::lab::matches::openings::Opening;
use crate::lab::matches::{Calibration, Conditions, Entrant, Match, PlayedGame, Standings, schedule};
use crate::lab::ratings::{self, NEAR, Sample};
use crate::search::Allowance;

/// Levels stop at their own budgets, which the clock must not cut.
const TIME_FOR_A_LEVEL: Duration = Duration::from_secs(10);

const EXAMPLE: &str = "\
The time or nodes apply to the games that measure `expected` and `draw`.

Example:
  bestmove calibrate --game jungle --nodes 10000 --max-plies 400";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(super) struct Args {
    /// Games between each level and the next, and as many at full strength
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..=100_000))]
    games: u32,
    /// How many games of each pair of levels are reviewed
    #[arg(long, value_name = "N", default_value_t = 10)]
    reviews: usize,
    /// A review's nodes for each move
    #[arg(long, value_name = "N", default_value = "50000")]
    review_nodes: NonZeroU64,
    #[command(flatten)]
    conditions: ConditionArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (openings, seats) = self.conditions.openings(|seats| (self.games as usize).div_ceil(seats))?;
        ensure!(seats == 2, "ratings are measured between two players, not {seats}");
        let (game, out) = (registry::find(&openings[0].start.game)?, &mut io::stdout());
        let (mut scores, mut samples) = ([0.0; 9], Vec::new());
        writeln!(out, "level  score against the one below")?;
        for (lower, score) in scores.iter_mut().enumerate() {
            let conditions =
                Conditions { allowance: Allowance::PerMove(TIME_FOR_A_LEVEL), ..self.conditions.conditions() };
            let (lead, games) =
                self.play([lower + 1, lower].map(|level| format!("level={level}")), &openings, conditions)?;
            *score = lead;
            samples.extend(self.review(&games, [lower + 1, lower])?);
            writeln!(out, "{:5}  {:.1}%", lower + 1, 100.0 * lead)?;
        }
        let mut calibration = Calibration::default();
        let (_, games) = self.play(["name=a", "name=b"].map(String::from), &openings, self.conditions.conditions())?;
        games.iter().for_each(|game| calibration.record(game));
        writeln!(out, "{calibration}")?;

        let fitted = ratings::fit(&scores, self.games as usize, &samples);
        let [now, then] = [game.ratings, &fitted].map(|ratings| 100.0 * ratings::share_near(ratings, &samples));
        let players = samples.len();
        writeln!(
            out,
            "of {players} reviewed players, {now:.0}% are rated within {NEAR}, and {then:.0}% with the new ratings"
        )?;
        let [given, drawn] = calibration.draws();
        writeln!(out, "\nTo update, in src/games/{}:", game.spec.id)?;
        writeln!(out, "  RATINGS: &{fitted:?}")?;
        writeln!(out, "  win_chance: multiply the scale by {:.2}", calibration.best_factor())?;
        Ok(writeln!(out, "  draw_rate: move it by about {:+.2}", drawn - given)?)
    }

    /// The first entrant's score, and the games in the order of their openings.
    fn play(&self, keys: [String; 2], openings: &[Opening], conditions: Conditions) -> Result<(f64, Vec<PlayedGame>)> {
        let entrants: Vec<Entrant> =
            keys.iter().map(|keys| keys.parse()).collect::<Result<_, String>>().map_err(|fault| anyhow!(fault))?;
        let (entrants, pairings) = (&entrants[..], &schedule(2, 2, self.games as usize)[..]);
        let (mut standings, mut games) = (Standings::new(entrants, 2), Vec::new());
        let (bar, concurrency) = (ProgressBar::new(pairings.len() as u64), self.conditions.concurrency(1));
        Match { entrants, openings, pairings, conditions, concurrency }.play(&AtomicBool::new(false), |game| {
            standings.record(&game);
            games.push(game);
            bar.inc(1);
            ControlFlow::Continue(())
        });
        bar.finish_and_clear();
        games.sort_by_key(|game| (game.pairing.round, game.pairing.seats[0]));
        Ok((standings.lead().context("no game was played out")?.score, games))
    }

    /// `levels` are those of the two entrants. The openings are left out, since no level chose them.
    fn review(&self, games: &[PlayedGame], levels: [usize; 2]) -> Result<Vec<Sample>> {
        let review = |game: &PlayedGame| {
            let (Opening { start, moves }, opening) = (&game.record, game.opening_plies);
            let start = Opening { start: start.clone(), moves: moves[..opening].to_vec() }.session().state(false);
            let nodes = Some(self.review_nodes.get() * (moves.len() - opening).max(1) as u64);
            let request = ReviewRequest { nodes, ..ReviewRequest::new(Opening::request(&start, &moves[opening..])) };
            let moves = Engine::default().with_max_time(Duration::MAX).review(&request)?.moves;
            let sample = |(player, &entrant): (u8, &usize)| {
                Some(Sample {
                    level: levels[entrant],
                    error: mean_error(moves.iter().filter(|mv| mv.player == player))?,
                })
            };
            anyhow::Ok((1..).zip(&game.pairing.seats).filter_map(sample).collect::<Vec<_>>())
        };
        let (mut samples, threads) = (Vec::new(), self.conditions.concurrency(1));
        map_in_order(games.iter().take(self.reviews), threads, review, |found| {
            found.map(|found| samples.extend(found))
        })?;
        Ok(samples)
    }
}
