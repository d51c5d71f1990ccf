//! Data generation: plays games, and appends each to the [dataset](super::dataset) as it ends.
//!
//! A game follows from its run and its number alone. So any number of threads play the same games, and a run that was
//! cut off plays just those that it lacks.

mod self_play;
mod table_play;

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use anyhow::ensure;
use rand::SeedableRng;
use rayon::prelude::*;

use super::dataset::{Dataset, GameWriter, Run, SelfPlayGame};
use super::endgames::Endgames;
use super::matches::openings::Opening;
use crate::common::{Rng, mix};
use crate::engine::{self, AnyMove, PositionRequest, Session};
use crate::network::{ModelSpec, Weights};
use self_play::SelfPlay;
use table_play::TablePlay;

/// How games are played, whatever the model that plays them.
pub(crate) struct PlayConfig {
    /// The rules that games are played under, in turn.
    pub starts: Vec<PositionRequest>,
    /// Tablebases to play the games, in place of the search.
    pub endgames: Option<Endgames>,
    /// How deep a problem each of their games starts with.
    pub min_plies: usize,
    /// The soft limit of each search.
    pub nodes: u64,
    pub max_plies: usize,
    /// The share of a game's positions beside which a side position is searched.
    pub side_share: f64,
}

/// What all the rules of a config share.
#[derive(Clone, Copy)]
pub(crate) struct TrainingTarget {
    pub spec: &'static ModelSpec,
    pub players: usize,
}

/// A position, and random moves from it.
struct Start {
    position: Box<dyn Session>,
    moves: Vec<AnyMove>,
}

#[derive(Clone, Copy)]
struct GameLimits<'a> {
    max_plies: usize,
    side_share: f64,
    cancelled: &'a AtomicBool,
}

/// Plays the games of one run.
pub(crate) struct Generator<'a> {
    config: &'a PlayConfig,
    spec: &'static ModelSpec,
    /// Without any, the embedded ones play.
    weights: Option<&'a Weights>,
    origins: Vec<Box<dyn Session>>,
    run: Run,
    id: u64,
}

/// The games that a dataset has of those that a [`Generator`] plays.
#[derive(Default)]
pub(crate) struct ExistingGames {
    /// Under its rules, from any run.
    pub games: usize,
    pub positions: usize,
    /// The numbers of its own run's games.
    numbers: HashSet<u32>,
}

impl PlayConfig {
    pub fn target(&self) -> anyhow::Result<TrainingTarget> {
        let target_of = |start: &PositionRequest| {
            let mut session = engine::open(start)?;
            if let Some(endgames) = &self.endgames {
                session = endgames.draw(session.as_ref(), self.min_plies, &mut Rng::seed_from_u64(0))?;
            }
            let spec = session.lab().model_spec().map_err(anyhow::Error::msg)?;
            anyhow::Ok(TrainingTarget { spec, players: session.players() })
        };
        let first @ TrainingTarget { spec, players } = target_of(&self.starts[0])?;
        ensure!(players == 2 || spec.is_multiplayer, "this game can be learned only with two players");
        for start in &self.starts[1..] {
            let other = target_of(start)?;
            let [name, other_name] = [spec.name, other.spec.name];
            ensure!(name == other_name, "these rules have two models, {name} and {other_name}; take each by itself");
            ensure!(other.players == players, "these rules must all have the same number of players");
        }
        Ok(first)
    }
}

impl Start {
    fn after_opening(&self) -> Box<dyn Session> {
        let mut session = self.position.fork();
        self.moves.iter().for_each(|&mv| session.play(mv));
        session
    }
}

