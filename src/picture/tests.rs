use quick_xml::events::Event;
use serde_json::{Value, json};

use super::*;
use crate::engine::registry::GAMES;

fn draw(request: Value) -> Result<String, Error> {
    Ok(Engine::default().picture(&request.try_into()?)?.svg)
}

/// The cells, as the centres in the picture, whose shapes have this text.
fn places<'a>(svg: &'a str, mark: &str) -> Vec<&'a str> {
    let marked = svg.lines().filter(|line| line.contains(mark));
    marked.filter_map(|line| line.strip_prefix(r#"<g transform="translate("#)?.split(')').next()).collect()
}

#[test]
fn every_example_of_every_game_is_plain_xml_in_both_themes() {
    const ELEMENTS: [&str; 11] =
        ["svg", "title", "defs", "radialGradient", "stop", "g", "rect", "circle", "ellipse", "path", "text"];
    let mut requests = vec![json!({"game": "gomoku", "position": "xoabc/defgh/5/5/5 x", "rules": {"players": 10}})];
    requests.push(json!({"game": "tron", "position": "AaB./#CD. a", "moves": "UP"}));
    for spec in GAMES.iter().map(|game| game.spec) {
        requests.push(json!({"game": spec.id, "moves": spec.example_moves, "arrows": "a1-b2 c3", "cells": "a2"}));
        for lesson in spec.lessons {
            let rules: Value = lesson.rules.parse().unwrap();
            requests.push(json!({"game": spec.id, "rules": rules, "position": lesson.position, "cells": lesson.cells}));
        }
    }
    for (mut request, theme) in requests.iter().flat_map(|request| ["light", "dark"].map(|it| (request.clone(), it))) {
        request["theme"] = theme.into();
        let svg = draw(request.clone()).unwrap_or_else(|error| panic!("{request}: {error}"));
        let mut reader = quick_xml::Reader::from_str(&svg);
        loop {
            match reader.read_event().unwrap() {
                Event::Start(tag) | Event::Empty(tag) => {
                    assert!(ELEMENTS.contains(&tag.name().as_ref()), "{tag:?}");
                    assert!(tag.attributes().all(|attribute| attribute.is_ok()), "{tag:?}");
                }
                Event::Eof => break,
                _ => {}
            }
        }
        assert!(!["href", "var(", "light-dark", "style"].iter().any(|word| svg.contains(word)), "{request}");
    }
}

#[test]
fn the_last_move_and_the_winning_line_are_marked() {
    let svg = draw(json!({"game": "gomoku", "position": "xx./oo./...", "moves": "c3"})).unwrap();
    assert_eq!(places(&svg, "#1673e6"), ["250 50"]);
    assert_eq!(places(&svg, "#14b856"), ["50 50", "150 50", "250 50"]);
    assert_eq!(places(&svg, "#f8f7f2"), ["50 150", "150 150"]);
    assert!([">a<", ">c<", ">1<", ">3<"].iter().all(|coordinate| svg.contains(coordinate)));
}

#[test]
fn a_stack_shows_each_piece_and_a_tall_one_its_height() {
    let svg = draw(json!({"game": "tak", "position": "x5/x5/x2,1212121C,x2/x5/12S,x4 2 9"})).unwrap();
    let pieces_at = |place| svg.lines().rfind(|line| line.contains(place)).unwrap().matches("linejoin").count();
    assert_eq!((pieces_at("(250 250)"), pieces_at("(50 450)")), (7, 2));
    assert_eq!(places(&svg, ">7</text>"), ["250 250"]);
}

#[test]
fn an_arrow_is_a_move_or_two_cells() {
    let with = |arrows: &str| draw(json!({"game": "tak", "moves": "a1 e5", "arrows": arrows}));
    for (mv, cells) in [("e5-", "E5-e4"), ("1e5<1", "e5d5"), ("Cc3", "c3")] {
        assert_eq!(with(mv), with(cells));
    }
    assert!(with("e5-").unwrap().contains("rotate(90.00)"));
    for (arrows, pointer) in [("c3 a1-f6", "/arrows/1"), ("a1>", "/arrows/0"), (&"c3 ".repeat(65), "/arrows")] {
        assert_eq!(with(arrows).unwrap_err().pointer.as_deref(), Some(pointer));
    }
    assert_eq!(draw(json!({"game": "tak", "cells": "a1 a0"})).unwrap_err().pointer.unwrap(), "/cells/1");
}

#[test]
fn a_waiting_direction_stays_secret() {
    let after = |mv: &str| draw(json!({"game": "tron", "rules": {"simultaneous": true}, "moves": mv})).unwrap();
    assert_eq!(after("UP"), after("LEFT"));
    assert_ne!(after("UP UP"), after("LEFT UP"));
}
