//! The engine's side.

use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use super::{RULES, read_cell, write_cell};
use crate::game::text::quote;
use crate::game::{Cell, Dimensions, rows};
use crate::protocol::{Allowance, Thinker, lines, say};
use crate::search::Limits;
use crate::{PositionRequest, engine};

/// Speaks the protocol until `END` or the end of input.
pub(crate) fn speak(thinker: Thinker) {
    let mut speaker = Speaker { thinker, board: None, stones: BTreeMap::new(), info: BTreeMap::new() };
    let mut lines = lines(io::stdin().lock()).map(|line| line.to_ascii_uppercase());
    while let Some(line) = lines.next() {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let reply = match (command, rest.trim()) {
            ("END", _) => return,
            ("INFO", setting) => {
                speaker.note(setting);
                continue;
            }
            ("ABOUT", _) => Ok(format!(r#"name="bestmove", version="{}""#, env!("CARGO_PKG_VERSION"))),
            ("START", size) => speaker.start(size, size),
            ("RECTSTART", sizes) => {
                sizes.split_once(',').ok_or("write RECTSTART w,h".into()).and_then(|(w, h)| speaker.start(w, h))
            }
            ("RESTART", _) => speaker.board().map(|board| speaker.clear(board)),
            ("BEGIN", _) => speaker.choose(),
            ("TURN", cell) => speaker.put(cell, false).and_then(|()| speaker.choose()),
            ("BOARD", _) => speaker.set_board(&lines.by_ref().take_while(|line| line != "DONE").collect::<Vec<_>>()),
            ("TAKEBACK", cell) => speaker.take_back(cell),
            _ => Ok(format!("UNKNOWN command {}", quote(command))),
        };
        say(reply.unwrap_or_else(|fault| format!("ERROR {fault}")));
    }
}

struct Speaker {
    thinker: Thinker,
    board: Option<Dimensions>,
    /// Whether each stone is the engine's own.
    stones: BTreeMap<Cell, bool>,
    /// The numbers that `INFO` has given.
    info: BTreeMap<String, u64>,
}

impl Speaker {
    fn note(&mut self, setting: &str) {
        let Some((key, value)) = setting.split_once(char::is_whitespace) else { return };
        let Ok(value) = value.trim().parse::<i64>().map(|value| value.max(0) as u64) else { return };
        if self.info.insert(key.to_owned(), value) == Some(value) {
            return;
        }
        if key == "MAX_MEMORY" && value > 0 {
            // The protocol has no answer to a setting, and the table that there is will do.
            let _ = self.thinker.set_megabytes((value as usize >> 21).clamp(1, Thinker::DEFAULT_MEGABYTES));
        } else if key == "RULE" {
            self.thinker.new_game();
        }
    }

    fn board(&self) -> Result<Dimensions, String> {
        self.board.ok_or_else(|| "send START first".to_owned())
    }

    fn start(&mut self, width: &str, height: &str) -> Result<String, String> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| (5..=26).contains(side));
        let (width, height) = side(width).zip(side(height)).ok_or("each side of the board must be from 5 to 26")?;
        Ok(self.clear(Dimensions { width, height }))
    }

    fn clear(&mut self, board: Dimensions) -> String {
        self.board = Some(board);
        self.stones.clear();
        self.thinker.new_game();
        "OK".to_owned()
    }

    fn cell(&self, text: &str) -> Result<Cell, String> {
        read_cell(text, self.board()?).ok_or_else(|| format!("{} is not a cell of the board", quote(text)))
    }

    fn put(&mut self, text: &str, is_own: bool) -> Result<(), String> {
        let cell = self.cell(text)?;
        if self.stones.contains_key(&cell) {
            return Err(format!("{} is taken", quote(text)));
        }
        self.stones.insert(cell, is_own);
        Ok(())
    }

    fn take_back(&mut self, text: &str) -> Result<String, String> {
        let cell = self.cell(text)?;
        self.stones.remove(&cell).map(|_| "OK".to_owned()).ok_or_else(|| format!("{} is empty", quote(text)))
    }

    fn set_board(&mut self, lines: &[String]) -> Result<String, String> {
        self.stones.clear();
        for line in lines {
            match line.rsplit_once(',').map(|(cell, field)| (cell, field.trim())) {
                Some((cell, field @ ("1" | "2"))) => self.put(cell, field == "1")?,
                _ => return Err(format!("{} is not x,y,1 or x,y,2", quote(line))),
            }
        }
        self.choose()
    }

    fn choose(&mut self) -> Result<String, String> {
        let (began, board) = (Instant::now(), self.board()?);
        // Colours are never sent. The side to move is black unless it has fewer stones.
        let is_black = 2 * self.stones.values().filter(|&&is_own| is_own).count() >= self.stones.len();
        let letter = |is_own: bool| if is_own == is_black { 'x' } else { 'o' };
        let rows = rows::write(board, |cell| self.stones.get(&cell).copied().map(letter));
        let rule = self.info.get("RULE").copied().unwrap_or(0);
        let variant = RULES.iter().find(|&&(bits, _)| rule & bits == bits).map(|rule| rule.1);
        let mut request =
            PositionRequest { position: Some(format!("{rows} {}", letter(true))), ..PositionRequest::new("gomoku") };
        request.rules.insert("variant".into(), variant.into());
        let session = engine::open(&request).map_err(|error| error.detail)?;
        session.to_move().ok_or("the game is over")?;

        let report = self.thinker.think(session.as_ref(), self.limits(began), &|| false, None);
        say(format_args!("MESSAGE depth {} nodes {} line {}", report.depth, report.nodes, report.line.join(" ")));
        let cell = write_cell(&report.line[0], board);
        self.put(&cell, true).map(|()| cell)
    }

    fn limits(&self, now: Instant) -> Limits {
        let number = |key: &str| self.info.get(key).copied();
        let time = |ms: u64| Duration::from_millis(ms.min(u32::MAX.into()));
        // A match time of 0 means no limit, and a turn time of 0 means at once.
        let left = number("TIME_LEFT").or(number("TIMEOUT_MATCH")).filter(|_| number("TIMEOUT_MATCH") != Some(0));
        let allowances = [
            Some(Allowance::PerMove(time(number("TIMEOUT_TURN").unwrap_or(1000)))),
            left.map(|left| Allowance::Clock { left: time(left), increment: Duration::ZERO, moves_to_go: None }),
            number("MAX_NODE").filter(|&nodes| nodes > 0).map(Allowance::Nodes),
        ];
        allowances.into_iter().flatten().fold(Limits::NONE, |limits, allowance| allowance.restrict(limits, now))
    }
}
