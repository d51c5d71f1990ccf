//! The requests, and how they are read from JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::catalogue::schema::{GameId, Rules};
use super::fields::{Bounded, Fields, mistyped};
use super::{Error, ErrorCode, Language, MAX_TIME_MS, registry};
use crate::game::text::{describe, trim, unknown_name, whole_number};
use crate::game::{GridCell, GridRow, Player};
use crate::search::Algorithm;

pub(super) const TO_MOVE: Bounded = Bounded { name: "to_move", min: 1, max: Player::MOST as u64 };
pub(super) const TIME_MS: Bounded = Bounded { name: "time_ms", min: 1, max: MAX_TIME_MS };
pub(super) const DEPTH: Bounded = Bounded { name: "depth", min: 1, max: 1_000 };
/// Up to the largest integer that JavaScript holds exactly.
pub(super) const NODES: Bounded = Bounded { name: "nodes", min: 1, max: (1 << 53) - 1 };
pub(super) const THREADS: Bounded = Bounded { name: "threads", min: 1, max: 1_024 };
const SEED: Bounded = Bounded { name: "seed", min: 0, max: u32::MAX as u64 };

/// Names a position. `game` alone is the start; at most one of `position`, `board` and `record` is given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "Value")]
#[non_exhaustive]
pub struct PositionRequest {
    /// Which game.
    #[schema(value_type = GameId)]
    pub game: String,
    /// The game's options. Each has a default, and the board's size is taken from the position.
    #[schema(value_type = Option<Rules>)]
    pub rules: Map<String, Value>,
    /// The position in the game's notation.
    pub position: Option<String>,
    /// The position as rows from the top, as in `state.board`.
    pub board: Option<Vec<GridRow>>,
    /// The player to move on `board`, from 1.
    #[schema(minimum = 1, maximum = 10)]
    pub to_move: Option<u8>,
    /// The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
    pub record: Option<String>,
    /// The moves played from there. Repetition is judged from them.
    pub moves: Option<Moves>,
    /// `false` leaves the legal moves out of the reply.
    pub legal_moves: Option<bool>,
    /// The language of reasons. Over HTTP it comes from `Accept-Language`.
    #[serde(skip)]
    pub language: Language,
}

/// Some moves.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(untagged)]
pub enum Moves {
    /// One move in each entry.
    List(Vec<String>),
    /// Moves separated by spaces, commas or semicolons.
    Text(String),
}

/// A position, and a move to judge in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "Value")]
#[non_exhaustive]
pub struct ValidateMoveRequest {
    /// The position.
    #[serde(flatten)]
    pub position: PositionRequest,
    /// The move, in any spelling that the game reads.
    #[serde(rename = "move")]
    pub mv: String,
}

/// A position, and how to search it. The first limit reached ends the search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "Value")]
#[non_exhaustive]
pub struct BestMoveRequest {
    /// The position.
    #[serde(flatten)]
    pub position: PositionRequest,
    /// Milliseconds from the request's arrival, cut to the server's maximum.
    /// The default is 1000, or that maximum when `depth` or `nodes` is given.
    #[schema(minimum = 1, maximum = 30000)]
    pub time_ms: Option<u64>,
    /// The most plies to look ahead.
    #[schema(minimum = 1, maximum = 1000)]
    pub depth: Option<u32>,
    /// The most moves to try.
    #[schema(minimum = 1, maximum = 9007199254740991_u64)]
    pub nodes: Option<u64>,
    /// The most threads to use. The default is all that are free.
    #[schema(minimum = 1, maximum = 1024)]
    pub threads: Option<u32>,
    /// How to choose. The default is `auto`.
    pub algorithm: Option<Algorithm>,
    /// The legal moves to choose among. The default is all.
    pub only_moves: Option<Moves>,
    /// Decides every random choice. The default is a fresh one.
    #[schema(format = Int64, maximum = 4294967295_u32)]
    pub seed: Option<u32>,
}

impl PositionRequest {
    const FIELDS: &[&str] = &["game", "rules", "position", "board", "to_move", "record", "moves", "legal_moves"];

    /// The start of a game under its default rules.
    pub fn new(game: impl Into<String>) -> Self {
        Self { game: game.into(), ..Self::default() }
    }

    pub(super) fn lists_legal_moves(&self) -> bool {
        self.legal_moves != Some(false)
    }

    fn read(fields: &mut Fields) -> Result<Self, Error> {
        let no_game = || Error::invalid("game", format!("game is missing; use one of: {}", registry::ids().join(", ")));
        Ok(Self {
            game: fields.text("game")?.ok_or_else(no_game)?,
            rules: match fields.take("rules") {
                None => Map::new(),
                Some(Value::Object(rules)) => rules,
                Some(other) => return Err(mistyped("rules", &other, "an object")),
            },
            position: fields.text("position")?,
            board: fields.take("board").map(read_board).transpose()?,
            to_move: fields.whole(&TO_MOVE)?,
            record: fields.text("record")?,
            moves: read_moves(fields, "moves")?,
            legal_moves: fields.flag("legal_moves")?,
            language: Language::default(),
        })
    }
}

