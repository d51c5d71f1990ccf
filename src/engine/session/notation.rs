//! A session as text, for requests, replies and protocols.

use serde_json::{Map, Value};

use super::{AnyMove, GameSession, Referee};
use crate::common::text::trim;
use crate::common::{Cell, Player, Refusal};
use crate::engine::{Effect, LegalMove, Outcome, Resume, State};
use crate::search::Playable;

pub(crate) trait SessionNotation {
    fn read(&self, text: &str) -> Result<AnyMove, Refusal>;

    /// Cuts one word of a move list into moves.
    fn split_moves<'a>(&self, word: &'a str) -> Vec<&'a str>;

    /// A move's canonical spelling.
    fn write(&self, mv: AnyMove) -> String;

    /// The same for moves that are played one after another from here.
    fn write_line(&self, line: &[AnyMove]) -> Vec<String>;

    fn describe(&self, mv: AnyMove) -> (LegalMove, Vec<Effect>);

    /// Rows from the top.
    fn board(&self) -> Vec<Vec<String>>;

    fn state(&self, with_legal_moves: bool) -> State;
}

impl<G: Playable> SessionNotation for GameSession<G> {
    fn read(&self, text: &str) -> Result<AnyMove, Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::new("game_over"));
        }
        self.game.read_move(trim(text)).map(AnyMove::of)
    }

    fn split_moves<'a>(&self, word: &'a str) -> Vec<&'a str> {
        G::split_moves(word)
    }

    fn write(&self, mv: AnyMove) -> String {
        self.game.write_move(mv.typed::<G::Move>())
    }

    fn write_line(&self, line: &[AnyMove]) -> Vec<String> {
        write_moves(self.game.clone(), line.iter().map(|mv| mv.typed()))
    }

    fn describe(&self, mv: AnyMove) -> (LegalMove, Vec<Effect>) {
        let mv = mv.typed::<G::Move>();
        (self.legal_move(mv), self.game.shifts(mv).into_iter().map(Effect::of).collect())
    }

    fn board(&self) -> Vec<Vec<String>> {
        self.game.dimensions().rows_from_top().map(|row| row.map(|cell| self.game.piece_at(cell)).collect()).collect()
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
                .then(|| self.typed_moves().into_iter().map(|mv| self.legal_move(mv)).collect()),
            details: fields_of(game.details()),
            resume: Resume {
                game: G::SPEC.id.into(),
                rules: rules.clone(),
                position: self.anchor.as_ref().map_or_else(|| position.clone(), G::write_position),
                moves: self
                    .anchor
                    .iter()
                    .flat_map(|anchor| write_moves(anchor.clone(), self.since_anchor.iter().copied()))
                    .collect(),
            },
            rules,
            position,
            threats: None,
            history: None,
            record: None,
            left_out: None,
        }
    }
}

impl<G: Playable> GameSession<G> {
    fn legal_move(&self, mv: G::Move) -> LegalMove {
        LegalMove {
            mv: self.game.write_move(mv),
            cells: self.game.touched(mv).iter().map(Cell::to_string).collect(),
            facts: fields_of(self.game.move_facts(mv)),
        }
    }
}

fn write_moves<G: Playable>(mut game: G, moves: impl Iterator<Item = G::Move>) -> Vec<String> {
    let write_and_play = |mv| {
        let text = game.write_move(mv);
        game.play(mv);
        text
    };
    moves.map(write_and_play).collect()
}

fn fields_of(value: Value) -> Map<String, Value> {
    let Value::Object(fields) = value else { unreachable!("details and move facts are objects") };
    fields
}
