//! Answers the requests that need no search, on the workers.

use std::sync::Arc;

use super::Service;
use super::body::{RawBody, Reader};
use super::replies::Written;
use super::workers::Lane;
use crate::engine::{Error, Query, WorkLimit};
use crate::scheduling::Control;

impl Service {
    /// Reads a body as a request, and writes its reply.
    pub(super) async fn query<Q: Query>(
        self: &Arc<Self>,
        body: RawBody,
        read: Reader<Q>,
        write: impl Fn(&Q, Q::Reply) -> Written + Copy + Send + 'static,
    ) -> Result<Written, Error> {
        let attempt = |lane, limit| {
            let service = self.clone();
            body.process(self, lane, move |json, language, is_abandoned| {
                let request = read(json, language)?;
                let stop_signal = || is_abandoned() || service.scheduler.is_closed();
                Ok(write(&request, request.answer(limit, Control::stopped_by(&stop_signal))?))
            })
        };
        in_either_lane(body.lane(), attempt).await
    }
}

/// Tries a request in the quick lane if its size allows, and moves it to the slow one if it proves costly.
pub(super) async fn in_either_lane<T, F: Future<Output = Result<T, Error>>>(
    quickest: Lane,
    attempt: impl Fn(Lane, WorkLimit) -> F,
) -> Result<T, Error> {
    if let Lane::Quick = quickest {
        match attempt(Lane::Quick, WorkLimit::SLIGHT).await {
            Err(error) if error.is_over_work_limit => {}
            result => return result,
        }
    }
    attempt(Lane::Slow, WorkLimit::FULL).await
}
