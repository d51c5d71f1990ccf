//! `bestmove completions`.

use std::io::{self, Write};

use clap::{Arg, CommandFactory};
use clap_complete::Shell;

use crate::engine::registry;

#[derive(clap::Args)]
pub(super) struct Args {
    shell: Shell,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        // These flags are read more leniently than a list of values would allow, so only completion gets the list.
        let with_values = |flag: Arg| match flag.get_id().as_str() {
            "game" | "named_game" => flag.value_parser(registry::ids()),
            "lang" => flag.value_parser(["en", "es", "fr", "eo", "ja", "zh"]),
            _ => flag,
        };
        let mut command = super::Command::command().mut_subcommands(|command| command.mut_args(with_values));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "bestmove", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
