//! An entrant that is a bestmove service, so that two builds can meet.

use std::time::Instant;

use serde_json::{Value, json};
use ureq::Agent;

use super::openings::Opening;
use super::style::Style;
use crate::engine::{BestMoveRequest, Clock, GameInfo, MAX_TIME_MS, PositionRequest, State, registry};
use crate::protocol::{Contestant, Fault, Turn};
use crate::search::Allowance;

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
        // An older build would refuse a field or a rule that it does not know, even at its default.
        if let Value::Object(fields) = &mut body {
            fields.retain(|_, value| !value.is_null());
        }
        let options = registry::find(body["game"].as_str().unwrap_or_default()).map(|game| GameInfo::of(game).options);
        if let (Ok(options), Value::Object(rules)) = (options, &mut body["rules"]) {
            rules.retain(|name, value| !options.iter().any(|option| option.name == *name && option.default == *value));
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
        let (clock, time) = match turn.allowance {
            Allowance::Clock { left, increment, .. } => {
                (Some(Clock::new(left.as_millis() as u64, increment.as_millis() as u64)), self.style.own_time())
            }
            allowance => (None, self.style.time(allowance)),
        };
        let request = BestMoveRequest {
            time_ms: time.map(|time| (time.as_millis() as u64).clamp(1, MAX_TIME_MS)),
            clock,
            depth: limits.depth,
            nodes: limits.nodes,
            threads: Some(limits.threads as u32),
            algorithm: Some(self.style.algorithm),
            level: self.style.level,
            rating: self.style.rating,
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
