//! The search's parameters. Each game has one table of them, and a match can change any by name.

use std::str::FromStr;

use crate::common::text::{quote, unknown_name};

macro_rules! tunables {
    ($($(#[$about:meta])* $name:ident,)*) => {
        /// Margins are in points. 0 turns a feature off.
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Tuning {
            $($(#[$about])* pub $name: i32,)*
        }

        impl Tuning {
            /// Plain alpha-beta.
            pub const OFF: Self = Self { $($name: 0,)* };
            const NAMES: &[&str] = &[$(stringify!($name),)*];

            fn fields(&mut self) -> impl Iterator<Item = &mut i32> {
                [$(&mut self.$name,)*].into_iter()
            }
        }
    };
}

tunables! {
    /// Aspiration windows: half the width of the first one around the previous depth's score.
    aspiration,
    /// Quiescence search: how many plies of noisy moves are played out at a leaf.
    quiescence,
    /// How many noisy moves it tries at a node. With 0, it tries all.
    quiescence_moves,
    /// With 1, it probes the transposition table, for a cutoff or a better score to stand pat on.
    quiescence_table,
    /// Threat extension, like a check extension: plies added where an immediate threat must be answered.
    threat_extension,
    /// Plies added at every other turn where a slower threat must be answered, such as an open three.
    slow_threat_extension,
    /// The solver's nodes for long wins at the root, in percent of all nodes so far. It has as many against the best move.
    root_threat_search,
    /// The same for wins of a few plies among all moves. It mostly needs far fewer.
    short_win_search,
    /// The attacking moves that the solver tries at a leaf.
    leaf_threat_search,
    /// History heuristic: its weight in a move's ordering score, in sixteenths.
    history,
    /// Counter-move history: the weight of a move's history score after the opponent's last move, in sixteenths.
    counter_history,
    /// Follow-up history: the same after the player's own last move.
    follow_up_history,
    /// What a cutoff adds to the move's history scores, for each ply of depth.
    history_bonus,
    /// Correction history: how much of the evaluation's usual error after the last moves is taken off, in percent.
    correction,
    /// The same for its usual error in positions of the same [structure](super::Node::structure).
    structure_correction,
    /// Killer heuristic: the bonus of the move that last refuted a sibling.
    killer,
    /// Reverse futility pruning: the margin, for each ply left, by which an evaluation above beta ends a node.
    reverse_futility,
    /// How much smaller that margin is where the evaluation is improving: higher than two plies before.
    improving_margin,
    /// With 1, pruning trusts the transposition table's score over an evaluation that it refutes.
    table_eval,
    /// ProbCut: the margin by which a much shallower search of the first moves must beat beta to end a node.
    probcut,
    /// Futility pruning: the margin, for each ply left, by which an evaluation below alpha skips the quiet moves.
    futility,
    /// Futility pruning of late moves: the margin for each ply that is left after the move's reduction, and one more.
    late_futility,
    /// Late move pruning: how many quiet moves are tried one ply from the leaves.
    late_moves,
    /// How that number grows, in hundredths of the squared depth.
    late_moves_growth,
    /// Late move reductions (LMR): their size, in hundredths of ln(depth) ln(move number).
    lmr,
    /// Hundredths of a ply added to each reduction before it is rounded down.
    lmr_base,
    /// Hundredths of a ply less at a PV node.
    lmr_pv,
    /// Hundredths of a ply more at an expected cut node.
    lmr_cut,
    /// Hundredths of a ply more where the evaluation is not improving.
    lmr_worsening,
    /// Hundredths of a ply more once a move has raised alpha.
    lmr_raised,
    /// Hundredths of a ply more once several moves running have been refuted.
    lmr_refuted,
    /// Hundredths of a ply less where a threat must be answered.
    lmr_threat,
    /// Hundredths of a ply less for the best possible history, and more for the worst.
    lmr_history,
    /// Policy LMR: hundredths of a ply more for each logit of a move's policy gap, its distance below the first move.
    policy_lmr,
    /// Policy pruning: the largest policy gap one ply from the leaves, in thousandths of a logit.
    policy_pruning,
    /// What each further ply adds to that gap.
    policy_pruning_growth,
    /// How much larger the gap may be at PV nodes and the root. With 0, nothing is pruned there.
    pv_policy_pruning,
    /// The greatest depth at which it prunes, since a sharp policy all but rules out some winning moves. With 0, any.
    policy_pruning_depth,
    /// Singular extension: the margin by which the transposition table's move must beat all others to gain a ply.
    singular,
    /// Multi-cut: with 1, a node ends if the test for that extension shows a second move above beta.
    multi_cut,
    /// Null move pruning: the least reduction of the search after the null move.
    null_move,
    /// The margin by which the evaluation must beat beta for each further ply of that reduction.
    null_move_margin,
    /// Internal iterative reduction (IIR): the least depth at which a node with no table move loses a ply.
    iir,
    /// Contempt: how much worse than an even position the searching player finds a draw by repetition.
    contempt,
    /// ABDADA: the least depth at which a thread defers a move that another is searching.
    abdada,
    /// Root noise: by about how much level 1 misjudges a move. Higher levels take a share of it, and level 10 none.
    root_noise,
    /// How many moves are considered at the root, unless they all lose. The level sets it.
    candidates,
    /// The policy gap that makes a move e times less likely to be a candidate. With 0, all plausible moves are.
    policy_temperature,
    /// What level 1 adds for each step of a move towards the game's goal. Higher levels take a share of it.
    goal_bonus,
    /// What it adds to that when it is far ahead. Every level below 10 takes a share.
    finishing_bonus,
    /// In the opening, level 10 may choose a move that is up to so much worse than the best.
    variety,
}

impl Tuning {
    /// What every game's table starts from.
    pub const COMMON: Self = Self { abdada: 3, history_bonus: 120, short_win_search: 10, ..Self::OFF };
    /// What helps in any game, whatever the scale of its evaluation.
    pub const BASIC: Self =
        Self { history: 8, killer: 2_000, lmr: 40, lmr_base: 67, lmr_pv: 100, root_noise: 200, ..Self::COMMON };

    /// Whether any pruning is on that looks at the evaluation or at the number of moves.
    #[inline(always)]
    pub fn prunes(&self) -> bool {
        self.reverse_futility | self.futility | self.late_futility | self.late_moves | self.null_move != 0
    }

    pub fn overridden(mut self, overrides: &[Override]) -> Self {
        for change in overrides {
            if let Some(field) = self.fields().nth(change.parameter.0) {
                *field = change.value;
            }
        }
        self
    }
}

/// One field of [`Tuning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parameter(usize);

impl Parameter {
    pub const LARGEST: i32 = 30_000;

    pub fn name(self) -> &'static str {
        Tuning::NAMES[self.0]
    }
}

impl FromStr for Parameter {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let index = Tuning::NAMES.iter().position(|&known| known == name);
        index.map(Self).ok_or_else(|| unknown_name("search parameter", name, Tuning::NAMES))
    }
}

/// A change to one parameter, written `name=value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Override {
    pub parameter: Parameter,
    pub value: i32,
}

#[cfg(test)]
impl Override {
    /// The changes that leave plain alpha-beta.
    pub fn all_off() -> Vec<Self> {
        (0..Tuning::NAMES.len()).map(|index| Self { parameter: Parameter(index), value: 0 }).collect()
    }
}

impl FromStr for Override {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const LARGEST: i32 = Parameter::LARGEST;
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let parameter = name.parse()?;
        match value.parse() {
            Ok(value @ 0..=LARGEST) => Ok(Self { parameter, value }),
            _ => Err(format!("{name} is {}; it must be a whole number from 0 to {LARGEST}", quote(value))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tweak_changes_the_parameter_it_names() {
        let tuning = Tuning::OFF.overridden(&["futility=70".parse().unwrap()]);
        assert_eq!((tuning.futility, tuning.reverse_futility), (70, 0));
        assert!("futilty=70".parse::<Override>().unwrap_err().contains("did you mean futility"));
        assert!("futility=-1".parse::<Override>().is_err());
    }
}
