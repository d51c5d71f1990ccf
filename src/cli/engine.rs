//! `bestmove engine`.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::protocol::{self, Thinker};

#[derive(clap::Args)]
pub(super) struct Args {
    protocol: Spoken,
    /// The threads to search with
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Milliseconds for each move in the Tron protocols, which send no clock
    #[arg(long, value_name = "N", default_value_t = 90)]
    time_ms: u32,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Spoken {
    /// For Jungle and Quixo
    Uci,
    /// For Tak
    Tei,
    /// For Gomoku
    Gomocup,
    /// For CodinGame's Tron Battle
    Codingame,
    /// For the Tron of the 2010 AI Challenge
    Tron2010,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (thinker, time) = (Thinker::new(self.threads.get()), Duration::from_millis(self.time_ms.into()));
        match self.protocol {
            Spoken::Uci => protocol::uci::speak(thinker),
            Spoken::Tei => protocol::tei::speak(thinker),
            Spoken::Gomocup => protocol::gomocup::speak(thinker),
            Spoken::Codingame => protocol::codingame::speak(thinker, time)?,
            Spoken::Tron2010 => protocol::tron2010::speak(thinker, time)?,
        }
        Ok(())
    }
}
