//! A game in progress, behind the one dynamic dispatch that a request needs.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Map, Value};

use super::{Effect, LegalMove, Outcome, Resume, State};
use crate::common::text::trim;
use crate::common::{Cell, Ending, Meter, MoveCode, Player, Refusal, Spec};
use crate::search::learned::{GameFeatures, ModelSpec};
use crate::search::{self, Algorithm, Comparison, Job, Playable, Report, Rng, Settings};

/// A legal move in the session that gave it out, until that session moves on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AnyMove(u32);

/// A position of any game, with as much history as its rules need.
pub(crate) trait Session: Send + Sync {
    fn spec(&self) -> &'static Spec;

    fn players(&self) -> usize;

    /// `None` once the game is over.
    fn to_move(&self) -> Option<Player>;

    fn ending(&self) -> Option<&Ending>;

    fn state(&self, with_legal_moves: bool) -> State;

    fn read(&self, text: &str) -> Result<AnyMove, Refusal>;

    /// Cuts one word of a move list into moves.
    fn split_moves<'a>(&self, word: &'a str) -> Vec<&'a str>;

    /// A move's canonical spelling.
    fn write(&self, mv: AnyMove) -> String;

    fn describe(&self, mv: AnyMove) -> (LegalMove, Vec<Effect>);

    /// The hashes of the positions whose return would draw.
    fn drawing(&self) -> Vec<u64>;

    fn count_moves(&self) -> u64;

    fn first_legal_move(&self) -> Option<AnyMove>;

    fn meter(&self) -> Option<&Meter>;

    fn play(&mut self, mv: AnyMove);

    /// A copy that plays on by itself.
    fn fork(&self) -> Box<dyn Session>;

    /// Rows from the top.
    fn board(&self) -> Vec<Vec<String>>;

    /// Searches an unfinished game, among the sorted `only` if given. The chosen move comes first, then up to
    /// `alternatives` others. The lines come back written out.
    fn rank(
        &self,
        only: Option<&[AnyMove]>,
        alternatives: usize,
        settings: Settings<'_>,
        progress: Progress<'_>,
    ) -> Vec<Report<String>>;

    /// Weighs a move against the best one. If the limits allow too little, the error holds the nodes spent.
    fn compare(&self, mv: AnyMove, settings: Settings<'_>) -> Result<Comparison<String>, u64>;

    /// The most memory that a search takes beside a hash table of this size.
    fn working_bytes(&self, algorithm: Algorithm, table_bytes: usize) -> usize;

    fn perft(&self, depth: u32) -> u64;

    /// What the search would see along these moves, which a fork has given out one after another.
    fn study(&self, moves: &[AnyMove], wants_policy: bool) -> GameFeatures;

    /// A start and some random moves from it, `plies` or the game's usual number. If `may_vary_start`, a
    /// game whose start is a matter of chance draws a new one.
    fn random_opening(&self, plies: Option<usize>, may_vary_start: bool, rng: &mut Rng) -> (State, Vec<String>);

    fn nodes_to_balance(&self) -> u64;

    fn has_even_territories(&self) -> Option<bool>;

    /// Which model judges this game.
    fn model_spec(&self) -> &'static ModelSpec {
        self.study(&[], false).spec
    }

    /// Searches for one move among all.
    fn choose(&self, settings: Settings<'_>, progress: Progress<'_>) -> Report<String> {
        self.rank(None, 0, settings, progress).swap_remove(0)
    }

    /// Plays a move given as text, and returns its canonical spelling.
    fn play_text(&mut self, text: &str) -> Result<String, Refusal> {
        let mv = self.read(text)?;
        let spelling = self.write(mv);
        self.play(mv);
        Ok(spelling)
    }
}

/// Hears of each depth that a search completes.
pub(crate) type Progress<'a> = Option<&'a (dyn Fn(&Report<String>) + Sync)>;

/// The [`Session`] of one game.
#[derive(Clone)]
pub(super) struct GameSession<G: Playable> {
    game: G,
    ending: Option<Ending>,
    /// The position after the last move that cannot be undone, if there have been moves since.
    anchor: Option<G>,
    since_anchor: Vec<G::Move>,
    /// How often each position since the anchor has occurred.
    occurrences: HashMap<u64, u8>,
    /// The positions whose return would draw.
    seen_twice: Vec<Arc<G>>,
}

