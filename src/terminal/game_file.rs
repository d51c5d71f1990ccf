//! Reads a file a game at a time, so that its length does not matter.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::common::record::encoding_label;
use crate::common::text::quote;
use crate::engine::records;

const FIRST_WINDOW: usize = 4 << 10;
/// A game's end that is found nearer than this to the end of what has been read may be an effect of that end.
const MARGIN: usize = 256;
const LONGEST_GAME: usize = 16 << 20;

pub(crate) struct GameFile {
    reader: Box<dyn Read + Send>,
    /// That of all games, where the file's start settles it. In SGF each game names its own.
    encoding: Option<&'static Encoding>,
    /// What has been read of the games to come.
    bytes: Vec<u8>,
    /// What comes before the first game, and belongs to all.
    preamble: String,
    /// Those of the games so far.
    lines: usize,
    is_done: bool,
}

pub(crate) struct GameText {
    /// A file that holds this game alone.
    pub text: String,
    lines_before: usize,
}

impl GameText {
    /// With blank lines for the games before it, so that a message gives the right line.
    pub fn in_place(&self) -> String {
        "\n".repeat(self.lines_before) + &self.text
    }

    /// Makes the line that a message about the text alone names one of the whole file.
    pub fn locate(&self, message: &str) -> String {
        let located = message.split_once("line ").and_then(|(before, rest)| {
            let after = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
            let line: usize = rest[..rest.len() - after.len()].parse().ok()?;
            Some(format!("{before}line {}{after}", self.lines_before + line))
        });
        located.unwrap_or_else(|| message.to_owned())
    }
}

impl GameFile {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let mut file = BufReader::new(File::open(path)?);
            let encoding = Encoding::for_bom(file.fill_buf()?).map(|_| UTF_8);
            let reader = Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file));
            io::Result::Ok(Self {
                reader,
                encoding,
                bytes: Vec::new(),
                preamble: String::new(),
                lines: 0,
                is_done: false,
            })
        };
        open().with_context(|| format!("cannot read {}", path.display()))
    }

    fn read_game(&mut self) -> Result<GameText> {
        let (length, shared) = self.find_end().inspect_err(|_| self.is_done = true)?;
        let (encoding, lines_before) = (self.next_encoding(), self.lines);
        let bytes: Vec<u8> = self.bytes.drain(..length).collect();
        let (text, is_malformed) = encoding.as_ref().unwrap_or(&UTF_8).decode_without_bom_handling(&bytes);
        let text = records::normalise(&text);
        self.lines += text[shared..].matches('\n').count();
        let game = GameText { text: self.preamble.clone() + &text, lines_before };
        if shared > 0 && self.preamble.is_empty() {
            (self.preamble, self.encoding) = (text[..shared].to_owned(), encoding.as_ref().ok().copied());
        }
        let name = encoding?.name();
        ensure!(!is_malformed, {
            let line = game.text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
            format!(
                "line {} is not {name}; save the file as UTF-8, or in SGF put its true encoding in CA",
                lines_before + line.unwrap_or(0) + 1
            )
        });
        Ok(game)
    }

    fn next_encoding(&self) -> Result<&'static Encoding> {
        match (self.encoding, encoding_label(&self.bytes)) {
            (None, Some(label)) => Encoding::for_label_no_replacement(label)
                .ok_or_else(|| anyhow!("the encoding {} is not known", quote(&String::from_utf8_lossy(label)))),
            (encoding, _) => Ok(encoding.unwrap_or(UTF_8)),
        }
    }

    /// The bytes of the next game, and the length of the text before it that belongs to all games.
    fn find_end(&mut self) -> Result<(usize, usize)> {
        for window in (0..).map(|doublings| FIRST_WINDOW << doublings).take_while(|&window| window <= LONGEST_GAME) {
            let missing = window.saturating_sub(self.bytes.len());
            self.reader.by_ref().take(missing as u64).read_to_end(&mut self.bytes)?;
            let (bytes, is_all) = (&self.bytes[..window.min(self.bytes.len())], self.bytes.len() < window);
            let text = records::normalise(&self.next_encoding().unwrap_or(UTF_8).decode_without_bom_handling(bytes).0);
            let first = first_game(&text);
            if let Some(first) = first.filter(|first| is_all || is_settled(&text, first.end)) {
                // A game begins with a sign that is one byte, and is no part of a letter in its file's encoding.
                let sign = text.as_bytes()[first.end];
                let earlier = text.as_bytes()[..first.end].iter().filter(|&&byte| byte == sign).count();
                let end = (0..bytes.len()).filter(|&index| bytes[index] == sign).nth(earlier);
                return Ok((
                    end.filter(|&end| end > 0).context("its encoding is not the one that it names")?,
                    first.start,
                ));
            } else if is_all {
                self.is_done = true;
                return Ok((bytes.len(), 0));
            }
        }
        Err(anyhow!("a game is over {} MiB long, or this is no game file", LONGEST_GAME >> 20))
    }
}

/// The first game's place, if another follows it. Text in no format, such as a title, lasts until a game begins.
fn first_game(text: &str) -> Option<Range<usize>> {
    if let Some((_, format)) = records::candidates(text).first() {
        return (format.first_game)(text);
    }
    let mut lines =
        text.match_indices('\n').map(|(end, _)| &text[end + 1..]).filter(|rest| rest.starts_with(['[', '(', 'P']));
    let next = lines.find(|rest| !records::candidates(rest.lines().next().unwrap_or(rest)).is_empty())?;
    Some(0..text.len() - next.len())
}

/// Whether more text could not move the end of a game, as the end of a comment that is still open would.
fn is_settled(text: &str, end: usize) -> bool {
    let is_in_comment =
        text.starts_with('[') && text.rfind(['{', '}']).is_some_and(|last| last < end && text[last..].starts_with('{'));
    end + MARGIN < text.len() && (!is_in_comment || text.len() > LONGEST_GAME / 16)
}

/// There is at least one item. A game whose bytes are no text is an error, and the next one follows.
impl Iterator for GameFile {
    type Item = Result<GameText>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.is_done).then(|| self.read_game())
    }
}
