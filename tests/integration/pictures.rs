use serde_json::json;

use crate::support::{Server, run, succeeds};

#[test]
fn a_link_a_body_and_the_command_give_the_same_picture() {
    let server = Server::start();
    let image = server.get("/board.svg?game=tak&size=6&moves=a1+f6+a2+a1%2B&arrows=c3,a1-f6&cells=b2&theme=dark");
    assert_eq!((image.status, image.header("content-type")), (200, "image/svg+xml"), "{}", image.text);
    assert_eq!(image.header("content-security-policy"), "default-src 'none'");
    let body = json!({
        "game": "tak", "record": "[Size \"6\"]\n1. a1 f6 2. a2 a1+",
        "arrows": ["c3", "a1-f6"], "cells": ["b2"], "theme": "dark",
    });
    assert_eq!(server.post("/picture", body)["svg"], image.text);
    let flags = ["--moves", "a1 f6 a2 a1+", "--arrows", "c3 a1-f6", "--cells", "b2", "--theme", "dark"];
    assert_eq!(succeeds(&run(&[&["picture", "tak", "--rules", r#"{"size":6}"#][..], &flags].concat())), image.text);
}

#[test]
fn a_picture_may_be_cached_and_a_refusal_may_not() {
    let server = Server::start();
    let image = server.get("/board.svg?game=quixo");
    assert_eq!(image.header("cache-control"), "public, max-age=86400");
    let again = |query: &str| {
        server.send("GET", &format!("/board.svg?{query}"), &[("If-None-Match", image.header("etag"))], "")
    };
    let same = again("game=quixo");
    assert_eq!((same.status, same.text.as_str(), same.header("etag")), (304, "", image.header("etag")));
    assert_eq!(again("game=quixo&moves=a1a5").status, 200);
    for (query, code) in
        [("", "invalid_request"), ("game=quixo&sise=4", "invalid_rules"), ("game=tak&moves=a9", "illegal_move")]
    {
        let refusal = again(query);
        assert_eq!((refusal.json()["code"].as_str(), refusal.header("cache-control")), (Some(code), ""));
    }
}

#[test]
fn keys_and_origins_apply_but_an_image_element_sends_no_origin() {
    let path = "/board.svg?game=tron&width=64&height=64";
    let server = Server::with_flags(&["--cors-origin", "https://games.example"]);
    assert_eq!(server.send("GET", path, &[("Sec-Fetch-Site", "cross-site")], "").status, 200);
    assert_eq!(server.send("GET", path, &[("Origin", "https://other.example")], "").status, 403);
    let server = Server::with_flags(&["--api-key", "key"]);
    assert_eq!(["GET", "HEAD"].map(|method| server.send(method, path, &[], "").status), [401; 2]);
    let image = server.send("GET", path, &[("Authorization", "Bearer key")], "");
    assert_eq!((image.status, image.header("cache-control")), (200, "private, max-age=86400"));
}