impl<G: Playable> GameSession<G> {
    pub fn new(game: G) -> Self {
        let occurrences = HashMap::from([(game.hash(), 1)]);
        Self {
            ending: game.ending(),
            anchor: None,
            since_anchor: Vec::new(),
            occurrences,
            seen_twice: Vec::new(),
            game,
        }
    }

    fn legal_moves(&self) -> Vec<G::Move> {
        if self.ending.is_some() { Vec::new() } else { self.game.moves() }
    }

    fn legal_move(&self, mv: G::Move) -> LegalMove {
        LegalMove {
            mv: self.game.write_move(mv),
            cells: self.game.touched(mv).iter().map(Cell::to_string).collect(),
            facts: fields_of(self.game.move_facts(mv)),
        }
    }

    fn write_moves_since_anchor(&self) -> Vec<String> {
        let Some(mut game) = self.anchor.clone() else { return Vec::new() };
        let write_and_play = |&mv: &G::Move| {
            let text = game.write_move(mv);
            game.play(mv);
            text
        };
        self.since_anchor.iter().map(write_and_play).collect()
    }

    fn with_repetitions<'a>(&self, settings: Settings<'a>) -> Settings<'a> {
        Settings {
            tablebases: settings
                .tablebases
                .map(|tablebases| tablebases.with_repetitions(self.seen_twice.iter().map(Arc::as_ref))),
            ..settings
        }
    }

    /// Writes a line out, as far as the game would go on.
    fn write_line(&self, report: &Report<G::Move>) -> Report<String> {
        let mut future = Self { occurrences: self.occurrences.clone(), ..Self::new(self.game.clone()) };
        let line = report.line.iter().map_while(|&mv| {
            let text = future.ending.is_none().then(|| future.game.write_move(mv))?;
            future.play(AnyMove(mv.code()));
            Some(text)
        });
        report.with_line(line.collect())
    }
}

