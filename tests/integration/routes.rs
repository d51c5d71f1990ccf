use serde_json::json;

use crate::support::{Server, with};

#[test]
fn a_state_has_all_that_a_screen_needs() {
    let mut state = Server::start().post("/state", json!({"game": "quixo", "rules": {"size": 3}, "moves": "c3a3"}));
    assert!(state["legal_moves"].take().as_array().unwrap().contains(&json!({"move": "b3a3", "cells": ["b3", "a3"]})));
    let rules = json!({"size": 3, "repetition_draw": true});
    let expected = json!({
        "game": "quixo", "rules": rules, "position": "x../.../... o",
        "board": [["x", "", ""], ["", "", ""], ["", "", ""]],
        "to_move": 2, "outcome": null, "legal_moves": null, "details": {},
        "resume": {"game": "quixo", "rules": rules, "position": "x../.../... o", "moves": []},
    });
    assert_eq!(state, expected);
}

#[test]
fn every_spelling_of_a_position_gives_the_same_state() {
    let server = Server::start();
    let clean = server.post("/state", json!({"game": "quixo", "position": "x../.../..o x"}));
    for request in [
        json!({"game": " QUIXO ", "position": "X2\r\n3\r\n2O 1\r\n", "moves": null, "rules": {"size": 3.0}}),
        json!({"game": "quixo", "board": [[1, 0, null], "3", ["", ".", -1]], "to_move": 1.0}),
        json!({"game": "quixo", "rules": {"size": 3, "repetition_draw": null}, "moves": " C3-A3 ;a1c1,"}),
    ] {
        assert_eq!(server.post("/state", request.clone()), clean, "{request}");
    }
}

#[test]
fn a_client_plays_on_from_resume_until_a_repetition_draws() {
    let server = Server::start();
    let mut state = server.post("/state", json!({"game": "jungle", "position": "c6/7/7/7/7/r6/L6/7/7 w"}));
    for mv in "a3a4 a9b9 a4a3 b9a9 a3a4 a9b9 a4a3 b9a9 a3a4".split(' ') {
        assert_eq!(state["outcome"], json!(null));
        state = server.post("/validate-move", with(&state["resume"], json!({"move": mv})))["state"].take();
    }
    assert_eq!(state["outcome"], json!({"winner": null, "reason": "repetition", "cells": []}));
    assert_eq!((&state["to_move"], &state["legal_moves"]), (&json!(null), &json!([])));
    assert_eq!(state["resume"]["position"], "c6/7/7/7/7/L6/7/7/7 b");
}

#[test]
fn a_legal_move_comes_back_canonical_with_its_effects() {
    let request =
        json!({"game": "jungle", "position": "c6/7/7/7/7/r6/L6/7/7 w", "move": " A3xA4 ", "legal_moves": false});
    let reply = Server::start().post("/validate-move", request);
    assert_eq!((&reply["valid"], &reply["move"], &reply["captures"]), (&json!(true), &json!("a3a4"), &json!("r")));
    assert_eq!(
        reply["effects"],
        json!([{"piece": "r", "from": "a4", "to": null}, {"piece": "L", "from": "a3", "to": "a4"}])
    );
    assert!(reply["state"].get("legal_moves").is_none());
}

#[test]
fn an_illegal_move_is_explained_in_the_caller_s_language() {
    let server = Server::start();
    let body = json!({"game": "quixo", "move": "c3c5"}).to_string();
    for (language, message) in
        [("de", "c3 is not on the edge of the board."), ("fr-FR", "c3 n’est pas au bord du plateau.")]
    {
        let reply = server.send("POST", "/validate-move", &[("Accept-Language", language)], &body).json();
        assert_eq!(reply["reason"], json!({"code": "not_on_edge", "message": message}));
        assert_eq!((&reply["valid"], &reply["state"]["to_move"]), (&json!(false), &json!(1)));
    }
}

