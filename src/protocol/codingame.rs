//! CodinGame's Tron Battle. Each turn sends `N P`, then `X0 Y0 X1 Y1` (start and head, from the top left)
//! for each player, or four times -1 for one who is out. Trails are never sent.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

use super::program::Program;
use super::{Contestant, Fault, Launch, Protocol, Thinker, Turn, lines, say};
use crate::common::GridRow;
use crate::common::text::quote;
use crate::engine::{self, PositionRequest, State};
use crate::search::{Allowance, Limits};

pub(super) const PROTOCOL: Protocol = Protocol { name: "codingame", games: &["tron"], drive };

const WIDTH: usize = 30;
const HEIGHT: usize = 20;
const EMPTY: u8 = b'.';

/// Plays until the end of input. The protocol has no way to refuse a turn, so a bad one ends the game.
pub(crate) fn speak(mut thinker: Thinker, time: Duration) -> anyhow::Result<()> {
    let mut lines = lines(io::stdin().lock());
    let mut board = [[EMPTY; WIDTH]; HEIGHT];
    while let Some(header) = lines.next() {
        let began = Instant::now();
        let [players @ 2..=4, me] = numbers(&header)? else {
            bail!("{} is not N P, for 2 to 4 players", quote(&header))
        };
        let frame = (0..players).map(|_| numbers(&lines.next().context("the input ends within a turn")?));
        let frame: Vec<[i32; 4]> = frame.collect::<Result<_, _>>()?;
        update(&mut board, &frame)?;

        let rows = board.iter().map(|row| GridRow::Text(String::from_utf8_lossy(row).into_owned())).collect();
        let to_move = u8::try_from(me).ok().and_then(|me| me.checked_add(1));
        let session = engine::open(&PositionRequest { board: Some(rows), to_move, ..PositionRequest::new("tron") })?;
        if session.to_move().is_none() {
            break;
        }
        say(&thinker
            .think(session.as_ref(), Allowance::PerMove(time).restrict(Limits::NONE, began), &|| false, None)
            .line[0]);
    }
    Ok(())
}

fn numbers<const N: usize>(line: &str) -> anyhow::Result<[i32; N]> {
    let numbers: Option<Vec<i32>> = line.split_whitespace().map(|word| word.parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).with_context(|| format!("{} is not {N} numbers", quote(line)))
}

fn update(board: &mut [[u8; WIDTH]; HEIGHT], frame: &[[i32; 4]]) -> anyhow::Result<()> {
    // Trails are cleared first, because a rival may already have entered the cells that a crash freed.
    for cell in board.as_flattened_mut().iter_mut().filter(|cell| **cell != EMPTY) {
        cell.make_ascii_lowercase();
        if frame.get(usize::from(*cell - b'a')).is_none_or(|numbers| numbers[0] == -1) {
            *cell = EMPTY;
        }
    }
    for (&[start_x, start_y, x, y], player) in frame.iter().zip(0..).filter(|(numbers, _)| numbers[0] != -1) {
        for (x, y, letter) in [(start_x, start_y, b'a'), (x, y, b'A')] {
            let cell = board.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
            *cell.with_context(|| format!("{x} {y} is off the {WIDTH}x{HEIGHT} board"))? = letter + player;
        }
    }
    Ok(())
}

fn drive(launch: &Launch) -> Result<Box<dyn Contestant>, Fault> {
    Ok(Box::new(Driver { program: Program::start(launch)?, launch: launch.clone(), is_used: false }))
}

struct Driver {
    launch: Launch,
    program: Program,
    /// A program plays one game.
    is_used: bool,
}

/// The column and row of a player's head.
fn head(state: &State, player: usize) -> Option<(usize, usize)> {
    let letter = char::from(b'A' + player as u8).to_string();
    let in_row = |(y, row): (usize, &Vec<String>)| Some((row.iter().position(|cell| *cell == letter)?, y));
    state.board.iter().enumerate().find_map(in_row)
}

fn is_trapped(state: &State, player: usize) -> bool {
    let is_free = |(x, y): (usize, usize)| state.board.get(y).and_then(|row| row.get(x)).is_some_and(String::is_empty);
    let around = |(x, y): (usize, usize)| [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
    !head(state, player).into_iter().flat_map(around).any(is_free)
}

impl Contestant for Driver {
    fn new_game(&mut self, start: &State) -> Result<(), Fault> {
        let has_only_heads =
            start.board.iter().flatten().all(|cell| cell.bytes().all(|letter| letter.is_ascii_uppercase()));
        let rules = &start.rules;
        if !has_only_heads
            || rules["width"] != WIDTH
            || rules["height"] != HEIGHT
            || rules["simultaneous"] == true
            || rules["trails_vanish"] == false
        {
            return Err(Fault::Crash("the protocol is for an empty 30x20 board, turns, and trails that vanish".into()));
        }
        if std::mem::take(&mut self.is_used) {
            self.program = Program::start(&self.launch)?;
        }
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<String, Fault> {
        let (state, players) = (turn.session.state(false), turn.session.players());
        if !std::mem::replace(&mut self.is_used, true) && turn.moves.len() >= players {
            return Err(Fault::Crash("the protocol cannot tell it of an opening's moves".into()));
        }
        let line = |player| match head(turn.start, player).zip(head(&state, player)) {
            Some(((x0, y0), (x1, y1))) => format!("\n{x0} {y0} {x1} {y1}"),
            None => "\n-1 -1 -1 -1".to_owned(),
        };
        let me = state.to_move.map_or(0, |number| number - 1);
        self.program.send(format_args!("{players} {me}{}", (0..players).map(line).collect::<String>()));
        let word = self.program.expect(turn.deadline, |line| line.split_whitespace().next().map(str::to_owned))?;
        // A program that has no way out may say anything. It crashes, and the others play on.
        Ok(if turn.session.read(&word).is_err() && is_trapped(&state, me.into()) { "UP".to_owned() } else { word })
    }
}
