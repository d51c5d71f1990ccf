//! What a search returns.

use serde::{Deserialize, Serialize};

use super::Score;

/// How a move is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Algorithm {
    /// The strongest for the position.
    #[default]
    Auto,
    /// Alpha-beta search.
    Alphabeta,
    /// Beam search for the longest path, in Tron, with rivals as obstacles until one crashes.
    Beam,
    /// Monte Carlo tree search.
    Mcts,
    /// Any legal move.
    Random,
    /// Proof-number search. `/forced-win` runs it, and no request can name it.
    ProofNumber,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 5] = [Self::Auto, Self::Alphabeta, Self::Mcts, Self::Beam, Self::Random];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Alphabeta => "alphabeta",
            Self::Beam => "beam",
            Self::Mcts => "mcts",
            Self::Random => "random",
            Self::ProofNumber => "proof_number",
        }
    }
}

/// What ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StoppedBy {
    /// The time ran out.
    Time,
    /// It reached the depth asked for.
    Depth,
    /// It spent the nodes asked for.
    Nodes,
    /// It spent the whole budget of its level.
    Level,
    /// The result is proven.
    Proof,
    /// An exact table holds the result.
    Table,
    /// The position has a single move, or in Tron a single safe one.
    Forced,
    /// It was told to stop, as when the service shuts down.
    Shutdown,
    /// The algorithm ended by itself.
    Done,
}

/// The worth of the chosen move to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RootScore {
    /// `value` is in the evaluation's units, and `expected` is the share of a win that it promises. The chance of a
    /// `draw` is 0 until a session [sets it](Self::with_draw_rate).
    Estimate {
        value: i32,
        expected: f64,
        draw: f64,
    },
    /// Distances count the plies to the end, the chosen move included.
    Win(usize),
    Loss(usize),
    Draw,
    /// A loss by dropping out of a game that the others play on.
    Out,
}

impl RootScore {
    pub const UNKNOWN: Self = Self::estimate(0, 0.5);

    pub const fn estimate(value: i32, expected: f64) -> Self {
        Self::Estimate { value, expected, draw: 0.0 }
    }

    /// Judges by a score at the root. `win_chance` translates an estimate.
    pub fn of(score: Score, win_chance: impl FnOnce(i32) -> f64) -> Self {
        if score.is_win() {
            Self::Win(score.plies())
        } else if score.is_loss() {
            Self::Loss(score.plies())
        } else {
            Self::estimate(score.value(), win_chance(score.value()))
        }
    }

    pub fn is_proof(self) -> bool {
        !matches!(self, Self::Estimate { .. })
    }

    /// The share of a win that it promises.
    pub fn expected(self) -> f64 {
        match self {
            Self::Estimate { expected, .. } => expected,
            Self::Win(_) => 1.0,
            Self::Draw => 0.5,
            Self::Loss(_) | Self::Out => 0.0,
        }
    }

    /// How far a game for two is from even.
    pub fn imbalance(self) -> f64 {
        (self.expected() - 0.5).abs()
    }

    pub fn draw_chance(self) -> f64 {
        match self {
            Self::Estimate { draw, .. } => draw,
            Self::Draw => 1.0,
            Self::Win(_) | Self::Loss(_) | Self::Out => 0.0,
        }
    }

    /// Gives an estimate its chance of a draw, where even games are drawn at this `rate`. By Davidson's model, that
    /// chance is proportional to the geometric mean of the chances to win and to lose.
    pub fn with_draw_rate(self, rate: f64, players: usize) -> Self {
        let Self::Estimate { value, expected, .. } = self else { return self };
        let lead = expected * (players - 1) as f64;
        let evenness = 4.0 * lead * (1.0 - expected) / (lead + 1.0 - expected).powi(2);
        let root = (rate * rate * (1.0 - evenness) + evenness * (1.0 - rate).powi(2)).sqrt();
        let draw = if rate > 0.0 { evenness * rate / (rate + root) } else { 0.0 };
        Self::Estimate { value, expected, draw: draw.min(expected * players as f64) }
    }

