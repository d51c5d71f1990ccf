//! What must hold of any text in any field. The property tests and the fuzz targets both call this.

use std::sync::LazyLock;

use bestmove::{BestMoveRequest, Engine, ErrorCode, PositionRequest, ReviewRequest, ValidateMoveRequest};
use serde_json::Value;

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::default);

/// A body is refused with its fault pointed out, or names a position that survives being written and read
/// again, that can be reviewed, and in which the search finds a legal move.
pub fn answers_or_explains(body: Value) {
    let is_object = body.is_object();
    let searched = BestMoveRequest::try_from(body).and_then(|mut request| {
        (request.nodes, request.threads, request.seed) = (Some(50), Some(1), Some(1));
        survives_writing(&request.position);
        Ok((ENGINE.best_move(&request)?, request.position))
    });
    match searched {
        Ok((reply, position)) => {
            let mut review = ReviewRequest::new(position.clone());
            (review.nodes, review.threads, review.seed) = (Some(20), Some(1), Some(1));
            assert_eq!(ENGINE.review(&review).unwrap().state, ENGINE.state(&position).unwrap());
            let checked = ENGINE.validate_move(&ValidateMoveRequest::new(position, reply.played.mv));
            assert_eq!(checked.unwrap().state, reply.state);
        }
        Err(error) => assert!(error.pointer.is_some() || error.code == ErrorCode::GameOver || !is_object, "{error}"),
    }
}

fn survives_writing(position: &PositionRequest) {
    let Ok(state) = ENGINE.state(position) else { return };
    let resumed = PositionRequest::try_from(serde_json::json!(state.resume)).and_then(|request| ENGINE.state(&request));
    let resumed = resumed.unwrap_or_else(|error| panic!("{:?} cannot be resumed: {error}", state.resume));
    assert_eq!((&resumed.position, resumed.board, resumed.to_move), (&state.position, state.board, state.to_move));

    let mut saving = position.clone();
    saving.export = Some("pgn".to_owned());
    let record = ENGINE.state(&saving).unwrap().record;
    let reopened = PositionRequest::try_from(serde_json::json!({"game": position.game, "record": record}));
    assert_eq!(ENGINE.state(&reopened.unwrap()).unwrap().position, state.position, "{record:?}");

    // Each format with variations keeps them all.
    for format in ["pgn", "ptn", "sgf"] {
        (saving.export, saving.history) = (Some(format.to_owned()), Some(true));
        let Ok(saved) = ENGINE.state(&saving) else { continue };
        let reopened = serde_json::json!({"game": position.game, "record": saved.record, "history": true});
        let reopened =
            ENGINE.state(&reopened.try_into().unwrap()).unwrap_or_else(|error| panic!("{error}: {:?}", saved.record));
        let [saved, reopened] =
            [saved, reopened].map(|state| state.history.map(|history| (history.moves, history.variations)));
        assert_eq!(saved, reopened, "{format}");
    }
}
