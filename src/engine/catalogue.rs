//! The reply to `GET /games`, built from the registry.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use super::records::formats;
use super::registry::{self, Entry, GAMES};
use super::{Language, MAX_BODY_BYTES, MAX_MOVES, RulesSection, State};
use crate::common::{Player, RuleKind, RuleSpec, Spec};
use crate::search::Algorithm;

#[cfg(feature = "server")]
use super::schema::{ExportFormat, GameId};

/// The games, and the limits on requests.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Games {
    /// Each game.
    pub games: Vec<GameInfo>,
    /// The limits of this server.
    pub limits: ServiceLimits,
}

/// A game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct GameInfo {
    /// The value of `game` in requests.
    #[cfg_attr(feature = "server", schema(value_type = GameId))]
    pub id: String,
    /// Its name for people.
    pub name: String,
    /// The whole rules for someone who has never played.
    pub how_to_play: Vec<RulesSection>,
    /// What `rules` may hold.
    pub options: Vec<OptionInfo>,
    /// Levels 0 to 9. Level 10 has no rating, since its strength depends on its time.
    pub levels: Vec<LevelInfo>,
    /// What `algorithm` may be.
    pub algorithms: Vec<Algorithm>,
    /// The kinds of file that `record` may be.
    pub formats: Vec<String>,
    /// Those of them that `export` may name.
    #[cfg_attr(feature = "server", schema(value_type = Vec<ExportFormat>))]
    pub exports: Vec<String>,
    /// What each piece's text on the board stands for.
    pub legend: BTreeMap<String, PieceInfo>,
    /// A request that `/state` and `/best-move` accept.
    #[cfg_attr(feature = "server", schema(value_type = super::PositionRequest))]
    pub example: Value,
}

/// A rule option.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct OptionInfo {
    /// Its key in `rules`.
    pub name: String,
    /// Its name for a player, in the language asked for.
    pub title: String,
    /// A sentence for a player, in that language.
    pub help: String,
    /// What it decides, in English and for a programmer.
    pub description: String,
    /// Its JSON type: `boolean`, `integer`, `number` or `string`.
    #[serde(rename = "type")]
    pub kind: String,
    /// Its default, or `null` where that follows from other options.
    pub default: Value,
    /// A number's least value.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub minimum: Option<i64>,
    /// A number's greatest value.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub maximum: Option<i64>,
    /// The step between a number's values, where that is not 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub step: Option<f64>,
    /// A string's values.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub values: Option<Vec<String>>,
    /// Each of `values` for a player.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub choices: Option<Vec<ChoiceInfo>>,
}

/// One value of an option, such as a variant.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ChoiceInfo {
    /// As `rules` takes it.
    pub value: String,
    /// Its name for a player, in the language asked for.
    pub title: String,
    /// A sentence for a player, in that language.
    pub help: String,
}

/// A level's strength.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LevelInfo {
    /// The value of `level` in requests.
    pub level: u8,
    /// The `rating` that plays the same. The scale comes from matches between the levels, not from people.
    pub rating: u32,
}

/// A kind of piece.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PieceInfo {
    /// Its owner, or `null` for terrain.
    #[cfg_attr(feature = "server", schema(required))]
    pub player: Option<u8>,
    /// What it is.
    pub kind: String,
}

/// The limits on requests.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ServiceLimits {
    /// Longer searches are cut to this.
    pub max_time_ms: u64,
    /// The cores that searches share.
    pub threads: usize,
    /// The most moves in one field.
    pub max_moves: usize,
    /// The largest body.
    pub max_body_bytes: usize,
}

impl Games {
    pub(super) fn new(max_time: Duration, threads: usize, language: Language) -> Self {
        let max_time_ms = max_time.as_millis() as u64;
        let limits = ServiceLimits { max_time_ms, threads, max_moves: MAX_MOVES, max_body_bytes: MAX_BODY_BYTES };
        Self { games: GAMES.iter().map(|game| GameInfo::in_language(game, language)).collect(), limits }
    }
}

impl GameInfo {
    pub(crate) fn of(game: &Entry) -> Self {
        Self::in_language(game, Language::default())
    }

    fn in_language(game: &Entry, language: Language) -> Self {
        let spec = game.spec;
        Self {
            id: spec.id.to_owned(),
            name: spec.name.to_owned(),
            how_to_play: spec.lessons.iter().map(|lesson| RulesSection::of(spec, lesson, language)).collect(),
            options: spec.rules.iter().map(|rule| OptionInfo::of(spec, rule, language)).collect(),
            levels: (0..).zip(game.ratings.levels).map(|(level, rating)| LevelInfo { level, rating }).collect(),
            algorithms: game.algorithms.to_vec(),
            formats: formats(spec).map(|format| format.id.to_owned()).collect(),
            exports: formats(spec).filter(|format| format.write.is_some()).map(|format| format.id.to_owned()).collect(),
            legend: Legend::of(spec).0,
            example: json!({"game": spec.id, "moves": spec.example_moves}),
        }
    }
}

/// What each piece's text on a game's board stands for.
pub(crate) struct Legend(pub BTreeMap<String, PieceInfo>);

impl Legend {
    fn of(game: &Spec) -> Self {
        let pieces = (game.legend)().into_iter().map(|piece| {
            (piece.text, PieceInfo { player: piece.owner.map(Player::number), kind: piece.kind.to_owned() })
        });
        Self(pieces.collect())
    }

    pub fn of_state(state: &State) -> Self {
        Self::of(registry::find(&state.game).expect("a state names its game").spec)
    }

    /// The pieces in a cell's text, each with its letters. A stack is its pieces end to end, from the bottom.
    pub fn pieces<'a>(&'a self, mut text: &'a str) -> impl Iterator<Item = (&'a str, &'a PieceInfo)> {
        std::iter::from_fn(move || {
            let (letters, piece) = self.0.iter().rfind(|(letters, _)| text.starts_with(letters.as_str()))?;
            text = &text[letters.len()..];
            Some((letters.as_str(), piece))
        })
    }
}

impl OptionInfo {
    fn of(game: &Spec, rule: &RuleSpec, language: Language) -> Self {
        let say = |part: &str| language.say_in(game, &format!("rule-{}{part}", rule.name), &[]);
        let choice = |&value: &&str| ChoiceInfo {
            value: value.to_owned(),
            title: say(&format!("-{value}")),
            help: say(&format!("-{value}-help")),
        };
        let plain = |kind: &str, default: Value| Self {
            name: rule.name.to_owned(),
            title: say(""),
            help: say("-help"),
            description: rule.about.to_owned(),
            kind: kind.to_owned(),
            default,
            minimum: None,
            maximum: None,
            step: None,
            values: None,
            choices: None,
        };
        match rule.kind {
            RuleKind::Flag { default } => plain("boolean", default.into()),
            RuleKind::Whole { min, max, default } => {
                Self { minimum: Some(min as i64), maximum: Some(max as i64), ..plain("integer", default.into()) }
            }
            RuleKind::Halves { limit } => {
                Self { minimum: Some(-limit), maximum: Some(limit), step: Some(0.5), ..plain("number", 0.into()) }
            }
            RuleKind::Choice(values) => Self {
                values: Some(values.iter().map(|&value| value.into()).collect()),
                choices: Some(values.iter().map(choice).collect()),
                ..plain("string", values[0].into())
            },
        }
    }
}
