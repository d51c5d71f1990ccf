//! A usual and the largest input of each game, and their files in every format.

use anyhow::{Context, Result, ensure};
use bestmove::{Call, Engine};
use serde_json::{Value, json};

use crate::json::with;

pub struct Input {
    pub name: String,
    /// A start and moves, after which the game is undecided.
    pub request: Value,
    /// The game's entry in `/games`.
    pub info: Value,
}

pub fn ask(engine: &Engine, route: &str, request: &Value) -> Result<Value> {
    let reply = engine.call(Call::new(route, request.to_string().as_bytes()));
    ensure!(reply.status == 200, "{route}: {}", reply.body);
    Ok(reply.body.parse()?)
}

pub fn all(engine: &Engine) -> Result<Vec<Input>> {
    // It has some 3,000 legal moves.
    let stacks = include_str!("../tall_stacks.tps").trim();
    let starts = [
        ("usual", json!({"game": "quixo"}), 20),
        ("largest", json!({"game": "quixo", "rules": {"repetition_draw": false}}), 4_996),
        ("usual", json!({"game": "jungle"}), 30),
        ("largest", json!({"game": "jungle", "rules": {"repetition_draw": false}}), 160),
        ("usual", json!({"game": "tak"}), 16),
        ("largest", json!({"game": "tak", "rules": {"size": 8}, "position": stacks}), 1),
        ("usual", json!({"game": "gomoku"}), 12),
        ("largest", json!({"game": "gomoku", "rules": {"size": 26, "win_length": 8}}), 200),
        ("usual", json!({"game": "tron"}), 40),
        ("largest", json!({"game": "tron", "rules": {"width": 64, "height": 64, "players": 4}}), 400),
    ];
    let games = ask(engine, "games", &json!({}))?;
    let input = |(size, start, plies): (&str, Value, usize)| {
        let info = games["games"].as_array().and_then(|games| games.iter().find(|game| game["id"] == start["game"]));
        let name = format!("{} {size}", start["game"].as_str().context("a game")?);
        let moves = (1..=20)
            .map(|seed| undecided_game(engine, &start, plies, seed))
            .find_map(Result::transpose)
            .with_context(|| format!("every game of {name} is decided"))??;
        Ok(Input { name, request: with(&start, &json!({"moves": moves})), info: info.context("a game")?.clone() })
    };
    starts.into_iter().map(input).collect()
}

/// So many moves of self-play, unless they decide the game.
fn undecided_game(engine: &Engine, start: &Value, plies: usize, seed: u32) -> Result<Option<Vec<Value>>> {
    let search = |moves: &[Value], nodes: u64| {
        let fields = json!({"moves": moves, "nodes": nodes, "threads": 1, "seed": seed, "legal_moves": false});
        ask(engine, "best-move", &with(start, &fields))
    };
    let cycle = cycle(start);
    let mut moves: Vec<Value> = cycle.iter().cycle().take(plies).map(|&mv| mv.into()).collect();
    while moves.len() < plies {
        let mut reply = search(&moves, if plies > 100 { 30 } else { 1_000 })?;
        if !reply["score"]["proven"].is_null() {
            return Ok(None);
        }
        moves.push(reply["move"].take());
    }
    Ok(search(&moves, 20_000)?["score"]["proven"].is_null().then_some(moves))
}

/// Moves that can be repeated for ever, where repetition does not draw.
fn cycle(start: &Value) -> &'static [&'static str] {
    match (start["game"].as_str(), start["rules"]["repetition_draw"].as_bool()) {
        (Some("quixo"), Some(false)) => &["a1e1", "a5e5", "e1a1", "e5a5"],
        (Some("jungle"), Some(false)) => &["a1a2", "a9a8", "a2a1", "a8a9"],
        _ => &[],
    }
}

impl Input {
    pub fn with(&self, fields: Value) -> Value {
        with(&self.request, &fields)
    }

    /// The game's text in each format that can hold it.
    pub fn files(&self, engine: &Engine) -> Result<Vec<(String, String)>> {
        let state = ask(engine, "state", &self.with(json!({"history": true})))?;
        let moves: Vec<&str> =
            state["history"]["moves"].as_array().context("moves")?.iter().filter_map(Value::as_str).collect();
        let text = |format: &str| match ask(engine, "state", &self.with(json!({"export": format}))) {
            Ok(state) => state["record"].as_str().map(str::to_owned),
            Err(_) => {
                read_only_file(format, &moves, &state).filter(|_| self.request["rules"].is_null() || format == "map")
            }
        };
        let formats = self.info["formats"].as_array().context("formats")?.iter().filter_map(Value::as_str);
        Ok(formats.filter_map(|format| Some((format.to_owned(), text(format)?))).collect())
    }
}

/// A game in a format that the engine does not write. Only a map holds other rules than the default ones.
fn read_only_file(format: &str, moves: &[&str], state: &Value) -> Option<String> {
    match format {
        "moves" => Some(moves.join(" ")),
        "playok" => Some(format!("[GameType \"61,15\"]\n\n{}", moves.join(" "))),
        "renjunet" => Some(format!("<game><move>{}</move></game>", moves.join(" "))),
        "playtak" => moves.iter().map(|mv| playtak_move(mv)).collect::<Option<Vec<_>>>().map(|moves| moves.join(",")),
        "playtak_row" => Some(json!({"size": 5, "notation": read_only_file("playtak", moves, state)?}).to_string()),
        "link" if state["game"] == "tak" => Some(format!("https://ptn.ninja/1.{}", moves.join("%20"))),
        "link" => Some(format!("https://www.gomocalc.com/#/{}", moves.concat())),
        "map" => {
            let (width, height) = (state["rules"]["width"].as_u64()?, state["rules"]["height"].as_u64()?);
            let inner = " ".repeat(width as usize - 1);
            let middle = format!("#{inner}\n").repeat(height as usize - 2);
            Some(format!("{width} {height}\n1{inner}\n{middle}{inner}2\n"))
        }
        _ => None,
    }
}

/// A move of PTN in the notation of playtak's server.
fn playtak_move(ptn: &str) -> Option<String> {
    let Some((from, drops)) = ptn.trim_end_matches('*').split_once(['+', '-', '<', '>']) else {
        let (stone, cell) = ptn.split_at(ptn.len() - 2);
        return Some(format!("P {cell} {}", stone.replace('S', "W")));
    };
    let (count, cell) = from.split_at(from.len() - 2);
    let drops = [drops, count, "1"].into_iter().find(|drops| !drops.is_empty())?;
    let (steps, &[column, row]) = (drops.len() as u8, cell.as_bytes()) else { return None };
    let to = match ptn.as_bytes()[from.len()] {
        b'+' => [column, row + steps],
        b'-' => [column, row - steps],
        b'>' => [column + steps, row],
        _ => [column - steps, row],
    };
    let drops: Vec<String> = drops.chars().map(String::from).collect();
    Some(format!("M {cell} {} {}", str::from_utf8(&to).ok()?, drops.join(" ")))
}
