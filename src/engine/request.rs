//! The requests.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::fields::{Fields, Name, entries, flag, request, shaped, text, whole};
#[cfg(feature = "server")]
use super::schema::{ExportFormat, GameId, Rules};
use super::{Assessment, Clock, Error, GameResult, Language, Moves, Note, Theme, Variation, reading};
use crate::analysis::WinBy;
use crate::common::GridRow;
use crate::search::{Algorithm, Goal};

request! {
    /// Names a position. `game` alone is the start; at most one of `position`, `board` and `record` is given.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
    #[serde(try_from = "Value")]
    #[non_exhaustive]
    pub struct PositionRequest {
        /// Which game.
        #[cfg_attr(feature = "server", schema(value_type = GameId))]
        pub game: String = reading::game,
        /// The game's options. Each has a default, and the board's size is taken from the position.
        #[cfg_attr(feature = "server", schema(value_type = Option<Rules>))]
        pub rules: Map<String, Value> = reading::rules,
        /// The position in the game's notation.
        pub position: Option<String> = text,
        /// The position as rows from the top, as in `state.board`.
        #[cfg_attr(feature = "server", schema(value_type = Option<Vec<Vec<String>>>))]
        pub board: Option<Vec<GridRow>> = reading::board,
        /// The player to move on `board`, from 1.
        pub to_move: Option<u8> = whole,
        /// The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
        pub record: Option<String> = text,
        /// Which game of a file that holds several, from 1.
        pub record_game: Option<u32> = whole,
        /// The moves played from there. Repetition is judged from them.
        #[cfg_attr(feature = "server", schema(value_type = Option<Vec<String>>))]
        pub moves: Option<Moves> = reading::moves,
        /// `false` leaves the legal moves out of the reply.
        pub legal_moves: Option<bool> = flag,
        /// `true` adds `threats` to the state.
        pub threats: Option<bool> = flag,
        /// `true` adds `history` to the state.
        pub history: Option<bool> = flag,
        /// Adds `record`: the game as a file in this format.
        #[cfg_attr(feature = "server", schema(value_type = Option<ExportFormat>))]
        pub export: Option<String> = text,
        /// For `history` and `export`: the names, in player order, in place of the file's.
        pub players: Option<Vec<String>> = shaped("an array of names; the number of players is rules.players"),
        /// For `history` and `export`: tags such as `Event`, beside the file's.
        pub tags: Option<BTreeMap<String, String>> = shaped("an object whose values are strings"),
        /// For `history` and `export`: a result that the board does not show, such as a resignation.
        pub result: Option<GameResult> = shaped(r#"an object such as {"winner":1,"reason":"resignation"}"#),
        /// For `history` and `export`: options that a file is not to state, as in `history.assumed_rules`.
        pub assumed_rules: Option<Vec<String>> = shaped("an array of the names of rules"),
        /// For `history` and `export`: lines that were not played, in place of the file's.
        pub variations: Option<Vec<Variation>> = entries(r#"{"parent":0,"ply":3,"moves":["c3"]}"#),
        /// For `history` and `export`: what is said of moves, in place of the file's.
        pub notes: Option<Vec<Note>> = entries(r#"{"ply":3,"mark":"!","comments":["Takes the centre"]}"#),
        /// For `history` and `export`: a review that was made earlier, in place of the file's.
        pub review: Option<Vec<Assessment>> = entries(r#"{"ply":3,"verdict":"good","expected":0.5}"#),
        /// The language of reasons. Over HTTP it comes from `Accept-Language`.
        #[serde(skip)]
        pub language: Language = |_, _| Ok(Language::default()),
    }
}

request! {
    /// A position, and a move to judge in it.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
    #[serde(try_from = "Value")]
    #[non_exhaustive]
    pub struct ValidateMoveRequest {
        /// The position.
        #[serde(flatten)]
        pub position: PositionRequest = PositionRequest::flattened,
        /// The move, in any spelling that the game reads.
        #[serde(rename = "move")]
        pub mv: String = reading::one_move,
    }
}

request! {
    /// A position, and how to search it. The first limit reached ends the search.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
    #[serde(try_from = "Value")]
    #[non_exhaustive]
    pub struct BestMoveRequest {
        /// The position.
        #[serde(flatten)]
        pub position: PositionRequest = PositionRequest::flattened,
        /// Milliseconds from the request's arrival, cut to the server's maximum. Over 30000 needs a server that allows
        /// it. The default is 1000, or that maximum when `clock`, `depth` or `nodes` is given.
        pub time_ms: Option<u64> = whole,
        /// The clock of the player to move, from which the engine takes its own share.
        pub clock: Option<Clock> = Clock::read,
        /// The most plies to look ahead.
        pub depth: Option<u32> = whole,
        /// The most moves to try.
        pub nodes: Option<u64> = whole,
        /// The most threads to use. The default is all that are free.
        pub threads: Option<u32> = whole,
        /// From 0, for children, and 1, which a beginner can beat, to the default, 10. Lower levels use one thread
        /// and need `auto`.
        pub level: Option<u8> = whole,
        /// A strength in place of `level`, on an Elo scale that comes from engine matches and not from people. `/games`
        /// has each level's rating. One below level 0's plays as level 0, and one above level 9's as level 9.
        pub rating: Option<u32> = whole,
        /// Which move to look for. The default is `best`.
        pub goal: Option<Goal> = reading::goal,
        /// `true` adds `advice` to the reply.
        pub advice: Option<bool> = flag,
        /// `true` adds `hints` to the reply.
        pub hints: Option<bool> = flag,
        /// How many runners-up to return. A number above those that there are gives all.
        pub alternatives: Option<u32> = whole,
        /// `true` leaves out moves that the position's symmetry makes equal to another.
        pub skip_mirrors: Option<bool> = flag,
        /// How to choose. The default is `auto`.
        pub algorithm: Option<Algorithm> = reading::algorithm,
        /// The legal moves to choose among. The default is all, as it is for an empty array.
        #[cfg_attr(feature = "server", schema(value_type = Option<Vec<String>>))]
        pub only_moves: Option<Moves> = reading::moves,
        /// Decides every random choice. The default is a fresh one.
        #[cfg_attr(feature = "server", schema(format = Int64))]
        pub seed: Option<u32> = whole,
    }
}

request! {
    /// A game to review: a position with `moves`, or a `record`.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
    #[serde(try_from = "Value")]
    #[non_exhaustive]
    pub struct ReviewRequest {
        /// The start and the moves.
        #[serde(flatten)]
        pub position: PositionRequest = PositionRequest::flattened,
        /// Milliseconds for the whole game, from the request's arrival, cut to the server's maximum. Over 30000 needs
        /// a server that allows it. The default is 10000, or that maximum when `nodes` is given.
        pub time_ms: Option<u64> = whole,
        /// The most moves to try in the whole game.
        pub nodes: Option<u64> = whole,
        /// The most threads to use. The default is all that are free.
        pub threads: Option<u32> = whole,
        /// Breaks ties between moves. The default is 0, so that a game is reviewed alike each time.
        #[cfg_attr(feature = "server", schema(format = Int64))]
        pub seed: Option<u32> = whole,
        /// `true` adds the board after each move.
        pub boards: Option<bool> = flag,
    }
}

request! {
    /// A position, and the forced win to look for in it.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
    #[serde(try_from = "Value")]
    #[non_exhaustive]
    pub struct ForcedWinRequest {
        /// The position.
        #[serde(flatten)]
        pub position: PositionRequest = PositionRequest::flattened,
        /// The moves that the winner may make. The default is `any`.
        pub by: Option<WinBy> = reading::win_by,
        /// Only wins within so many moves of all players count. The default is no bound.
        pub max_plies: Option<u32> = whole,
        /// Who is to win, as if it were their turn. The default is the player to move.
        pub player: Option<u8> = whole,
        /// `true` lists every winning first move.
        pub all_moves: Option<bool> = flag,
        /// Milliseconds from the request's arrival, cut to the server's maximum. Over 30000 needs a server that allows
        /// it. The default is 1000, or that maximum when `nodes` is given.
        pub time_ms: Option<u64> = whole,
        /// The most moves to try.
        pub nodes: Option<u64> = whole,
        /// The most threads to use. The default is all that are free.
        pub threads: Option<u32> = whole,
    }
}

request! {
    /// Names a puzzle by its `id`, or draws one of a `game`.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
    #[serde(try_from = "Value")]
    #[non_exhaustive]
    pub struct PuzzleRequest {
        /// Which game.
        #[cfg_attr(feature = "server", schema(value_type = Option<GameId>))]
        pub game: Option<String> = text,
        /// Options that the puzzle's rules must have, such as a `size` or a `variant`.
        #[cfg_attr(feature = "server", schema(value_type = Option<Rules>))]
        pub rules: Map<String, Value> = reading::rules,
        /// From 1, the easiest, to 5. The default is any.
        pub difficulty: Option<u8> = whole,
        /// Chooses the puzzle. A date, as in 20270131, gives that day's. The default is a fresh one.
        #[cfg_attr(feature = "server", schema(format = Int64))]
        pub seed: Option<u32> = reading::seed_or_date,
        /// The `id` of an earlier reply. The other fields are then not needed.
        pub id: Option<String> = text,
        /// `false` leaves the legal moves out of the reply.
        pub legal_moves: Option<bool> = flag,
    }
}

request! {
    /// A position to draw, and what to draw on it.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
    #[serde(try_from = "Value")]
    #[non_exhaustive]
    pub struct PictureRequest {
        /// The position.
        #[serde(flatten)]
        pub position: PositionRequest = PositionRequest::flattened,
        /// Up to 64. Each is a legal move, or any two cells as in `a1-c3`. A placement or a single cell gets a ring.
        pub arrows: Option<Vec<String>> = reading::words,
        /// Cells to outline.
        pub cells: Option<Vec<String>> = reading::words,
        /// The colours. The default is `light`.
        pub theme: Option<Theme> = reading::theme,
    }
}

impl PositionRequest {
    /// The start of a game under its default rules.
    pub fn new(game: impl Into<String>) -> Self {
        Self { game: game.into(), ..Self::default() }
    }

    /// Reads its fields from among those of a larger request.
    fn flattened(fields: &mut Fields, _: Name) -> Result<Self, Error> {
        Ok(Self::read_from(fields))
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

impl ReviewRequest {
    /// Asks for a review of the moves of `position` under the default limits.
    pub fn new(position: PositionRequest) -> Self {
        Self { position, ..Self::default() }
    }
}

impl ForcedWinRequest {
    /// Asks whether the player to move in `position` can force a win, under the default limits.
    pub fn new(position: PositionRequest) -> Self {
        Self { position, ..Self::default() }
    }
}

impl PictureRequest {
    /// Asks for `position` with nothing drawn on it.
    pub fn new(position: PositionRequest) -> Self {
        Self { position, ..Self::default() }
    }
}

impl PuzzleRequest {
    /// Asks for any puzzle of a game.
    pub fn new(game: impl Into<String>) -> Self {
        Self { game: Some(game.into()), ..Self::default() }
    }
}
