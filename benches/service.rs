//! Measures the service from outside, over loopback: start-up, memory, punctuality, two cores and tables.

mod json;
mod support;

use std::process::{Command, Stdio};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use json::with;
use serde_json::{Value, json};
use support::{Service, milliseconds, percentile};

fn main() -> Result<()> {
    if std::env::args().any(|word| word == "tables") {
        return table_answers();
    }
    let began = Instant::now();
    let service = Service::start(&[])?;
    let client = service.client();
    client.get("/readyz")?;
    println!("ready in {:.1} ms, {:.0} MB resident", milliseconds(began.elapsed()), service.megabytes());
    let games = service.examples()?;

    for game in &games {
        let request = with(game, &json!({"depth": 1}));
        let mut times = (0..200).map(|_| Ok(client.post("/best-move", &request)?.1)).collect::<Result<Vec<_>>>()?;
        println!("depth 1, {}: median {:.2} ms", game["game"], percentile(&mut times, 50));
    }
    for (time_ms, count) in [(10, 500), (100, 200), (1000, 100)] {
        punctuality(&service, "all games", &games, time_ms, count)?;
    }
    for (name, request) in hardest_positions() {
        punctuality(&service, name, &[request], 10, 200)?;
    }
    println!("idle again, {:.0} MB resident", service.megabytes());
    let other = Service::start(&[])?;
    games.iter().try_for_each(|game| scaling([&service, &other], game))?;
    table_answers()
}

/// Times every move of games that the default tables cover, from seeded random openings.
fn table_answers() -> Result<()> {
    let directory = concat!(env!("CARGO_TARGET_TMPDIR"), "/tables");
    let mut solver = Command::new(env!("CARGO_BIN_EXE_bestmove"));
    ensure!(solver.args(["solve", "--tables", directory]).stdout(Stdio::null()).status()?.success(), "no tables");
    let service = Service::start(&["--tables", directory])?;
    let client = service.client();
    for (name, start) in [
        ("Quixo 4x4", json!({"game": "quixo", "rules": {"size": 4}})),
        ("Quixo 5x5", json!({"game": "quixo", "position": "xoxox/ooxxo/xoxoo/oxoxx/oxoxo x"})),
        ("Jungle", json!({"game": "jungle", "position": "l5t/7/7/7/7/7/7/7/E6 w"})),
    ] {
        let mut times = Vec::new();
        for game in 0..50 {
            let mut position = start.clone();
            for ply in 0..30 {
                let algorithm = if ply < 3 { "random" } else { "auto" };
                let request = with(&position, &json!({"algorithm": algorithm, "seed": 3 * game + ply}));
                let (reply, time) = client.post("/best-move", &request)?;
                times.extend((reply["search"]["stopped_by"] == "table").then_some(time));
                position =
                    with(&reply["state"]["resume"], &json!({"position": reply["state"]["position"], "moves": []}));
                if !reply["state"]["outcome"].is_null() {
                    break;
                }
            }
        }
        let [median, high] = [50, 99].map(|rank| percentile(&mut times, rank));
        println!("{} table answers, {name}: median {median:.2}, p99 {high:.2} ms", times.len());
    }
    Ok(())
}

/// How late the replies are, and how much of its time each unproven search uses.
fn punctuality(service: &Service, name: &str, requests: &[Value], time_ms: u32, count: usize) -> Result<()> {
    let (client, mut times, mut least_used) = (service.client(), Vec::new(), f64::INFINITY);
    for request in requests.iter().cycle().take(count) {
        let (reply, time) = client.post("/best-move", &with(request, &json!({"time_ms": time_ms})))?;
        times.push(time);
        if reply["score"]["proven"].is_null() {
            least_used = least_used.min(100.0 * time / f64::from(time_ms));
        }
    }
    let [median, high, worst] = [50, 99, 100].map(|rank| percentile(&mut times, rank) - f64::from(time_ms));
    println!(
        "{time_ms} ms, {name}: median {median:+.1}, p99 {high:+.1}, worst {worst:+.1} ms; at least {least_used:.0}% used"
    );
    Ok(())
}

/// The nodes of two threads, as a share of those of two processes.
fn scaling(services: [&Service; 2], game: &Value) -> Result<()> {
    let nodes = |service: &Service, threads: u32| -> Result<f64> {
        let request = with(game, &json!({"time_ms": 500, "threads": threads}));
        let (reply, _) = service.client().post("/best-move", &request)?;
        reply["search"]["nodes"].as_f64().context("nodes")
    };
    let (mut together, mut apart) = (0.0, 0.0);
    for _ in 0..4 {
        together += nodes(services[0], 2)?;
        let (first, second) = thread::scope(|scope| {
            let first = scope.spawn(|| nodes(services[0], 1));
            let second = nodes(services[1], 1);
            (first.join().expect("no panic"), second)
        });
        apart += first? + second?;
    }
    println!("two threads, {}: {:.0}% of the nodes of two processes", game["game"], 100.0 * together / apart);
    Ok(())
}

fn hardest_positions() -> [(&'static str, Value); 3] {
    let stacks = include_str!("tall_stacks.tps").trim();
    [
        ("Tak 8x8 with tall stacks", json!({"game": "tak", "position": stacks})),
        (
            "Gomoku 26x26 for ten",
            json!({"game": "gomoku", "rules": {"size": 26, "players": 10}, "moves": "m13n13m14n14l12o15k13m11p12l16"}),
        ),
        ("Tron 64x64 for four", json!({"game": "tron", "rules": {"width": 64, "height": 64, "players": 4}})),
    ]
}
