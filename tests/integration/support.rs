//! Starts the program and talks to it.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Output, Stdio};

use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_bestmove");
/// Long enough for the slowest machine, and shorter than the longest search.
const PATIENCE: Duration = Duration::from_secs(20);
const LAST_PATH: &str = "/end-of-the-log";

pub fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).env_clear().env("PATH", std::env::var("PATH").unwrap());
    command
}

pub fn run(arguments: &[&str]) -> Output {
    program(arguments).output().unwrap()
}

pub fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// The standard output of a command that must have succeeded.
pub fn succeeds(output: &Output) -> &str {
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout)
}

/// The service, on a free port.
pub struct Server {
    pub process: Child,
    pub address: String,
    log: Option<JoinHandle<Vec<String>>>,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    /// The name and data of each server-sent event.
    pub fn events(&self) -> Vec<(&str, Value)> {
        let events = self.text.split("\n\n").filter_map(|event| event.strip_prefix("event: ")?.split_once("\ndata: "));
        events.map(|(name, data)| (name, serde_json::from_str(data).unwrap())).collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

impl Server {
    pub fn start() -> Self {
        Self::with_flags(&[])
    }

    pub fn with_flags(flags: &[&str]) -> Self {
        Self::launch(program(&[&["serve", "--port", "0", "--threads", "2"], flags].concat()))
    }

    pub fn launch(mut command: Command) -> Self {
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let address = await_address(&mut log);
        let read = move || log.take_while(|line| !line.contains(LAST_PATH)).collect();
        Self { process, address, log: Some(std::thread::spawn(read)) }
    }

    /// The service with a log that nobody reads once it is listening, and the pipe of that log.
    pub fn unheard() -> (Self, ChildStderr) {
        let mut process = program(&["serve", "--port", "0"]).stderr(Stdio::piped()).spawn().unwrap();
        let mut log = process.stderr.take().unwrap();
        let address = await_address(&mut BufReader::new(&mut log).lines().map_while(Result::ok));
        (Self { process, address, log: None }, log)
    }

    /// Stops the service, and returns what it logged once it was listening.
    pub fn into_log(mut self) -> Vec<String> {
        // Lines are written in order, so this request's line shows that all earlier ones are out.
        self.get(LAST_PATH);
        self.log.take().unwrap().join().unwrap()
    }

    /// A connection on which `text` has been sent.
    pub fn connect(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// Posts a request, and leaves its reply unread.
    pub fn begin(&self, path: &str, accept: &str, body: Value) -> TcpStream {
        let (body, head) = (body.to_string(), format!("POST {path} HTTP/1.1\r\nHost: test\r\nAccept: {accept}"));
        self.connect(&format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()))
    }

    /// Waits until the metrics have this line.
    #[track_caller]
    pub fn await_metric(&self, line: &str) {
        self.await_that(line, || self.get("/metrics").text.lines().any(|found| found == line));
    }

    #[track_caller]
    pub fn await_that(&self, claim: &str, holds: impl Fn() -> bool) {
        let began = Instant::now();
        while !holds() {
            assert!(began.elapsed() < PATIENCE, "it never came true that {claim}");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// A metric's value, which is 0 until it is first counted.
    pub fn metric(&self, name: &str) -> usize {
        let (page, name) = (self.get("/metrics").text, format!("bestmove_{name} "));
        page.lines().find_map(|line| line.strip_prefix(&name)).map_or(0, |value| value.parse().unwrap())
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: impl AsRef<[u8]>) -> Reply {
        let mut request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let agent: ureq::Agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let (head, mut body) = agent.run(request.body(body.as_ref()).unwrap()).unwrap().into_parts();
        Reply { status: head.status.as_u16(), headers: head.headers, text: body.read_to_string().unwrap() }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], "")
    }

    /// Posts a request that must succeed.
    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        let reply = self.send("POST", path, &[], body.to_string());
        assert_eq!(reply.status, 200, "{body}: {}", reply.text);
        reply.json()
    }

    /// The example request of each game.
    pub fn examples(&self) -> Vec<Value> {
        self.get("/games").json()["games"].as_array().unwrap().iter().map(|game| game["example"].clone()).collect()
    }
}

fn await_address(log: &mut impl Iterator<Item = String>) -> String {
    log.find_map(|line| Some(line.split_once("listening on http://")?.1.split('"').next()?.to_owned())).unwrap()
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// `base` with the fields of `extra` added.
pub fn with(base: &Value, extra: Value) -> Value {
    base.as_object().unwrap().clone().into_iter().chain(extra.as_object().unwrap().clone()).collect()
}

/// The program as an engine at the end of two pipes.
pub struct Engine {
    process: Child,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
}

impl Engine {
    pub fn start(protocol: &str) -> Self {
        let mut process = program(&["engine", protocol]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { input: process.stdin.take(), output: BufReader::new(process.stdout.take().unwrap()), process }
    }

    pub fn send(&mut self, lines: &str) {
        writeln!(self.input.as_ref().unwrap(), "{lines}").unwrap();
    }

    /// Sends some lines, and returns all output up to the first line that starts with `last`.
    #[track_caller]
    pub fn ask(&mut self, lines: &str, last: &str) -> String {
        self.send(lines);
        let mut all = String::new();
        loop {
            let start = all.len();
            assert_ne!(self.output.read_line(&mut all).unwrap(), 0, "the output ended with {all}");
            if all[start..].starts_with(last) {
                return all.trim_end().to_owned();
            }
        }
    }

    /// Ends the input, and tells whether the program then exits with success.
    pub fn exits_cleanly(mut self) -> bool {
        self.input = None;
        self.process.wait().unwrap().success()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
