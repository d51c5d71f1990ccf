//! An entrant as the command line describes it: words of the form `key=value`.

use std::str::FromStr;
use std::sync::Arc;

use super::in_process::InProcess;
use super::service::Service;
use super::style::Style;
use crate::common::text::{quote, unknown_name};
use crate::engine::registry::Entry;
use crate::engine::{RATING, read_algorithm};
use crate::network::Weights;
use crate::protocol::{Contestant, Fault, Launch, Protocol};
use crate::search::{Algorithm, Level, Override};

const KEYS: &[&str] = &[
    "name",
    "plays_out",
    "algorithm",
    "level",
    "rating",
    "threads",
    "depth",
    "nodes",
    "time_ms",
    "tune.NAME",
    "weights",
    "url",
    "protocol",
    "command",
    "option.NAME",
];

#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub name: String,
    /// Whether it must play its wins out, since it may not find what the referee has proven.
    pub plays_out: bool,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    InProcess(Style, Vec<Override>, Option<Arc<Weights>>),
    Service(Style, String),
    Program(Protocol, Launch),
}

impl Entrant {
    /// This build, with other parameters or weights.
    pub fn in_process(name: &str, overrides: Vec<Override>, weights: Option<Arc<Weights>>) -> Self {
        Self { name: name.to_owned(), plays_out: false, kind: Kind::InProcess(Style::default(), overrides, weights) }
    }

    pub fn start(&self) -> Result<Box<dyn Contestant>, Fault> {
        Ok(match &self.kind {
            Kind::InProcess(style, overrides, weights) => {
                Box::new(InProcess::new(*style, overrides.clone(), weights.clone()))
            }
            Kind::Service(style, url) => Box::new(Service::new(*style, url)),
            Kind::Program(protocol, launch) => (protocol.drive)(launch)?,
        })
    }

    /// The most threads that it is asked to use.
    pub fn threads(&self) -> usize {
        match &self.kind {
            Kind::InProcess(style, ..) | Kind::Service(style, _) => style.threads.unwrap_or(1),
            Kind::Program(..) => 1,
        }
    }

    /// Says why it cannot play this game, if it cannot.
    pub fn check(&self, game: &Entry) -> Result<(), String> {
        match &self.kind {
            Kind::InProcess(style, ..) => game.check_algorithm(style.algorithm),
            Kind::Program(protocol, _) if !protocol.games.contains(&game.spec.id) => {
                Err(format!("its protocol is for {}", protocol.games.join(" and ")))
            }
            Kind::Service(..) | Kind::Program(..) => Ok(()),
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let split = |text| shlex::split(text).ok_or_else(|| format!("{} has an unclosed quote", quote(text)));
        let (mut style, mut overrides, mut options) = (Style::default(), Vec::new(), Vec::new());
        let (mut name, mut url, mut protocol, mut command, mut weights) = (None, None, None, None, None);
        let (words, mut plays_out) = (split(text)?, false);
        for word in &words {
            let (key, value) = word.split_once('=').ok_or_else(|| format!("{} is not key=value", quote(word)))?;
            match (key, key.split_once('.')) {
                ("name", _) => name = Some(value.to_owned()),
                ("plays_out", _) => {
                    plays_out = value
                        .parse()
                        .map_err(|_| format!("plays_out is {}; it must be true or false", quote(value)))?;
                }
                ("algorithm", _) => style.algorithm = read_algorithm(value)?,
                ("level", _) => {
                    let level = value.parse().ok().filter(|&number| Level::new(number).is_some());
                    style.level =
                        Some(level.ok_or_else(|| format!("level is {}; it must be from 0 to 10", quote(value)))?);
                }
                ("rating", _) => {
                    let rating = value.parse().ok().filter(|&rating| u64::from(rating) <= RATING.max);
                    let fault = || format!("rating is {}; it must be from 0 to {}", quote(value), RATING.max);
                    style.rating = Some(rating.ok_or_else(fault)?);
                }
                ("threads", _) => style.threads = Some(positive(key, value)?),
                ("depth", _) => style.depth = Some(positive(key, value)?),
                ("nodes", _) => style.nodes = Some(positive(key, value)?),
                ("time_ms", _) => style.time_ms = Some(positive(key, value)?),
                ("weights", _) => weights = Some(Arc::new(Weights::read(value.as_ref())?)),
                ("url", _) => url = Some(value.to_owned()),
                ("protocol", _) => protocol = Some(value.parse()?),
                ("command", _) => command = Some(split(value)?),
                (_, Some(("tune", parameter))) => overrides.push(format!("{parameter}={value}").parse()?),
                (_, Some(("option", option))) => options.push((option.to_owned(), value.to_owned())),
                _ => return Err(unknown_name("key", key, KEYS)),
            }
        }
        style.level().check_algorithm(style.algorithm)?;
        if style.rating.is_some() && (style.level.is_some() || style.algorithm != Algorithm::Auto) {
            return Err("rating goes with neither level nor algorithm".to_owned());
        }
        let is_plain = overrides.is_empty() && weights.is_none();
        let kind = match (url, protocol, command) {
            (None, None, None) if options.is_empty() => Kind::InProcess(style, overrides, weights),
            (Some(url), None, None) if options.is_empty() && is_plain => Kind::Service(style, url),
            (None, Some(protocol), Some(command)) if style == Style::default() && is_plain => {
                Kind::Program(protocol, Launch { command, options })
            }
            _ => {
                return Err("these keys do not go together. A program takes protocol, command and option.NAME; \
                a service takes url and the search keys; only this process takes weights and tune.NAME"
                    .to_owned());
            }
        };
        let name = name.unwrap_or_else(|| if words.is_empty() { "bestmove".to_owned() } else { words.join(" ") });
        Ok(Self { name, plays_out, kind })
    }
}

fn positive<T: FromStr + Default + PartialOrd>(key: &str, value: &str) -> Result<T, String> {
    let number = value.parse().ok().filter(|number| *number > T::default());
    number.ok_or_else(|| format!("{key} is {}; it must be a whole number above 0", quote(value)))
}
