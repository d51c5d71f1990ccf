//! Why a move is good or bad, as far as the rules or a proof show it.

use super::short_wins::Exhausted;
use super::threats::{horizon, quickest_win, rivals};
use super::{Analysable, ShortWins};
use crate::common::{Cell, Game};
use crate::search::RootScore;

/// A move that loses so much of its `expected` may be told what it allows.
const LEAST_FAULT: f64 = 0.05;

/// A code, and what its message in the catalogues needs.
#[derive(Debug)]
pub(crate) struct Explanation {
    pub code: &'static str,
    /// Added to the code, for the name of the message.
    pub variant: &'static str,
    pub cells: Vec<Cell>,
    pub facts: Vec<(&'static str, String)>,
}

impl Explanation {
    /// The codes of all games.
    pub const COMMON: [&'static str; 7] =
        ["wins", "forced_win", "threatens", "blocks", "only_move", "missed_win", "allows_win"];

    pub fn new(code: &'static str, cells: Vec<Cell>) -> Self {
        Self { code, variant: "", cells, facts: Vec::new() }
    }

    /// One that names a move in a position, and shows its cells.
    pub fn of_move<G: Game>(code: &'static str, position: &G, mv: G::Move) -> Self {
        Self::new(code, position.touched(mv)).with("move", position.write_move(mv))
    }

    pub fn with(mut self, name: &'static str, fact: impl ToString) -> Self {
        self.facts.push((name, fact.to_string()));
        self
    }

    /// For a win that is more than a move away.
    fn slow_if(self, is_slow: bool) -> Self {
        Self { variant: if is_slow { "-slow" } else { "" }, ..self }
    }
}

/// A searched move.
#[derive(Clone, Copy)]
pub(crate) struct Judged<'a, M> {
    /// It starts with the move.
    pub line: &'a [M],
    pub score: RootScore,
}

/// What is known of a move when its game is asked for a remark.
#[derive(Clone, Copy)]
pub(crate) enum Situation<M> {
    ForcedWin,
    /// Unless it is answered, `mv` wins within `plies`.
    Threat {
        mv: M,
        plies: usize,
    },
    /// Another move is clearly better.
    Fault,
    Quiet,
}

pub(crate) struct MoveContext<'a, G: Game> {
    pub line: &'a [G::Move],
    pub after: &'a G,
    pub situation: Situation<G::Move>,
}

/// Explains `own`, beside the `best` move if that is another. Where the solver's work runs out, it says only what
/// the search has proven.
pub(crate) fn explain<G: Analysable>(
    game: &G,
    own: Judged<'_, G::Move>,
    best: Option<Judged<'_, G::Move>>,
    solver: &mut ShortWins<'_>,
) -> Option<Explanation> {
    let mut after = game.clone();
    after.play(own.line[0]);
    let explained = ExplainedMove { game, after, own, best };
    match explained.after.ending() {
        Some(ending) if ending.winner == Some(game.to_move()) => Some(Explanation::new("wins", ending.cells)),
        Some(ending) if ending.winner.is_some() => {
            let loses = Explanation { variant: "-at-once", ..Explanation::new("allows_win", ending.cells) };
            explained.remark(Situation::Fault).or(Some(loses)).filter(|_| best.is_some())
        }
        Some(_) => explained.missed_win(RootScore::Draw),
        None if solver.drawing.contains(&explained.after.hash()) => explained.missed_win(RootScore::Draw),
        None => explained.explain(solver).unwrap_or_else(|Exhausted| explained.result(own.score, None)),
    }
}

/// The move to explain.
struct ExplainedMove<'a, G: Game> {
    game: &'a G,
    after: G,
    own: Judged<'a, G::Move>,
    best: Option<Judged<'a, G::Move>>,
}

