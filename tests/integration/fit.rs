use std::fs;
use std::path::Path;
use std::process::Output;

use serde_json::Value;

use crate::datagen::datagen;
use crate::support::{run, succeeds, text};

const TAK5: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/weights/tak5.weights");

fn fit(directory: &Path, flags: &[&str]) -> Output {
    let out = directory.join("new.weights");
    run(&[&["fit", "--dir", directory.to_str().unwrap(), "--out", out.to_str().unwrap()], flags].concat())
}

/// Each epoch's kind of target, training error and held-out error.
fn epochs(output: &Output) -> Vec<(&str, f64, f64)> {
    let rows = succeeds(output).lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let rows = rows.filter(|row| row[0].parse::<u32>().is_ok());
    rows.map(|row| (row[1], row[3].parse().unwrap(), row[4].parse().unwrap())).collect()
}

#[test]
fn training_error_falls_on_a_tiny_set_for_every_kind_of_model() {
    for (game, rules, width) in [
        ("quixo", r#"{"size":4}"#, "0"),
        ("jungle", "{}", "32"),
        ("tak", r#"{"size":4}"#, "96"),
        ("gomoku", r#"{"variant":"renju"}"#, "32"),
        ("gomoku", r#"{"size":9}"#, "64"),
        ("gomoku", r#"{"size":7,"win_length":4}"#, "0"),
        ("tron", r#"{"width":10,"height":9,"simultaneous":true}"#, "64"),
        ("tron", r#"{"width":8,"height":8,"players":3}"#, "64"),
    ] {
        let directory = tempfile::tempdir().unwrap();
        datagen(
            directory.path(),
            &["--game", game, "--rules", rules, "--games", "6", "--max-plies", "60", "--seed", "1"],
        );
        let output = fit(directory.path(), &["--game", game, "--width", width, "--epochs", "6"]);
        let epochs = epochs(&output);
        assert!(epochs[5].1 < 0.99 * epochs[0].1, "{game} {rules}: {epochs:?}");
    }
}

#[test]
fn a_new_width_starts_from_a_model_s_evaluations_and_can_enter_a_match() {
    let directory = tempfile::tempdir().unwrap();
    datagen(directory.path(), &["--game", "tak", "--games", "12", "--seed", "1"]);
    let flags = ["--game", "tak", "--width", "96", "--epochs", "2"];
    let from_nothing = epochs(&fit(directory.path(), &flags))[1].2;
    let output = fit(directory.path(), &[&flags[..], &["--from", TAK5]].concat());
    let epochs = epochs(&output);
    assert_eq!(epochs.iter().map(|epoch| epoch.0).collect::<Vec<_>>(), ["teacher", "teacher", "games", "games"]);
    assert!(epochs[3].2 < from_nothing, "{epochs:?} against {from_nothing}");

    let out = directory.path().join("new.weights");
    let header: Value =
        serde_json::from_slice(fs::read(&out).unwrap().split(|&byte| byte == b'\n').next().unwrap()).unwrap();
    assert_eq!(header["width"], 96);
    let entrant = format!("weights='{}'", out.display());
    succeeds(&run(&["match", "--game", "tak", "--games", "2", "--nodes", "50", "-e", &entrant, "-e", "name=b"]));
}

#[test]
fn rounding_among_tron_s_large_counts_is_not_taken_for_saturation() {
    let directory = tempfile::tempdir().unwrap();
    datagen(directory.path(), &["--game", "tron", "--games", "6", "--seed", "1"]);
    succeeds(&fit(directory.path(), &["--game", "tron", "--epochs", "2"]));
}

#[test]
fn a_damaged_file_is_warned_of_and_the_others_are_fitted() {
    let directory = tempfile::tempdir().unwrap();
    datagen(directory.path(), &["--game", "quixo", "--games", "3", "--max-plies", "20", "--seed", "1"]);
    let bytes = fs::read(fs::read_dir(directory.path()).unwrap().next().unwrap().unwrap().path()).unwrap();
    fs::write(directory.path().join("torn.games"), &bytes[..bytes.len() - 9]).unwrap();
    let output = fit(directory.path(), &["--game", "quixo", "--epochs", "1", "--width", "0"]);
    assert_eq!(epochs(&output).len(), 1);
    assert!(text(&output.stderr).contains("torn.games is cut short or damaged after 2 games"));
}

#[test]
fn a_teacher_s_evaluations_replace_the_targets() {
    let directory = tempfile::tempdir().unwrap();
    datagen(directory.path(), &["--game", "tak", "--games", "3", "--seed", "1"]);
    let error = |flags: &[&str]| {
        epochs(&fit(directory.path(), &[&["--game", "tak", "--epochs", "1", "--from", TAK5], flags].concat()))[0].2
    };
    assert!(error(&["--teacher", TAK5]) < error(&[]) / 2.0);
}

#[test]
fn the_games_of_a_version_1_training_directory_can_be_fitted() {
    let (stored, out) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/training-v1"), tempfile::tempdir().unwrap());
    let out = out.path().join("new.weights");
    let output = run(&["fit", "--game", "gomoku", "--dir", stored, "--out", out.to_str().unwrap(), "--epochs", "1"]);
    assert!(succeeds(&output).contains("The new model of gomoku") && out.exists());
}

#[test]
fn what_cannot_be_fitted_is_named() {
    let directory = tempfile::tempdir().unwrap();
    for (game, rules, games) in [("tak", r#"{"size":3}"#, "3"), ("tak", r#"{"size":4}"#, "1"), ("gomoku", "{}", "1")] {
        datagen(directory.path(), &["--game", game, "--rules", rules, "--games", games, "--seed", "1"]);
    }
    let refuses = |flags: &[&str], cause: &str| {
        let output = fit(directory.path(), flags);
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    };
    refuses(&["--game", "jungle"], "no games of jungle");
    refuses(&["--game", "tak"], "give --model, one of: tak3, tak4");
    refuses(&["--game", "tak", "--model", "tak6"], "only of tak3, tak4");
    refuses(&["--game", "tak", "--model", "tak4"], "too few positions");
    refuses(&["--game", "tak", "--width", "50"], "a multiple of 32");
    refuses(&["--game", "gomoku", "--width", "0"], "cannot be 0");
    refuses(&["--game", "gomoku", "--from", TAK5], "other features than gomoku");
    let (dir, out) = (directory.path().to_str().unwrap(), directory.path().join("missing/new.weights"));
    let output = run(&["fit", "--game", "tak", "--model", "tak3", "--dir", dir, "--out", out.to_str().unwrap()]);
    assert!(text(&output.stderr).contains("cannot write") && output.stdout.is_empty());
    fs::write(directory.path().join("new.weights"), "my notes").unwrap();
    refuses(&["--game", "tak", "--model", "tak3"], "is not a file of weights");
}
