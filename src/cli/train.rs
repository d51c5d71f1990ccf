//! `bestmove train`.

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value};

use super::position::read_rules;
use crate::engine::PositionRequest;
use crate::lab::endgames::Endgames;
use crate::lab::train::{RunDirectory, Summary, Training, TrainingConfig};
use crate::search::learned::Model;

const EXAMPLE: &str = "\
Example:
  bestmove train --game tak --dir tak5 --rounds 4
  bestmove train --game tak --dir tak5 --rounds 8 --games 4000 --network
  bestmove match --game tak -e \"name=new weights=tak5/best.weights\" -e name=embedded";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(super) struct Args {
    /// The game's id
    #[arg(long)]
    game: String,
    /// The game's options, as a JSON object; repeat it to play under several in turn
    #[arg(long, value_name = "JSON", value_parser = read_rules)]
    rules: Vec<Map<String, Value>>,
    /// Where games and weights go. A training that is there already goes on
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    /// Weights to start from, which may be for another size of the game [default: none]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Let the tablebases in this directory play the games, from random endgames
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Such an endgame's win, or in a drawn one its slowest loss, takes at least this many plies
    #[arg(long, value_name = "N", default_value_t = 15, requires = "tables")]
    min_plies: usize,
    /// The rounds to have done in all
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZeroUsize,
    /// The games of self-play in each round
    #[arg(long, value_name = "N", default_value_t = 500)]
    games: usize,
    /// The nodes for each move
    #[arg(long, value_name = "N", default_value = "500")]
    nodes: NonZeroU64,
    /// A game is cut off after this many plies
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=5000))]
    max_plies: u32,
    /// Beside each position of a game, also search the one after a beginner's move
    #[arg(long)]
    asides: bool,
    /// Learn from the games of this many of the latest rounds
    #[arg(long, value_name = "N", default_value = "3")]
    window: NonZeroUsize,
    /// How much a position learns from the rest of its game rather than from its own search, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0.9", value_parser = read_share)]
    lambda: f32,
    /// The passes over the games
    #[arg(long, value_name = "N", default_value = "6")]
    epochs: NonZeroUsize,
    /// Fit a network on top of the features' own weights
    #[arg(long)]
    network: bool,
    /// Fit from the best model so far rather than from zero
    #[arg(long)]
    fine_tune: bool,
    /// The games of the match that each new model must win
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    gate_games: u32,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The threads to use, which do not change the result [default: one for each core]
    #[arg(long, env = "BESTMOVE_THREADS", value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let config = self.config()?;
        let target = config.target()?;
        let directory = RunDirectory::open(&self.dir)?;
        let best = directory.best();
        rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get)).build_global()?;
        let progress =
            ProgressBar::new(0).with_style(ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left")?);

        writeln!(io::stdout(), "round  positions   error  held out  first choices   match")?;
        let mut training = Training::new(config, target, directory)?;
        for round in 1..=self.rounds.get() {
            let summary = training.round(round, &progress).inspect_err(|_| progress.finish_and_clear())?;
            progress.suspend(|| writeln!(io::stdout(), "{round:5}  {}", row(&summary)))?;
        }
        progress.finish_and_clear();
        Ok(writeln!(io::stdout(), "The best model of {} is {}", target.spec.name, best.display())?)
    }

    fn config(&self) -> anyhow::Result<TrainingConfig> {
        let start =
            |rules: &Map<String, Value>| PositionRequest { rules: rules.clone(), ..PositionRequest::new(&self.game) };
        Ok(TrainingConfig {
            starts: if self.rules.is_empty() {
                vec![start(&Map::new())]
            } else {
                self.rules.iter().map(start).collect()
            },
            ancestor: self.from.as_deref().map(Model::read).transpose().map_err(anyhow::Error::msg)?,
            endgames: self.tables.as_deref().map(Endgames::open).transpose()?,
            min_plies: self.min_plies,
            command: self.command()?,
            games: self.games,
            nodes: self.nodes.get(),
            max_plies: self.max_plies as usize,
            has_asides: self.asides,
            window: self.window.get(),
            lambda: self.lambda,
            epochs: self.epochs.get(),
            has_network: self.network,
            fine_tunes: self.fine_tune,
            gate_games: self.gate_games as usize,
            seed: self.seed,
        })
    }

    /// The command with all that decides its result, and nothing that belongs to one machine.
    fn command(&self) -> anyhow::Result<String> {
        let Self { rounds, games, nodes, max_plies, window, lambda, epochs, gate_games, seed, .. } = self;
        let mut command = format!("bestmove train --game {}", shlex::try_quote(&self.game)?);
        for rules in &self.rules {
            command += &format!(" --rules {}", shlex::try_quote(&serde_json::to_string(rules)?)?);
        }
        if let Some(name) = self.from.as_ref().and_then(|path| path.file_name()) {
            command += &format!(" --from {}", shlex::try_quote(&name.to_string_lossy())?);
        }
        if self.tables.is_some() {
            command += &format!(" --tables tables --min-plies {}", self.min_plies);
        }
        let switches = [(self.network, " --network"), (self.asides, " --asides"), (self.fine_tune, " --fine-tune")];
        let switches: String = switches.into_iter().filter_map(|(is_on, flag)| is_on.then_some(flag)).collect();
        Ok(format!(
            "{command} --rounds {rounds} --games {games} --nodes {nodes} --max-plies {max_plies} --window {window} \
            --lambda {lambda} --epochs {epochs}{switches} --gate-games {gate_games} --seed {seed}"
        ))
    }
}

fn read_share(text: &str) -> Result<f32, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or_else(|| "write a number from 0 to 1".to_owned())
}

fn row(summary: &Summary) -> String {
    let Summary { positions, error, held_out_error, first_choices, score, is_kept, .. } = summary;
    let first_choices = first_choices.map_or("-".to_owned(), |share| format!("{:.1}%", 100.0 * share));
    let fate = if *is_kept { "kept" } else { "dropped" };
    format!("{positions:9}  {error:6.4}  {held_out_error:8.4}  {first_choices:>13}  {:5.1}%  {fate}", 100.0 * score)
}
