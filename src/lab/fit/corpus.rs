//! A dataset in memory: its games checked, given their targets, and packed again as in their files.

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::TargetMix;
use crate::engine::{self, AnyMove, PositionRequest, Session};
use crate::games::lab::Extractor;
use crate::lab::dataset::{Dataset, Run, SelfPlayGame};
use crate::network::ModelSpec;

/// One game in so many is held out. Whole games are, since the positions of one are much alike.
const GAMES_PER_HELD_OUT: u32 = 20;

pub(super) struct Corpus {
    runs: Vec<Run>,
    pub training: Vec<PackedGame>,
    pub held_out: Vec<PackedGame>,
}

/// A game whose scores are its targets.
pub(super) struct PackedGame {
    /// An index into the runs, and the game's number there.
    run: u32,
    number: u32,
    pub positions: usize,
    bytes: Box<[u8]>,
}

impl Corpus {
    pub fn load(dataset: &Dataset, spec: &ModelSpec, mix: TargetMix, progress: &ProgressBar) -> anyhow::Result<Self> {
        let (mut runs, mut all) = (Vec::<Run>::new(), Vec::new());
        dataset.read(|run, games| {
            if runs.last() != Some(run) {
                runs.push(run.clone());
            }
            let pack = |mut game: SelfPlayGame| {
                let number = game.number;
                prepare(run, &mut game, spec, mix).with_context(|| format!("game {}", u64::from(number) + 1))?;
                progress.inc(game.positions() as u64);
                let (run, positions, bytes) = (runs.len() as u32 - 1, game.positions(), game.to_bytes().into());
                Ok(PackedGame { run, number, positions, bytes })
            };
            all.extend(games.into_par_iter().map(pack).collect::<anyhow::Result<Vec<_>>>()?);
            Ok(())
        })?;
        // Files have random names, and their games are in the order in which threads finished them.
        all.sort_by_key(|game| (&runs[game.run as usize].id, game.number));
        all.retain(|game| game.positions > 0);
        // The rules take turns, so holding out every twentieth game would favour some of them.
        let is_held_out = |game: &PackedGame| {
            (game.number % GAMES_PER_HELD_OUT + game.number / GAMES_PER_HELD_OUT) % GAMES_PER_HELD_OUT == 1
        };
        let (held_out, training) = all.into_iter().partition(is_held_out);
        Ok(Self { runs, training, held_out })
    }

    /// The different commands that played its games.
    pub fn made_by(&self) -> Vec<String> {
        let mut commands: Vec<String> = self.runs.iter().map(|run| run.made_by.clone()).collect();
        commands.retain(|command| !command.is_empty());
        commands.sort();
        commands.dedup();
        commands
    }

    /// A game, and an extractor at its start.
    pub fn unpack(&self, packed: &PackedGame) -> (SelfPlayGame, Box<dyn Extractor>) {
        let game = SelfPlayGame::from_bytes(&packed.bytes).expect("it was packed here");
        let start = self.runs[packed.run as usize].start_of(&game).and_then(|start| engine::open(&start).ok());
        let extractor = start.and_then(|session| session.lab().extractor().ok());
        (game, extractor.expect("a game is checked when it is loaded"))
    }
}

pub(super) fn count_positions(games: &[PackedGame]) -> usize {
    games.iter().map(|game| game.positions).sum()
}

/// Replays a game by the rules, and replaces its scores by their targets.
fn prepare(run: &Run, game: &mut SelfPlayGame, spec: &ModelSpec, mix: TargetMix) -> anyhow::Result<()> {
    let start: PositionRequest = run.start_of(game).context("its file lacks its rules")?;
    let (mut session, mut movers) = (engine::open(&start)?, Vec::new());
    let name = session.lab().model_spec().map_err(anyhow::Error::msg)?.name;
    ensure!(name == spec.name, "it is a game of {name}, not {}", spec.name);
    ensure!(game.results.len() == session.players(), "it needs a result for each player");
    for &code in &game.opening {
        session.play(legal(&session.legal_moves(), code)?);
    }
    for turn in &game.turns {
        let moves = session.legal_moves();
        if let Some(side) = turn.side {
            let mut next: Box<dyn Session> = session.fork();
            next.play(legal(&moves, side.mv)?);
            legal(&next.legal_moves(), side.best_reply)?;
        }
        movers.extend(session.to_move());
        session.play(legal(&moves, turn.mv)?);
    }
    if !run.exact {
        mix.apply(game, &movers);
    }
    Ok(())
}

fn legal(moves: &[AnyMove], code: u32) -> anyhow::Result<AnyMove> {
    moves.iter().copied().find(|mv| mv.code() == code).with_context(|| format!("its move {code} is not legal"))
}
