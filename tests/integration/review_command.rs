use std::fs;
use std::path::Path;
use std::process::Output;

use serde_json::{Value, json};

use crate::support::{program, succeeds, text};

const TAK: &str = "[Player1 \"North\"]\n[Size \"3\"]\n\n1. c1 a1 {Mine}\n2. a2 c2\n3. b1 c3\n";

fn review(folder: &Path, flags: &str) -> Output {
    let flags: Vec<&str> = ["review", "--time-ms", "300"].into_iter().chain(flags.split(' ')).collect();
    program(&flags).current_dir(folder).output().unwrap()
}

fn replies(output: &Output) -> Vec<Value> {
    text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_file_s_game_is_told_and_one_bad_game_does_not_stop_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("club.txt"),
        format!("{TAK}[Player1 \"North\"]\n[Size \"3\"]\n1. a1 a1\n{TAK}").replace('\n', "\r\n"),
    )
    .unwrap();
    fs::write(folder.path().join("mixed"), "[Game \"quixo\"]\n1. a1a5 *\n\n[Game \"jungle\"]\n1. g3g4 *\n").unwrap();
    let output = review(folder.path(), "club.txt missing.ptn mixed --json --out all.pgn");
    let games: Value = replies(&output).iter().map(|reply| reply["state"]["game"].clone()).collect();
    assert_eq!(games, json!(["tak", null, "tak", null, "quixo", "jungle"]));
    assert!(
        !output.status.success() && text(&output.stderr).contains("club.txt, game 2: record: line 9: move 2"),
        "{output:?}"
    );
    assert_eq!(fs::read_to_string(folder.path().join("all.pgn")).unwrap().matches("[Game ").count(), 4);

    let printed = review(folder.path(), "all.pgn");
    let printed = succeeds(&printed);
    assert!(printed.contains("  North: accuracy ") && printed.contains("North, in 2 games: accuracy "), "{printed}");
}

#[test]
fn each_game_of_an_sgf_file_is_decoded_as_it_says() {
    let folder = tempfile::tempdir().unwrap();
    let shift_jis = b"(;GM[4]CA[Shift_JIS]PB[\x94\x5c];B[hh]C[\x95\x5c](;W[ii])(;W[jj]))".as_slice();
    let games = [shift_jis, b"(;GM[4]CA[ISO-8859-1]PB[Zo\xeb])", b"\n(;GM[4]PB[Zo\xeb])", "(;GM[4]PB[Zoë])".as_bytes()];
    // Enough for several reads.
    fs::write(folder.path().join("old.sgf"), games.concat().repeat(40)).unwrap();
    let output = program(&["review", "old.sgf", "--json", "--time-ms", "1"]).current_dir(&folder).output().unwrap();
    let names: Vec<Value> =
        replies(&output).iter().map(|reply| reply["state"]["history"]["players"][0].clone()).collect();
    assert_eq!(json!(names), json!([Some("能"), Some("Zoë"), None, Some("Zoë")].repeat(40)));
    assert!(text(&output.stderr).contains("game 3: line 2 is not UTF-8"), "{output:?}");
}

