//! What the searches need of a game. Three methods are required, and the rest make the search stronger.

use super::Tuning;
use crate::common::{Position, ProvenResult};
use crate::cpu::run_best;
use crate::network::{Evaluator, ModelSpec, MoveSink, POINTS_PER_LOGIT, logistic};
use crate::tablebase::{Probe, Tablebases};

/// A position as alpha-beta sees it: a game between two sides.
pub(crate) trait Node: Position + Sync {
    const TUNING: Tuning = Tuning::BASIC;
    /// One more than the largest [`history_slot`](Self::history_slot).
    const HISTORY_SLOTS: usize = 1;
    /// Whether a position can come back.
    const REPEATS: bool;
    /// Whether the tree probes the game's [`tablebase`](Self::tablebase).
    const HAS_TABLEBASES: bool = false;
    /// Whether evaluations are worth remembering by the hash, which must then hold all that they depend on.
    const CACHES_EVAL: bool = false;
    /// The same for the quiet moves and their scores.
    const CACHES_MOVES: bool = false;
    /// Nodes between two looks at the clock. The slowest should take about a millisecond for so many.
    const POLL_INTERVAL: u64 = 128;

    /// The side to move, 0 or 1. With more than two players, all opponents of the searching player
    /// are one side, which may then move several times running: the paranoid search.
    fn side(&self) -> usize;

    /// Whether more than two players are in the game. The searching player is then side 0.
    #[inline(always)]
    fn is_multiplayer(&self) -> bool {
        false
    }

    /// The result, if it is certain. It must be given for every finished game, and should be for a win in one.
    fn proven_result(&self) -> Option<ProvenResult>;

    /// The result of a finished game, for a game in which looking further ahead is slow.
    #[inline(always)]
    fn terminal_result(&self) -> Option<ProvenResult> {
        self.proven_result()
    }

    /// Whether any win in one from here has a [`proven_result`](Self::proven_result), so that no move need be tried.
    #[inline(always)]
    fn detects_wins_in_one(&self) -> bool {
        false
    }

    /// The first of `moves` that wins on the spot.
    fn winning_move(&mut self, moves: &[Self::Move]) -> Option<Self::Move> {
        if self.detects_wins_in_one() && self.proven_result() != Some(ProvenResult::Win(1)) {
            return None;
        }
        let side = self.side();
        moves.iter().copied().find(|&mv| {
            let undo = self.play(mv);
            let won = if self.side() == side { ProvenResult::Win(0) } else { ProvenResult::Loss(0) };
            let wins = self.terminal_result() == Some(won);
            self.undo(mv, undo);
            wins
        })
    }

