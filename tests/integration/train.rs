use std::fs;
use std::path::Path;
use std::process::Output;

use crate::support::{run, succeeds, text};

const SMALL_TAK: [&str; 4] = ["--game", "tak", "--rules", r#"{"size":4}"#];

fn train(directory: &Path, flags: &[&str]) -> Output {
    run(&[&["train", "--dir", directory.to_str().unwrap(), "--nodes", "30", "--max-plies", "60"], flags].concat())
}

#[test]
fn it_learns_to_win_and_its_weights_can_enter_a_match() {
    let directory = tempfile::tempdir().unwrap();
    let output =
        train(directory.path(), &[&SMALL_TAK[..], &["--rounds", "1", "--games", "150", "--gate-games", "40"]].concat());
    let row: Vec<&str> = succeeds(&output).lines().nth(1).unwrap().split_whitespace().collect();
    assert!(row[5].trim_end_matches('%').parse::<f64>().unwrap() > 65.0 && row[6] == "kept", "{row:?}");

    let entrant = format!("weights='{}'", directory.path().join("best.weights").display());
    let play = |game: &[&str]| {
        run(&[&["match", "--games", "2", "--nodes", "50", "-e", &entrant, "-e", "name=b"], game].concat())
    };
    succeeds(&play(&SMALL_TAK));
    assert!(text(&play(&["--game", "tak"]).stderr).contains("weights are for tak4, not tak5"));
}

#[test]
fn a_run_that_was_cut_off_ends_as_a_whole_one_on_other_threads() {
    let [whole, cut] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let flags = |threads| {
        [
            &SMALL_TAK[..],
            &[
                "--rounds",
                "2",
                "--games",
                "30",
                "--gate-games",
                "6",
                "--epochs",
                "1",
                "--network",
                "--threads",
                threads,
            ],
        ]
        .concat()
    };
    let first = train(whole.path(), &flags("1"));
    let mut names = fs::read_dir(whole.path()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let name = names.find(|name| name.starts_with("round-001-")).unwrap();
    let games = fs::read(whole.path().join(&name)).unwrap();
    fs::write(cut.path().join(name), &games[..games.len() / 2]).unwrap();
    let second = train(cut.path(), &flags("2"));
    assert!(text(&first.stdout).lines().take(3).eq(text(&second.stdout).lines().take(3)));
    for file in ["round-001.weights", "round-002.weights"] {
        assert!(fs::read(whole.path().join(file)).unwrap() == fs::read(cut.path().join(file)).unwrap(), "{file}");
    }

    let best = || fs::read(whole.path().join("best.weights")).unwrap();
    let before = best();
    succeeds(&train(whole.path(), &[&SMALL_TAK[..], &["--rounds", "1"]].concat()));
    assert!(text(&train(whole.path(), &["--game", "tak"]).stderr).contains("weights are for tak4, not tak5"));
    assert!(best() == before);
}

#[test]
fn a_directory_whose_weights_have_other_features_is_fitted_again_from_its_games() {
    let (stored, directory) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/training-v1"), tempfile::tempdir().unwrap());
    for entry in fs::read_dir(&stored).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), directory.path().join(entry.file_name())).unwrap();
    }
    let entrant = format!("weights='{}'", directory.path().join("best.weights").display());
    let play = || {
        let flags = ["match", "--game", "gomoku", "--games", "2", "--nodes", "50", "--opening-plies", "0"];
        run(&[&flags[..], &["-e", &entrant, "-e", "name=b"]].concat())
    };
    assert!(text(&play().stderr).contains("a build with other features"));
    let flags = |rounds| ["--game", "gomoku", "--rounds", rounds, "--games", "2", "--gate-games", "2", "--epochs", "1"];
    succeeds(&train(directory.path(), &flags("1")));
    succeeds(&play());
    assert_eq!(succeeds(&train(directory.path(), &flags("2"))).lines().count(), 4);
    assert!(
        fs::read(stored.join("round-001.jsonl")).unwrap()
            == fs::read(directory.path().join("round-001.jsonl")).unwrap()
    );
}

#[test]
fn multiplayer_tron_is_learned_though_its_games_and_side_positions_end_in_duels() {
    for rules in [r#"{"width":6,"height":6,"players":3}"#, r#"{"width":6,"height":6,"players":4}"#] {
        let directory = tempfile::tempdir().unwrap();
        let flags =
            ["--game", "tron", "--rules", rules, "--asides", "--rounds", "1", "--games", "80", "--gate-games", "4"];
        assert!(succeeds(&train(directory.path(), &flags)).contains("The best model of tron3"));
    }
}

#[test]
fn what_cannot_be_learned_is_named() {
    let directory = tempfile::tempdir().unwrap();
    for (flags, cause) in [
        (&["--game", "tak", "--rules", "{}", "--rules", r#"{"size":6}"#][..], "two models, tak5 and tak6"),
        (&["--game", "gomoku", "--rules", r#"{"players":3}"#], "two players"),
        (&["--game", "tron", "--rules", r#"{"players":3}"#, "--rules", r#"{"players":4}"#], "same number of players"),
        (
            &["--game", "tak", "--from", concat!(env!("CARGO_MANIFEST_DIR"), "/weights/tron.weights")],
            "other features than tak5",
        ),
        (&["--game", "takk"], "did you mean tak"),
        (&["--game", "tak", "--games", "0"], "too few positions"),
        (&["--game", "tak", "--lambda", "2"], "from 0 to 1"),
    ] {
        let output = train(directory.path(), flags);
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    }
}

#[test]
fn side_positions_add_positions_to_the_same_number_of_games() {
    let positions = |flags: &[&str]| -> usize {
        let (directory, plan) = (tempfile::tempdir().unwrap(), ["--rounds", "1", "--games", "80", "--gate-games", "2"]);
        let output = train(directory.path(), &[&SMALL_TAK[..], &plan, flags].concat());
        succeeds(&output).lines().nth(1).unwrap().split_whitespace().nth(1).unwrap().parse().unwrap()
    };
    assert!(2 * positions(&["--asides"]) > 3 * positions(&[]));
}

#[test]
fn fine_tuning_keeps_what_the_first_model_knew() {
    let first_choices = |flags: &[&str]| {
        let directory = tempfile::tempdir().unwrap();
        let from = ["--game", "tak", "--from", concat!(env!("CARGO_MANIFEST_DIR"), "/weights/tak5.weights")];
        let short = ["--rounds", "1", "--games", "6", "--epochs", "1", "--network", "--gate-games", "2"];
        let output = train(directory.path(), &[&from[..], &short, flags].concat());
        let share = succeeds(&output).lines().nth(1).unwrap().split_whitespace().nth(4).unwrap();
        share.trim_end_matches('%').parse::<f64>().unwrap()
    };
    assert!(first_choices(&["--fine-tune"]) > first_choices(&[]));
}