impl GameLimits<'_> {
    fn is_cancelled(self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

impl<'a> Generator<'a> {
    /// `made_by` is the command that asks for it.
    pub fn new(
        config: &'a PlayConfig,
        TrainingTarget { spec, .. }: TrainingTarget,
        weights: Option<&'a Weights>,
        seed: u64,
        made_by: String,
    ) -> anyhow::Result<Self> {
        let origins = config.starts.iter().map(engine::open).collect::<Result<Vec<_>, _>>()?;
        let rules: Vec<_> = origins.iter().map(|origin| origin.state(false).rules).collect();
        let (game, exact) = (origins[0].spec().id.to_owned(), config.endgames.is_some());
        let PlayConfig { min_plies, nodes, max_plies, side_share, .. } = *config;
        let mut settings = serde_json::to_vec(&(&game, &rules, exact, min_plies, nodes, max_plies, side_share))?;
        if !exact {
            settings.extend(weights.unwrap_or_else(|| spec.weights()).checksum().to_le_bytes());
        }
        let id = mix(mix(seed) ^ u64::from(crc32fast::hash(&settings)));
        let run = Run { id: format!("{id:016x}"), game, model: spec.name.to_owned(), rules, exact, made_by, seed };
        Ok(Self { config, spec, weights, origins, run, id })
    }

    pub fn existing_games(&self, mut dataset: Dataset) -> anyhow::Result<ExistingGames> {
        dataset.retain(|run| run.model == self.run.model);
        let mut existing = ExistingGames::default();
        dataset.read(|run, games| {
            for game in games {
                if run.rules.get(game.rules as usize).is_some_and(|rules| self.run.rules.contains(rules)) {
                    (existing.games, existing.positions) = (existing.games + 1, existing.positions + game.positions());
                }
                existing.numbers.extend((run.id == self.run.id).then_some(game.number));
            }
            Ok(())
        })?;
        Ok(existing)
    }

    /// Plays until there are `games` with those in `existing`, or until it is cancelled. They go to a new file whose name
    /// starts with `prefix`, and `on_game` is told of each one that is saved.
    pub fn generate(
        &self,
        (directory, prefix): (&Path, &str),
        existing: &ExistingGames,
        games: usize,
        cancelled: &AtomicBool,
        on_game: impl Fn(&SelfPlayGame) + Sync,
    ) -> anyhow::Result<()> {
        if games <= existing.games {
            return Ok(());
        }
        let writer = Mutex::new(GameWriter::create(directory, prefix, &self.run)?);
        let numbers = (0..u32::MAX).filter(|number| !existing.numbers.contains(number)).take(games - existing.games);
        numbers.take_while(|_| !cancelled.load(Relaxed)).par_bridge().try_for_each(|number| {
            if let Some(game) = self.play(number, cancelled)? {
                writer.lock().unwrap_or_else(PoisonError::into_inner).append(&game)?;
                on_game(&game);
            }
            Ok(())
        })
    }

    /// An opening such as its games have, but none of theirs.
    pub fn opening(&self, index: usize) -> anyhow::Result<Opening> {
        let (origin, rng) = (self.origins[index % self.origins.len()].as_ref(), &mut self.rng(!(index as u64)));
        let Start { position, moves } = match &self.config.endgames {
            Some(endgames) => self.endgame(endgames, origin, rng)?,
            None => SelfPlay::new(origin, self.spec, self.weights, self.config.nodes, rng).opening(origin)?,
        };
        Ok(Opening::of(position.as_ref(), &moves))
    }

    fn rng(&self, stream: u64) -> Rng {
        Rng::seed_from_u64(self.id ^ mix(stream))
    }

    fn endgame(&self, endgames: &Endgames, origin: &dyn Session, rng: &mut Rng) -> anyhow::Result<Start> {
        Ok(Start { position: endgames.draw(origin, self.config.min_plies, rng)?, moves: Vec::new() })
    }

    /// `None` if it was cancelled.
    fn play(&self, number: u32, cancelled: &AtomicBool) -> anyhow::Result<Option<SelfPlayGame>> {
        let (rules, rng) = (number % self.origins.len() as u32, &mut self.rng(number.into()));
        let PlayConfig { nodes, max_plies, side_share, .. } = *self.config;
        let (origin, limits) = (self.origins[rules as usize].as_ref(), GameLimits { max_plies, side_share, cancelled });
        let (game, start) = match &self.config.endgames {
            Some(endgames) => {
                let start = self.endgame(endgames, origin, rng)?;
                (Some(TablePlay { endgames }.play(start.after_opening(), limits, rng)), start)
            }
            None => {
                let mut self_play = SelfPlay::new(origin, self.spec, self.weights, nodes, rng);
                let start = self_play.opening(origin)?;
                (self_play.play(start.after_opening(), limits), start)
            }
        };
        let position = Some(start.position.state(false).position).filter(|text| *text != origin.state(false).position);
        let opening = start.moves.iter().map(|mv| mv.code()).collect();
        Ok(game.map(|game| SelfPlayGame { number, rules, position, opening, ..game }))
    }
}
