//! The requests that the rules answer without a search.

use super::{Error, PositionRequest, State, ValidateMoveRequest, Validation, WorkLimit, setup};

pub(crate) trait Query: Send + 'static {
    type Reply;

    fn answer(&self, limit: WorkLimit) -> Result<Self::Reply, Error>;
}

impl Query for PositionRequest {
    type Reply = State;

    fn answer(&self, limit: WorkLimit) -> Result<State, Error> {
        Ok(setup::replay(self, limit, |_, _| ())?.into_state())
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
                Validation::legal(played, game.into_state())
            }
            Err(refusal) => {
                Validation::illegal(position.language.explain(game.session.spec(), &refusal, text), game.into_state())
            }
        })
    }
}