#[test]
fn the_catalogue_agrees_with_the_states() {
    let server = Server::start();
    for game in server.get("/games").json()["games"].as_array().unwrap() {
        let state = server.post("/state", game["example"].clone());
        for option in game["options"].as_array().unwrap().iter().filter(|option| !option["default"].is_null()) {
            assert_eq!(state["rules"][option["name"].as_str().unwrap()], option["default"], "{option}");
        }
        let cells = state["board"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
        for piece in cells.map(|cell| cell.as_str().unwrap()).filter(|piece| !piece.is_empty()) {
            assert!(game["legend"].get(piece).is_some(), "{piece} is not in the legend");
        }
    }
}

#[test]
fn the_committed_openapi_document_is_current() {
    let served = Server::start().get("/openapi.yaml").text;
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml");
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(path, &served).unwrap();
    }
    assert!(served == std::fs::read_to_string(path).unwrap().replace('\r', ""), "run make openapi");
}

#[test]
fn the_api_browser_needs_no_other_host() {
    let server = Server::start();
    let page = server.get("/docs");
    assert!(page.status == 200 && !page.text.contains("//"));
    for asset in ["docs/swagger-ui.css", "docs/swagger-ui-bundle.js"] {
        assert!(page.text.contains(asset));
        assert_eq!(server.get(&format!("/{asset}")).status, 200);
    }
}

#[test]
fn browsers_may_call_from_anywhere() {
    let headers = [
        ("Origin", "https://example.org"),
        ("Access-Control-Request-Method", "POST"),
        ("Access-Control-Request-Headers", "content-type"),
    ];
    let reply = Server::start().send("OPTIONS", "/best-move", &headers, "");
    assert_eq!((reply.status, reply.header("access-control-allow-origin")), (200, "*"));
    assert_eq!(reply.header("access-control-allow-headers"), "content-type");
}

#[test]
fn only_a_plain_request_id_is_echoed() {
    let server = Server::start();
    let echoed = |id| server.send("GET", "/healthz", &[("X-Request-Id", id)], "").header("x-request-id").to_owned();
    assert_eq!(echoed("trace-17"), "trace-17");
    assert_eq!(echoed("x status=500").len(), 16);
}

#[test]
fn only_large_replies_are_compressed() {
    let server = Server::start();
    let fetch = |body: &str| {
        let request = ureq::post(format!("http://{}/state", server.address)).header("Accept-Encoding", "gzip");
        let (head, mut body) = request.config().proxy(None).build().send(body).unwrap().into_parts();
        (head.headers.contains_key("content-encoding"), body.read_to_vec().unwrap())
    };
    assert!(!fetch(r#"{"game":"quixo"}"#).0);
    let (is_compressed, bytes) = fetch(r#"{"game":"gomoku"}"#);
    let state: serde_json::Value = serde_json::from_reader(flate2::read::GzDecoder::new(bytes.as_slice())).unwrap();
    assert!(is_compressed);
    assert_eq!(state, server.post("/state", json!({"game": "gomoku"})));
}

#[test]
fn the_playground_is_served_under_a_strict_policy() {
    let server = Server::start();
    let page = server.get("/");
    assert!(page.text.contains("web/main.js"));
    assert!(page.header("content-security-policy").starts_with("default-src 'none'; script-src 'self';"));
    assert_eq!(server.get("/web/main.js").header("content-type"), "text/javascript; charset=utf-8");
    assert_eq!(server.get("/web/absent.js").status, 404);
}

#[test]
fn the_schema_has_no_unions() {
    let document = Server::start().get("/openapi.yaml").text;
    assert!(!["allOf", "anyOf", "oneOf"].iter().any(|keyword| document.contains(keyword)));
}

#[test]
fn a_client_may_write_out_every_field_and_the_options_of_all_games() {
    let rules = json!({"size": 6, "variant": null, "tiger_jumps": null, "komi": null});
    let body = json!({"game": "tak", "rules": rules, "position": "x6/x6/x6/x6/x6/x6 1 1", "board": [], "record": null, "only_moves": [], "depth": 1});
    assert_eq!(Server::start().post("/best-move", body)["state"]["rules"]["size"], 6);
}
