//! The hooks from which the generic search takes its strength.

use super::Tuning;
use super::cpu::run_best;
use super::learned::conv::{Activations, Board};
use super::learned::{Evaluator, Feature, Model, ModelSpec, MoveFeatures};
use crate::common::{MoveCode, Position, ProvenResult};
use crate::tablebase::{Probe, Tablebases};

/// A position as alpha-beta sees it: a contest between two sides.
pub(crate) trait Node: Position + Sync {
    const TUNING: Tuning;
    /// One more than the largest [`history_slot`](Self::history_slot).
    const HISTORY_SLOTS: usize;
    /// Whether a position can come back.
    const REPEATS: bool;
    /// Whether every win in one has a [`proven_result`](Self::proven_result), so that no move need be tried to find one.
    const DETECTS_WINS_IN_ONE: bool = false;
    /// Whether evaluations are worth remembering by the hash, which must then hold all that they depend on.
    const CACHES_EVAL: bool = false;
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

    /// The verdict of a finished game, for a game in which looking further ahead is slow.
    #[inline(always)]
    fn terminal_result(&self) -> Option<ProvenResult> {
        self.proven_result()
    }

    /// Which model judges this game.
    fn model_spec(&self) -> &'static ModelSpec;

    /// How good an unfinished position looks for the side to move, in points. It should be `#[inline(always)]`.
    fn static_eval(&self, evaluator: &mut Evaluator<'_>) -> i32;

    /// [`static_eval`](Self::static_eval), compiled once for each instruction set and not into every caller.
    #[inline(never)]
    fn evaluate(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        run_best(
            #[inline(always)]
            || self.static_eval(evaluator),
        )
    }

    /// The share of a win that an evaluation promises.
    fn win_chance(&self, value: i32) -> f64;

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

    /// Lists the moves of one stage, in a position without a verdict. Together the stages hold each legal
    /// move once, except that moves which lose as [`Threat`] says may be left out.
    fn generate(&self, stage: Stage, threat: Option<Threat>, list: &mut MoveList<'_, Self::Move>);

    /// Lists moves that may make an immediate [`Threat`], for the threat search.
    #[inline(always)]
    fn generate_threats(&self, _list: &mut MoveList<'_, Self::Move>) {}

    /// Whether a move from the hash table, which may belong to another position, is legal here.
    fn is_legal(&self, mv: Self::Move) -> bool;

    /// Moves that share a slot share their record of success.
    fn history_slot(&self, mv: Self::Move) -> usize;

    /// Hands the turn to the other side, unless having to move may be a handicap. A second call undoes it.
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

    /// The exact tables that fit this game, which must be one of two players in turn.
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
    /// Moves that change the evaluation sharply. They are never pruned, and are played out at the leaves.
    Forcing,
    /// Ordinary moves, which may be reduced or pruned.
    Quiet,
    /// Implausible moves. They are tried only when all others lose, which keeps proofs whole.
    Unlikely,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Forcing, Self::Quiet, Self::Unlikely];
}

/// A move and its rank in one integer, so that the greatest is the one to try first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoredMove(i64);

impl ScoredMove {
    #[inline(always)]
    fn new(code: u32, score: i32) -> Self {
        Self(i64::from(score) << 32 | i64::from(code))
    }

    #[inline(always)]
    pub fn code(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub fn score(self) -> i32 {
        (self.0 >> 32) as i32
    }

    #[inline(always)]
    pub fn promote(&mut self, bonus: i32) {
        self.0 += i64::from(bonus) << 32;
    }
}

/// Collects generated moves on top of the search's move stack.
pub(crate) struct MoveList<'a, M> {
    stack: &'a mut Vec<ScoredMove>,
    move_weights: &'a [i16],
    model: &'a Model,
    activations: &'a mut Activations,
    /// Where the trainer wants the features of the moves.
    notes: Option<&'a mut Vec<(M, MoveFeatures)>>,
}

impl<'a, M: MoveCode> MoveList<'a, M> {
    #[inline(always)]
    pub(super) fn on(stack: &'a mut Vec<ScoredMove>, model: &'a Model, activations: &'a mut Activations) -> Self {
        Self { stack, move_weights: &model.move_weights, model, activations, notes: None }
    }

    pub(super) fn noting(self, notes: &'a mut Vec<(M, MoveFeatures)>) -> Self {
        Self { notes: Some(notes), ..self }
    }

    /// Adds the cells of a board that `is_wanted`, ranked by the convolutional network.
    #[inline(always)]
    pub fn push_cells(&mut self, board: &impl Board, is_wanted: impl Fn(M) -> bool) {
        self.activations.policy(
            self.model.conv_net(),
            board,
            #[inline(always)]
            |code| is_wanted(M::from_code(code)),
            #[inline(always)]
            |code, score| self.stack.push(ScoredMove::new(code, score)),
        );
    }

    /// Adds a move, ranked by what the model has learned of its features.
    #[inline(always)]
    pub fn push_with_features<const N: usize>(&mut self, mv: M, features: [Feature; N]) {
        #[cold]
        fn note<M, const N: usize>(notes: &mut Vec<(M, MoveFeatures)>, mv: M, features: [Feature; N]) {
            notes.push((mv, features.into_iter().collect()));
        }
        if let Some(notes) = &mut self.notes {
            note(notes, mv, features);
        }
        let mut prior = 0;
        for feature in features {
            prior += i32::from(self.move_weights[usize::from(feature)]);
        }
        self.push(mv, prior);
    }

    /// Adds a move. `prior` ranks it in its stage; a move's history adds up to about 8,000 either way.
    #[inline(always)]
    pub fn push(&mut self, mv: M, prior: i32) {
        self.stack.push(ScoredMove::new(mv.code(), prior));
    }
}
