//! The reply to a review, and how a move's loss becomes a verdict.

use serde::{Deserialize, Serialize};

use crate::common::Player;
use crate::common::record::Annotation;
use crate::engine::{AnyMove, Score, State};
use crate::search::{Comparison, RootScore};

/// The least loss that earns each fault.
const FAULTS: [(f64, Grade); 3] = [(0.2, Grade::Blunder), (0.1, Grade::Mistake), (0.05, Grade::Inaccuracy)];
/// The loss that halves a move's accuracy.
const HALF_ACCURACY: f64 = 0.15;

/// A game, move by move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub moves: Vec<ReviewedMove>,
    /// In the order of their numbers.
    pub players: Vec<PlayerSummary>,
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
    /// The best move in the same position: this one, unless another is better.
    pub best: Suggestion,
    /// The drop in `expected` from the best move to this one.
    #[cfg_attr(feature = "server", schema(minimum = 0, maximum = 1))]
    pub loss: f64,
    /// What to make of it.
    pub verdict: Grade,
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
    /// It loses less than 0.05.
    Good,
    /// It loses at least 0.05.
    Inaccuracy,
    /// It loses at least 0.1.
    Mistake,
    /// It loses at least 0.2.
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
    /// The mean over their moves, but for forced and unreviewed ones. A move counts 1, halved for each 0.15 that it
    /// loses.
    #[cfg_attr(feature = "server", schema(minimum = 0, maximum = 1))]
    pub accuracy: f64,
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
        Self { ply: ply as u32, player: player.number(), mv, score, best, loss: 0.0, verdict, board: None }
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

    pub(super) fn judge(&mut self, comparison: &Comparison<AnyMove>, line: Vec<String>) {
        self.score = Score::of(comparison.played);
        self.best = Suggestion { mv: line[0].clone(), score: Score::of(comparison.best.score), line };
        self.loss = thousandths((self.best.score.expected - self.score.expected).max(0.0));
        self.verdict = match FAULTS.iter().find(|(least, _)| self.loss >= *least) {
            _ if comparison.is_forced => Grade::Forced,
            _ if self.best.mv == self.mv => Grade::Best,
            Some(&(_, fault)) => fault,
            None => Grade::Good,
        };
    }
}

impl PlayerSummary {
    pub(super) fn of(player: Player, moves: &[ReviewedMove]) -> Self {
        let counts = |mv: &&ReviewedMove| !matches!(mv.verdict, Grade::Forced | Grade::Unreviewed);
        let chosen = || moves.iter().filter(|mv| mv.player == player.number()).filter(counts);
        let count = |grade| chosen().filter(|mv| mv.verdict == grade).count() as u32;
        let shortfall: f64 = chosen().map(|mv| 1.0 - 0.5_f64.powf(mv.loss / HALF_ACCURACY)).sum();
        Self {
            player: player.number(),
            accuracy: thousandths(1.0 - shortfall / chosen().count().max(1) as f64),
            inaccuracies: count(Grade::Inaccuracy),
            mistakes: count(Grade::Mistake),
            blunders: count(Grade::Blunder),
        }
    }
}

fn thousandths(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
