//! The Tron of the 2010 AI Challenge. Each turn sends the whole map, in which `1` is the receiver.

use std::io::{self, BufRead};
use std::time::{Duration, Instant};

use anyhow::Context;

use super::program::Program;
use super::{Contestant, Fault, Launch, Protocol, Thinker, Turn, say};
use crate::common::text::quote;
use crate::engine::{self, PositionRequest, State};
use crate::search::{Allowance, Limits};

pub(super) const PROTOCOL: Protocol = Protocol { name: "tron2010", games: &["tron"], drive };

const ANSWERS: [(&str, &str); 4] = [("1", "UP"), ("2", "RIGHT"), ("3", "DOWN"), ("4", "LEFT")];

/// Plays until the end of input. The protocol has no way to refuse a map, so a bad one ends the game.
pub(crate) fn speak(mut thinker: Thinker, time: Duration) -> anyhow::Result<()> {
    let mut lines = io::stdin().lock().lines().map_while(Result::ok);
    while let Some(header) = lines.find(|line| !line.trim().is_empty()) {
        let began = Instant::now();
        let height = header.split_whitespace().nth(1).and_then(|height| height.parse().ok());
        let height = height.with_context(|| format!("{} is not a map's width and height", quote(&header)))?;
        let record = lines.by_ref().take(height).fold(header, |map, row| map + "\n" + &row);
        let session = engine::open(&PositionRequest { record: Some(record), ..PositionRequest::new("tron") })?;
        session.to_move().context("the map lacks a player")?;
        let report =
            thinker.think(session.as_ref(), Allowance::PerMove(time).restrict(Limits::NONE, began), &|| false, None);
        ANSWERS.iter().filter(|answer| answer.1 == report.line[0]).for_each(|answer| say(answer.0));
    }
    Ok(())
}

fn drive(launch: &Launch) -> Result<Box<dyn Contestant>, Fault> {
    Ok(Box::new(Driver { launch: launch.clone(), program: Program::start(launch)? }))
}

struct Driver {
    launch: Launch,
    program: Program,
}

impl Contestant for Driver {
    fn new_game(&mut self, start: &State) -> Result<(), Fault> {
        if start.rules["players"] != 2 || start.rules["simultaneous"] == false {
            return Err(Fault::Crash("the protocol is for two players who move simultaneously".into()));
        }
        self.program = Program::start(&self.launch)?;
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<String, Fault> {
        let state = turn.session.state(false);
        let own = if state.to_move == Some(1) { "A" } else { "B" };
        let letter = |cell: &String| match cell.as_str() {
            "" => ' ',
            head if head == own => '1',
            "A" | "B" => '2',
            _ => '#',
        };
        // Programs count on a wall around the map.
        let wall = "#".repeat(state.board[0].len() + 2);
        let rows: String =
            state.board.iter().map(|row| format!("#{}#\n", row.iter().map(letter).collect::<String>())).collect();
        self.program.send(format_args!("{} {}\n{wall}\n{rows}{wall}", wall.len(), state.board.len() + 2));
        self.program.expect(turn.deadline, |line| {
            Some(ANSWERS.iter().find(|answer| answer.0 == line).map_or(line, |answer| answer.1).to_owned())
        })
    }
}
