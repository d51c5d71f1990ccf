use serde_json::{Value, json};

use crate::common::Player;
use crate::common::record::{Claim, Record};
use crate::games::tak::Tak;
use crate::games::testing::{moves_of, record_of};

fn read(text: &str) -> Result<Record, String> {
    record_of::<Tak>(text)
}

fn moves(text: &str) -> Vec<String> {
    moves_of(&read(text).unwrap()).into_iter().map(str::to_owned).collect()
}

#[test]
fn the_main_line_is_told_from_all_around_it() {
    for text in [
        "1. a1 e5 2. c3",
        "1. a1 e5\n[Clock \"5:0\"][]\n2. c3",
        "\u{feff}[Event \"a [b] c\"]\r\n[Event \"d\"]\r\n\r\n1.a1 e5\r\n2. c3 R-0\r\n",
        "a1 {one\n(two} e5 (2. b2 {)} (2. b3)) 7. c3 *",
        "1. -- a1\r2. e5 c3 1/2-1/2",
        "1. a1 e5\n\n{a plain comment}\n2. c3\n\n{2b2}\n2. b2 b3",
        "1. a1 {x} 1... e5 2. c3\n[Result \"0-0\"]",
        "1. a1 e5\n2. c3\n\n{2b2} 2. b2 b3",
        "1. a1 e5\n2. c3 1-0\n\n1.1. -- b2 {why not}\n\n2-1.2. d4 R-0\n",
        "P A1,P E5,\r\np c3,",
    ] {
        assert_eq!(moves(text), ["a1", "e5", "c3"], "{text:?}");
    }
}

#[test]
fn tags_give_the_rules_and_the_start() {
    let record =
        read("[KOMI \"2,5\"][size 3] [Flats \"12\"]\n[Caps \"\"][Opening \"no-swap\"][TPS \"x3/x3/x3 1 1\"]").unwrap();
    assert_eq!(Value::from(record.rules), json!({"komi": 2.5, "size": 3.0, "stones": 12.0, "opening": "no_swap"}));
    assert_eq!(record.position.unwrap(), "x3/x3/x3 1 1");
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    for (text, fault) in [
        ("[Size \"5\"\n1. a1", "line 1: the tag"),
        ("1. a1\n{oops e5", "line 2: a comment is not closed"),
        ("1. a1 (e5", "line 1: a variation is not closed"),
        ("1. a1 e5 R-0\n1. b1", "the file holds 2 games"),
        ("1. a1 e5)", "line 1: ) closes nothing"),
        ("1. a1 e5\n\n[Size \"5\"]\n1. a1", "the file holds 2 games"),
        ("1. a1 e5 R-0\n2. b1", "line 2: \"b1\" follows the result"),
        ("P A1,P E5\nM A1 C1 1", "line 2: \"M A1 C1 1\" is no move"),
        ("{No moves here}", "the file holds no game"),
        ("[1, 2]", "the file holds no game"),
        (r#"{"id": 1}"#, "the row has no notation"),
        ("https://ptn.ninja/s/AbC123", "this is a short link"),
        ("https://ptn.ninja/NoZQlgXgpgBARANjgXQFDANIHsC2Z4BMKqqAjA", "the link is cut short"),
        ("https://ptn.ninja/", "the file holds no game"),
        ("Dear all", "it is in no known format"),
    ] {
        assert!(read(text).unwrap_err().starts_with(fault), "{text:?}");
    }
}

#[test]
fn each_player_may_have_their_own_pieces_and_a_double_stone_sets_the_opening() {
    let record = read("[Flats1 \"3\"][Caps2 \"2\"]\n1. 2a1 e5").unwrap();
    assert_eq!(Value::from(record.rules), json!({"stones1": 3.0, "capstones2": 2.0, "opening": "double_black_stack"}));
}

#[test]
fn names_other_tags_and_the_result_are_kept() {
    let header = read("[Player2 \"a [b]\"][Site \"Here\"][Size \"5\"][Date \"?\"]\n1. a1 e5 0-F").unwrap().header;
    assert_eq!(
        (header.players, header.tags),
        (vec![String::new(), "a [b]".into()], vec![("Site".into(), "Here".into())])
    );
    assert_eq!(header.result, Some(Claim { winner: Some(Player::SECOND), reason: "flats" }));
}

#[test]
fn the_server_s_spreads_become_ptn() {
    assert_eq!(moves("P C3 C,P A2 W,M C3 C1 1 2,M A2 B2 1"), ["Cc3", "Sa2", "3c3-12", "1a2>1"]);
}

#[test]
fn a_game_tag_does_not_hide_the_other_tags() {
    for tag in [r#"[Game "Tak"]"#, r#"[Event "Final [Game tak]"]"#, r#"[Game "tak"][Rules "Standard"]"#] {
        let record = read(&format!("{tag}\n[Size \"6\"]\n[Komi \"2\"]\n\n1. a1 e5")).unwrap();
        assert_eq!(Value::from(record.rules), json!({"size": 6.0, "komi": 2.0}), "{tag}");
    }
}

#[test]
fn a_row_of_playtak_s_database_has_its_rules_in_its_own_units() {
    let row = json!({
        "id": 7, "date": 1_700_000_000_000_u64, "size": "6", "player_white": "North", "player_black": "South",
        "notation": "P A1,P F6", "result": "0-1", "komi": 5, "pieces": -1, "capstones": 2, "timertime": 600, "timerinc": 20,
    });
    for text in [row.to_string(), format!("[\n{row:#}\n]")] {
        let record = read(&text).unwrap();
        assert_eq!(moves_of(&record), ["a1", "f6"]);
        assert_eq!(Value::from(record.rules), json!({"size": 6.0, "komi": 2.5, "capstones": 2.0}));
        assert_eq!(["Date", "Clock"].map(|tag| record.header.tag(tag)), [Some("2023.11.14"), Some("10:0 +20")]);
        assert_eq!(record.header.result, Some(Claim::for_no_reason(Some(Player::SECOND))));
    }
    assert!(read(&json!([row, row, row]).to_string()).unwrap_err().contains("holds 3 games"));
}

#[test]
fn a_link_to_ptn_ninja_holds_its_game() {
    let packed = "NoZQlgXgpgBARANjgXQFDANIHsC2Z4BMKqqAjAHQwCGCMAZrQZQCYAsMAxq0A";
    for link in [
        format!("https://ptn.ninja/{packed}"),
        format!(" PTN.Ninja/{packed}&name=NoZQ&ply=3!\n"),
        "http://next.ptn.ninja/#/%5BSize%20%226%22%5D%0A1.%20a6%20f6%202.%20d4%20c4".to_owned(),
    ] {
        assert_eq!(moves(&link), ["a6", "f6", "d4", "c4"], "{link}");
    }
    assert_eq!(super::lz_string::decompress(packed, 20), None);
}

#[test]
fn a_variation_leaves_the_game_where_its_number_says() {
    for variation in ["3. b2 b3 (2. d4 d3)", "(2. d4 d3)", "\n{2w1}\n2. d4 d3", "\n\n{Try d4 and/or d3}\n2. d4 d3"] {
        let tree = record_of::<Tak>(&format!("1. a1 e5 2. c3 c4 {variation}")).unwrap().tree;
        let first = tree.nodes().find(|&id| tree[id].text == "d4").unwrap();
        assert_eq!((tree[first].ply, tree[first].flaw), (3, None), "{variation}");
    }
}
