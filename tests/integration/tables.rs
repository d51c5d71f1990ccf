use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Server, run, text};

fn solved_directory() -> tempfile::TempDir {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().to_str().unwrap();
    assert!(run(&["solve", "--tables", path, "--game", "quixo", "--rules", r#"{"size":3}"#]).status.success());
    directory
}

fn serve(directory: &Path) -> Server {
    Server::with_flags(&["--tables", directory.to_str().unwrap()])
}

fn opening_move(server: &Server) -> Value {
    server.post("/best-move", json!({"game": "quixo", "rules": {"size": 3}, "depth": 20}))
}

#[test]
fn the_service_answers_from_its_tables() {
    let directory = solved_directory();
    let reply = opening_move(&serve(directory.path()));
    assert_eq!(reply["score"], json!({"expected": 1.0, "draw": 0.0, "proven": "win", "plies": 7}));
    assert_eq!(reply["search"]["stopped_by"], "table");
}

#[test]
fn a_corrupt_table_is_named_and_the_search_takes_over() {
    let directory = solved_directory();
    let path = directory.path().join("quixo-3x3-blanks-8.table");
    let mut bytes = fs::read(&path).unwrap();
    bytes[4096] ^= 0x80;
    fs::write(&path, bytes).unwrap();

    let server = serve(directory.path());
    let reply = opening_move(&server);
    assert_eq!((&reply["score"]["plies"], &reply["search"]["stopped_by"]), (&json!(7), &json!("proof")));
    assert_eq!(server.into_log().iter().filter(|line| line.contains("quixo-3x3-blanks-8.table")).count(), 1);
}

#[test]
fn a_missing_directory_is_named() {
    let output = run(&["serve", "--port", "0", "--tables", "no/such/place"]);
    assert!(!output.status.success() && text(&output.stderr).contains("no/such/place"));
}

#[test]
fn a_low_level_has_no_table_for_its_alternatives_either() {
    let directory = solved_directory();
    let request = json!({"game": "quixo", "rules": {"size": 3}, "level": 1, "alternatives": 1, "depth": 2});
    let reply = serve(directory.path()).post("/best-move", request);
    assert!(reply["alternatives"][0]["score"]["expected"].is_number());
    assert!(reply["alternatives"][0]["score"]["proven"].is_null());
}

#[test]
fn the_terminal_names_a_damaged_table() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("empty.table"), "").unwrap();
    let output = run(&["play", "--game", "quixo", "--tables", directory.path().to_str().unwrap()]);
    assert!(output.status.success() && text(&output.stderr).contains("empty.table is left unused"));
}
