use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde_json::{Value, json};

use super::ConnectFour;
use crate::engine::{Engine, PositionRequest};
use crate::games::testing::{agrees_with_minimax, conforms, hooks_hold, position};
use crate::lab::matches::openings::{Balance, generate};
use crate::lab::matches::{Conditions, Entrant, Match, Standings, schedule};
use crate::search::Allowance;
use crate::server::router;

#[test]
fn it_passes_the_suites_of_every_game() {
    let start: ConnectFour = position(json!({}), "");
    conforms(&start, 50, &["a", "b", "C", "d", "e", "f", "7", ""].map(String::from));
    hooks_hold(&start, 50, |game| Some(game.clone()));
    agrees_with_minimax(&start, 10, 5);
}

#[test]
fn it_is_served() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap();
    runtime.spawn(axum::serve(listener, router(Engine::default())).into_future());
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let post = |route: &str, body: Value| -> Value {
        let mut reply = agent.post(format!("http://{address}/{route}")).send(body.to_string()).unwrap();
        serde_json::from_str(&reply.body_mut().read_to_string().unwrap()).unwrap()
    };
    let reply = post("best-move", json!({"game": "connect4", "moves": "a a b b c c"}));
    assert_eq!((&reply["move"], &reply["state"]["outcome"]["cells"]), (&json!("d"), &json!(["a1", "b1", "c1", "d1"])));
    let refused = post("validate-move", json!({"game": "connect4", "moves": "a a a a", "move": "a"}));
    assert_eq!(refused["reason"]["message"], "a4 is already taken.");
}

#[test]
fn it_wins_a_match_against_random_moves() {
    let entrants: [Entrant; 2] = ["name=search", "algorithm=random"].map(|text| text.parse().unwrap());
    let openings = generate(&PositionRequest::new("connect4"), Some(2), Balance::Search, 10, 1).unwrap();
    let allowance = Allowance::Nodes(2_000);
    let conditions =
        Conditions { allowance, margin: Duration::ZERO, max_plies: 20, nodes_to_adjudicate: None, seed: 1 };
    let (pairings, mut standings) = (schedule(2, 2, 20), Standings::new(&entrants, 2));
    let games = Match { entrants: &entrants, openings: &openings, pairings: &pairings, conditions, concurrency: 1 };
    games.play(&AtomicBool::new(false), |game| {
        standings.record(&game);
        ControlFlow::Continue(())
    });
    assert!(standings.lead().unwrap().score > 0.75);
}
