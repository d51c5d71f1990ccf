//! The reply to a review.

use serde::{Deserialize, Serialize};

use crate::common::Player;
#[cfg(feature = "server")]
use crate::engine::schema::LeftOutCode;
use crate::engine::{Assessment, Explanation, Grade, Score, SearchInfo, State};
use crate::search::RootScore;

/// A game, move by move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub moves: Vec<ReviewedMove>,
    /// In the order of their numbers.
    pub players: Vec<PlayerSummary>,
    /// The plies of the three to five moves that decided the game, the worst first. They are its gravest faults, and
    /// where those are fewer than three, the replies that took advantage of them. A game with few faults has fewer.
    #[serde(default)]
    pub key_moments: Vec<u32>,
    /// The work on the whole game. Its `depth` is the median of the reviewed moves'.
    pub search: SearchInfo,
    /// The state after the last move.
    pub state: State,
    /// If the request had `export`: the game as the text of a file, with as much of the review as the format holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub record: Option<String>,
    /// With `record`: what the file lacks of the game, as its format cannot hold it. It is empty if the file is whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false, value_type = Option<Vec<LeftOutCode>>))]
    pub left_out: Option<Vec<String>>,
}

/// A move that was played, beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, from 1.
    pub ply: u32,
    /// The player who made it.
    pub player: u8,
    /// Its canonical spelling.
    #[serde(rename = "move")]
    pub mv: String,
    /// Its worth to that player.
    pub score: Score,
    /// The move and the play expected after it.
    pub line: Vec<String>,
    /// The depth to which it was searched.
    pub depth: u32,
    /// The nodes spent on it and its rivals.
    pub nodes: u64,
    /// The best move in the same position: this one, unless another is better.
    pub best: Suggestion,
    /// The drop in `expected` from the best move to this one.
    #[cfg_attr(feature = "server", schema(minimum = 0, maximum = 1))]
    pub loss: f64,
    /// What to make of it.
    pub verdict: Grade,
    /// For a fault, what is wrong with it, and otherwise what it achieves. It is `null` where nothing can be shown.
    #[cfg_attr(feature = "server", schema(required))]
    pub explanation: Option<Explanation>,
    /// The board after it, if the request asked for boards.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub board: Option<Vec<Vec<String>>>,
}

/// The move that the engine would have played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Suggestion {
    /// Its canonical spelling.
    #[serde(rename = "move")]
    pub mv: String,
    /// Its worth to the player who would make it.
    pub score: Score,
    /// The move and the play expected after it.
    pub line: Vec<String>,
    /// Beside a fault: what this move does that the played one does not, if that can be shown. Otherwise `null`.
    #[cfg_attr(feature = "server", schema(required))]
    pub explanation: Option<Explanation>,
}

/// How well one player played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PlayerSummary {
    /// Their number, from 1.
    pub player: u8,
    /// The mean over their moves, where each counts 1, halved for each 0.15 that it loses. Forced and unreviewed moves
    /// are left out, and sound moves in a decided game count for little. It is `null` if none of their moves was reviewed.
    #[cfg_attr(feature = "server", schema(required, minimum = 0, maximum = 1))]
    pub accuracy: Option<f64>,
    /// The `rating` at which the engine would have erred as much, on the scale of its levels, which comes from engine
    /// matches and not from people. It is `null` if fewer than five of their moves counted.
    #[cfg_attr(feature = "server", schema(required))]
    pub rating: Option<u32>,
    /// Their moves with the verdict `inaccuracy`.
    pub inaccuracies: u32,
    /// Their moves with the verdict `mistake`.
    pub mistakes: u32,
    /// Their moves with the verdict `blunder`.
    pub blunders: u32,
}

/// The data of a review's `progress` event.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ReviewProgress {
    /// The moves reviewed so far, from the last backwards.
    pub done: usize,
    /// The moves of the game.
    pub total: usize,
    /// The one just reviewed, without its board.
    #[serde(rename = "move")]
    pub reviewed: ReviewedMove,
}

impl ReviewedMove {
    pub(super) fn unreviewed(ply: usize, player: Player, mv: String) -> Self {
        let (score, verdict) = (Score::of(RootScore::UNKNOWN), Grade::Unreviewed);
        let best = Suggestion { mv: mv.clone(), score, line: vec![mv.clone()], explanation: None };
        Self {
            ply: ply as u32,
            player: player.number(),
            mv,
            score,
            loss: 0.0,
            verdict,
            line: best.line.clone(),
            depth: 0,
            nodes: 0,
            explanation: None,
            board: None,
            best,
        }
    }

    /// What a file keeps of it.
    pub(super) fn assessment(&self) -> Assessment {
        let best = self.verdict.is_fault().then_some(&self.best);
        Assessment {
            best_line: best.map(|best| best.line.clone()).unwrap_or_default(),
            best_expected: best.map(|best| best.score.expected),
            explanation: best.and(self.explanation.as_ref()).map(|why| why.message.clone()).unwrap_or_default(),
            ..Assessment::new(self.ply, self.verdict, self.score.expected)
        }
    }
}
