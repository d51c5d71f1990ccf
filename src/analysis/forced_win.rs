//! Whether the player to move can force a win, in the game's own terms.

use serde::{Deserialize, Serialize};

use super::proof_line::complete_proofs;
use super::{Analysable, NodeVisitor};
use crate::common::MoveCode;
use crate::scheduling::Control;
use crate::search::solver::{ANY_LENGTH, Answer, Asker, Attack, Question, Verdict, solve};
use crate::search::{Job, Limits, Node, Report, RootScore, Settings, Stage, search_moves, sensible_moves};

/// A bound of so few plies is the solver's alone.
const SHORT: usize = 9;

/// The moves that the winner may make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WinBy {
    /// All legal moves.
    #[default]
    Any,
    /// Each threatens a road (tinuë), a line or the den. In Gomoku it may threaten a win by fours (VCT).
    Threats,
    /// In Gomoku, each makes a four (VCF).
    Fours,
}

#[derive(Clone, Copy)]
pub(crate) struct WinSought {
    pub by: WinBy,
    pub max_plies: Option<usize>,
    pub all_moves: bool,
}

/// The kinds of win that can be asked about in a position.
pub(crate) fn kinds_of_win<G: Analysable>(game: &G) -> &'static [WinBy] {
    struct HasThreats;

    impl NodeVisitor for HasThreats {
        type Output = bool;

        fn visit<N: Node>(self, node: N) -> bool {
            node.has_threats()
        }
    }

    match game.with_node(HasThreats) {
        None => &[],
        Some(false) => &[WinBy::Any],
        Some(true) if G::HAS_FOURS => &[WinBy::Any, WinBy::Threats, WinBy::Fours],
        Some(true) => &[WinBy::Any, WinBy::Threats],
    }
}

/// Answers for an unfinished game, and one of its [`kinds_of_win`].
pub(crate) fn forced_win<G: Analysable>(
    game: &G,
    sought: WinSought,
    drawing: &[u64],
    settings: Settings<'_>,
    progress: &dyn Fn(&Answer),
) -> Answer {
    let attack = match sought.by {
        WinBy::Any => Attack::Any,
        WinBy::Threats if G::HAS_FOURS => Attack::Threats,
        WinBy::Threats | WinBy::Fours => Attack::Forcing,
    };
    let waiting = game.waiting_moves();
    let plies = sought.max_plies.map_or(ANY_LENGTH, |plies| ANY_LENGTH.min(plies + waiting));
    let question = Question { attack, plies, all_moves: sought.all_moves };
    let progress = &|answer: &Answer| progress(&without_waiting_moves(answer.clone(), waiting));
    let search = &|nodes| search_for_a_proof(game, drawing, settings, nodes);
    let is_open_ended = attack == Attack::Any && plies > SHORT && game.players() == 2 && !game.is_simultaneous();
    let asker = Asker { progress, search: is_open_ended.then_some(search) };
    let answer = game.with_node(Asking { question, drawing, settings, asker }).expect("the kind has been checked");
    without_waiting_moves(answer, waiting)
}

/// One thread's search, whose nodes the solver will count.
fn search_for_a_proof<G: Analysable>(game: &G, drawing: &[u64], settings: Settings<'_>, nodes: u64) -> Report<u32> {
    let limits = Limits { nodes: Some(nodes), threads: 1, ..settings.limits };
    let settings =
        Settings { limits, control: Control { nodes: None, ..settings.control }, is_for_reply: true, ..settings };
    let job = Job { moves: &sensible_moves(game, &game.moves()), drawing, settings, progress: &|_| () };
    let mut report = search_moves(game, &job);
    if let RootScore::Win(_) = report.score {
        complete_proofs(game, &job, &mut report);
    }
    report.map_lines(&|line| line.iter().map(|mv| mv.code()).collect())
}

/// The solver has played the whole round, so its line goes on from moves that were not the ones made.
fn without_waiting_moves(mut answer: Answer, waiting: usize) -> Answer {
    if waiting > 0 {
        answer.line.truncate(1);
        answer.moves.iter_mut().for_each(|(_, plies)| *plies -= waiting);
        answer.safe_plies = answer.safe_plies.saturating_sub(waiting);
        if let Verdict::Win(plies) = &mut answer.verdict {
            *plies -= waiting;
        }
    }
    answer
}

struct Asking<'a> {
    question: Question,
    drawing: &'a [u64],
    settings: Settings<'a>,
    asker: Asker<'a>,
}

impl NodeVisitor for Asking<'_> {
    type Output = Answer;

    fn visit<N: Node>(self, node: N) -> Answer {
        solve(&node, self.question, self.drawing, self.settings, self.asker)
    }
}

/// The code of the move that the policy likes best, with no search.
pub(crate) fn policy_move<G: Analysable>(game: &G, settings: Settings<'_>) -> Option<u32> {
    struct Favourite<'a>(Settings<'a>);

    impl NodeVisitor for Favourite<'_> {
        type Output = Option<u32>;

        fn visit<N: Node>(self, node: N) -> Option<u32> {
            let (mut evaluator, mut listed) = (self.0.evaluator(&node), Vec::new());
            for stage in Stage::ALL {
                node.generate(stage, node.threat(), &mut evaluator.list(&mut listed));
            }
            listed.iter().max().map(|scored| scored.code())
        }
    }

    game.with_node(Favourite(settings))?
}