impl ValidateMoveRequest {
    /// Asks about `mv` in `position`.
    pub fn new(position: PositionRequest, mv: impl Into<String>) -> Self {
        Self { position, mv: mv.into() }
    }
}

impl BestMoveRequest {
    /// Asks for a move in `position` under the default limits.
    pub fn new(position: PositionRequest) -> Self {
        Self { position, ..Self::default() }
    }
}

impl TryFrom<Value> for PositionRequest {
    type Error = Error;

    fn try_from(body: Value) -> Result<Self, Error> {
        Self::read(&mut Fields::new(body, &[Self::FIELDS])?)
    }
}

impl TryFrom<Value> for ValidateMoveRequest {
    type Error = Error;

    fn try_from(body: Value) -> Result<Self, Error> {
        let mut fields = Fields::new(body, &[PositionRequest::FIELDS, &["move"]])?;
        let position = PositionRequest::read(&mut fields)?;
        let mv =
            fields.text("move")?.ok_or_else(|| Error::invalid("move", "move is missing; send the move to judge"))?;
        Ok(Self { position, mv })
    }
}

impl TryFrom<Value> for BestMoveRequest {
    type Error = Error;

    fn try_from(body: Value) -> Result<Self, Error> {
        const FIELDS: &[&str] = &["time_ms", "depth", "nodes", "threads", "algorithm", "only_moves", "seed"];
        let mut fields = Fields::new(body, &[PositionRequest::FIELDS, FIELDS])?;
        let algorithm = |name: String| read_algorithm(&name).map_err(|detail| Error::invalid("algorithm", detail));
        Ok(Self {
            position: PositionRequest::read(&mut fields)?,
            time_ms: fields.whole(&TIME_MS)?,
            depth: fields.whole(&DEPTH)?,
            nodes: fields.whole(&NODES)?,
            threads: fields.whole(&THREADS)?,
            algorithm: fields.text("algorithm")?.map(algorithm).transpose()?,
            only_moves: read_moves(&mut fields, "only_moves")?,
            seed: fields.whole(&SEED)?,
        })
    }
}

pub(crate) fn read_algorithm(name: &str) -> Result<Algorithm, String> {
    let found = Algorithm::ALL.into_iter().find(|algorithm| algorithm.name().eq_ignore_ascii_case(trim(name)));
    found.ok_or_else(|| unknown_name("algorithm", name, &Algorithm::ALL.map(Algorithm::name)))
}

fn read_moves(fields: &mut Fields, name: &str) -> Result<Option<Moves>, Error> {
    let entry = |(index, value): (usize, Value)| match value {
        Value::String(text) => Ok(text),
        other => Err(mistyped(&format!("{name}[{index}]"), &other, "a string").at(&[name, &index.to_string()])),
    };
    match fields.take(name) {
        None => Ok(None),
        Some(Value::String(text)) => Ok(Some(Moves::Text(text))),
        Some(Value::Array(list)) => {
            Ok(Some(Moves::List(list.into_iter().enumerate().map(entry).collect::<Result<_, _>>()?)))
        }
        Some(other) => Err(mistyped(name, &other, "an array of moves, or one string of them")),
    }
}

fn read_board(board: Value) -> Result<Vec<GridRow>, Error> {
    let Value::Array(rows) = board else { return Err(mistyped("board", &board, "an array of rows")) };
    let read_row = |(index, row): (usize, Value)| {
        let fault = |verb: &str, value: &Value, allowed: &str| {
            let detail = format!("board: row {} from the top {verb} {}; {allowed}", index + 1, describe(value));
            Error::new(ErrorCode::InvalidPosition, detail).at(&["board"])
        };
        let read_cell = |cell: Value| match (whole_number(&cell), cell) {
            (_, Value::Null) => Ok(None),
            (_, Value::String(text)) => Ok(Some(GridCell::Text(text))),
            (Some(number), _) => Ok(Some(GridCell::Number(number))),
            (None, other) => Err(fault("holds", &other, "a cell is a string, a whole number or null")),
        };
        match row {
            Value::String(text) => Ok(GridRow::Text(text)),
            Value::Array(cells) => cells.into_iter().map(read_cell).collect::<Result<_, _>>().map(GridRow::Cells),
            other => Err(fault("is", &other, "a row is an array of cells, or a string")),
        }
    };
    rows.into_iter().enumerate().map(read_row).collect()
}
