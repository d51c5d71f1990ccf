//! The reply to a review.

use serde::{Deserialize, Serialize};

use crate::common::Player;
use crate::common::record::Annotation;
use crate::engine::{Explanation, Score, SearchInfo, State};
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
    /// The work on the whole game. Its `depth` is the median of the reviewed moves'.
    pub search: SearchInfo,
    /// The state after the last move.
    pub state: State,
    /// If the request had `export`: the game as the text of a file, with as much of the review as the format holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub record: Option<String>,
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
    /// Why it is good or bad, or `null` where neither the rules nor a proof show that.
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
}

/// The verdict on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// There was nothing else to play.
    Forced,
    /// No move is better.
    Best,
    /// It loses less than 0.05, and neither misses nor allows a short win.
    Good,
    /// It loses at least 0.05, misses a win within 5 plies, or allows a loss within 6.
    Inaccuracy,
    /// It loses at least 0.1, misses a win in one, or allows a loss within 4 plies.
    Mistake,
    /// It loses at least 0.2, or allows a win on the opponent's next move.
    Blunder,
    /// The limits did not reach it. Its `score`, `best` and `loss` mean nothing, and it counts for nothing.
    Unreviewed,
}

/// How well one player played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PlayerSummary {
    /// Their number, from 1.
    pub player: u8,
    /// The mean over their moves, where each counts 1, halved for each 0.15 that it loses. Forced and unreviewed moves
    /// are left out, and in a decided game all but faults. It is `null` if none of their moves was reviewed.
    #[cfg_attr(feature = "server", schema(required, minimum = 0, maximum = 1))]
    pub accuracy: Option<f64>,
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
        let best = Suggestion { mv: mv.clone(), score, line: vec![mv.clone()] };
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

    pub(super) fn annotation(&self) -> Option<Annotation> {
        let (verdict, mark) = match self.verdict {
            Grade::Unreviewed => return None,
            Grade::Forced => ("forced", ""),
            Grade::Best => ("best", ""),
            Grade::Good => ("good", ""),
            Grade::Inaccuracy => ("inaccuracy", "?!"),
            Grade::Mistake => ("mistake", "?"),
            Grade::Blunder => ("blunder", "??"),
        };
        let better = (!mark.is_empty()).then(|| (self.best.line.clone(), self.best.score.expected));
        Some(Annotation { verdict, mark, expected: self.score.expected, better })
    }
}
