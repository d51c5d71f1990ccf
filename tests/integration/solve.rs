use std::fs;
use std::path::Path;
use std::process::Output;

use crate::support::{run, text};

const SMALLEST_QUIXO: [&str; 4] = ["--game", "quixo", "--rules", r#"{"size":3}"#];

fn solve(directory: &Path, flags: &[&str]) -> Output {
    run(&[&["solve", "--tables", directory.to_str().unwrap()], flags].concat())
}

/// The words of each line of totals.
fn rows(output: &Output) -> Vec<Vec<&str>> {
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout).lines().skip(1).map(|line| line.split_whitespace().collect()).collect()
}

fn solved_anew(output: &Output) -> Vec<&str> {
    rows(output).iter().filter(|row| row.last() != Some(&"kept")).map(|row| row[0]).collect()
}

#[test]
fn it_creates_the_directory_states_its_needs_and_prints_totals() {
    let parent = tempfile::tempdir().unwrap();
    let output = solve(&parent.path().join("new/tables"), &["--game", "jungle", "--pieces", "2", "--threads", "1"]);
    assert_eq!(rows(&output)[0][..4], ["jungle-pieces-2", "82,717", "64,461", "12,890"]);
    let bytes = fs::metadata(parent.path().join("new/tables/jungle-pieces-2.table")).unwrap().len();
    assert!(text(&output.stderr).contains(&format!("{:.2} kB of disk", bytes as f64 / 1000.0)));
}

#[test]
fn it_resumes_after_the_last_finished_layer() {
    let directory = tempfile::tempdir().unwrap();
    assert_eq!(rows(&solve(directory.path(), &[&SMALLEST_QUIXO[..], &["--blanks", "7"]].concat())).len(), 8);
    let unfinished = directory.path().join("quixo-3x3-blanks-8.unfinished-table");
    fs::write(&unfinished, "half a table").unwrap();

    let resumed = solve(directory.path(), &SMALLEST_QUIXO);
    assert_eq!(solved_anew(&resumed), ["quixo-3x3-blanks-8", "quixo-3x3-blanks-9", "quixo-3x3"]);
    assert_eq!(rows(&resumed)[10][..4], ["quixo-3x3", "12,748", "6,935", "0"]);
    assert!(!unfinished.exists());
    let again = solve(directory.path(), &SMALLEST_QUIXO);
    assert!(solved_anew(&again).is_empty() && again.stderr.is_empty());
}

#[test]
fn damaged_files_are_named_once_and_replaced() {
    let directory = tempfile::tempdir().unwrap();
    solve(directory.path(), &SMALLEST_QUIXO);
    let path = |blanks: usize| directory.path().join(format!("quixo-3x3-blanks-{blanks}.table"));
    let sound = [0, 1, 2].map(|blanks| fs::read(path(blanks)).unwrap());
    let mut damaged = sound.clone();
    damaged[0].pop();
    damaged[1][4100] ^= 1;
    damaged[2][8] = 2;
    (0..3).for_each(|blanks| fs::write(path(blanks), &damaged[blanks]).unwrap());

    let output = solve(directory.path(), &SMALLEST_QUIXO);
    for (blanks, cause) in ["should have", "block 0 is corrupt", "format version 2"].into_iter().enumerate() {
        let name = path(blanks).display().to_string();
        let mentions: Vec<_> = text(&output.stderr).lines().filter(|line| line.contains(&name)).collect();
        assert!(mentions.len() == 1 && mentions[0].contains(cause), "{mentions:?}");
        assert!(fs::read(path(blanks)).unwrap() == sound[blanks]);
    }
}

#[test]
fn bad_requests_name_their_cause_and_write_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let directory = parent.path().join("tables");
    for (flags, cause) in [
        (&["--game", "tak"][..], "Tak has no tables"),
        (&["--game", "quixo", "--pieces", "2"], "--pieces with jungle"),
        (&["--game", "quixo", "--blanks", "26"], "from 0 to 25"),
        (&["--game", "jungle", "--pieces", "1"], "from 2 to 4"),
        (&["--game", "jungle", "--rules", r#"{"traps":1}"#], "enemy_only"),
        (&["--blanks", "1"], "--game"),
    ] {
        let output = solve(&directory, flags);
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    }
    assert!(!directory.exists());
}