#[test]
fn a_file_is_replaced_only_on_request_and_never_by_less() {
    let folder = tempfile::tempdir().unwrap();
    let (write, read) = (
        |name, text: &str| fs::write(folder.path().join(name), text).unwrap(),
        |name| fs::read_to_string(folder.path().join(name)).unwrap(),
    );
    let broken = format!("{TAK}\n{{2w1}}\n2. a1\n");
    [("mine.ptn", TAK), ("broken.ptn", &broken), ("other.ptn", "precious")]
        .into_iter()
        .for_each(|(name, text)| write(name, text));
    let play = |flags: &str| {
        program(&format!("play tak -s human -s human {flags}").split(' ').collect::<Vec<_>>())
            .current_dir(&folder)
            .output()
            .unwrap()
    };
    for (output, cause) in [
        (review(folder.path(), "mine.ptn --out mine.ptn"), "add --overwrite"),
        (review(folder.path(), "broken.ptn --out broken.ptn --overwrite"), "would lose: illegal_moves"),
        (play("--file mine.ptn --save ./mine.ptn"), "add --overwrite"),
        (play("--save other.ptn"), "add --overwrite"),
        (play("--file broken.ptn --save broken.ptn --overwrite"), "would lose: illegal_moves"),
    ] {
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(["mine.ptn", "broken.ptn", "other.ptn"].map(read), [TAK, &broken, "precious"]);

    succeeds(&review(folder.path(), "mine.ptn --out mine.ptn --overwrite"));
    succeeds(&play("--file mine.ptn --save mine.ptn --overwrite"));
    assert!(read("mine.ptn").contains("a1 {Mine}") && read("mine.ptn").contains("% "), "{}", read("mine.ptn"));
    succeeds(&play("--save other.ptn --overwrite"));
    assert!(read("other.ptn").contains("[Size") && read("other.old-1.ptn") == "precious");
}

#[test]
fn a_faulty_game_or_a_title_costs_no_other_game() {
    let long = format!("[Size \"5\"]\n\n1. a1 e5 {{As in:\n[Size \"5\"]\n{}}}\n2. c3\n", "x".repeat(20_000));
    let (sgf, psq) = ("(;GM[4];B[hh])\n", "Piskvorky 5x5, 0:0, 0\n1,1,0\n");
    for (file, opened) in [
        (format!("{TAK}\n[Siz\n\n{TAK}"), vec![true, false, true]),
        (format!("My games\n{TAK}{TAK}"), vec![false, true, true]),
        (long, vec![true]),
        (format!("{sgf}(;GM[4];B[\n{sgf}(GM[4];B[hh])\n{sgf}"), vec![true, false, true, false, true]),
        (format!("{psq}Piskvorky 2\n{psq}"), vec![true, false, true]),
        ("https://gomocalc.com/#/h8i9\nhttps://gomocalc.com/#/h8\n".to_owned(), vec![true, true]),
        ("<games><game><move>h8</move></game><!-- <game id=\"2\"> --></games>".to_owned(), vec![true]),
        ("[Event \"A\"]\n[Size \"5\"]\n\n1. a1 e5\n\n[Size \"6\"]\n\n2. a1\n".to_owned(), vec![true, true]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("games"), &file).unwrap();
        let replies = replies(&review(folder.path(), "games --json"));
        assert_eq!(replies.iter().map(|reply| reply["state"].is_object()).collect::<Vec<_>>(), opened, "{file:.200}");
    }
}

#[test]
fn a_review_in_place_keeps_the_owner_s_words_or_else_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for (name, file, flags, keeper, words) in [
        ("a.ptn", "[Size \"5\"]\n1. a1 e5 {61.5% good - says Tiltak}", "", "a.ptn", "61.5% good - says Tiltak"),
        ("b.ptn", "[Size \"5\"]\n1. a1 e5 {61.5% good (bestmove) Agreed}", "", "b.ptn", "{Agreed}"),
        ("c.ptn", "[Size \"5\"]\n[Result \"White wins\"]\n1. a1 e5", "", "c.ptn", "White wins"),
        ("d.ptn", "[Size \"5\"]\n1. a1 e5\n2. c3\n\n{2019}\n2. b2", "", "d.ptn", "{2019}"),
        ("e.ptn", "[Komi \"2\"]\n1. a1 e5", r#" --rules {"komi":0}"#, "e.old-1.ptn", "[Komi \"2\"]"),
        ("f.sgf", "(;GM[4]RE[B+Five];B[hh])", "", "f.sgf", "B+Five"),
        ("g.sgf", "(;GM[4];B[hh])\nMy notes", "", "g.sgf", "My notes"),
        ("h.sgf", "(;GM[4];B[hh](;W[ii])(;N[Title]))", "", "h.sgf", "Title"),
        ("i.xml", "<game><move>h8</move></game>", "", "i.old-1.xml", "<move>"),
    ] {
        fs::write(folder.path().join(name), file).unwrap();
        succeeds(&review(folder.path(), &format!("{name} --out {name} --overwrite{flags}")));
        assert!(read(keeper).contains(words), "{}", read(keeper));
    }
}
