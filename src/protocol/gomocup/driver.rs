//! The referee's side.

use std::time::Instant;

use super::{RULES, read_cell, write_cell};
use crate::common::Dimensions;
use crate::engine::State;
use crate::protocol::program::{Program, START_UP};
use crate::protocol::{Contestant, Fault, Launch, Turn};
use crate::search::Allowance;

/// Many programs divide `time_left` among their moves even when the match has no limit.
const ENDLESS_MS: u128 = 1_000_000_000;

pub(super) fn start(launch: &Launch) -> Result<Box<dyn Contestant>, Fault> {
    Ok(Box::new(Driver {
        program: Program::start(launch)?,
        options: launch.options.clone(),
        board: None,
        has_moved: false,
    }))
}

struct Driver {
    program: Program,
    options: Vec<(String, String)>,
    board: Option<Dimensions>,
    /// After its first move of a game, the program keeps the board itself.
    has_moved: bool,
}

impl Driver {
    /// Sends all stones, with the colours taking turns, since some programs go by the order alone.
    fn send_board(&self, turn: &Turn<'_>, board: Dimensions) {
        let state = turn.session.state(false);
        let own_letter = if state.to_move == Some(1) { "x" } else { "o" };
        let cells = board.rows_from_top().flatten().zip(state.board.iter().flatten());
        let mut seen = [0, 0];
        let mut stones: Vec<_> = cells
            .filter(|(_, letter)| !letter.is_empty())
            .map(|(cell, letter)| {
                let colour = usize::from(letter != "x");
                seen[colour] += 1;
                (seen[colour], colour, write_cell(&cell.to_string(), board), if letter == own_letter { 1 } else { 2 })
            })
            .collect();
        if stones.is_empty() {
            return self.program.send("BEGIN");
        }
        stones.sort();
        let lines: String = stones.iter().map(|(_, _, cell, field)| format!("{cell},{field}\n")).collect();
        self.program.send(format_args!("BOARD\n{lines}DONE"));
    }
}

impl Contestant for Driver {
    fn new_game(&mut self, start: &State) -> Result<(), Fault> {
        if [("players", 2), ("win_length", 5), ("lines_to_win", 1)]
            .iter()
            .any(|&(rule, value)| start.rules[rule] != value)
        {
            return Err(Fault::Crash("the protocol is for two players and one line of five".into()));
        } else if start.rules["opening"] != "free" {
            return Err(Fault::Crash("outside programs play only the free opening".into()));
        } else if start.rules["allow_pass"] == true {
            return Err(Fault::Crash("the protocol has no pass".into()));
        }
        let board = Dimensions { width: start.board[0].len(), height: start.board.len() };
        self.program.send(match self.board.replace(board) {
            Some(last) if last == board => "RESTART".to_owned(),
            _ if board.width == board.height => format!("START {}", board.width),
            _ => format!("RECTSTART {},{}", board.width, board.height),
        });
        self.program.expect(Instant::now() + START_UP, |line| match line {
            "OK" => Some(Ok(())),
            _ => line.starts_with("ERROR").then(|| Err(Fault::Crash(crate::common::text::quote(line)))),
        })??;
        let rule = RULES.iter().find(|rule| start.rules["variant"] == rule.1).map_or(0, |rule| rule.0);
        self.program.send(format_args!("INFO rule {rule}"));
        self.options.iter().for_each(|(key, value)| self.program.send(format_args!("INFO {key} {value}")));
        self.has_moved = false;
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<String, Fault> {
        let board = self.board.expect("a game has started");
        let (per_turn, left, nodes) = match turn.allowance {
            Allowance::PerMove(time) => (time.as_millis(), ENDLESS_MS, None),
            Allowance::Clock { left, .. } => (left.as_millis(), left.as_millis(), None),
            Allowance::Nodes(nodes) => (ENDLESS_MS, ENDLESS_MS, Some(nodes)),
        };
        if !self.has_moved {
            self.program.send(format_args!("INFO timeout_turn {per_turn}\nINFO timeout_match {left}"));
            nodes.inspect(|nodes| self.program.send(format_args!("INFO max_node {nodes}")));
        }
        self.program.send(format_args!("INFO time_left {left}"));
        match turn.moves.last().filter(|_| self.has_moved) {
            Some(last) => self.program.send(format_args!("TURN {}", write_cell(last, board))),
            None => self.send_board(turn, board),
        }
        self.has_moved = true;
        self.program.expect(turn.deadline, |line| {
            // Some programs break their messages over lines, so only two numbers count as a move.
            let is_pair = |(x, y): (&str, &str)| [x, y].iter().all(|number| number.trim().parse::<i64>().is_ok());
            let is_answer = line.split_once(',').is_some_and(is_pair) || line.starts_with("ERROR");
            is_answer.then(|| read_cell(line, board).map_or_else(|| line.to_owned(), |cell| cell.to_string()))
        })
    }
}
