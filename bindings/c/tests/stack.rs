//! This workspace builds the engine without optimisation, as its users' debug builds do.

use std::num::NonZeroUsize;
use std::thread;

use engine::{Call, Engine};

#[test]
fn every_game_is_searched_and_reviewed_within_the_documented_stack() {
    let games = [
        r#""game":"tak","moves":"a1 e5 c3 c2""#,
        r#""game":"gomoku","moves":"h8 h7 i9 g7""#,
        r#""game":"jungle","moves":"a3a4 a7a6""#,
        r#""game":"quixo","moves":"a1a5 e1e5""#,
        r#""game":"tron","moves":"up down""#,
        r#""game":"tron","rules":{"players":3,"width":40},"moves":"up down""#,
    ];
    let engine = Engine::default().with_threads(NonZeroUsize::new(2).unwrap());
    let ask = move || {
        for game in games {
            for (route, limit) in [
                ("best-move", r#""time_ms":500,"alternatives":1"#),
                ("review", r#""time_ms":200"#),
                ("forced-win", r#""time_ms":200"#),
            ] {
                let reply = engine.call(Call::new(route, format!("{{{game},{limit}}}").as_bytes()));
                assert_eq!(reply.status, 200, "{}", reply.body);
            }
        }
    };
    thread::Builder::new().stack_size(2 << 20).spawn(ask).unwrap().join().unwrap();
}
