//! Large boards that repeat a small pattern, which edits to text seldom reach and which are the costliest.
#![no_main]

mod harness;

use serde_json::json;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [kind, size, slant, tile @ ..] = bytes else { return };
    let rows = |sizes: std::ops::Range<usize>, pieces: &[&str], separator: &str| {
        let size = sizes.start + usize::from(*size) % sizes.len();
        let piece = |place: usize| {
            pieces[tile.get(place % tile.len().max(1)).map_or(0, |&byte| usize::from(byte) % pieces.len())]
        };
        let row = |y: usize| (0..size).map(|x| piece(x + y * usize::from(*slant))).collect::<Vec<_>>().join(separator);
        (0..size).map(row).collect::<Vec<_>>().join("/")
    };
    let gomoku = |rules| json!({"game": "gomoku", "rules": rules, "position": rows(5..27, &[".", "x", ".", "x", "o"], "") + " x"});
    harness::check(match kind % 5 {
        0 => gomoku(json!({"variant": "renju"})),
        1 => gomoku(json!({"variant": "caro"})),
        2 => gomoku(json!({"players": 2 + kind / 5 % 9, "win_length": 3 + kind / 45, "lines_to_win": 0})),
        3 => {
            let board = rows(3..9, &["x", "x", "1", "2", "2S", "22221111", "11112222", "212121212121"], ",");
            json!({"game": "tak", "rules": {"stones": 60}, "position": board + " 1 60"})
        }
        _ => {
            let board = rows(4..65, &[".", ".", "#"], "").replacen('.', "A", 1);
            let Some((before, after)) = board.rsplit_once('.') else { return };
            json!({"game": "tron", "position": format!("{before}B{after} a")})
        }
    });
});
