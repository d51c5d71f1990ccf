//! The service's routes without a network: JSON in, and JSON out. The bindings to other languages call this.

mod problem;
#[cfg(test)]
mod tests;
#[cfg(bestmove_external_weights)]
mod weights;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use problem::Problem;
use serde::Serialize;
use serde_json::Value;

use crate::common::text::unknown_name;
use crate::engine::{
    BestMoveRequest, Engine, Error, ForcedWinRequest, ForcedWinTask, Language, MAX_BODY_BYTES, PictureRequest,
    PositionRequest, Query, ReviewRequest, ReviewTask, Search, Task, ValidateMoveRequest, Watcher, WorkLimit,
};
use crate::error_code::ErrorCode;
use crate::scheduling::Control;

pub(crate) const ROUTES: [&str; 8] =
    ["state", "validate-move", "best-move", "forced-win", "review", "puzzle", "picture", "games"];

/// A request to one of the service's routes, for [`Engine::call`].
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Call<'a> {
    /// `state`, `validate-move`, `best-move`, `forced-win`, `review`, `puzzle`, `picture` or `games`, with or without a
    /// `/` before it.
    pub route: &'a str,
    /// The request as JSON in UTF-8. `games` does not read it.
    pub body: &'a [u8],
    /// The language of reasons, explanations and rules.
    pub language: Language,
    /// Is given the data of each of a stream's `progress` events.
    pub progress: Option<&'a (dyn Fn(&str) + Sync)>,
    /// Is asked often. Once it is true, a search answers with what it has. A review, or a state with threats, gives a
    /// problem with status 503.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Call<'a> {
    /// A call in English that runs to its end unheard.
    pub fn new(route: &'a str, body: &'a [u8]) -> Self {
        Self { route, body, language: Language::default(), progress: None, is_cancelled: &|| false }
    }

    fn route_name(&self) -> &str {
        self.route.strip_prefix('/').unwrap_or(self.route)
    }

    fn json(&self) -> Result<Value, Error> {
        if self.body.len() > MAX_BODY_BYTES {
            return Err(Error::too_large());
        }
        serde_json::from_slice(self.body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.body))
            .map_err(|fault| Error::new(ErrorCode::MalformedJson, format!("the body is not JSON: {fault}")))
    }
}

/// What the service would answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// 200, or the status of a problem.
    pub status: u16,
    /// The reply or the problem, as JSON.
    pub body: String,
}

impl From<Error> for Reply {
    fn from(error: Error) -> Self {
        let problem = Problem::from(error);
        Self { status: problem.status, body: text(&problem) }
    }
}

impl Engine {
    /// Answers a request as the service does, and blocks until then. A panic becomes a problem with status 500.
    ///
    /// ```
    /// # #[cfg(feature = "quixo")] {
    /// use bestmove::{Call, Engine};
    ///
    /// let reply = Engine::default().call(Call::new("validate-move", br#"{"game":"quixo","move":"c3c5"}"#));
    /// assert!(reply.body.contains("not_on_edge"));
    /// # }
    /// ```
    pub fn call(&self, call: Call<'_>) -> Reply {
        self.call_under(Control::stopped_by(call.is_cancelled), call)
    }

    fn call_under(&self, control: Control<'_>, call: Call<'_>) -> Reply {
        let failed = |_| Err(Error::new(ErrorCode::Internal, "the engine failed on this request"));
        match catch_unwind(AssertUnwindSafe(|| self.route(call, control))).unwrap_or_else(failed) {
            Ok(body) => Reply { status: 200, body },
            Err(error) => error.into(),
        }
    }

    fn route(&self, call: Call<'_>, control: Control<'_>) -> Result<String, Error> {
        let language = call.language;
        match call.route_name() {
            "games" => Ok(text(&self.games_in(language))),
            "state" => {
                let request = PositionRequest { language, ..call.json()?.try_into()? };
                Ok(text(&request.answer(WorkLimit::FULL, control)?))
            }
            "validate-move" => {
                let mut request = ValidateMoveRequest::try_from(call.json()?)?;
                request.position.language = language;
                Ok(text(&request.answer(WorkLimit::FULL, control)?))
            }
            "best-move" => {
                let mut request = BestMoveRequest::try_from(call.json()?)?;
                request.position.language = language;
                self.run::<Search>(&request, call, control)
            }
            "review" => {
                let mut request = ReviewRequest::try_from(call.json()?)?;
                request.position.language = language;
                self.run::<ReviewTask>(&request, call, control)
            }
            "forced-win" => {
                let mut request = ForcedWinRequest::try_from(call.json()?)?;
                request.position.language = language;
                self.run::<ForcedWinTask>(&request, call, control)
            }
            "puzzle" => Ok(text(&self.puzzle(&call.json()?.try_into()?)?)),
            "picture" => {
                let mut request = PictureRequest::try_from(call.json()?)?;
                request.position.language = language;
                Ok(text(&self.picture(&request)?))
            }
            other => Err(Error::new(ErrorCode::NotFound, unknown_name("route", other, &ROUTES))),
        }
    }

    fn run<T>(&self, request: &T::Request, call: Call<'_>, control: Control<'_>) -> Result<String, Error>
    where
        T: Task<Progress: Serialize, Reply: Serialize>,
    {
        let progress = call.progress.map(|hear| move |progress: T::Progress| hear(&text(&progress)));
        let progress = progress.as_ref().map(|progress| progress as _);
        let watcher = Watcher { control, progress };
        Ok(text(&T::answer_to(watcher, self, request)?))
    }
}

fn text(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("replies are plain data")
}
