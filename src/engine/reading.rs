//! How requests are read from JSON, and the ranges of their fields.

use serde_json::{Map, Value};

use super::fields::{Bounded, Fields, mistyped};
use super::{
    BestMoveRequest, Clock, Error, Language, MAX_TIME_MS, Moves, PositionRequest, ReviewRequest, ValidateMoveRequest,
    registry,
};
use crate::common::text::{describe, trim, unknown_name, whole_number};
use crate::common::{GridCell, GridRow, Player};
use crate::error_code::ErrorCode;
use crate::search::{Algorithm, Goal};

pub(super) const TO_MOVE: Bounded = Bounded { name: "to_move", min: 1, max: Player::MOST as u64 };
pub(super) const TIME_MS: Bounded = Bounded { name: "time_ms", min: 1, max: MAX_TIME_MS };
pub(super) const DEPTH: Bounded = Bounded { name: "depth", min: 1, max: 1_000 };
/// Up to the largest integer that JavaScript holds exactly.
pub(super) const NODES: Bounded = Bounded { name: "nodes", min: 1, max: (1 << 53) - 1 };
pub(super) const THREADS: Bounded = Bounded { name: "threads", min: 1, max: 1_024 };
pub(super) const LEVEL: Bounded = Bounded { name: "level", min: 0, max: 10 };
pub(super) const ALTERNATIVES: Bounded = Bounded { name: "alternatives", min: 0, max: 1_000_000 };
pub(super) const RECORD_GAME: Bounded = Bounded { name: "record_game", min: 1, max: 1_000_000 };
pub(super) const REMAINING_MS: Bounded = Bounded { name: "remaining_ms", min: 0, ..NODES };
pub(super) const INCREMENT_MS: Bounded = Bounded { name: "increment_ms", min: 0, ..NODES };
const SEED: Bounded = Bounded { name: "seed", min: 0, max: u32::MAX as u64 };

/// Every request field that has a range.
pub(crate) const RANGES: [Bounded; 11] =
    [TO_MOVE, RECORD_GAME, TIME_MS, DEPTH, NODES, THREADS, LEVEL, ALTERNATIVES, REMAINING_MS, INCREMENT_MS, SEED];

const A_MOVE: &str = r#"a string. Cells are named like "c3": a column from the left, and a row from the bottom"#;

impl PositionRequest {
    const FIELDS: &[&str] = &[
        "game",
        "rules",
        "position",
        "board",
        "to_move",
        "record",
        "record_game",
        "moves",
        "legal_moves",
        "threats",
        "history",
        "export",
        "players",
        "tags",
        "result",
    ];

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
            record_game: fields.whole(&RECORD_GAME)?,
            moves: read_moves(fields, "moves")?,
            legal_moves: fields.flag("legal_moves")?,
            threats: fields.flag("threats")?,
            history: fields.flag("history")?,
            export: fields.text("export")?,
            players: fields.shaped("players", "an array of names; the number of players is rules.players")?,
            tags: fields.shaped("tags", "an object whose values are strings")?,
            result: fields.shaped("result", r#"an object such as {"winner":1,"reason":"resignation"}"#)?,
            language: Language::default(),
        })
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
        match fields.take("move") {
            Some(Value::String(mv)) => Ok(Self { position, mv }),
            Some(other) => Err(mistyped("move", &other, A_MOVE)),
            None => Err(Error::invalid("move", "move is missing; send the move to judge")),
        }
    }
}

impl TryFrom<Value> for BestMoveRequest {
    type Error = Error;

    fn try_from(body: Value) -> Result<Self, Error> {
        const FIELDS: &[&str] = &[
            "time_ms",
            "clock",
            "depth",
            "nodes",
            "threads",
            "level",
            "goal",
            "advice",
            "algorithm",
            "alternatives",
            "skip_mirrors",
            "only_moves",
            "seed",
        ];
        let mut fields = Fields::new(body, &[PositionRequest::FIELDS, FIELDS])?;
        let algorithm = |name: String| read_algorithm(&name).map_err(|detail| Error::invalid("algorithm", detail));
        Ok(Self {
            position: PositionRequest::read(&mut fields)?,
            time_ms: fields.whole(&TIME_MS)?,
            clock: fields.take("clock").map(read_clock).transpose()?,
            depth: fields.whole(&DEPTH)?,
            nodes: fields.whole(&NODES)?,
            threads: fields.whole(&THREADS)?,
            level: fields.whole(&LEVEL)?,
            goal: fields.text("goal")?.as_deref().map(read_goal).transpose()?,
            advice: fields.flag("advice")?,
            alternatives: fields.whole(&ALTERNATIVES)?,
            skip_mirrors: fields.flag("skip_mirrors")?,
            algorithm: fields.text("algorithm")?.map(algorithm).transpose()?,
            only_moves: read_moves(&mut fields, "only_moves")?,
            seed: fields.whole(&SEED)?,
        })
    }
}

impl TryFrom<Value> for ReviewRequest {
    type Error = Error;

    fn try_from(body: Value) -> Result<Self, Error> {
        let mut fields =
            Fields::new(body, &[PositionRequest::FIELDS, &["time_ms", "nodes", "threads", "seed", "boards"]])?;
        Ok(Self {
            position: PositionRequest::read(&mut fields)?,
            time_ms: fields.whole(&TIME_MS)?,
            nodes: fields.whole(&NODES)?,
            threads: fields.whole(&THREADS)?,
            seed: fields.whole(&SEED)?,
            boards: fields.flag("boards")?,
        })
    }
}

pub(crate) fn read_algorithm(name: &str) -> Result<Algorithm, String> {
    let found = Algorithm::ALL.into_iter().find(|algorithm| algorithm.name().eq_ignore_ascii_case(trim(name)));
    found.ok_or_else(|| unknown_name("algorithm", name, &Algorithm::ALL.map(Algorithm::name)))
}

fn read_goal(name: &str) -> Result<Goal, Error> {
    const GOALS: [(&str, Goal); 2] = [("best", Goal::Best), ("balance", Goal::Balance)];
    let found = GOALS.into_iter().find(|goal| goal.0.eq_ignore_ascii_case(trim(name))).map(|goal| goal.1);
    found.ok_or_else(|| Error::invalid("goal", unknown_name("goal", name, &GOALS.map(|goal| goal.0))))
}

fn read_clock(clock: Value) -> Result<Clock, Error> {
    if !clock.is_object() {
        return Err(mistyped("clock", &clock, r#"an object such as {"remaining_ms":60000,"increment_ms":1000}"#));
    }
    let read = || {
        let mut fields = Fields::new(clock, &[&[REMAINING_MS.name, INCREMENT_MS.name]])?;
        let remaining_ms =
            fields.whole(&REMAINING_MS)?.ok_or_else(|| Error::invalid("clock", "remaining_ms is missing"))?;
        Ok(Clock { remaining_ms, increment_ms: fields.whole(&INCREMENT_MS)? })
    };
    read().map_err(|error: Error| Error::invalid("clock", format!("clock: {}", error.detail)))
}

fn read_moves(fields: &mut Fields, name: &str) -> Result<Option<Moves>, Error> {
    let entry = |(index, value): (usize, Value)| match value {
        Value::String(text) => Ok(text),
        other => Err(mistyped(&format!("{name}[{index}]"), &other, A_MOVE).at(&[name, &index.to_string()])),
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