    /// Whether `best` is a win that this lacks, or reaches much later. A win on the spot must be taken.
    pub fn misses_win_of(self, best: Self) -> bool {
        const MUCH_LATER: usize = 6;
        match (best, self) {
            (Self::Win(1), Self::Win(plies)) => plies > 1,
            (Self::Win(least), Self::Win(plies)) => plies >= least + MUCH_LATER,
            (best, _) => matches!(best, Self::Win(_)),
        }
    }

    /// Whether this is a loss that `best` avoids, or puts off much longer.
    pub fn allows_loss_unlike(self, best: Self) -> bool {
        const MUCH_LONGER: usize = 4;
        match (best, self) {
            (Self::Loss(most), Self::Loss(plies)) => most >= plies + MUCH_LONGER,
            (Self::Loss(_) | Self::Out, _) => false,
            (_, own) => matches!(own, Self::Loss(_) | Self::Out),
        }
    }

    /// Whether a player would rather have this: a greater share, a quicker win or a slower loss.
    pub fn is_better_than(self, other: Self) -> bool {
        let worth = |score: Self| match score {
            Self::Win(plies) => (2.0, -(plies as f64)),
            Self::Loss(plies) => (-1.0, plies as f64),
            Self::Out => (-1.0, 0.0),
            Self::Estimate { .. } | Self::Draw => (score.expected(), 0.0),
        };
        worth(self) > worth(other)
    }
}

/// The result of a search, or its state so far.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report<M> {
    /// The chosen move and the play expected after it. Never empty.
    pub line: Vec<M>,
    pub score: RootScore,
    pub algorithm: Algorithm,
    pub depth: u32,
    /// Moves made, on all threads.
    pub nodes: u64,
    pub threads: usize,
    pub stopped_by: StoppedBy,
    /// The runners-up that were asked for, best first.
    pub alternatives: Vec<Self>,
}

impl<M> Report<M> {
    /// The same report with each of its lines in another form.
    pub fn map_lines<T>(&self, map: &impl Fn(&[M]) -> Vec<T>) -> Report<T> {
        let Self { score, algorithm, depth, nodes, threads, stopped_by, .. } = *self;
        let alternatives = self.alternatives.iter().map(|report| report.map_lines(map)).collect();
        Report { line: map(&self.line), score, algorithm, depth, nodes, threads, stopped_by, alternatives }
    }

    /// Puts the best first.
    pub fn sort(ranking: &mut [Self]) {
        ranking
            .sort_by(|left, right| right.score.is_better_than(left.score).cmp(&left.score.is_better_than(right.score)));
    }

    /// The same lines in the order that `arrange` leaves them in. The first has the figures of the whole search.
    pub fn rearranged(self, arrange: impl FnOnce(&mut Vec<Self>)) -> Self {
        let Self { nodes, threads, stopped_by, .. } = self;
        let mut ranking = self.into_ranking();
        arrange(&mut ranking);
        Self { nodes, threads, stopped_by, ..Self::from_ranking(ranking) }
    }

    /// The same lines, best first.
    pub fn sorted(self) -> Self {
        self.rearranged(|ranking| Self::sort(ranking))
    }

    /// The best of some reports, with the others as its alternatives.
    pub fn from_ranking(mut ranking: Vec<Self>) -> Self {
        let alternatives = ranking.split_off(1);
        Self { alternatives, ..ranking.remove(0) }
    }

    /// The inverse of [`from_ranking`](Self::from_ranking).
    pub fn into_ranking(mut self) -> Vec<Self> {
        let alternatives = std::mem::take(&mut self.alternatives);
        std::iter::once(self).chain(alternatives).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_of_a_draw_fits_the_expected_score() {
        for rate in [0.0, 0.02, 0.5, 0.9, 1.0] {
            let draw = |expected| RootScore::estimate(0, expected).with_draw_rate(rate, 2).draw_chance();
            assert!((draw(0.5) - rate).abs() < 1e-9);
            for expected in (1..50).map(|percent| f64::from(percent) / 100.0) {
                assert!((0.0..=draw(expected + 0.01).min(2.0 * expected) + 1e-9).contains(&draw(expected)));
                assert!((draw(expected) - draw(1.0 - expected)).abs() < 1e-9);
            }
        }
    }
}
