//! `bestmove fit`.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::learning::{ThreadArgs, check_width, error_columns, file_flag, read_share, read_weights, read_width};
use crate::common::text::quote;
use crate::engine::{self, PositionRequest, registry};
use crate::lab::dataset::Dataset;
use crate::lab::files;
use crate::lab::fit::{self, Figures, FitConfig, TargetMix};
use crate::network::{ModelSpec, Weights};

const EXAMPLE: &str = "\
Example:
  bestmove fit --game tak --dir games --from weights/tak6.weights --out new.weights
  bestmove match --game tak --rules '{\"size\":6,\"komi\":2}' --time-ms 20 --games 5000 --sprt 0,15 \\
    -e \"name=new weights=new.weights\" -e name=embedded";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(super) struct Args {
    /// The game's id
    #[arg(long)]
    game: String,
    /// The games of `datagen` or `train`, in this directory and those below it
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    /// Where the weights go
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The model to fit, such as tak6, if the games are of more than one
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
    /// Weights to fine-tune, which may be for another size of the game, or of another width
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Learn this model's evaluations in place of the games' scores and results
    #[arg(long, value_name = "FILE")]
    teacher: Option<PathBuf>,
    /// The network's width, or 0 for none [default: that of --from, or else 64, and 32 in Gomoku]
    #[arg(long, value_name = "N", value_parser = read_width)]
    width: Option<usize>,
    /// The passes over the games
    #[arg(long, value_name = "N", default_value = "6")]
    epochs: NonZeroUsize,
    /// How much of a position's score is replaced by the next position's, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0.7", value_parser = read_share)]
    lambda: f32,
    /// The share of the game's result in a position's target, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0.15", value_parser = read_share)]
    result_weight: f32,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        self.threads.start()?;
        let (dataset, spec) = self.dataset()?;
        let (parent, teacher) = (read_for(spec, self.from.as_deref())?, read_for(spec, self.teacher.as_deref())?);
        check_width(spec, self.width)?;
        let width = self.width.or(parent.as_ref().map(|parent| parent.model.width())).unwrap_or(fit::usual_width(spec));
        self.check_out()?;
        let config = FitConfig {
            spec,
            width,
            epochs: self.epochs.get(),
            mix: TargetMix { lambda: self.lambda, result_weight: self.result_weight },
            parent: parent.as_ref().map(|parent| &parent.model),
            teacher: teacher.as_ref().map(|teacher| &teacher.model),
            seed: self.seed,
        };
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} positions, {eta} left")?;
        let (bar, mut last_row) = (ProgressBar::no_length().with_style(style), Instant::now());
        writeln!(io::stdout(), "epoch  targets  positions   error  held out  first choices  positions a second")?;
        let fitted = fit::fit(&dataset, &config, &bar, &mut |figures| {
            let seconds = last_row.elapsed().as_secs_f64();
            last_row = Instant::now();
            Ok(bar.suspend(|| writeln!(io::stdout(), "{}", row(figures, seconds)))?)
        });
        bar.finish_and_clear();
        let fitted = fitted?;
        let mut made_by = parent.or(teacher).map(|earlier| earlier.made_by).unwrap_or_default();
        made_by.extend(fitted.games_made_by);
        made_by.push(format!("{} # {} positions", self.command(spec, width)?, fitted.figures.positions));
        files::replace(&self.out, &Weights { name: spec.name.to_owned(), made_by, model: fitted.model }.to_bytes())?;
        Ok(writeln!(io::stdout(), "The new model of {} is {}", spec.name, self.out.display())?)
    }

    /// The games of the one model that is meant.
    fn dataset(&self) -> anyhow::Result<(Dataset, &'static ModelSpec)> {
        let (game, dir) = (registry::find(&self.game)?.spec.id, self.dir.display());
        let mut dataset = Dataset::open(&self.dir, &|_| true)?;
        dataset.retain(|run| run.game == game);
        let names: BTreeSet<String> = dataset.runs().map(|run| run.model.clone()).collect();
        ensure!(!names.is_empty(), "{dir} has no games of {game}; bestmove datagen plays them");
        let list = names.iter().map(String::as_str).collect::<Vec<_>>().join(", ");
        match &self.model {
            Some(name) if !names.contains(name) => bail!("{dir} has no games of {}, only of {list}", quote(name)),
            Some(name) => dataset.retain(|run| run.model == *name),
            None => ensure!(names.len() == 1, "{dir} has games of several models; give --model, one of: {list}"),
        }
        let run = dataset.runs().next().expect("a run has that model");
        let rules = run.rules.first().cloned().unwrap_or_default();
        let models = engine::open(&PositionRequest { rules, ..PositionRequest::new(game) })?.models();
        let spec = models.into_iter().find(|spec| spec.name == run.model);
        let spec = spec.with_context(|| format!("this build has no model {}", quote(&run.model)))?;
        Ok((dataset, spec))
    }

    /// A mistake in `--out` must not show only after hours, or cost another file.
    fn check_out(&self) -> anyhow::Result<()> {
        let Some(earlier) = files::read(&self.out)? else {
            files::replace(&self.out, &[])?;
            return Ok(fs::remove_file(&self.out)?);
        };
        let is_weights = earlier.is_empty() || Weights::from_bytes(&earlier).is_ok();
        ensure!(is_weights, "{} is there already, and is not a file of weights", self.out.display());
        files::replace(&self.out, &earlier)
    }

    /// The command with all that decides its result, and nothing that belongs to one machine.
    fn command(&self, spec: &ModelSpec, width: usize) -> anyhow::Result<String> {
        let Self { epochs, lambda, result_weight, seed, .. } = self;
        let files = file_flag("--from", self.from.as_deref())? + &file_flag("--teacher", self.teacher.as_deref())?;
        Ok(format!(
            "bestmove fit --game {} --model {}{files} --width {width} --epochs {epochs} --lambda {lambda} \
            --result-weight {result_weight} --seed {seed}",
            shlex::try_quote(&self.game)?,
            spec.name
        ))
    }
}

/// Weights with this model's features. They may be for another size of its game.
fn read_for(spec: &ModelSpec, path: Option<&Path>) -> anyhow::Result<Option<Weights>> {
    let weights = read_weights(path)?;
    if let Some((weights, path)) = weights.as_ref().zip(path) {
        ensure!(spec.has_features_of(&weights.model), "{} has other features than {}", path.display(), spec.name);
    }
    Ok(weights)
}

fn row(figures: Figures, seconds: f64) -> String {
    let Figures { epoch, is_distilling, positions, error, held_out_error, first_choices } = figures;
    let (targets, errors) =
        (if is_distilling { "teacher" } else { "games" }, error_columns(error, held_out_error, first_choices));
    format!("{epoch:5}  {targets:7}  {positions:9}  {errors}  {:18.0}", positions as f64 / seconds)
}
