//! The referee's side.

use std::marker::PhantomData;
use std::time::Instant;

use super::{Dialect, go};
use crate::engine::{self, PositionRequest, State};
use crate::protocol::program::{Program, START_UP};
use crate::protocol::{Contestant, Fault, Launch, Turn};

pub(in crate::protocol) struct Driver<D> {
    program: Program,
    /// The options that the program has declared, in lower case.
    declared: Vec<String>,
    /// The words that name the current game's start.
    start: String,
    dialect: PhantomData<D>,
}

impl<D: Dialect> Driver<D> {
    pub fn start(launch: &Launch) -> Result<Box<dyn Contestant>, Fault> {
        let program = Program::start(launch)?;
        program.send(D::HELLO);
        let mut declared = Vec::new();
        program.expect(Instant::now() + START_UP, |line| {
            let option = line.strip_prefix("option name ").and_then(|rest| rest.split(" type ").next());
            declared.extend(option.map(str::to_lowercase));
            (line.strip_prefix(D::HELLO) == Some("ok")).then_some(())
        })?;
        for (name, value) in &launch.options {
            program.send(format_args!("setoption name {name} value {value}"));
        }
        Ok(Box::new(Self { program, declared, start: String::new(), dialect: PhantomData }))
    }
}

impl<D: Dialect> Contestant for Driver<D> {
    fn new_game(&mut self, start: &State) -> Result<(), Fault> {
        let usual = engine::open(&PositionRequest { rules: start.rules.clone(), ..PositionRequest::new(&start.game) });
        let is_usual = usual.is_ok_and(|usual| usual.state(false).position == start.position);
        self.start = if is_usual { "startpos".to_owned() } else { format!("{} {}", D::NOTATION, start.position) };
        D::announce(start, &self.declared).map_err(Fault::Crash)?.iter().for_each(|line| self.program.send(line));
        self.program.send("isready");
        self.program.expect(Instant::now() + START_UP, |line| (line == "readyok").then_some(()))
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<String, Fault> {
        let moves = if turn.moves.is_empty() { String::new() } else { format!(" moves {}", turn.moves.join(" ")) };
        self.program.send(format_args!("position {}{moves}\n{}", self.start, go::write(turn)));
        self.program.expect(turn.deadline, |line| {
            let mut words = line.split_whitespace();
            (words.next() == Some("bestmove")).then(|| words.next().unwrap_or_default().to_owned())
        })
    }
}
