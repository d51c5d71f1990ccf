use serde_json::{Value, json};

use crate::common::record::Record;
use crate::games::gomoku::Gomoku;
use crate::games::testing::{moves_of, record_of};

fn read(text: &str) -> Record {
    record_of::<Gomoku>(text).unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

/// The moves, the variant, the names and the winner's number, which is 0 in a draw.
fn outline(text: &str) -> Value {
    let record = read(text);
    let (moves, Record { rules, header, .. }) = (moves_of(&record), &record);
    let winner = header.result.map(|claim| claim.winner.map_or(0, |winner| winner.number()));
    json!([moves.join(" "), rules.get("variant"), header.players, winner])
}

#[test]
fn a_psq_footer_gives_the_rule_and_names_black_first_and_the_judge_s_winner_moved_last() {
    for (text, expected) in [
        ("\u{feff}Piskvorky 5x4, 3:3, 0\r\n1,1,120\r\n3, 4\r\n", json!(["a4 c1", null, ["", ""], null])),
        ("Piskvorky 5x5, 3:3, 1\n1,1,9\nA\nB\n0", json!(["a5", null, ["B", "A"], null])),
        (
            "Piskvorky 5x5, 11:11, 0\n1,1,0\n2,1,7\n3,1,7\nA\nB\n-1\n2,Renju",
            json!(["a5 b5 c5", "renju", ["A", "B"], 1]),
        ),
        ("Piskvorky 5x5, 11:11, 0\n1,1,0\n2,1,7\nA\nB\n-1\n0,Standard1", json!(["a5 b5", "standard", ["A", "B"], 0])),
        ("Piskvorky 5x5, 11:11, 0\n1,1,0\nA\nB\n-1\n2,Freestyle15_2", json!(["a5", "freestyle", ["A", "B"], 2])),
        ("Piskvorky 5x5, 11:11, 0\n1,1,0\nA.zip\nB.zip\n-1\n2,Swap2", json!(["a5", "standard", ["A.zip", "B.zip"], 1])),
        ("Piskvorky 5x5, 0:0, 0\n1,1,7\nA \"B\"\n\"?\"\n-1\n2,", json!(["a5", null, ["A \"B\"", "?"], 2])),
    ] {
        assert_eq!(outline(text), expected, "{text}");
    }
}

#[test]
fn sgf_gives_its_main_line_and_its_set_up() {
    let text = "(;GM[1]SZ[5]RU[4]PB[a: \\[b\\]]RE[W+R]\n;B[aa]C[;W[cc\\]](;W[ba];B[ee])(;W[bb]))";
    assert_eq!(outline(text), json!(["a5 b5 e1", "renju", ["a: [b]", ""], 2]));
    assert_eq!(read(text).header.result.unwrap().reason, "resignation");
    assert_eq!(read("(;GM[5]SZ[4:3]AB[aa:ba][cc];AW[dc];W[bb])").position.unwrap(), "xx../..../..xo o");
}

#[test]
fn playok_s_names_and_result_follow_the_swap() {
    for (opening, names, winner) in [("black 3. g9", ["B", "A"], 2), ("white 3. -- g9", ["A", "B"], 1)] {
        let text = format!("[Black \"A\"]\n[White \"B\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. l9 {opening} 1-0");
        assert_eq!(outline(&text), json!(["h8 i9 l9 g9", "standard", names, winner]));
    }
}

#[test]
fn renjunet_s_ids_are_looked_up() {
    let text = r#"<?xml version="1.0"?><database><rules><rule id="7" name="Swap2" category="2"/></rules>
        <players><player id="3" name="A &amp;" surname="B"/></players>
        <games><game id="1" rule="7" black="9" white="3" bresult="0.5"><move>h8 h9</move><info>i9</info></game></games></database>"#;
    assert_eq!(outline(text), json!(["h8 h9", "standard", ["", "A & B"], 0]));
    assert_eq!(outline("<game bresult='0'><move>h8</move></game>"), json!(["h8", "renju", ["", ""], 2]));
}

#[test]
fn a_bare_list_may_be_written_in_any_usual_way() {
    for text in ["h8 i9 j10", "H8i9J10", "1. h8 i9\n2. j10", "h8, i9; j10,", "1.h8 2.i9 3.j10!"] {
        assert_eq!(outline(text)[0], "h8 i9 j10");
    }
}

#[test]
fn a_faulty_file_is_refused_with_its_line_and_the_cause() {
    for (text, fault) in [
        ("Piskvorky 5x4\n1,1,0\n0,5,0", "line 3: move 2"),
        ("Piskvorky 5x4\n1,1,0\n\n2,x,0\n-1", "line 4: \"2,x,0\" is neither"),
        ("Piskvorky 5x4\n1,1,0\nA\nB\n2,2,0", "line 3: \"A\" is neither"),
        ("Piskvorky\n1,1,0", "gives no size"),
        ("(;SZ[15]\n;B[hh]\n;B[ii])", "line 3: \"B[ii]\" is a second move"),
        ("(;SZ[9]\n;B[jj])", "line 2: \"B[jj]\" is off the board"),
        ("(;B[hh];AW[aa])", "after play has begun"),
        ("(;B[hh]\n;W[ii] oops ;B[jj]\n;W[kk])", "line 2: the SGF is faulty"),
        ("(;B[hh]\n;W[ii]", "line 2: the SGF is faulty: it ends"),
        ("(;B[hh]));W[ii])", "nodes follow the )"),
        ("(;CA[Shift_JIS]\n;B[hh]C[\u{fffd}\\];W[ii])", "line 2 has bytes that were not decoded"),
        ("(;)", "holds no game"),
        ("https://www.gomocalc.com/#/settings", "holds no moves"),
        ("(;GM[3];B[hh])", "another game"),
        ("(;RU[2];B[hh])", "send rules.variant"),
        ("(;B[hh])(;B[ii])", "holds 2 games"),
        ("<game>\n<move>h8</game>", "line 2: the XML is faulty"),
        ("<html></html>", "holds no game"),
        ("[GameType \"20\"]\n1. e4", "GameType"),
        ("The 15x15 club met.", "no known format; Gomoku has: psq, SGF"),
    ] {
        let found = record_of::<Gomoku>(text).unwrap_err();
        assert!(found.contains(fault), "{text}: {found}");
    }
}

#[test]
fn deep_and_wide_files_neither_overflow_the_stack_nor_multiply() {
    assert!(moves_of(&read(&format!("({}SZ[15])", ";".repeat(50_000)))).is_empty());
    assert!(record_of::<Gomoku>(&format!("({}", ";".repeat(50_000))).is_err());
    assert!(moves_of(&read(&format!("(;{})", "TR[aa:ZZ]".repeat(25_000)))).is_empty());
    assert!(record_of::<Gomoku>(&"<a>".repeat(80_000)).is_err());
}

#[test]
fn an_sgf_s_evidence_decides_its_rule() {
    for (root, variant) in [
        ("GM[5]AP[ZJRenju]", json!("renju")),
        ("GM[5]RU[0]", json!("freestyle")),
        ("GM[5]GN[North-South : Gomoku rule]", json!("standard")),
        ("RU[Soosõrv-8]", json!("renju")),
        ("RU[RIF opening rule]", json!("renju")),
        ("RU[Japanese]GN[North-South(B) : RIF rule]", json!("renju")),
        ("EV[Swap2 cup]", json!("standard")),
        ("GN[Caroline drifts]", json!(null)),
    ] {
        let record = read(&format!("(;{root};B[hh])"));
        assert_eq!(
            (json!(record.rules.get("variant")), record.assumed_rules.len()),
            (variant.clone(), usize::from(variant.is_null())),
            "{root}"
        );
    }
}

#[test]
fn sgf_is_read_as_its_specification_says() {
    assert_eq!(["GM[1]", "GM[4]"].map(|root| read(&format!("(;{root})")).rules["width"].clone()), [19, 15]);
    assert_eq!(read("(;SZ[3]AB[aa:ca];AW[ba]AE[ca][cc]PL[B])").position.unwrap(), "xo./.../... x");
    let record = read("(;PB[No\\\nrth\nPole]C[one\\\n line\nand\tanother])");
    assert_eq!(record.header.players[0], "North Pole");
    assert_eq!(record.tree[0].note.comments, ["one line\nand another"]);
    for text in ["(;sz [15] ;b[HH] ;White[ii])", "(;5A[gg][hh]SW[NO];B[hh];W[ii];)\n---\n"] {
        assert_eq!(outline(text)[0], "h8 i7", "{text}");
    }
}

#[test]
fn a_pass_in_any_format_allows_passing() {
    for text in ["(;B[hh];W[];B[ii])", "(;B[hh];W[tt];B[ii])", "h8 pass i7", "<game><move>h8 -- i7</move></game>"] {
        let record = read(text);
        assert_eq!(
            (moves_of(&record), &record.rules["allow_pass"]),
            (vec!["h8", "pass", "i7"], &json!(true)),
            "{text}"
        );
    }
}

#[test]
fn a_link_to_gomocalc_holds_its_moves() {
    for link in ["https://www.gomocalc.com/#/h8i9i7", "gomocalc.com/?from=chat#/h8i9i7/"] {
        assert_eq!(outline(link)[0], "h8 i9 i7", "{link}");
    }
}

#[test]
fn people_s_names_and_gomoku_s_events_are_no_sign_of_another_rule() {
    for root in ["GN[Darren Jung vs Bob]", "GN[Caro vs Bob]", "RU[Gomoku]GN[Sakata]", "EV[RIF Gomoku Championship]"] {
        assert_eq!(read(&format!("(;GM[4]{root};B[hh])")).assumed_rules, ["variant"], "{root}");
    }
    assert_eq!(outline("(;GM[4]RU[RIF Gomoku swap 2];B[hh])")[1], "standard");
}
