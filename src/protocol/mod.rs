//! Engine protocols on standard input and output. Each module has both sides of one protocol: speaking it
//! as an engine, and driving another program that speaks it.

pub(crate) mod codingame;
mod contestant;
mod dialogue;
pub(crate) mod gomocup;
mod program;
pub(crate) mod tei;
mod thinker;
pub(crate) mod tron2010;
pub(crate) mod uci;

use std::io::{self, BufRead, Write};
use std::str::FromStr;

use crate::common::text::{trim, unknown_name};

pub(crate) use contestant::{Contestant, Fault, Turn};
pub(crate) use program::{Launch, START_UP};
pub(crate) use thinker::Thinker;

/// A protocol that an outside program can be driven in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Protocol {
    name: &'static str,
    pub games: &'static [&'static str],
    pub drive: fn(&Launch) -> Result<Box<dyn Contestant>, Fault>,
}

const PROTOCOLS: &[Protocol] =
    &[uci::PROTOCOL, tei::PROTOCOL, gomocup::PROTOCOL, codingame::PROTOCOL, tron2010::PROTOCOL];

impl FromStr for Protocol {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = PROTOCOLS.iter().find(|protocol| protocol.name.eq_ignore_ascii_case(name)).copied();
        found.ok_or_else(|| {
            unknown_name("protocol", name, &PROTOCOLS.iter().map(|known| known.name).collect::<Vec<_>>())
        })
    }
}

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Writes one line and flushes it. If nobody listens any more, the end of input follows.
fn say(line: impl std::fmt::Display) {
    let mut out = io::stdout().lock();
    let _ = writeln!(out, "{line}").and_then(|()| out.flush());
}

/// The lines that are not blank, trimmed. Bytes that are not UTF-8 spoil only their own line.
fn lines(input: impl BufRead) -> impl Iterator<Item = String> {
    let lines = input.split(b'\n').map_while(Result::ok);
    lines.map(|line| trim(&String::from_utf8_lossy(&line)).to_owned()).filter(|line| !line.is_empty())
}
