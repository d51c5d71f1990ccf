//! What the benchmarks share: a service of their own on loopback, and percentiles.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub fn percentile(values: &mut [f64], rank: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get((values.len() * rank).div_ceil(100).wrapping_sub(1)).copied().unwrap_or(f64::NAN)
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

pub struct Service {
    process: Child,
    pub address: String,
}

impl Service {
    pub fn start(flags: &[&str]) -> Result<Self> {
        // A quiet service does not log its port, so a free one is found for it.
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let mut command = Command::new(env!("CARGO_BIN_EXE_bestmove"));
        command.args(["serve", "--host", "127.0.0.1", "--port", &address.port().to_string()]).args(flags);
        let mut service = Self { process: command.stderr(Stdio::piped()).spawn()?, address: address.to_string() };
        let mut log = service.process.stderr.take().context("a log")?;
        thread::spawn(move || std::io::copy(&mut log, &mut std::io::sink()));
        while TcpStream::connect(address).is_err() {
            ensure!(service.process.try_wait()?.is_none(), "the service did not start");
            thread::sleep(Duration::from_micros(200));
        }
        Ok(service)
    }

    /// A client with a connection of its own.
    pub fn client(&self) -> Client {
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.input_buffer_size(16 << 10).output_buffer_size(16 << 10).build().into();
        Client { url: format!("http://{}", self.address), agent }
    }

    /// The example request of each game.
    pub fn examples(&self) -> Result<Vec<Value>> {
        let catalogue: Value = serde_json::from_str(&self.client().get("/games")?)?;
        Ok(catalogue["games"].as_array().context("games")?.iter().map(|game| game["example"].clone()).collect())
    }

    /// Resident memory, where the system tells.
    pub fn megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap_or_default();
        let size = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok());
        size.map_or(f64::NAN, |kibibytes: f64| kibibytes * 1024.0 / 1e6)
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Client {
    url: String,
    agent: ureq::Agent,
}

impl Client {
    pub fn get(&self, path: &str) -> Result<String> {
        Ok(self.agent.get(format!("{}{path}", self.url)).call()?.body_mut().read_to_string()?)
    }

    /// The status, the body, and the milliseconds until its last byte.
    pub fn send(&self, path: &str, body: &Value) -> Result<(u16, String, f64)> {
        let (body, began) = (body.to_string(), Instant::now());
        let mut reply = self.agent.post(format!("{}{path}", self.url)).send(body)?;
        let text = reply.body_mut().read_to_string()?;
        Ok((reply.status().as_u16(), text, milliseconds(began.elapsed())))
    }

    /// The same for a request that must succeed.
    pub fn post(&self, path: &str, body: &Value) -> Result<(Value, f64)> {
        let (status, text, time) = self.send(path, body)?;
        ensure!(status == 200, "{body}: {text}");
        Ok((serde_json::from_str(&text)?, time))
    }
}
