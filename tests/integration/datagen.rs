use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use crate::support::{program, run, succeeds, text};

const SMALL_TAK: [&str; 4] = ["--game", "tak", "--rules", r#"{"size":4}"#];

fn arguments<'a>(directory: &'a Path, flags: &[&'a str]) -> Vec<&'a str> {
    [&["datagen", "--dir", directory.to_str().unwrap(), "--nodes", "20"], flags].concat()
}

/// The games and positions that the directory has afterwards.
pub fn datagen(directory: &Path, flags: &[&str]) -> [usize; 2] {
    let output = run(&arguments(directory, flags));
    let totals = succeeds(&output).rsplit_once(" has ").unwrap().1;
    totals.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<_>>().try_into().unwrap()
}

fn files(directory: &Path) -> Vec<Vec<u8>> {
    fs::read_dir(directory).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect()
}

fn fitted(directory: &Path) -> Vec<u8> {
    let out = directory.join("fitted.weights");
    let places = ["--dir", directory.to_str().unwrap(), "--out", out.to_str().unwrap()];
    succeeds(&run(&[&["fit", "--game", "tak", "--epochs", "1", "--width", "0"], &places[..]].concat()));
    fs::read(out).unwrap()
}

#[test]
fn a_killed_run_resumes_to_the_games_of_a_whole_one_on_other_threads() {
    let [killed, whole] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let flags = [&SMALL_TAK[..], &["--seed", "3"]].concat();
    let endless = arguments(killed.path(), &[&flags[..], &["--threads", "2"]].concat());
    let mut process = program(&endless).stderr(Stdio::null()).spawn().unwrap();
    while files(killed.path()).concat().len() < 2_000 {
        assert!(process.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    process.kill().unwrap();
    process.wait().unwrap();
    // A kill seldom falls within a write, so the last game is torn here.
    let path = fs::read_dir(killed.path()).unwrap().next().unwrap().unwrap().path();
    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() - 3]).unwrap();

    let [saved, _] = datagen(killed.path(), &[&flags[..], &["--games", "0"]].concat());
    assert!(saved >= 2);
    let total = (2 * saved + 30).to_string();
    let finish = |directory: &Path| datagen(directory, &[&flags[..], &["--games", &total, "--threads", "1"]].concat());
    assert_eq!(finish(killed.path()), finish(whole.path()));
    assert!(fitted(killed.path()) == fitted(whole.path()));
}

#[test]
fn runs_without_a_seed_play_other_games_and_merge_by_copying() {
    let [first, second] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let flags = [&SMALL_TAK[..], &["--games", "4"]].concat();
    let positions = datagen(first.path(), &flags)[1] + datagen(second.path(), &flags)[1];
    for entry in fs::read_dir(second.path()).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), first.path().join(entry.file_name())).unwrap();
    }
    assert_eq!(datagen(first.path(), &flags), [8, positions]);
    assert_eq!(datagen(first.path(), &["--game", "tak", "--rules", r#"{"size":3}"#, "--games", "2"])[0], 2);
}

#[test]
fn a_position_takes_at_most_six_bytes_in_every_game() {
    for game in ["tak", "gomoku", "tron", "jungle", "quixo"] {
        let directory = tempfile::tempdir().unwrap();
        let [_, positions] = datagen(directory.path(), &["--game", game, "--games", "4", "--seed", "1"]);
        let bytes = &files(directory.path())[0];
        let games = bytes.len() - bytes.iter().position(|&byte| byte == b'\n').unwrap();
        assert!(games <= 6 * positions, "{game}: {games} bytes for {positions} positions");
    }
}

#[test]
fn weights_for_another_model_are_refused_before_anything_is_written() {
    let (directory, weights) =
        (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/weights/tak6.weights"));
    let output = run(&arguments(directory.path(), &["--game", "tak", "--weights", weights]));
    assert!(!output.status.success() && text(&output.stderr).contains("weights are for tak6, not tak5"));
    assert!(files(directory.path()).is_empty());
}
