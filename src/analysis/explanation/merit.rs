//! What a move achieves.

use super::{Judged, LONG_PROOF, STEPS_TO_COMPARE, after, is_duel};
use crate::analysis::remarks::{Explanation, MoveContext, Situation};
use crate::analysis::short_wins::Exhausted;
use crate::analysis::threats::{horizon, quickest_win, rivals};
use crate::analysis::{Analysable, ShortWins};
use crate::search::RootScore;

/// Explains a move that is no fault. Where the solver's work runs out, it says only what the search has proven.
pub(crate) fn explain_choice<G: Analysable>(
    game: &G,
    own: Judged<'_, G::Move>,
    solver: &mut ShortWins<'_>,
) -> Option<Explanation> {
    let (may_measure, merit) = (solver.spend(STEPS_TO_COMPARE / 4).is_ok(), Merit::new(game, own));
    match merit.in_tactics(solver) {
        Tactics::Found(found) => Some(found),
        Tactics::Quiet if may_measure => merit.remark(Situation::Quiet),
        Tactics::Quiet | Tactics::Silent => None,
    }
}

/// Explains what `best` does that `played` does not.
pub(crate) fn explain_better<G: Analysable>(
    game: &G,
    best: Judged<'_, G::Move>,
    played: Judged<'_, G::Move>,
    solver: &mut ShortWins<'_>,
) -> Option<Explanation> {
    let may_compare = solver.spend(STEPS_TO_COMPARE).is_ok();
    let in_the_position = || {
        let differences = may_compare.then(|| game.differences(played.line, best.line))?;
        let merits = differences.into_iter().filter_map(|difference| Some((difference.weight, difference.merit?)));
        merits.max_by_key(|merit| merit.0).map(|merit| merit.1)
    };
    if let RootScore::Loss(plies) = best.score {
        return Some(Explanation::new("delays", game.touched(best.line[0])).worded("-longer").with_length(plies - 1));
    }
    // Beside a proven loss, what counts is that it does not lose.
    let otherwise = || match played.score {
        RootScore::Loss(plies) if !game.is_simultaneous() => {
            let defence = Explanation::new("avoids_loss", game.touched(best.line[0]));
            let defence = defence.with("move", game.write_move(played.line[0]));
            let how = |merit: &Explanation| plies > LONG_PROOF || merit.code == "prevents_threat";
            Some(defence.and(in_the_position().filter(how)))
        }
        _ => in_the_position(),
    };
    let Tactics::Found(found) = Merit::new(game, best).in_tactics(solver) else { return otherwise() };
    if let RootScore::Win(plies) = best.score {
        let is_obscure = found.code == "forced_win" && plies > LONG_PROOF && game.threat_of(best.line[0]).is_none();
        return Some(found.and(is_obscure.then(in_the_position).flatten()));
    }
    // A worse move may stop the same threat, though it loses in another way.
    let plain = Merit::new(game, Judged { score: RootScore::UNKNOWN, ..played });
    let is_shared = match plain.in_tactics(solver) {
        Tactics::Found(other) => other.code == found.code || (other.code, found.code) == ("delays", "blocks"),
        Tactics::Quiet | Tactics::Silent => false,
    };
    if is_shared { otherwise() } else { Some(found) }
}

enum Tactics {
    Found(Explanation),
    /// No threat is made or met.
    Quiet,
    /// The move loses or draws, or the work has run out.
    Silent,
}

struct Merit<'a, G: Analysable> {
    game: &'a G,
    after: G,
    own: Judged<'a, G::Move>,
}

impl<'a, G: Analysable> Merit<'a, G> {
    fn new(game: &'a G, own: Judged<'a, G::Move>) -> Self {
        Self { game, after: after(game, own.line[0]), own }
    }

    fn in_tactics(&self, solver: &mut ShortWins<'_>) -> Tactics {
        match (self.after.ending(), self.own.score) {
            (Some(ending), _) if ending.winner == Some(self.game.to_move()) => {
                Tactics::Found(Explanation::new("wins", ending.cells))
            }
            (Some(_), _) => Tactics::Silent,
            _ if solver.drawing.contains(&self.after.hash()) => Tactics::Silent,
            (None, RootScore::Win(plies)) => {
                let is_next = self.wins_next(solver).unwrap_or(false);
                Tactics::Found(self.forced_win(if is_next { plies.min(3) } else { plies }))
            }
            (None, _) => self.without_a_proof(solver).unwrap_or(Tactics::Silent),
        }
    }

