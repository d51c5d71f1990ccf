//! The flags that `datagen`, `fit` and `train` share.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use serde_json::{Map, Value};

use super::position::read_rules;
use crate::engine::PositionRequest;
use crate::lab::datagen::PlayConfig;
use crate::lab::endgames::Endgames;
use crate::network::{CHANNELS, LARGEST_WIDTH, ModelSpec, Weights, is_valid_width};

/// Which games are played.
#[derive(clap::Args)]
pub(super) struct PlayArgs {
    /// The game's id
    #[arg(long)]
    game: String,
    /// The game's options, as a JSON object; repeat it to play under several in turn
    #[arg(long, value_name = "JSON", value_parser = read_rules)]
    rules: Vec<Map<String, Value>>,
    /// Let the tablebases in this directory play the games, from random endgames
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Such an endgame's win, or in a drawn one its slowest loss, takes at least this many plies
    #[arg(long, value_name = "N", default_value_t = 15, requires = "tables")]
    min_plies: usize,
    /// A game is cut off after this many plies
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=5000))]
    max_plies: u32,
}

impl PlayArgs {
    pub fn config(&self, nodes: NonZeroU64, side_share: f32) -> anyhow::Result<PlayConfig> {
        let start =
            |rules: &Map<String, Value>| PositionRequest { rules: rules.clone(), ..PositionRequest::new(&self.game) };
        Ok(PlayConfig {
            starts: if self.rules.is_empty() {
                vec![start(&Map::new())]
            } else {
                self.rules.iter().map(start).collect()
            },
            endgames: self.tables.as_deref().map(Endgames::open).transpose()?,
            min_plies: self.min_plies,
            nodes: nodes.get(),
            max_plies: self.max_plies as usize,
            side_share: side_share.into(),
        })
    }

    /// These flags as a command has them, with nothing that belongs to one machine.
    pub fn flags(&self) -> anyhow::Result<String> {
        let mut flags = format!("--game {}", shlex::try_quote(&self.game)?);
        for rules in &self.rules {
            flags += &format!(" --rules {}", shlex::try_quote(&serde_json::to_string(rules)?)?);
        }
        if self.tables.is_some() {
            flags += &format!(" --tables tables --min-plies {}", self.min_plies);
        }
        Ok(format!("{flags} --max-plies {}", self.max_plies))
    }
}

#[derive(clap::Args)]
pub(super) struct ThreadArgs {
    /// The threads to use, which do not change the result [default: one for each core]
    #[arg(long, env = "BESTMOVE_THREADS", value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    /// Starts the threads, and the log that warns of damaged files.
    pub fn start(&self) -> anyhow::Result<()> {
        super::log_plainly(tracing::Level::WARN);
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get)).build_global()?)
    }
}

/// A flag with a file's name but not its directory, after a space, or nothing without a file.
pub(super) fn file_flag(flag: &str, path: Option<&Path>) -> anyhow::Result<String> {
    let Some(name) = path.and_then(Path::file_name) else { return Ok(String::new()) };
    Ok(format!(" {flag} {}", shlex::try_quote(&name.to_string_lossy())?))
}

pub(super) fn read_weights(path: Option<&Path>) -> anyhow::Result<Option<Weights>> {
    path.map(Weights::read).transpose().map_err(anyhow::Error::msg)
}

pub(super) fn check_width(spec: &ModelSpec, width: Option<usize>) -> anyhow::Result<()> {
    ensure!(width != Some(0) || !spec.is_convolutional, "{} is all network, so its --width cannot be 0", spec.name);
    Ok(())
}

pub(super) fn read_width(text: &str) -> Result<usize, String> {
    let width = text.trim().parse().ok().filter(|&width| width == 0 || is_valid_width(width));
    width.ok_or_else(|| format!("write a multiple of {CHANNELS} up to {LARGEST_WIDTH}, or 0 for no network"))
}

pub(super) fn read_share(text: &str) -> Result<f32, String> {
    let share = text.trim().parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or_else(|| "write a number from 0 to 1".to_owned())
}

/// The columns `error`, `held out` and `first choices`.
pub(super) fn error_columns(error: f64, held_out_error: f64, first_choices: Option<f64>) -> String {
    let first_choices = first_choices.map_or("-".to_owned(), |share| format!("{:.1}%", 100.0 * share));
    format!("{error:6.4}  {held_out_error:8.4}  {first_choices:>13}")
}