impl<G: Analysable> ExplainedMove<'_, G> {
    fn explain(&self, solver: &mut ShortWins<'_>) -> Result<Option<Explanation>, Exhausted> {
        let (game, after, own) = (self.game, &self.after, self.own);
        solver.spend(1)?;
        let takes_turns = !game.is_simultaneous();
        let is_duel = takes_turns && game.players() == 2;
        let reply = if takes_turns { quickest_win(after, horizon(after), solver)? } else { None };
        let score = match reply {
            Some((_, plies)) => RootScore::Loss(plies + 1),
            None if is_duel && solver.escapes(after, 1, 1)?.is_empty() => RootScore::Win(3),
            None => own.score,
        };
        if let Some(result) = self.result(score, reply.map(|reply| reply.0)) {
            return Ok(Some(result));
        }

        let is_lost = matches!(score, RootScore::Loss(_) | RootScore::Out);
        let threat = match after.with_turn(game.to_move()) {
            Some(position) if score != RootScore::Loss(2) => {
                quickest_win(&position, horizon(game), solver)?.map(|win| (position, win))
            }
            _ => None,
        };
        // A threat to win at once only puts a slower one off.
        let is_forcing = threat.as_ref().is_some_and(|(_, (_, plies))| *plies == 1);
        if let Some(block) = self.block(if is_forcing { 1 } else { horizon(game) }, solver)? {
            return Ok(Some(block));
        } else if let Some((position, (mv, plies))) = threat.filter(|_| is_forcing || !is_lost) {
            let threatens = || Some(Explanation::of_move("threatens", &position, mv).slow_if(plies > 1));
            return Ok(self.remark(Situation::Threat { mv, plies }).or_else(threatens));
        }
        // What a poor move achieves is not why it is poor.
        Ok(self
            .only_move(is_duel, solver)?
            .or_else(|| (!self.is_fault(score) && !is_lost).then(|| self.remark(Situation::Quiet))?))
    }

    /// The fault or the forced win that a move's `score` shows. `reply` is the opponent's quickest win, if it is known.
    fn result(&self, score: RootScore, reply: Option<G::Move>) -> Option<Explanation> {
        let fault = self.missed_win(score).or_else(|| self.allowed_win(score, reply));
        fault.or_else(|| self.is_fault(score).then(|| self.remark(Situation::Fault))?).or_else(|| {
            let RootScore::Win(plies) = score else { return None };
            self.remark(Situation::ForcedWin).or_else(|| Some(self.forced_win(plies)))
        })
    }

    fn is_fault(&self, score: RootScore) -> bool {
        self.best.is_some_and(|best| best.score.expected() - score.expected() >= LEAST_FAULT)
    }

    fn allowed_win(&self, score: RootScore, reply: Option<G::Move>) -> Option<Explanation> {
        let best = self.best.filter(|best| score.allows_loss_unlike(best.score) && score != RootScore::Out)?;
        let reply = reply.or(self.own.line.get(1).copied()).filter(|_| self.after.to_move() != self.game.to_move())?;
        let variant = match (best.score, score) {
            (_, RootScore::Loss(2)) => "",
            (RootScore::Loss(_), _) => "-sooner",
            _ => "-slow",
        };
        Some(Explanation { variant, ..Explanation::of_move("allows_win", &self.after, reply) })
    }

    fn remark(&self, situation: Situation<G::Move>) -> Option<Explanation> {
        self.game.remark(&MoveContext { line: self.own.line, after: &self.after, situation })
    }

    fn missed_win(&self, score: RootScore) -> Option<Explanation> {
        let best = self.best.filter(|best| score.misses_win_of(best.score))?;
        let variant = match (best.score, score) {
            (RootScore::Win(1), _) => "",
            (_, RootScore::Win(_)) => "-sooner",
            _ => "-slow",
        };
        Some(Explanation { variant, ..Explanation::of_move("missed_win", self.game, best.line[0]) })
    }

    fn forced_win(&self, plies: usize) -> Explanation {
        let mut end = self.game.clone();
        self.own.line.iter().for_each(|&mv| _ = end.play(mv));
        let cells = end.ending().filter(|ending| ending.winner == Some(self.game.to_move())).map(|ending| ending.cells);
        Explanation::new("forced_win", cells.unwrap_or_default()).slow_if(plies > 3).with("moves", plies.div_ceil(2))
    }

    /// Whether the move takes away a win within so many plies that a rival had.
    fn block(&self, most_plies: usize, solver: &mut ShortWins<'_>) -> Result<Option<Explanation>, Exhausted> {
        for position in rivals(self.game) {
            if let Some((mv, plies)) = quickest_win(&position, most_plies, solver)?
                && let Some(now) = self.after.with_turn(position.to_move())
                && quickest_win(&now, plies, solver)?.is_none()
            {
                return Ok(Some(Explanation::of_move("blocks", &position, mv).slow_if(plies > 1)));
            }
        }
        Ok(None)
    }

    fn only_move(&self, is_duel: bool, solver: &mut ShortWins<'_>) -> Result<Option<Explanation>, Exhausted> {
        let (game, mv) = (self.game, self.own.line[0]);
        let mut moves = solver.list(game)?;
        moves.retain(|&mv| !game.is_suicidal(mv));
        let variant = match moves == [mv] {
            true => "",
            false if is_duel && solver.escapes(game, 1, 2)? == [mv] => "-safe",
            false => return Ok(None),
        };
        Ok(Some(Explanation { variant, ..Explanation::new("only_move", game.touched(mv)) }))
    }
}