    fn wins_next(&self, solver: &mut ShortWins<'_>) -> Result<bool, Exhausted> {
        Ok(is_duel(self.game) && solver.escapes(&self.after, 1, 1)?.is_empty())
    }

    fn without_a_proof(&self, solver: &mut ShortWins<'_>) -> Result<Tactics, Exhausted> {
        let (game, after) = (self.game, &self.after);
        solver.spend(1)?;
        let reply = if game.is_simultaneous() { None } else { quickest_win(after, horizon(after), solver)? };
        if reply.is_none() && self.wins_next(solver)? {
            return Ok(Tactics::Found(self.forced_win(3)));
        }
        let is_lost = reply.is_some() || matches!(self.own.score, RootScore::Loss(_) | RootScore::Out);
        let threat = match after.with_turn(game.to_move()) {
            Some(position) if reply.is_none_or(|(_, plies)| plies > 1) => {
                quickest_win(&position, horizon(game), solver)?.map(|win| (position, win))
            }
            _ => None,
        };
        // A threat to win at once only puts a slower one off.
        let is_forcing = threat.as_ref().is_some_and(|(_, (_, plies))| *plies == 1);
        if let Some(block) = self.block(if is_forcing { 1 } else { horizon(game) }, is_lost, solver)? {
            return Ok(Tactics::Found(block));
        } else if let Some((position, (mv, plies))) = threat.filter(|_| is_forcing || !is_lost) {
            let threatens = || Explanation::of_move("threatens", &position, mv).worded(slow_if(plies > 1));
            return Ok(Tactics::Found(self.remark(Situation::Threat { mv, plies }).unwrap_or_else(threatens)));
        }
        Ok(self.only_move(solver)?.map_or(if is_lost { Tactics::Silent } else { Tactics::Quiet }, Tactics::Found))
    }

    fn remark(&self, situation: Situation<G::Move>) -> Option<Explanation> {
        self.game.remark(&MoveContext { line: self.own.line, after: &self.after, situation })
    }

    fn forced_win(&self, plies: usize) -> Explanation {
        self.remark(Situation::ForcedWin { plies }).unwrap_or_else(|| {
            let end = self.own.line.iter().fold(self.game.clone(), |game, &mv| after(&game, mv));
            let win = end.ending().filter(|ending| ending.winner == Some(self.game.to_move()));
            let cells = win.map(|ending| ending.cells).unwrap_or_default();
            Explanation::new("forced_win", cells).worded(slow_if(plies > 3)).with_length(plies)
        })
    }

    /// Whether the move takes away a win within so many plies that a rival had. It only delays it if the rival still
    /// wins, and still has that move.
    fn block(
        &self,
        most_plies: usize,
        is_lost: bool,
        solver: &mut ShortWins<'_>,
    ) -> Result<Option<Explanation>, Exhausted> {
        for position in rivals(self.game) {
            if let Some((mv, plies)) = quickest_win(&position, most_plies, solver)?
                && let Some(now) = self.after.with_turn(position.to_move())
                && quickest_win(&now, plies, solver)?.is_none()
            {
                let may_still_win = solver.list(&now)?.contains(&mv)
                    && (is_lost || (is_duel(self.game) && solver.sees_a_win_by_threats(&now)));
                return Ok(Some(match may_still_win {
                    true => Explanation::of_move("delays", &position, mv),
                    false => Explanation::of_move("blocks", &position, mv).worded(slow_if(plies > 1)),
                }));
            }
        }
        Ok(None)
    }

    fn only_move(&self, solver: &mut ShortWins<'_>) -> Result<Option<Explanation>, Exhausted> {
        let (game, mv) = (self.game, self.own.line[0]);
        let mut moves = solver.list(game)?;
        moves.retain(|&mv| !game.is_suicidal(mv));
        let variant = match moves == [mv] {
            true => "",
            false if is_duel(game) && solver.escapes(game, 1, 2)? == [mv] => "-safe",
            false => return Ok(None),
        };
        Ok(Some(Explanation::new("only_move", game.touched(mv)).worded(variant)))
    }
}

/// For a win that is more than a move away.
fn slow_if(is_slow: bool) -> &'static str {
    if is_slow { "-slow" } else { "" }
}
