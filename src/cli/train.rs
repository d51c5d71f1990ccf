//! `bestmove train`.

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};

use super::learning::{
    PlayArgs, ThreadArgs, check_width, error_columns, file_flag, read_share, read_weights, read_width,
};
use crate::lab::fit::TargetMix;
use crate::lab::train::{RunDirectory, Summary, Training, TrainingConfig};

const EXAMPLE: &str = "\
Example:
  bestmove train --game tak --dir tak5 --rounds 4
  bestmove train --game tak --dir tak5 --rounds 8 --games 4000 --network
  bestmove match --game tak -e \"name=new weights=tak5/best.weights\" -e name=embedded";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(super) struct Args {
    #[command(flatten)]
    play: PlayArgs,
    /// Where games and weights go. A training that is there already goes on
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    /// Weights to start from, which may be for another size of the game [default: none]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The rounds to have done in all
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZeroUsize,
    /// The games of self-play in each round
    #[arg(long, value_name = "N", default_value_t = 500)]
    games: usize,
    /// The nodes after which a search starts no deeper iteration
    #[arg(long, value_name = "N", default_value = "500")]
    nodes: NonZeroU64,
    /// Beside each position of a game, also search a side position: the one after a poor move
    #[arg(long)]
    asides: bool,
    /// Learn from the games of this many of the latest rounds
    #[arg(long, value_name = "N", default_value = "3")]
    window: NonZeroUsize,
    /// How much of a position's score is replaced by the next position's, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0.9", value_parser = read_share)]
    lambda: f32,
    /// The share of the game's result in a position's target, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0.15", value_parser = read_share)]
    result_weight: f32,
    /// The passes over the games
    #[arg(long, value_name = "N", default_value = "6")]
    epochs: NonZeroUsize,
    /// Fit a network on top of the features' own weights
    #[arg(long)]
    network: bool,
    /// That network's width [default: the best model's, or else 64, and 32 in Gomoku]
    #[arg(long, value_name = "N", value_parser = read_width)]
    width: Option<usize>,
    /// Fit from the best model so far rather than from zero
    #[arg(long)]
    fine_tune: bool,
    /// The games of the match that each new model must win
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    gate_games: u32,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let play = self.play.config(self.nodes, self.asides.into())?;
        let (ancestor, target) = (read_weights(self.from.as_deref())?, play.target()?);
        check_width(target.spec, self.width)?;
        let width = self.width.or((!self.network && !target.spec.is_convolutional).then_some(0));
        let config = TrainingConfig {
            play,
            ancestor,
            command: self.command(width)?,
            games: self.games,
            window: self.window.get(),
            mix: TargetMix { lambda: self.lambda, result_weight: self.result_weight },
            epochs: self.epochs.get(),
            width,
            fine_tunes: self.fine_tune,
            gate_games: self.gate_games as usize,
            seed: self.seed,
        };
        let directory = RunDirectory::open(&self.dir)?;
        let best = directory.best();
        self.threads.start()?;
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

    /// The command with all that decides its result, and nothing that belongs to one machine.
    fn command(&self, width: Option<usize>) -> anyhow::Result<String> {
        let Self { rounds, games, nodes, window, lambda, result_weight, epochs, gate_games, seed, .. } = self;
        let (play, from) = (self.play.flags()?, file_flag("--from", self.from.as_deref())?);
        let width = width.map_or("--network".to_owned(), |width| format!("--width {width}"));
        let switches = [(self.asides, " --asides"), (self.fine_tune, " --fine-tune")];
        let switches: String = switches.into_iter().filter_map(|(is_on, flag)| is_on.then_some(flag)).collect();
        Ok(format!(
            "bestmove train {play}{from} --rounds {rounds} --games {games} --nodes {nodes} --window {window} \
            --lambda {lambda} --result-weight {result_weight} --epochs {epochs} {width}{switches} \
            --gate-games {gate_games} --seed {seed}"
        ))
    }
}

fn row(summary: &Summary) -> String {
    let Summary { positions, error, held_out_error, first_choices, score, is_kept, .. } = *summary;
    let (errors, fate) =
        (error_columns(error, held_out_error, first_choices), if is_kept { "kept" } else { "dropped" });
    format!("{positions:9}  {errors}  {:5.1}%  {fate}", 100.0 * score)
}
