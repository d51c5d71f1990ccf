//! An entrant that is a bestmove service, so that two builds can meet.

use std::time::Instant;

use serde_json::{Value, json};
use ureq::Agent;

use super::entrant::Style;
use super::openings::Opening;
use crate::engine::{BestMoveRequest, MAX_TIME_MS, PositionRequest, State};
use crate::protocol::{Contestant, Fault, Turn};

pub(super) struct Service {
    style: Style,
    url: String,
    agent: Agent,
}

impl Service {
    pub fn new(style: Style, url: &str) -> Self {
        let scheme = if url.contains("://") { "" } else { "http://" };
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { style, url: format!("{scheme}{}", url.trim_end_matches('/')), agent }
    }

    fn post(&self, route: &str, mut body: Value, deadline: Instant) -> Result<Value, Fault> {
        // An older build would refuse a field that it does not know, even an empty one.
        if let Value::Object(fields) = &mut body {
            fields.retain(|_, value| !value.is_null());
        }
        let timeout = deadline.saturating_duration_since(Instant::now());
        let request = self.agent.post(format!("{}{route}", self.url)).config().timeout_global(Some(timeout)).build();
        let text = request.send(body.to_string()).and_then(|reply| reply.into_body().read_to_string());
        let text = text.map_err(|error| match error {
            ureq::Error::Timeout(_) => Fault::Stall,
            other => Fault::Crash(format!("{}: {other}", self.url)),
        })?;
        let reply: Value = serde_json::from_str(&text).map_err(|_| Fault::Crash("its reply is not JSON".into()))?;
        reply["detail"].as_str().map(|detail| Fault::Crash(detail.to_owned())).map_or(Ok(reply), Err)
    }
}

impl Contestant for Service {
    fn new_game(&mut self, start: &State) -> Result<(), Fault> {
        self.post("/state", json!(Opening::request(start, &[])), Instant::now() + crate::protocol::START_UP).map(drop)
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<String, Fault> {
        let limits = self.style.limits(turn.allowance, Instant::now());
        let request = BestMoveRequest {
            time_ms: self.style.time(turn.allowance).map(|time| (time.as_millis() as u64).clamp(1, MAX_TIME_MS)),
            depth: limits.depth,
            nodes: limits.nodes,
            threads: Some(limits.threads as u32),
            algorithm: Some(self.style.algorithm),
            level: self.style.level,
            seed: Some(turn.seed),
            ..BestMoveRequest::new(PositionRequest {
                legal_moves: Some(false),
                ..Opening::request(turn.start, turn.moves)
            })
        };
        let reply = self.post("/best-move", json!(request), turn.deadline)?;
        Ok(reply["move"].as_str().unwrap_or_default().to_owned())
    }
}