    /// The learned model that [`static_eval`](Self::static_eval) and the move ordering use, unless they are
    /// hand-written.
    fn model_spec(&self) -> Option<&'static ModelSpec> {
        None
    }

    /// How good an unfinished position looks for the side to move, in points. It should be `#[inline(always)]`.
    fn static_eval(&self, evaluator: &mut Evaluator<'_>) -> i32;

    /// Calls [`static_eval`](Self::static_eval), compiled once for each instruction set and not into every caller.
    #[inline(never)]
    fn evaluate(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        run_best(
            #[inline(always)]
            || self.static_eval(evaluator),
        )
    }

    /// The share of a win that an evaluation promises.
    fn win_chance(&self, value: i32) -> f64 {
        logistic(value, POINTS_PER_LOGIT.into())
    }

    /// Whether more players must move before the position can be judged, as in a simultaneous round. No line ends here.
    #[inline(always)]
    fn is_mid_round(&self) -> bool {
        false
    }

    /// Whether the evaluation is as good as a deeper search would be.
    #[inline(always)]
    fn is_settled(&self) -> bool {
        false
    }

    /// A danger that the side to move must answer now.
    #[inline(always)]
    fn threat(&self) -> Option<Threat> {
        None
    }

    /// Lists the moves of one stage, in a position without a proven result. Together the stages hold each legal
    /// move once, except that moves which lose as [`Threat`] says may be left out.
    #[inline(always)]
    fn generate(&self, stage: Stage, _threat: Option<Threat>, list: &mut impl MoveSink<Self::Move>) {
        if stage == Stage::Quiet {
            self.for_each_move(|mv| list.push(mv, 0));
        }
    }

    /// Lists the noisy moves, which change the evaluation sharply. The quiescence search plays them out. Under a
    /// threat, they must hold its likely defences.
    #[inline(always)]
    fn generate_noisy(&self, threat: Option<Threat>, list: &mut impl MoveSink<Self::Move>) {
        self.generate(Stage::Forcing, threat, list);
    }

    /// About how many steps a move takes towards the game's goal, as a beginner would count them. Levels prefer such
    /// moves.
    fn progress(&self, _mv: Self::Move) -> f64 {
        0.0
    }

    /// Whether it is a game for two in which [`threat`](Self::threat) shows threats, so that the solver tries attacks
    /// by those first.
    #[inline(always)]
    fn has_threats(&self) -> bool {
        false
    }

    /// Lists at least the moves that make an immediate [`Threat`] or win at once, and that do not lose as a threat
    /// says. Unless it `is_exhaustive`, it may keep to the likeliest.
    #[inline(always)]
    fn generate_threats(&self, _is_exhaustive: bool, list: &mut impl MoveSink<Self::Move>) {
        let threat = self.threat();
        Stage::ALL.into_iter().for_each(|stage| self.generate(stage, threat, list));
    }

    /// Lists every move that may spoil `line`: the opponent's win by immediate threats after a null move, up to where
    /// it has a proven result or the mover has no answer. It is false if the game cannot tell.
    fn generate_defences(&mut self, _line: &[Self::Move], _list: &mut impl MoveSink<Self::Move>) -> bool {
        false
    }

    /// 0, 2 or 4. A win of the mover's within so many plies ends with the mover's own move, and begins with that or
    /// with an immediate threat.
    #[inline(always)]
    fn forcing_horizon(&self) -> usize {
        0
    }

    /// Whether a move from the transposition table, which may belong to another position, is legal here.
    #[inline(always)]
    fn is_legal(&self, mv: Self::Move) -> bool {
        let mut is_listed = false;
        self.for_each_move(|legal| is_listed |= legal == mv);
        is_listed
    }

    /// The move's index in the table of the history heuristic.
    #[inline(always)]
    fn history_slot(&self, _mv: Self::Move) -> usize {
        0
    }

    /// Two keys, each for a part of the position that changes slowly. The evaluation tends to err alike while one stays.
    #[inline(always)]
    fn structure(&self) -> [u64; 2] {
        [0; 2]
    }

    /// Plays a null move, unless zugzwang is likely. A second call undoes it.
    #[inline(always)]
    fn null_move(&mut self) -> bool {
        false
    }

    /// The most plies that the game can still last, if that falls with every move.
    #[inline(always)]
    fn plies_left(&self) -> Option<usize> {
        None
    }

    /// The plies until a move limit that is not part of the hash draws the game.
    #[inline(always)]
    fn plies_to_move_limit(&self) -> usize {
        usize::MAX
    }

    /// The tablebases that fit this game, which must be one of two players in turn.
    fn tablebase<'a>(&self, _tables: &'a Tablebases) -> Option<Box<dyn Probe<Self> + 'a>> {
        None
    }
}

/// Any move that does not answer it loses within `plies`, that move included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub plies: usize,
}

impl Threat {
    /// The opponent would win with their next move.
    pub const IMMEDIATE: Self = Self { plies: 2 };
}

/// The kinds of move, in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// Moves that are never reduced or pruned. Unless the game says otherwise, they are its noisy moves.
    Forcing,
    /// Ordinary moves, which may be reduced or pruned.
    Quiet,
    /// Implausible moves. They are tried only when all others lose, which keeps proofs whole.
    Unlikely,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Forcing, Self::Quiet, Self::Unlikely];
}
