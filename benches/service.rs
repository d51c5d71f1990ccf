//! Measures the service from outside, over loopback: start-up, memory, punctuality and the use of two cores.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

fn main() -> Result<()> {
    let began = Instant::now();
    let service = Service::start()?;
    service.get("/readyz")?;
    println!("ready in {:.1} ms, {} resident", milliseconds(began.elapsed()), service.resident());
    let catalogue = service.get("/games")?;
    let games: Vec<Value> =
        catalogue["games"].as_array().context("games")?.iter().map(|game| game["example"].clone()).collect();

    for game in &games {
        let mut times =
            (0..200).map(|_| Ok(service.best_move(game, json!({"depth": 1}))?.1)).collect::<Result<Vec<_>>>()?;
        println!("depth 1, {}: median {:.2} ms", game["game"], percentile(&mut times, 50));
    }
    for (time_ms, count) in [(10, 500), (100, 200), (1000, 100)] {
        punctuality(&service, "all games", &games, time_ms, count)?;
    }
    for (name, request) in hardest_positions() {
        punctuality(&service, name, &[request], 10, 200)?;
    }
    println!("idle again, {} resident", service.resident());
    let other = Service::start()?;
    games.iter().try_for_each(|game| scaling([&service, &other], game))
}

/// How late the replies are, and how much of its time each unproven search uses.
fn punctuality(service: &Service, name: &str, requests: &[Value], time_ms: u32, count: usize) -> Result<()> {
    let (mut times, mut least_used) = (Vec::new(), f64::INFINITY);
    for request in requests.iter().cycle().take(count) {
        let (reply, time) = service.best_move(request, json!({"time_ms": time_ms}))?;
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
        let (reply, _) = service.best_move(game, json!({"time_ms": 500, "threads": threads}))?;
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
    let stacks = "x8/x,12121211,x2,21212122,x3/x6,12121211,x/x2,21212122,x,12121211,x3/\
        21212122,x4,12121211,x2/x3,21212122,x3,21212122/x,12121211,x3,21212122,x2/x3,12121211,x4 1 60";
    [
        ("Tak 8x8 with tall stacks", json!({"game": "tak", "position": stacks})),
        (
            "Gomoku 26x26 for ten",
            json!({"game": "gomoku", "rules": {"size": 26, "players": 10}, "moves": "m13n13m14n14l12o15k13m11p12l16"}),
        ),
        ("Tron 64x64 for four", json!({"game": "tron", "rules": {"width": 64, "height": 64, "players": 4}})),
    ]
}

fn percentile(values: &mut [f64], rank: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * rank).div_ceil(100) - 1]
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

struct Service {
    process: Child,
    url: String,
    agent: ureq::Agent,
}

impl Service {
    fn start() -> Result<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bestmove"));
        let mut process =
            command.args(["serve", "--host", "127.0.0.1", "--port", "0"]).stderr(Stdio::piped()).spawn()?;
        let mut log = BufReader::new(process.stderr.take().context("a log")?).lines().map_while(Result::ok);
        let url = log
            .find_map(|line| Some(line.split_once("listening on ")?.1.split('"').next()?.to_owned()))
            .context("an address")?;
        thread::spawn(move || log.count());
        Ok(Self { process, url, agent: ureq::Agent::config_builder().proxy(None).build().into() })
    }

    fn get(&self, path: &str) -> Result<Value> {
        Ok(serde_json::from_str(&self.agent.get(format!("{}{path}", self.url)).call()?.body_mut().read_to_string()?)?)
    }

    /// The reply, and the milliseconds until its last byte.
    fn best_move(&self, position: &Value, limits: Value) -> Result<(Value, f64)> {
        let fields = [position, &limits].into_iter().filter_map(Value::as_object).flat_map(Clone::clone);
        let (body, began) = (Value::from_iter(fields).to_string(), Instant::now());
        let text = self.agent.post(format!("{}/best-move", self.url)).send(body)?.body_mut().read_to_string()?;
        let time = milliseconds(began.elapsed());
        Ok((serde_json::from_str(&text)?, time))
    }

    fn resident(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap_or_default();
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or("an unknown size").trim().to_owned()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
