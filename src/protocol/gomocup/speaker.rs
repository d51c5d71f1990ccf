//! The engine's side.

use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use serde_json::json;

use super::{RULES, read_cell, write_cell};
use crate::common::text::quote;
use crate::common::{Cell, Dimensions, rows};
use crate::engine::{self, Moves, PositionRequest};
use crate::protocol::{Thinker, VERSION, lines, say};
use crate::search::{Allowance, Limits};

/// For a manager that sends no limit at all.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// The `time_left` of a match without a clock.
const ENDLESS_MS: u64 = i32::MAX as u64;

/// Speaks the protocol until `END` or the end of input.
pub(crate) fn speak(thinker: Thinker) {
    let mut speaker = Speaker { thinker, board: None, stones: BTreeMap::new(), info: BTreeMap::new() };
    let mut lines = lines(io::stdin().lock()).map(|line| line.to_ascii_uppercase());
    let mut is_in_unknown_block = false;
    while let Some(line) = lines.next() {
        // An unknown command may be followed by cells and `DONE`, and the whole gets one answer.
        if std::mem::take(&mut is_in_unknown_block) && (line == "DONE" || line.starts_with(char::is_numeric)) {
            is_in_unknown_block = line != "DONE";
            continue;
        }
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let reply = match (command, rest.trim()) {
            ("END", _) => return,
            ("INFO", setting) => {
                speaker.note(setting);
                continue;
            }
            ("ABOUT", _) => Ok(format!(r#"name="bestmove", version="{VERSION}""#)),
            ("START", size) => speaker.start(size, size),
            ("RECTSTART", sizes) => {
                sizes.split_once(',').ok_or("write RECTSTART w,h".into()).and_then(|(w, h)| speaker.start(w, h))
            }
            ("RESTART", _) => speaker.board().map(|board| speaker.clear(board)),
            ("BEGIN", _) => speaker.choose(),
            ("TURN", cell) => speaker.put(cell, false).and_then(|()| speaker.choose()),
            ("BOARD", _) => speaker.set_board(&lines.by_ref().take_while(|line| line != "DONE").collect::<Vec<_>>()),
            ("SWAP2BOARD", _) => {
                speaker.play_swap2(&lines.by_ref().take_while(|line| line != "DONE").collect::<Vec<_>>())
            }
            ("TAKEBACK", cell) => speaker.take_back(cell),
            _ => {
                is_in_unknown_block = true;
                Ok(format!("UNKNOWN command {}", quote(command)))
            }
        };
        say(reply.unwrap_or_else(|fault| format!("ERROR {fault}")));
    }
}

struct Speaker {
    thinker: Thinker,
    board: Option<Dimensions>,
    /// Whether each stone is the engine's own.
    stones: BTreeMap<Cell, bool>,
    /// What `INFO` has given.
    info: BTreeMap<String, String>,
}

impl Speaker {
    fn note(&mut self, setting: &str) {
        let Some((key, value)) = setting.split_once(char::is_whitespace) else { return };
        if self.info.insert(key.to_owned(), value.trim().to_owned()).is_some_and(|old| old == value.trim()) {
            return;
        }
        match (key, self.number(key)) {
            // The protocol has no answer to a setting, and the table that there is will do.
            ("MAX_MEMORY", Some(bytes @ 1..)) => {
                drop(self.thinker.set_megabytes((bytes as usize >> 21).clamp(1, Thinker::DEFAULT_MEGABYTES)));
            }
            ("THREAD_NUM", Some(threads @ 1..)) => {
                self.thinker.set_threads((threads as usize).min(Thinker::MOST_THREADS));
            }
            ("RULE", _) => self.thinker.new_game(),
            _ => {}
        }
    }

    /// A clock that has run out may be sent as a negative time.
    fn number(&self, key: &str) -> Option<u64> {
        self.info.get(key)?.parse().ok().map(|number: i64| number.max(0) as u64)
    }

    fn variant(&self) -> Result<&'static str, String> {
        let rule = self.info.get("RULE").map_or("0", String::as_str);
        RULES.iter().find(|known| rule.parse() == Ok(known.0)).map(|known| known.1).ok_or_else(|| {
            let known = RULES.map(|(number, name)| format!("{number} {name}")).join(", ");
            format!("rule {} is not played, nor is any continuous game; use one of: {known}", quote(rule))
        })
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
        let mut request =
            PositionRequest { position: Some(format!("{rows} {}", letter(true))), ..PositionRequest::new("gomoku") };
        request.rules.insert("variant".into(), self.variant()?.into());
        let session = engine::open(&request).map_err(|error| error.detail)?;
        session.to_move().ok_or("the game is over")?;

        let report = self.thinker.think(session.as_ref(), self.limits(began), &|| false, None);
        say(format_args!("MESSAGE depth {} nodes {} line {}", report.depth, report.nodes, report.line.join(" ")));
        let cell = write_cell(&report.line[0], board);
        self.put(&cell, true).map(|()| cell)
    }

    /// Answers the stones of a swap2 opening, in their order, with `SWAP` to take black, or else with its own stones.
    fn play_swap2(&mut self, lines: &[String]) -> Result<String, String> {
        let (limits, board) = (self.limits(Instant::now()), self.board()?);
        if ![0, 3, 5].contains(&lines.len()) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", lines.len()));
        }
        let mut cells =
            lines.iter().map(|line| Ok(self.cell(line)?.to_string())).collect::<Result<Vec<_>, String>>()?;
        let mut moves = cells.clone();
        if moves.len() == 5 {
            moves.insert(3, "place_two".to_owned());
        }
        let mut request = PositionRequest { moves: Some(Moves::List(moves)), ..PositionRequest::new("gomoku") };
        let rules = [
            ("width", json!(board.width)),
            ("height", json!(board.height)),
            ("variant", json!(self.variant()?)),
            ("opening", json!("swap2")),
        ];
        request.rules.extend(rules.map(|(name, value)| (name.to_owned(), value)));
        let mut session = engine::open(&request).map_err(|error| error.detail)?;

        // The protocol has no seed, and a tournament wants a new opening each time.
        self.thinker.seed = rand::random();
        let (player, mut is_black) = (session.to_move(), false);
        while session.to_move() == player {
            // Only the last stone of a proposal needs much time. A choice's line has white's move too.
            let is_drawn = lines.is_empty() && cells.len() < 2;
            let report =
                self.thinker.think(session.as_ref(), limits.part(if is_drawn { 8 } else { 1 }), &|| false, None);
            for mv in &report.line[..if report.line[0] == "white" { 2 } else { 1 }] {
                session.play_text(mv).map_err(|refusal| refusal.code)?;
                is_black |= mv == "black";
                cells.extend(Cell::read(mv).map(|_| mv.clone()));
            }
        }
        // After a proposal, a manager sends BOARD, or a TURN if the rival took white.
        let is_black_later = is_black || cells.len() % 2 == 1;
        self.stones.clear();
        for (index, cell) in cells.iter().enumerate() {
            self.put(&write_cell(cell, board), (index % 2 == 0) == is_black_later)?;
        }
        let own: Vec<String> = cells[lines.len()..].iter().map(|cell| write_cell(cell, board)).collect();
        Ok(if is_black { "SWAP".to_owned() } else { own.join(" ") })
    }

    fn limits(&self, now: Instant) -> Limits {
        let time = |ms: u64| Duration::from_millis(ms.min(u32::MAX.into()));
        // A turn time of 0 means at once, and any other limit of 0 means none.
        let limit = |key: &str| self.number(key).filter(|&limit| limit > 0);
        let left = self.number("TIME_LEFT").or(limit("TIMEOUT_MATCH"));
        let left = left.filter(|&left| self.number("TIMEOUT_MATCH") != Some(0) && left != ENDLESS_MS);
        let depth = limit("MAX_DEPTH").map(|depth| depth.min(u32::MAX.into()) as u32);
        let mut allowances = [
            self.number("TIMEOUT_TURN").map(time).map(Allowance::PerMove),
            left.map(|left| Allowance::Clock { left: time(left), increment: Duration::ZERO, moves_to_go: None }),
            limit("MAX_NODE").map(Allowance::Nodes),
        ];
        if depth.is_none() && allowances == [None; 3] {
            allowances[0] = Some(Allowance::PerMove(DEFAULT_TIME));
        }
        let limits = Limits { depth, ..Limits::NONE };
        allowances.into_iter().flatten().fold(limits, |limits, allowance| allowance.restrict(limits, now))
    }
}
