//! `bestmove call`.

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::batch::BatchArgs;
use super::language::LanguageArgs;
use super::ordered::map_in_order;
use crate::api::{Call, ROUTES};
use crate::common::text::{trim, unknown_name};
use crate::engine::MAX_BODY_BYTES;

const EXAMPLES: &str = r#"Each line of the input is a request, and each line of the output its reply or its problem.

Examples:
  echo '{"game":"tak","level":3}' | bestmove call best-move
  bestmove call review < games.jsonl > reviews.jsonl"#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// state, validate-move, best-move, forced-win, review, puzzle or picture; or games, which reads no input
    #[arg(value_parser = read_route)]
    route: &'static str,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    language: LanguageArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        super::log_plainly(tracing::Level::WARN);
        let (engine, language) = (self.batch.engine()?, self.language.language());
        let answer = |body: &[u8]| engine.call(Call { language, ..Call::new(self.route, body) });
        if self.route == "games" {
            return Ok(writeln!(io::stdout(), "{}", answer(b"").body)?);
        }
        let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin());
        let (mut total, mut refused) = (0_u64, 0_u64);
        let work = |line: io::Result<Vec<u8>>| line.map(|line| answer(&line));
        // Standard output is flushed at each line's end, so a script can wait for a reply before it sends more.
        map_in_order(requests(BufReader::new(input)), engine.threads(), work, |reply| {
            let reply = reply?;
            (total, refused) = (total + 1, refused + u64::from(reply.status != 200));
            Ok(writeln!(io::stdout(), "{}", reply.body)?)
        })?;
        ensure!(refused == 0, "{refused} of {total} requests were refused");
        Ok(())
    }
}

fn read_route(text: &str) -> Result<&'static str, String> {
    let name = text.trim_start_matches('/').replace('_', "-");
    let found = ROUTES.into_iter().find(|route| route.eq_ignore_ascii_case(&name));
    found.ok_or_else(|| unknown_name("route", text, &ROUTES))
}

/// The lines that are not blank. Of one that is too long, only enough is kept to have it refused.
fn requests(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let mut read_line = move || {
        let mut line = Vec::new();
        (&mut input).take((MAX_BODY_BYTES + "\r\n".len()) as u64).read_until(b'\n', &mut line)?;
        if line.is_empty() {
            return Ok(None);
        } else if line.ends_with(b"\n") {
            line.truncate(line.trim_ascii_end().len());
        } else if line.len() > MAX_BODY_BYTES {
            input.skip_until(b'\n')?;
        }
        Ok(Some(line))
    };
    let is_blank = |line: &Vec<u8>| str::from_utf8(line).is_ok_and(|line| trim(line).is_empty());
    std::iter::from_fn(move || read_line().transpose()).filter(move |line| !line.as_ref().is_ok_and(is_blank))
}
