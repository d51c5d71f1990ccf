use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::*;
use crate::engine::{self, PositionRequest};

fn run(id: &str) -> Run {
    let (game, model, made_by) = ("tak".into(), "tak5".into(), "a command".into());
    Run { id: id.into(), game, model, rules: vec![Map::new()], exact: false, made_by, seed: 1 }
}

fn game(number: u32) -> SelfPlayGame {
    let side = SidePosition { mv: 200, best_reply: 3, score: Share::new(1.0) };
    SelfPlayGame {
        number,
        rules: 0,
        position: None,
        opening: vec![0, 36],
        results: [1.0, 0.0].map(Share::new).into(),
        turns: vec![
            Turn { score: Share::new(0.5), mv: 18, is_exploration: false, side: Some(side) },
            Turn { score: Share::new(0.0), mv: 19, is_exploration: true, side: None },
        ],
    }
}

fn write(directory: &Path, id: &str, numbers: std::ops::Range<u32>) -> PathBuf {
    let mut writer = GameWriter::create(directory, id, &run(id)).unwrap();
    numbers.for_each(|number| writer.append(&game(number)).unwrap());
    fs::read_dir(directory).unwrap().next().unwrap().unwrap().path()
}

fn read_all(directory: &Path) -> anyhow::Result<Vec<SelfPlayGame>> {
    let mut all = Vec::new();
    Dataset::open(directory, &|_| true)?.read(|_, games| {
        all.extend(games);
        Ok(())
    })?;
    Ok(all)
}

#[test]
fn a_game_has_the_documented_bytes() {
    let head = [7, 0, 0, 2, 0, 36, 2, 0xa0, 0x1f, 0];
    let turns = [0xc2, 0x3e, 18, 0xc8, 0x01, 3, 0xa0, 0x1f, 1, 19];
    assert_eq!(game(7).to_bytes(), [head, turns].concat());
    let elsewhere = SelfPlayGame { position: Some(".".repeat(600)), ..game(7) };
    assert!(elsewhere.to_bytes().len() < 60);
    assert_eq!(SelfPlayGame::from_bytes(&elsewhere.to_bytes()), Some(elsewhere));
}

/// Stored games depend on these, so they must never change.
#[test]
fn moves_have_the_documented_codes() {
    for (game, rules, position, mv, code) in [
        ("tak", json!({}), Some("x5/x5/x5/x5/1,2,x3 1 2"), "Cc2", 10 + 64 * 2),
        ("tak", json!({}), Some("x5/x5/x5/x,121,x3/1,2,x3 1 5"), "3b2>12", 9 + 64 + 256 * 0b101),
        ("gomoku", json!({}), None, "c2", 2 + 32),
        ("jungle", json!({}), None, "a3a4", 64 * 14 + 21),
        ("tron", json!({}), None, "LEFT", 2),
        ("quixo", json!({}), None, "a1a5", 1),
        ("quixo", json!({}), None, "a2e2", 13),
    ] {
        let (Value::Object(rules), position) = (rules, position.map(str::to_owned)) else { unreachable!() };
        let session = engine::open(&PositionRequest { rules, position, ..PositionRequest::new(game) }).unwrap();
        assert_eq!(session.read(mv).unwrap().code(), code, "{game} {mv}");
    }
}

#[test]
fn a_file_that_is_cut_at_any_byte_loses_only_its_last_game() {
    let directory = tempfile::tempdir().unwrap();
    let path = write(directory.path(), "a", 0..3);
    let (bytes, frame) = (fs::read(&path).unwrap(), 1 + game(0).to_bytes().len() + 4);
    for length in 0..=bytes.len() {
        fs::write(&path, &bytes[..length]).unwrap();
        let whole = length.saturating_sub(bytes.len() - 3 * frame) / frame;
        assert_eq!(read_all(directory.path()).unwrap(), (0..whole as u32).map(game).collect::<Vec<_>>());
    }
}

#[test]
fn a_damaged_game_is_never_read() {
    let directory = tempfile::tempdir().unwrap();
    let path = write(directory.path(), "a", 0..2);
    let bytes = fs::read(&path).unwrap();
    for from_end in 1..=1 + game(1).to_bytes().len() + 4 {
        let mut damaged = bytes.clone();
        damaged[bytes.len() - from_end] ^= 4;
        fs::write(&path, damaged).unwrap();
        assert_eq!(read_all(directory.path()).unwrap(), [game(0)]);
    }
}

#[test]
fn folders_merge_by_copying_and_a_copy_counts_once() {
    let directory = tempfile::tempdir().unwrap();
    let first = write(&directory.path().join("here"), "a", 0..3);
    write(&directory.path().join("there"), "b", 0..2);
    fs::copy(first, directory.path().join("a copy.games")).unwrap();
    for other in ["notes.txt", "match.jsonl", "._a.games"] {
        fs::write(directory.path().join(other), "no games\n").unwrap();
    }
    assert_eq!(read_all(directory.path()).unwrap().len(), 5);
}

#[test]
fn a_file_of_another_format_is_named() {
    let directory = tempfile::tempdir().unwrap();
    for (text, cause) in [("hello\n", "not a file of games"), ("{\"bestmove_games\":2}\n", "format 2")] {
        fs::write(directory.path().join("odd.games"), text).unwrap();
        let fault = format!("{:#}", read_all(directory.path()).unwrap_err());
        assert!(fault.contains("odd.games") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_version_1_round_is_read_whole() {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/training-v1");
    let (games, text) = (read_all(&directory).unwrap(), fs::read_to_string(directory.join("round-001.jsonl")).unwrap());
    assert_eq!(games.len(), 8);
    for (game, line) in games.iter().zip(text.lines()) {
        let line: Value = serde_json::from_str(line).unwrap();
        let length = |field: &str| line[field].as_array().map_or(0, Vec::len);
        assert_eq!(game.opening.len() + game.turns.len(), length("moves"));
        assert_eq!(game.positions(), length("expected") + length("asides"));
        assert_eq!(game.turns.iter().filter(|turn| turn.is_exploration).count(), length("detours"));
        assert_eq!((game.turns[0].score.get() * 1000.0).round(), line["expected"][0].as_f64().unwrap() as f32);
    }
}

#[test]
fn version_1_rounds_that_begin_alike_are_not_taken_for_copies() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/training-v1/round-001.jsonl");
    let (text, directory) = (fs::read_to_string(stored).unwrap(), tempfile::tempdir().unwrap());
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    for (round, second) in [(1, 1), (2, 2), (3, 2)] {
        fs::write(directory.path().join(format!("round-00{round}.jsonl")), [lines[0], lines[second]].concat()).unwrap();
    }
    assert_eq!(read_all(directory.path()).unwrap().len(), 4);
}
