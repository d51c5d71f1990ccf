//! A puzzle as a reply gives it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::sets::Entry;
#[cfg(feature = "server")]
use crate::engine::schema::ExplanationCode;
use crate::engine::session::Subject;
use crate::engine::{AnyMove, Error, Language, PositionRequest, Session, State, open};
use crate::error_code::ErrorCode;
use crate::scheduling::Control;
use crate::search::solver::SolverBudget;
use crate::search::{Algorithm, Report, RootScore, StoppedBy};

/// The steps come first. The time only guards against a stall.
const STEPS_FOR_THEMES: usize = 60_000;
const TIME_FOR_THEMES: Duration = Duration::from_secs(1);

/// A position in which the player to move has exactly one quickest way to begin a forced win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Puzzle {
    /// It names the same puzzle in later releases.
    pub id: String,
    /// From 1, the easiest, to 5.
    pub difficulty: u8,
    /// The moves of both players that the win takes against the longest defence.
    pub plies: u32,
    /// The solution, to the end of the game.
    pub line: Vec<String>,
    /// The explanation codes of the winner's moves in `line`, each once.
    #[cfg_attr(feature = "server", schema(value_type = Vec<ExplanationCode>))]
    pub themes: Vec<String>,
    /// The position.
    pub state: State,
}

impl Puzzle {
    /// `start` has the game and the rules of the entry's set.
    pub(crate) fn of(entry: Entry<'_>, set_name: &str, start: &PositionRequest) -> Result<Self, Error> {
        let session = open(&entry.request(start))?;
        let (mut future, mut line) = (session.fork(), Vec::new());
        for text in entry.line.split(' ') {
            let illegal = |_| Error::new(ErrorCode::Internal, format!("the puzzle's move {text} is not legal"));
            line.push(future.read(text).map_err(illegal)?);
            future.play(line[line.len() - 1]);
        }
        Ok(Self {
            id: entry.id(set_name),
            difficulty: entry.difficulty,
            plies: line.len() as u32,
            line: session.write_line(&line),
            state: session.state(start.legal_moves != Some(false)),
            themes: themes(session, &line),
        })
    }
}

fn themes(mut session: Box<dyn Session>, line: &[AnyMove]) -> Vec<String> {
    let deadline = Instant::now() + TIME_FOR_THEMES;
    let mut budget = SolverBudget { steps: STEPS_FOR_THEMES, deadline, control: Control::NONE };
    let (winner, mut themes) = (session.to_move(), Vec::new());
    for (ply, &mv) in line.iter().enumerate() {
        if session.to_move() == winner {
            let proof = Report {
                line: line[ply..].to_vec(),
                score: RootScore::Win(line.len() - ply),
                algorithm: Algorithm::ProofNumber,
                depth: 0,
                nodes: 0,
                threads: 1,
                stopped_by: StoppedBy::Proof,
                alternatives: Vec::new(),
            };
            let code =
                session.explain(Subject::Choice(&proof), Language::default(), &mut budget).map(|found| found.code);
            themes.extend(code.filter(|code| !themes.contains(code)));
        }
        session.play(mv);
    }
    themes
}
