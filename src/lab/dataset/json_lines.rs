//! The `round-NNN.jsonl` files of version 1 training directories: a game on each line, with its moves as text.

use anyhow::{Context, anyhow};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Run, SelfPlayGame, Share, SidePosition, Turn};
use crate::engine::{self, AnyMove, PositionRequest, Session};

pub(super) const EXTENSION: &str = "jsonl";

#[derive(Deserialize)]
struct Line {
    game: String,
    rules: Map<String, Value>,
    position: String,
    moves: Vec<String>,
    /// In thousandths, for all moves but the opening's.
    expected: Vec<u16>,
    /// Indices into `expected`.
    #[serde(rename = "detours")]
    explorations: Vec<usize>,
    #[serde(default, rename = "asides")]
    sides: Vec<Side>,
    outcomes: Vec<u16>,
}

#[derive(Deserialize)]
struct Side {
    /// How many of the game's moves come before it.
    after: usize,
    moves: [String; 2],
    expected: u16,
}

/// `None` if it has no whole line. A last line without its line break was cut off by a kill.
pub(super) fn read(text: &str) -> anyhow::Result<Option<(Run, Vec<SelfPlayGame>)>> {
    let (mut run, mut games) = (None, Vec::new());
    for (line, number) in text.split_inclusive('\n').filter(|line| line.ends_with('\n')).zip(0..) {
        let game = read_line(line, &mut run).with_context(|| format!("line {}", number + 1))?;
        games.push(SelfPlayGame { number, ..game });
    }
    // Two runs with one seed may begin with the same games, so only a whole file can be a copy.
    let id = format!("{:08x}-{}", crc32fast::hash(text.as_bytes()), text.len());
    Ok(run.map(|run| (Run { id, ..run }, games)))
}

/// Starts the run with its first line, and adds to its rules.
fn read_line(text: &str, run: &mut Option<Run>) -> anyhow::Result<SelfPlayGame> {
    let line: Line = serde_json::from_str(text)?;
    let position = Some(line.position.clone());
    let start = PositionRequest { rules: line.rules.clone(), position, ..PositionRequest::new(&line.game) };
    let mut session = engine::open(&start)?;
    let model = session.lab().model_spec().map_err(anyhow::Error::msg)?.name;
    let run = run.get_or_insert_with(|| Run {
        id: String::new(),
        game: line.game.clone(),
        model: model.to_owned(),
        rules: Vec::new(),
        exact: false,
        made_by: String::new(),
        seed: 0,
    });
    let rules = run.rules.iter().position(|rules| *rules == line.rules).unwrap_or_else(|| {
        run.rules.push(line.rules.clone());
        run.rules.len() - 1
    });
    let results = line.outcomes.iter().copied().map(share).collect();
    let mut game = SelfPlayGame { rules: rules as u32, position: start.position, results, ..SelfPlayGame::default() };
    let opening = line.moves.len().checked_sub(line.expected.len()).context("it has more scores than moves")?;
    for (ply, text) in line.moves.iter().enumerate() {
        let mv = read_move(session.as_ref(), text)?;
        if let Some(turn) = ply.checked_sub(opening) {
            let side = line.sides.iter().find(|side| side.after == ply);
            let side = side.map(|side| read_side(session.fork(), side)).transpose()?;
            let (score, is_exploration) = (share(line.expected[turn]), line.explorations.contains(&turn));
            game.turns.push(Turn { score, mv: mv.code(), is_exploration, side });
        } else {
            game.opening.push(mv.code());
        }
        session.play(mv);
    }
    Ok(game)
}

fn read_side(mut session: Box<dyn Session>, side: &Side) -> anyhow::Result<SidePosition> {
    let mv = read_move(session.as_ref(), &side.moves[0])?;
    session.play(mv);
    let best_reply = read_move(session.as_ref(), &side.moves[1])?.code();
    Ok(SidePosition { mv: mv.code(), best_reply, score: share(side.expected) })
}

fn read_move(session: &dyn Session, text: &str) -> anyhow::Result<AnyMove> {
    session.read(text).map_err(|refusal| anyhow!("{text:?} is not legal ({})", refusal.code))
}

fn share(thousandths: u16) -> Share {
    Share::new(f32::from(thousandths) / 1000.0)
}
