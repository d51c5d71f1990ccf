//! An outside program at the other end of two pipes.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::Fault;

/// How long a program gets to start, or to get ready for a game.
pub(crate) const START_UP: Duration = Duration::from_secs(10);

/// How to start a program.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    /// The program and its arguments. No shell reads them.
    pub command: Vec<String>,
    /// Settings to send in the protocol's own way.
    pub options: Vec<(String, String)>,
}

/// A running program. Dropping it ends it, and whatever it has started.
pub(super) struct Program {
    child: Child,
    to_program: Sender<String>,
    from_program: Receiver<String>,
}

impl Program {
    pub fn start(launch: &Launch) -> Result<Self, Fault> {
        let (path, arguments) = launch.command.split_first().ok_or(Fault::Crash("the command is empty".into()))?;
        let mut command = Command::new(path);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(|error| Fault::Crash(format!("cannot start {path}: {error}")))?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");

        // A thread at each pipe keeps a program that neither reads nor writes from blocking the referee.
        let (to_program, outgoing) = mpsc::channel::<String>();
        thread::spawn(move || outgoing.iter().try_for_each(|text| input.write_all(text.as_bytes())));
        let (incoming, from_program) = mpsc::sync_channel(1024);
        thread::spawn(move || super::lines(BufReader::new(output)).try_for_each(|line| incoming.send(line)));
        Ok(Self { child, to_program, from_program })
    }

    /// Sends a line. A program that has gone is noticed when its answer is due.
    pub fn send(&self, line: impl std::fmt::Display) {
        let _ = self.to_program.send(format!("{line}\n"));
    }

    /// Reads lines until `pick` takes one.
    pub fn expect<T>(&self, deadline: Instant, mut pick: impl FnMut(&str) -> Option<T>) -> Result<T, Fault> {
        loop {
            let patience = deadline.checked_duration_since(Instant::now()).ok_or(Fault::Stall)?;
            match self.from_program.recv_timeout(patience) {
                Ok(line) => match pick(&line) {
                    Some(picked) => return Ok(picked),
                    None => continue,
                },
                Err(RecvTimeoutError::Timeout) => return Err(Fault::Stall),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash("its output ended".into())),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
