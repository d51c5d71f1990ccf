//! The `go` command, read and written, and the `info` line that answers it.

use std::time::{Duration, Instant};

use crate::game::Player;
use crate::game::text::{quote, unknown_name};
use crate::protocol::{Allowance, Turn};
use crate::search::{Judgement, Limits, Report};

const WORDS: [&str; 9] = ["wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "infinite"];
/// Ten years: longer times mean the same, and would overflow an instant.
const LONGEST_MS: u64 = 10 * 365 * 86_400_000;

/// The limits in the words after `go`. `None` means until `stop`.
pub(super) fn read(words: &[&str], mover: Player, now: Instant) -> Result<Option<Limits>, String> {
    let mut values = [None::<u64>; WORDS.len()];
    let mut words = words.iter();
    while let Some(&word) = words.next() {
        let index = WORDS.iter().position(|&known| known == word).ok_or_else(|| unknown_name("limit", word, &WORDS))?;
        let text = if word == "infinite" { "1" } else { words.next().copied().unwrap_or_default() };
        // A clock that has run out may be sent as a negative time.
        let number: i64 = text.parse().map_err(|_| format!("{word} is {}; it must be a whole number", quote(text)))?;
        values[index] = Some(number.max(0) as u64);
    }
    let [wtime, btime, winc, binc, moves_to_go, movetime, depth, nodes, infinite] = values;
    let time = |ms: u64| Duration::from_millis(ms.min(LONGEST_MS));
    let small = |number: u64| number.clamp(1, u32::MAX.into()) as u32;
    let (left, increment) = if mover == Player::FIRST { (wtime, winc) } else { (btime, binc) };
    let clock = left.map(|left| Allowance::Clock {
        left: time(left),
        increment: time(increment.unwrap_or(0)),
        moves_to_go: moves_to_go.map(small),
    });
    let allowances = [clock, movetime.map(time).map(Allowance::PerMove), nodes.map(Allowance::Nodes)];
    if infinite.is_some() || (depth.is_none() && allowances.iter().all(Option::is_none)) {
        return Ok(None);
    }
    let limits = Limits { depth: depth.map(small), ..Limits::NONE };
    Ok(Some(allowances.into_iter().flatten().fold(limits, |limits, allowance| allowance.restrict(limits, now))))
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

pub(super) fn info(report: &Report<String>, elapsed: Duration) -> String {
    let score = match report.judgement {
        Judgement::Estimate { value, .. } => format!("cp {value}"),
        Judgement::Draw => "cp 0".to_owned(),
        Judgement::Out => "mate -1".to_owned(),
        Judgement::Win(plies) => format!("mate {}", plies.div_ceil(2)),
        Judgement::Loss(plies) => format!("mate -{}", plies.div_ceil(2)),
    };
    let (depth, nodes, time, line) = (report.depth, report.nodes, elapsed.as_millis(), report.line.join(" "));
    let rate = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
    format!("info depth {depth} score {score} nodes {nodes} nps {rate} time {time} pv {line}")
}
