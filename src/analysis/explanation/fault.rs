//! What is wrong with a move. Nothing here names a merit.

use super::{Judged, LONG_PROOF, STEPS_TO_COMPARE, after, is_duel};
use crate::analysis::threats::{horizon, quickest_win};
use crate::analysis::{Analysable, Explanation, Fact, Replay, ShortWins};
use crate::search::RootScore;

/// Beside a proof, only so weighty a difference is likely to be its cause.
const WEIGHT_BESIDE_A_PROOF: i32 = 40;

/// Explains why `played` is worse than `best`. Where the solver's work runs out, it says only what the search has
/// proven.
pub(crate) fn explain_fault<G: Analysable>(
    game: &G,
    played: Judged<'_, G::Move>,
    best: Judged<'_, G::Move>,
    solver: &mut ShortWins<'_>,
) -> Option<Explanation> {
    let may_compare = solver.spend(STEPS_TO_COMPARE).is_ok();
    let fault = Fault { game, after: after(game, played.line[0]), played, best, may_compare };
    match (fault.loss(solver), fault.missed_win(solver)) {
        (Some(loss), Some(missed)) => Some(loss.and(Some(missed.worded("-too").and(None)))),
        (loss, missed) => loss.or(missed).or_else(|| fault.draw(solver)).or_else(|| fault.in_the_position(0)),
    }
}

struct Fault<'a, G: Analysable> {
    game: &'a G,
    after: G,
    played: Judged<'a, G::Move>,
    best: Judged<'a, G::Move>,
    may_compare: bool,
}

impl<G: Analysable> Fault<'_, G> {
    fn loss(&self, solver: &mut ShortWins<'_>) -> Option<Explanation> {
        let (game, after, mv) = (self.game, &self.after, self.played.line[0]);
        if game.is_suicidal(mv) {
            return Some(Explanation::new("crashes", game.touched(mv)));
        } else if let Some(ending) = after.ending() {
            let is_lost = ending.winner.is_some_and(|winner| winner != game.to_move());
            return is_lost.then(|| Explanation::new("allows_win", ending.cells).worded("-at-once"));
        } else if self.draws(solver) {
            return None;
        } else if game.is_simultaneous() || after.to_move() == game.to_move() {
            return self.loss_without_a_reply();
        }
        let proven = match (self.played.score, self.played.line.get(1)) {
            (RootScore::Loss(plies), Some(&reply)) => Some((reply, plies - 1)),
            _ => None,
        };
        let Some((reply, plies)) = quickest_win(after, horizon(after), solver).ok().flatten().or(proven) else {
            return self.loss_without_a_reply();
        };
        if !RootScore::Loss(plies + 1).allows_loss_unlike(self.best.score) {
            return None;
        }
        let variant = match (self.best.score, plies, self.was_threatened(reply, plies, solver)) {
            (_, 1, true) => "-ignored",
            (_, 1, false) => "",
            (RootScore::Loss(_), ..) => "-sooner",
            (.., true) => "-ignored-slow",
            (.., false) => "-slow",
        };
        let loss = Explanation::of_move("allows_win", after, reply).worded(variant).with_length(plies);
        Some(loss.and(self.how(after, reply, plies)))
    }

    /// A proven loss whose line does not show how, as in a simultaneous game.
    fn loss_without_a_reply(&self) -> Option<Explanation> {
        let score = self.played.score;
        (matches!(score, RootScore::Loss(_)) && score.allows_loss_unlike(self.best.score)).then(|| {
            let loss = Explanation::new("allows_win", self.game.touched(self.played.line[0]));
            let variant = if matches!(self.best.score, RootScore::Loss(_)) { "-proven-sooner" } else { "-proven" };
            loss.worded(variant).and(self.in_the_position(WEIGHT_BESIDE_A_PROOF))
        })
    }

    /// Whether the reply would have won as quickly without the move.
    fn was_threatened(&self, reply: G::Move, plies: usize, solver: &mut ShortWins<'_>) -> bool {
        let before = self.game.with_turn(self.after.to_move()).filter(|_| plies <= horizon(self.game));
        before.is_some_and(|before| solver.wins_by(&before, reply, plies).unwrap_or(false))
    }

    fn missed_win(&self, solver: &ShortWins<'_>) -> Option<Explanation> {
        let score = if self.draws(solver) { RootScore::Draw } else { self.played.score };
        let (RootScore::Win(plies), true) = (self.best.score, score.misses_win_of(self.best.score)) else {
            return None;
        };
        let variant = match (plies, score) {
            (1, _) => "",
            (_, RootScore::Win(_)) => "-sooner",
            _ => "-slow",
        };
        let missed = Explanation::of_move("missed_win", self.game, self.best.line[0]).worded(variant);
        Some(missed.with_length(plies).and(self.how(self.game, self.best.line[0], plies)))
    }

    /// A line that ends drawn within a few moves.
    fn draw(&self, solver: &ShortWins<'_>) -> Option<Explanation> {
        let line = (self.played.line.len() < LONG_PROOF).then(|| Replay::new(self.game, self.played.line))?;
        let end = &line.positions[line.moves.len()];
        let is_drawn =
            solver.drawing.contains(&end.hash()) || end.ending().is_some_and(|ending| ending.winner.is_none());
        is_drawn.then(|| Explanation::new("allows_draw", Vec::new()).with_fact("line", line.written(line.moves.len())))
    }

    fn draws(&self, solver: &ShortWins<'_>) -> bool {
        solver.drawing.contains(&self.after.hash())
    }

    /// What there is to see of a win that begins with `mv`.
    fn how(&self, position: &G, mv: G::Move, plies: usize) -> Option<Explanation> {
        let threat = (plies > 1 && self.may_compare && is_duel(position)).then(|| position.threat_of(mv)).flatten();
        let first = threat.map(|threat| {
            Explanation::of_move("allows_threat", position, mv).worded("-how").with_fact("threat", Fact::Word(threat))
        });
        first.or_else(|| (plies >= LONG_PROOF).then(|| self.in_the_position(WEIGHT_BESIDE_A_PROOF))?)
    }

    fn in_the_position(&self, least_weight: i32) -> Option<Explanation> {
        let differences = self.may_compare.then(|| self.game.differences(self.played.line, self.best.line))?;
        let weightiest = differences.into_iter().max_by_key(|difference| difference.weight)?;
        (weightiest.weight >= least_weight).then_some(weightiest.fault)
    }
}