impl<G: Playable> Session for GameSession<G> {
    fn spec(&self) -> &'static Spec {
        G::SPEC
    }

    fn players(&self) -> usize {
        self.game.players()
    }

    fn to_move(&self) -> Option<Player> {
        self.ending.is_none().then(|| self.game.to_move())
    }

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn state(&self, with_legal_moves: bool) -> State {
        let game = &self.game;
        let rules: Map<String, Value> = game.rules().into_iter().map(|(name, value)| (name.into(), value)).collect();
        let position = game.write_position();
        State {
            game: G::SPEC.id.into(),
            board: self.board(),
            to_move: self.to_move().map(Player::number),
            outcome: self.ending.as_ref().map(Outcome::of),
            legal_moves: with_legal_moves
                .then(|| self.legal_moves().into_iter().map(|mv| self.legal_move(mv)).collect()),
            details: fields_of(game.details()),
            resume: Resume {
                game: G::SPEC.id.into(),
                rules: rules.clone(),
                position: self.anchor.as_ref().map_or_else(|| position.clone(), G::write_position),
                moves: self.write_moves_since_anchor(),
            },
            rules,
            position,
            history: None,
            record: None,
        }
    }

    fn read(&self, text: &str) -> Result<AnyMove, Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::new("game_over"));
        }
        self.game.read_move(trim(text)).map(|mv| AnyMove(mv.code()))
    }

    fn split_moves<'a>(&self, word: &'a str) -> Vec<&'a str> {
        G::split_moves(word)
    }

    fn write(&self, mv: AnyMove) -> String {
        self.game.write_move(G::Move::from_code(mv.0))
    }

    fn drawing(&self) -> Vec<u64> {
        self.seen_twice.iter().map(|game| game.hash()).collect()
    }

    fn count_moves(&self) -> u64 {
        if self.ending.is_some() { 0 } else { self.game.count_moves() }
    }

    fn first_legal_move(&self) -> Option<AnyMove> {
        self.legal_moves().first().map(|mv| AnyMove(mv.code()))
    }

    fn meter(&self) -> Option<&Meter> {
        self.game.meter()
    }

    fn describe(&self, mv: AnyMove) -> (LegalMove, Vec<Effect>) {
        let mv = G::Move::from_code(mv.0);
        (self.legal_move(mv), self.game.shifts(mv).into_iter().map(Effect::of).collect())
    }

    fn play(&mut self, mv: AnyMove) {
        let mv = G::Move::from_code(mv.0);
        if self.game.repetition_draws() && !self.game.is_irreversible(mv) {
            self.anchor.get_or_insert_with(|| self.game.clone());
            self.since_anchor.push(mv);
        } else {
            self.anchor = None;
            self.since_anchor.clear();
            self.occurrences.clear();
            self.seen_twice.clear();
        }
        self.game.play(mv);
        let occurrences = self.occurrences.entry(self.game.hash()).or_default();
        *occurrences += 1;
        self.seen_twice.extend((*occurrences == 2).then(|| Arc::new(self.game.clone())));
        self.ending = self.game.ending().or_else(|| (*occurrences == 3).then(|| Ending::draw("repetition")));
    }

    fn fork(&self) -> Box<dyn Session> {
        Box::new(self.clone())
    }

    fn board(&self) -> Vec<Vec<String>> {
        self.game.dimensions().rows_from_top().map(|row| row.map(|cell| self.game.piece_at(cell)).collect()).collect()
    }

    fn rank(
        &self,
        only: Option<&[AnyMove]>,
        alternatives: usize,
        settings: Settings<'_>,
        progress: Progress<'_>,
    ) -> Vec<Report<String>> {
        let (_core, settings) = (settings.cores.claim(settings.priority), self.with_repetitions(settings));
        let mut moves = self.legal_moves();
        if let Some(only) = only {
            moves.retain(|mv| only.binary_search(&AnyMove(mv.code())).is_ok());
        }
        let progress = |report: &Report<G::Move>| progress.map_or((), |hear| hear(&self.write_line(report)));
        let job = Job { moves: &moves, drawing: &self.drawing(), settings, progress: &progress };
        search::rank_moves(&self.game, &job, alternatives).iter().map(|report| self.write_line(report)).collect()
    }

    fn compare(&self, mv: AnyMove, settings: Settings<'_>) -> Result<Comparison<String>, u64> {
        let (_core, settings) = (settings.cores.claim(settings.priority), self.with_repetitions(settings));
        let job = Job { moves: &self.legal_moves(), drawing: &self.drawing(), settings, progress: &|_| () };
        let Comparison { best, played, is_forced } = search::compare(&self.game, &job, G::Move::from_code(mv.0))?;
        Ok(Comparison { best: self.write_line(&best), played, is_forced })
    }

    fn working_bytes(&self, algorithm: Algorithm, table_bytes: usize) -> usize {
        self.game.working_bytes(algorithm, table_bytes)
    }

    fn perft(&self, depth: u32) -> u64 {
        search::perft(&self.game, depth)
    }

    fn study(&self, moves: &[AnyMove], wants_policy: bool) -> GameFeatures {
        self.game.study(&moves.iter().map(|mv| G::Move::from_code(mv.0)).collect::<Vec<_>>(), wants_policy)
    }

    fn random_opening(&self, plies: Option<usize>, may_vary_start: bool, rng: &mut Rng) -> (State, Vec<String>) {
        let mut future = Self::new(if may_vary_start { self.game.vary_start(rng) } else { self.game.clone() });
        let (start, mut moves) = (future.state(false), Vec::new());
        for mv in future.game.random_opening(plies, rng) {
            if future.ending.is_some() {
                break;
            }
            moves.push(future.game.write_move(mv));
            future.play(AnyMove(mv.code()));
        }
        (start, moves)
    }

    fn nodes_to_balance(&self) -> u64 {
        G::NODES_TO_BALANCE
    }

    fn has_even_territories(&self) -> Option<bool> {
        self.game.has_even_territories()
    }
}

fn fields_of(value: impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("details and move facts are structs"),
    }
}
