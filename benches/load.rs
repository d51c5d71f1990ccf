//! Loads a service of its own, over loopback. Name parts to run only those: `cargo bench --bench load -- crowd`.

mod json;
mod support;

use std::collections::BTreeMap;
use std::io::Write;
use std::net::TcpStream;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::{try_join, try_join_all};
use json::with;
use serde_json::{Value, json};
use support::{Client, Service, milliseconds, percentile};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};

type Part = fn(&Service) -> Result<()>;

const PARTS: [(&str, Part); 8] = [
    ("crowd", crowd),
    ("overtake", overtake),
    ("levels", levels),
    ("leave", leave),
    ("rate", rate),
    ("length", length),
    ("stall", stall),
    ("flood", flood),
];

fn main() -> Result<()> {
    let named: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in PARTS.iter().filter(|part| named.is_empty() || named.iter().any(|name| name == part.0)) {
        println!("{name}:");
        part(&Service::start(&[])?)?;
    }
    Ok(())
}

/// Has so many clients repeat `step` for a while, as `meanwhile` runs, and gathers what they return.
fn swarm<T: Send>(
    service: &Service,
    (clients, duration): (usize, Duration),
    step: impl Fn(&Client, usize) -> Result<T> + Sync,
    meanwhile: impl FnOnce(Instant) -> Result<()>,
) -> Result<Vec<T>> {
    let (end, step) = (Instant::now() + duration, &step);
    thread::scope(|scope| {
        let run = move |number: usize| -> Result<Vec<T>> {
            let client = service.client();
            (number..).take_while(|_| Instant::now() < end).map(|turn| step(&client, turn)).collect()
        };
        let threads: Vec<_> = (0..clients).map(|number| scope.spawn(move || run(number))).collect();
        meanwhile(end)?;
        let results = threads.into_iter().map(|thread| thread.join().expect("no panic"));
        Ok(results.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    })
}

fn summary(times: &mut [f64]) -> String {
    let [median, high, worst] = [50, 99, 100].map(|rank| percentile(times, rank));
    format!("{} times; median {median:.1}, p99 {high:.1}, worst {worst:.1} ms", times.len())
}

/// A search that its client leaves once this is dropped.
fn begin_long_search(service: &Service) -> Result<TcpStream> {
    let mut stream = TcpStream::connect(&service.address)?;
    stream.write_all(&post("/best-move", &json!({"game": "tak", "time_ms": 30_000})))?;
    Ok(stream)
}

/// 64 clients search for 500 ms at a time, and one more validates.
fn crowd(service: &Service) -> Result<()> {
    let (games, referee) = (service.examples()?, service.client());
    let search = |client: &Client, turn: usize| {
        let (reply, time) = client.post("/best-move", &with(&games[turn % games.len()], &json!({"time_ms": 500})))?;
        Ok((with(&games[turn % games.len()], &json!({"move": reply["move"]})), time))
    };
    let replies = swarm(service, (64, Duration::from_secs(30)), search, |end| {
        let mut times = Vec::new();
        while Instant::now() < end {
            times.push(referee.post("/validate-move", &json!({"game": "jungle", "move": "a3a4"}))?.1);
            thread::sleep(Duration::from_millis(10));
        }
        println!("  validations: {}", summary(&mut times));
        Ok(())
    })?;
    for (request, _) in &replies {
        ensure!(referee.post("/validate-move", request)?.0["valid"] == true, "{request} is not legal");
    }
    println!("  searches, all legal: {}", summary(&mut replies.iter().map(|reply| reply.1).collect::<Vec<_>>()));
    Ok(())
}

/// Searches of 100 ms, first alone and then beside two of 30 s.
fn overtake(service: &Service) -> Result<()> {
    let (games, client) = (service.examples()?, service.client());
    let measure = |name: &str| -> Result<()> {
        let (mut times, mut nodes) = (Vec::new(), Vec::new());
        for game in games.iter().cycle().take(100) {
            let (reply, time) = client.post("/best-move", &with(game, &json!({"time_ms": 100})))?;
            times.push(time);
            nodes.push(reply["search"]["nodes"].as_f64().context("nodes")?);
        }
        let [fewest, median] = [1, 50].map(|rank| percentile(&mut nodes, rank));
        println!("  {name}: {}; nodes: median {median}, fewest {fewest}", summary(&mut times));
        Ok(())
    };
    measure("alone")?;
    let _long = [begin_long_search(service)?, begin_long_search(service)?];
    thread::sleep(Duration::from_millis(500));
    measure("beside two long searches")
}

/// From a client's leaving until the metrics show no search.
fn leave(service: &Service) -> Result<()> {
    let (client, mut times) = (service.client(), Vec::new());
    let is_idle = || anyhow::Ok(client.get("/metrics")?.contains("bestmove_searches_in_flight 0"));
    for _ in 0..100 {
        let stream = begin_long_search(service)?;
        thread::sleep(Duration::from_millis(100));
        ensure!(!is_idle()?, "the search did not start");
        drop(stream);
        let left = Instant::now();
        while !is_idle()? {}
        times.push(milliseconds(left.elapsed()));
    }
    println!("  {}", summary(&mut times));
    Ok(())
}

/// Validations a second beside health checks a second, by wrk. By default only validations are logged.
fn rate(service: &Service) -> Result<()> {
    rate_of("with the default log", service)?;
    rate_of("with neither logged", &Service::start(&["--log", "warn"])?)
}

fn rate_of(name: &str, service: &Service) -> Result<()> {
    let mut script = tempfile::NamedTempFile::new()?;
    write!(script, r#"wrk.method = "POST"; wrk.body = '{{"game":"jungle","move":"a3a4"}}'"#)?;
    let wrk = |path: &str, flags: &[&str]| -> Result<f64> {
        let url = format!("http://{}{path}", service.address);
        let output = Command::new("wrk").args(["-t1", "-c32", "-d3s", &url]).args(flags).output().context("no wrk")?;
        let report = String::from_utf8(output.stdout)?;
        ensure!(!report.contains("Non-2xx"), "{report}");
        Ok(report.lines().find_map(|line| line.strip_prefix("Requests/sec:")).context("a rate")?.trim().parse()?)
    };
    let (mut checks, mut validations) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        checks.push(wrk("/healthz", &[])?);
        validations.push(wrk("/validate-move", &["-s", &script.path().to_string_lossy()])?);
    }
    let [checks, validations] = [checks, validations].map(|mut rates| percentile(&mut rates, 50));
    println!(
        "  {name}: {validations:.0} validations and {checks:.0} health checks a second: {:.0}%",
        100.0 * validations / checks
    );
    Ok(())
}

/// The time for ever longer games, up to the limit.
fn length(service: &Service) -> Result<()> {
    let client = service.client();
    let start = json!({"game": "quixo", "legal_moves": false});
    let (mut position, mut moves) = (start.clone(), Vec::new());
    // A random walk that never ends the game, so that the history keeps growing.
    for seed in 0.. {
        let (reply, _) = client.post("/best-move", &with(&position, &json!({"algorithm": "random", "seed": seed})))?;
        if reply["state"]["outcome"].is_null() {
            moves.push(reply["move"].clone());
            position = with(&start, &reply["state"]["resume"]);
        }
        ensure!(seed < 100_000, "the walk is stuck");
        if moves.len() == 5_000 {
            break;
        }
    }
    for count in [625, 1_250, 2_500, 5_000] {
        let request = with(&start, &json!({"moves": moves[..count]}));
        let mut times = (0..200).map(|_| Ok(client.post("/state", &request)?.1)).collect::<Result<Vec<_>>>()?;
        println!("  {count} moves: median {:.2} ms", percentile(&mut times, 50));
    }
    Ok(())
}

/// 1,000 clients for two minutes, all on one thread, so that they do not wait for a core behind each other. One that is
/// refused waits as `Retry-After` asks.
fn flood(service: &Service) -> Result<()> {
    let requests: Vec<Vec<u8>> =
        service.examples()?.iter().map(|game| post("/best-move", &with(game, &json!({"time_ms": 500})))).collect();
    let (requests, end) = (&requests, Instant::now() + Duration::from_secs(120));
    let client = async |number: usize| {
        tokio::time::sleep(Duration::from_millis(number as u64)).await;
        let (mut stream, mut replies) =
            (BufReader::new(tokio::net::TcpStream::connect(&service.address).await?), Vec::new());
        for turn in (number..).take_while(|_| Instant::now() < end) {
            let began = Instant::now();
            let status = exchange(&mut stream, &requests[turn % requests.len()]).await?;
            replies.push((status, milliseconds(began.elapsed())));
            tokio::time::sleep(Duration::from_secs((status == 503).into())).await;
        }
        anyhow::Ok(replies)
    };
    let peak = async {
        let mut peak = 0.0;
        while Instant::now() < end {
            tokio::time::sleep(Duration::from_secs(1)).await;
            peak = service.megabytes().max(peak);
        }
        anyhow::Ok(peak)
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (replies, peak) = runtime.block_on(try_join(try_join_all((0..1_000).map(client)), peak))?;
    let mut by_status = BTreeMap::<u16, Vec<f64>>::new();
    replies.into_iter().flatten().for_each(|(status, time)| by_status.entry(status).or_default().push(time));
    by_status.iter_mut().for_each(|(status, times)| println!("  status {status}: {}", summary(times)));
    println!("  at most {peak:.0} MB resident");
    Ok(())
}

fn post(path: &str, body: &Value) -> Vec<u8> {
    let body = body.to_string();
    format!("POST {path} HTTP/1.1\r\nHost: load\r\nContent-Length: {}\r\n\r\n{body}", body.len()).into_bytes()
}

/// Sends a request, reads its whole reply, and returns the status.
async fn exchange(stream: &mut BufReader<tokio::net::TcpStream>, request: &[u8]) -> Result<u16> {
    stream.write_all(request).await?;
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        ensure!(stream.read_line(&mut head).await? > 0, "the service closed a connection");
    }
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).context("a length")?.parse()?;
    stream.read_exact(&mut vec![0; length]).await?;
    Ok(head.split(' ').nth(1).context("a status")?.parse()?)
}

