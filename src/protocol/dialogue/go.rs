//! The `go` command, read and written, and the `info` line that answers it.

use std::time::{Duration, Instant};

use super::Dialect;
use crate::common::Player;
use crate::common::text::quote;
use crate::protocol::Turn;
use crate::search::{Allowance, Limits, Report};

const WORDS: [&str; 11] =
    ["wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "win", "nodes", "softnodes", "infinite"];
/// Ten years: longer times mean the same, and would overflow an instant.
const LONGEST_MS: u64 = 10 * 365 * 86_400_000;

/// When a search ends.
#[derive(Clone, Copy)]
pub(super) struct Go {
    pub limits: Limits,
    /// Even a settled result waits for `stop`.
    pub is_infinite: bool,
}

impl Go {
    pub fn has_limit(self) -> bool {
        self.limits.deadline.is_some() || self.limits.depth.is_some() || self.limits.nodes.is_some()
    }
}

/// Reads the words after `go`. Both protocols have an engine pass over those that it does not know.
pub(super) fn read(words: &[&str], mover: Player, now: Instant) -> Result<Go, String> {
    let mut values = [None::<u64>; WORDS.len()];
    let mut words = words.iter();
    while let Some(&word) = words.next() {
        let Some(index) = WORDS.iter().position(|&known| known == word) else { continue };
        let text = if word == "infinite" { "1" } else { words.next().copied().unwrap_or_default() };
        // A clock that has run out may be sent as a negative time.
        let number: i64 = text.parse().map_err(|_| format!("{word} is {}; it must be a whole number", quote(text)))?;
        values[index] = Some(number.max(0) as u64);
    }
    let [wtime, btime, winc, binc, moves_to_go, movetime, depth, win, nodes, soft_nodes, infinite] = values;
    let [depth, nodes] = [[depth, win], [nodes, soft_nodes]].map(|limits| limits.into_iter().flatten().min());
    let time = |ms: u64| Duration::from_millis(ms.min(LONGEST_MS));
    let small = |number: u64| number.clamp(1, u32::MAX.into()) as u32;
    let (left, increment) = if mover == Player::FIRST { (wtime, winc) } else { (btime, binc) };
    let clock = left.map(|left| Allowance::Clock {
        left: time(left),
        increment: time(increment.unwrap_or(0)),
        moves_to_go: moves_to_go.map(small),
    });
    let allowances = [clock, movetime.map(time).map(Allowance::PerMove), nodes.map(Allowance::Nodes)];
    let limits = Limits { depth: depth.map(small), ..Limits::NONE };
    let limits = allowances.into_iter().flatten().fold(limits, |limits, allowance| allowance.restrict(limits, now));
    Ok(Go { limits: if infinite.is_some() { Limits::NONE } else { limits }, is_infinite: infinite.is_some() })
}

pub(super) fn write(turn: &Turn<'_>) -> String {
    match turn.allowance {
        Allowance::PerMove(time) => format!("go movetime {}", time.as_millis()),
        Allowance::Nodes(nodes) => format!("go nodes {nodes}"),
        Allowance::Clock { increment, .. } => {
            let [white, black, increment] = [turn.clocks[0], turn.clocks[1], increment].map(|time| time.as_millis());
            format!("go wtime {white} btime {black} winc {increment} binc {increment}")
        }
    }
}

/// A line for the best move, and one for each alternative.
pub(super) fn info<D: Dialect>(best: &Report<String>, elapsed: Duration) -> String {
    let (nodes, time) = (best.nodes, elapsed.as_millis());
    let rate = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
    let write = |(report, number): (&Report<String>, usize)| {
        let (depth, score, line) = (report.depth, D::write_score(report), report.line.join(" "));
        let place = if best.alternatives.is_empty() { String::new() } else { format!(" multipv {number}") };
        format!("info depth {depth}{place} {score} nodes {nodes} nps {rate} time {time} pv {line}")
    };
    [best].into_iter().chain(&best.alternatives).zip(1..).map(write).collect::<Vec<_>>().join("\n")
}
