//! The CPU time of every route and option, in every game, beside that of the bare search or request.
//!
//! It calls the engine in this process, on one thread, with JSON in and out. A word on the command line picks the rows
//! that contain it.

mod inputs;
mod json;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bestmove::{Call, Engine};
use cpu_time::ProcessTime;
use inputs::{Input, ask};
use json::with;
use serde_json::{Value, json};

/// A request is repeated until it has taken so long.
const LEAST_TIME: Duration = Duration::from_millis(30);
/// The limit of the bare search, which is also that of level 9.
const NODES: u64 = 20_000;
const ANNOTATED_PLIES: usize = 500;
const WORST: usize = 10;

/// A request, and the bare one that it is weighed against.
struct Case {
    name: String,
    route: &'static str,
    request: Value,
    bare: Bare,
}

#[derive(Clone, Copy)]
enum Bare {
    /// `/state` with the same moves, and without the legal ones.
    Request,
    /// `/best-move` with [`NODES`].
    Search,
}

fn main() -> Result<()> {
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let (engine, mut rows) = (Engine::default(), Vec::new());
    println!("{:<44} {:>10} {:>10} {:>8}", "", "CPU ms", "bare ms", "ratio");
    for input in inputs::all(&engine)? {
        let mut cases = cases(&engine, &input)?;
        cases.retain(|case| format!("{} {}", input.name, case.name).contains(&filter));
        if cases.is_empty() {
            continue;
        }
        let bare_request = milliseconds(&engine, "state", &input.with(json!({"legal_moves": false})))?;
        let bare_search = milliseconds(&engine, "best-move", &search(&input, json!({"nodes": NODES})))?;
        for Case { name, route, request, bare } in cases {
            let time = milliseconds(&engine, route, &request)?;
            let bare = if matches!(bare, Bare::Request) { bare_request } else { bare_search };
            let row =
                format!("{:<44} {time:>10.3} {bare:>10.3} {:>8.1}", format!("{} {name}", input.name), time / bare);
            println!("{row}");
            rows.push((time / bare, row));
        }
    }
    rows.sort_by(|left, right| right.0.total_cmp(&left.0));
    println!("\nThe worst ratios:");
    rows.iter().take(WORST).for_each(|(_, row)| println!("{row}"));
    Ok(())
}

fn search(input: &Input, fields: Value) -> Value {
    with(&input.with(json!({"threads": 1, "seed": 1, "legal_moves": false, "time_ms": 30_000})), &fields)
}

fn cases(engine: &Engine, input: &Input) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    let mut add = |name: &str, route, request, bare| cases.push(Case { name: name.to_owned(), route, request, bare });
    let state = ask(engine, "state", &input.request)?;
    let query = |fields: Value| with(&input.with(json!({"legal_moves": false})), &fields);
    add("legal_moves", "state", input.request.clone(), Bare::Request);
    add("validate-move", "validate-move", query(json!({"move": state["legal_moves"][0]["move"]})), Bare::Request);
    add("history", "state", query(json!({"history": true})), Bare::Request);
    // Threats take a search of their own.
    add("threats", "state", query(json!({"threats": true})), Bare::Search);
    for (format, text) in input.files(engine)? {
        if input.info["exports"].as_array().context("exports")?.contains(&json!(format)) {
            add(&format!("export {format}"), "state", query(json!({"export": format})), Bare::Request);
        }
        let request = json!({"game": state["game"], "record": text, "legal_moves": false});
        // A map holds no moves.
        ensure!(
            format == "map" || ask(engine, "state", &request)?["board"] == state["board"],
            "{format} opens as another game"
        );
        add(&format!("record {format}"), "state", request, Bare::Request);
    }
    let annotated = ask(engine, "state", &query(with(&annotations(engine, input)?, &json!({"export": "pgn"}))))?;
    let request = json!({"game": state["game"], "record": annotated["record"], "legal_moves": false});
    add(
        "annotated record, history and export",
        "state",
        with(&request, &json!({"history": true, "export": "pgn"})),
        Bare::Request,
    );
    let mut options = vec![
        ("5 alternatives".to_owned(), json!({"alternatives": 5})),
        ("heat map".to_owned(), json!({"alternatives": 9_999})),
        ("heat map at depth 1".to_owned(), json!({"alternatives": 9_999, "depth": 1})),
        ("explanation alone".to_owned(), json!({"nodes": 1})),
        ("skip_mirrors".to_owned(), json!({"skip_mirrors": true})),
        ("advice".to_owned(), json!({"advice": true})),
        ("mcts".to_owned(), json!({"algorithm": "mcts"})),
        ("level 9, 16 alternatives".to_owned(), json!({"level": 9, "alternatives": 16, "nodes": null})),
    ];
    if state["rules"]["players"].as_u64().is_none_or(|players| players == 2) {
        options.push(("balance".to_owned(), json!({"goal": "balance"})));
    }
    if state["game"] == "tron" {
        options.push(("beam".to_owned(), json!({"algorithm": "beam"})));
    }
    options.extend((0..10).map(|level| (format!("level {level}"), json!({"level": level, "nodes": null}))));
    for (name, fields) in options {
        add(&name, "best-move", search(input, with(&json!({"nodes": NODES}), &fields)), Bare::Search);
    }
    add("review", "review", search(input, json!({"nodes": NODES})), Bare::Search);
    let limits = json!({"threads": 1, "nodes": NODES});
    add("forced-win", "forced-win", input.with(limits.clone()), Bare::Search);
    add(
        "forced-win, all moves",
        "forced-win",
        input.with(with(&limits, &json!({"max_plies": 3, "all_moves": true}))),
        Bare::Search,
    );
    // Its themes take a search of their own.
    add("puzzle", "puzzle", json!({"game": state["game"], "seed": 1}), Bare::Search);
    Ok(cases)
}

/// A comment and a short variation at each of a game's first moves.
fn annotations(engine: &Engine, input: &Input) -> Result<Value> {
    let state = ask(engine, "state", &input.with(json!({"history": true})))?;
    let moves = state["history"]["moves"].as_array().context("moves")?;
    let lines = moves.windows(3).zip(1..=ANNOTATED_PLIES);
    let variations: Value = lines.clone().map(|(moves, ply)| json!({"ply": ply, "moves": moves})).collect();
    let notes: Value =
        lines.map(|(_, ply)| json!({"ply": ply, "comments": ["A thought"], "clock_ms": 61_000})).collect();
    Ok(json!({"variations": variations, "notes": notes}))
}

/// The mean CPU time of a request, from its text to that of its reply.
fn milliseconds(engine: &Engine, route: &str, request: &Value) -> Result<f64> {
    let (body, began, mut runs) = (request.to_string(), ProcessTime::now(), 0);
    while runs == 0 || began.elapsed() < LEAST_TIME {
        let reply = engine.call(Call::new(route, body.as_bytes()));
        ensure!(reply.status == 200, "{route}: {}", reply.body);
        runs += 1;
    }
    Ok(1_000.0 * began.elapsed().as_secs_f64() / f64::from(runs))
}
