//! The requests that the rules answer without a search.

use super::{Error, PositionRequest, State, ValidateMoveRequest, Validation, WorkLimit, setup};

pub(crate) trait Query: Send + 'static {
    type Reply;

    fn answer(&self, limit: WorkLimit) -> Result<Self::Reply, Error>;
}

impl Query for PositionRequest {
    type Reply = State;

    fn answer(&self, limit: WorkLimit) -> Result<State, Error> {
        Ok(setup::replay(self, limit, |_, _| ())?.state(self.lists_legal_moves()))
    }
}

impl Query for ValidateMoveRequest {
    type Reply = Validation;

    fn answer(&self, limit: WorkLimit) -> Result<Validation, Error> {
        let Self { position, mv: text } = self;
        let mut session = setup::replay(position, limit, |_, _| ())?;
        Ok(match session.read(text) {
            Ok(mv) => {
                let played = session.describe(mv);
                limit.play(session.as_mut(), mv)?;
                Validation::legal(played, session.state(position.lists_legal_moves()))
            }
            Err(refusal) => {
                let reason = position.language.explain(session.spec(), &refusal, text);
                Validation::illegal(reason, session.state(position.lists_legal_moves()))
            }
        })
    }
}
