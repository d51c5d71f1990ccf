//! The requests that the rules answer without a search.

use std::time::Duration;

use web_time::Instant;

use super::session::STEPS_FOR_THREATS;
use super::setup::Opened;
use super::{Error, PositionRequest, State, ValidateMoveRequest, Validation, WorkLimit, setup};
use crate::error_code::ErrorCode;
use crate::scheduling::Control;
use crate::search::solver::SolverBudget;

pub(crate) trait Query: Send + 'static {
    type Reply;

    fn answer(&self, limit: WorkLimit, control: Control<'_>) -> Result<Self::Reply, Error>;
}

impl Query for PositionRequest {
    type Reply = State;

    fn answer(&self, limit: WorkLimit, control: Control<'_>) -> Result<State, Error> {
        finish(setup::replay(self, limit, |_, _| ())?, control)
    }
}

impl Query for ValidateMoveRequest {
    type Reply = Validation;

    fn answer(&self, limit: WorkLimit, control: Control<'_>) -> Result<Validation, Error> {
        let Self { position, mv: text } = self;
        let mut game = setup::replay(position, limit, |_, _| ())?;
        Ok(match game.session.read(text) {
            Ok(mv) => {
                let played = game.session.describe(mv);
                game.play(mv, limit)?;
                Validation::legal(played, finish(game, control)?)
            }
            Err(refusal) => Validation::illegal(
                position.language.explain(game.session.spec(), &refusal, text),
                finish(game, control)?,
            ),
        })
    }
}

fn finish(game: Opened, control: Control<'_>) -> Result<State, Error> {
    /// The bound on steps comes first, except where single moves are very slow.
    const LONGEST_FOR_THREATS: Duration = Duration::from_millis(500);
    let lists_threats = game.lists_threats;
    let deadline = Instant::now() + LONGEST_FOR_THREATS;
    let state = game.into_state(SolverBudget { steps: STEPS_FOR_THREATS, deadline, control });
    if lists_threats && control.is_stopped() {
        return Err(Error::stopped());
    } else if lists_threats && state.threats.is_none() {
        let detail = "finding this position's threats takes more work than the limit allows; leave threats out";
        return Err(Error::new(ErrorCode::InvalidPosition, detail).at(&["threats"]));
    }
    Ok(state)
}
