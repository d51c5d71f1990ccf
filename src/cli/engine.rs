//! `bestmove engine`.

use std::num::NonZeroUsize;

use crate::protocol::{self, Thinker};

#[derive(clap::Args)]
pub(super) struct Args {
    protocol: Spoken,
    /// The threads to search with
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Spoken {
    /// For Jungle and Quixo
    Uci,
    /// For Tak
    Tei,
    /// For Gomoku
    Gomocup,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let thinker = Thinker::new(self.threads.get());
        match self.protocol {
            Spoken::Uci => protocol::uci::speak(thinker),
            Spoken::Tei => protocol::tei::speak(thinker),
            Spoken::Gomocup => protocol::gomocup::speak(thinker),
        }
        Ok(())
    }
}