/// Level 9 in each game, beside as many searches of 30 s as are admitted.
fn levels(service: &Service) -> Result<()> {
    let (games, client, mut times) = (service.examples()?, service.client(), Vec::new());
    let _long = (0..120).map(|_| begin_long_search(service)).collect::<Result<Vec<_>>>()?;
    thread::sleep(Duration::from_secs(1));
    for game in games.iter().cycle().take(100) {
        let (reply, time) = client.post("/best-move", &with(game, &json!({"level": 9})))?;
        ensure!(reply["search"]["stopped_by"] == "level", "the clock cut a level: {}", reply["search"]);
        times.push(time);
    }
    println!("  {}", summary(&mut times));
    Ok(())
}

/// Health checks beside 2,400 connections that send most of a large body, and stall. It needs a `ulimit -n` above that.
fn stall(service: &Service) -> Result<()> {
    let request = post("/state", &json!(" ".repeat(260_000)));
    let (mut streams, mut times, mut peak) = (Vec::new(), Vec::new(), 0.0);
    for count in 1..=2_400 {
        let mut stream = TcpStream::connect(&service.address)?;
        // The service may refuse it before it is sent.
        let _ = stream.write_all(&request[..250_000]);
        streams.push(stream);
        if count % 24 == 0 {
            let began = Instant::now();
            service.client().get("/healthz")?;
            times.push(milliseconds(began.elapsed()));
            peak = service.megabytes().max(peak);
        }
    }
    println!("  health checks: {}; at most {peak:.0} MB resident", summary(&mut times));
    Ok(())
}
