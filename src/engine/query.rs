//! The requests that the rules answer without a search.

use std::time::Duration;

use web_time::Instant;

use super::setup::Opened;
use super::{Error, PositionRequest, State, ValidateMoveRequest, Validation, WorkLimit, setup};
use crate::error_code::ErrorCode;

pub(crate) trait Query: Send + 'static {
    type Reply;

    fn answer(&self, limit: WorkLimit) -> Result<Self::Reply, Error>;
}

impl Query for PositionRequest {
    type Reply = State;

    fn answer(&self, limit: WorkLimit) -> Result<State, Error> {
        finish(setup::replay(self, limit, |_, _| ())?)
    }
}

impl Query for ValidateMoveRequest {
    type Reply = Validation;

    fn answer(&self, limit: WorkLimit) -> Result<Validation, Error> {
        let Self { position, mv: text } = self;
        let mut game = setup::replay(position, limit, |_, _| ())?;
        Ok(match game.session.read(text) {
            Ok(mv) => {
                let played = game.session.describe(mv);
                game.play(mv, limit)?;
                Validation::legal(played, finish(game)?)
            }
            Err(refusal) => {
                Validation::illegal(position.language.explain(game.session.spec(), &refusal, text), finish(game)?)
            }
        })
    }
}

fn finish(game: Opened) -> Result<State, Error> {
    /// The bound on steps comes first, except where single moves are very slow.
    const LONGEST_FOR_THREATS: Duration = Duration::from_millis(500);
    let lists_threats = game.lists_threats;
    let state = game.into_state(Instant::now() + LONGEST_FOR_THREATS);
    if lists_threats && state.threats.is_none() {
        let detail = "finding this position's threats takes more work than the limit allows; leave threats out";
        return Err(Error::new(ErrorCode::InvalidPosition, detail).at(&["threats"]));
    }
    Ok(state)
}
