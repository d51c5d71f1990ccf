//! Reads a query string that has the fields of a playground link, as the body of `/picture`.

use serde_json::{Map, Value, json};

use crate::common::text::{quote, split_list, trim};
use crate::engine::Error;

/// The fields of a link that do not change its board.
const PASSED_OVER: [&str; 10] =
    ["seats", "name", "tag", "result", "mark", "comment", "view", "show", "turned", "puzzle"];

pub(super) fn body_of(query: &str) -> Result<Value, Error> {
    let (mut body, mut rules, mut lines) = (json!({}), Map::new(), Vec::new());
    let (mut moves, mut ply, mut at) = (String::new(), None, None);
    for (name, text) in form_urlencoded::parse(query.as_bytes()).filter(|(_, text)| !trim(text).is_empty()) {
        // A page that escapes its address twice leaves this before each name.
        match name.trim_start_matches("amp;") {
            name @ ("game" | "position" | "theme") => body[name] = text.into(),
            name @ ("arrows" | "cells") => body[name] = format!("{} {text}", body[name].as_str().unwrap_or("")).into(),
            "moves" => moves += &format!(" {text}"),
            "line" => lines.push(text),
            "ply" => ply = Some(place("ply", &text)?),
            "at" => at = Some(place("at", &text)?),
            name if PASSED_OVER.contains(&name) => {}
            name => _ = rules.insert(name.to_owned(), option_value(&text)),
        }
    }
    let main_line = split_list(&moves);
    body["moves"] = match (at, ply) {
        (Some(at), _) => moves_to(at, main_line, lines.iter().map(AsRef::as_ref))?,
        (None, ply) => main_line.take(ply.unwrap_or(usize::MAX)).collect(),
    }
    .join(" ")
    .into();
    body["rules"] = rules.into();
    Ok(body)
}

fn place(name: &str, text: &str) -> Result<usize, Error> {
    trim(text)
        .parse()
        .map_err(|_| Error::invalid(name, format!("{name} has {}; it must be a whole number", quote(text))))
}

fn option_value(text: &str) -> Value {
    match trim(text).to_ascii_lowercase().parse() {
        Ok(literal @ (Value::Bool(_) | Value::Number(_))) => literal,
        _ => text.into(),
    }
}

/// The moves that lead to a link's position `at`. The start is 0, and each move of the main line and then of the side
/// lines makes the next. A side line begins with the position that it leaves.
fn moves_to<'a>(
    mut at: usize,
    main_line: impl Iterator<Item = &'a str>,
    side_lines: impl Iterator<Item = &'a str>,
) -> Result<Vec<&'a str>, Error> {
    let missing = |name, number| Error::invalid(name, format!("{name}: the link has no position {number}"));
    // For each position after the start, the one before it and the move between them.
    let mut steps: Vec<(usize, &str)> = main_line.enumerate().collect();
    for mut words in side_lines.map(split_list) {
        let mut from = place("line", words.next().unwrap_or_default())?;
        if from > steps.len() {
            return Err(missing("line", from));
        }
        for mv in words {
            steps.push((from, mv));
            from = steps.len();
        }
    }
    let mut moves = Vec::new();
    while at > 0 {
        let &(before, mv) = steps.get(at - 1).ok_or_else(|| missing("at", at))?;
        moves.push(mv);
        at = before;
    }
    moves.reverse();
    Ok(moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_fields_are_rules() {
        let body = body_of("game=tak&amp;size=6&komi=-0.5&opening=swap&repetition_draw=True&seats=human+3&stones=");
        let rules = json!({"size": 6, "komi": -0.5, "opening": "swap", "repetition_draw": true});
        assert_eq!(body.unwrap(), json!({"game": "tak", "moves": "", "rules": rules}));
    }

    #[test]
    fn a_link_s_place_is_followed_into_its_side_lines() {
        let moves = |place: &str| Ok(body_of(&format!("moves=a+b,c%2B&line=1+d+e&line=4+f&{place}"))?["moves"].take());
        for (place, expected) in [("", "a b c+"), ("ply=1", "a"), ("at=0", ""), ("at=5", "a d e"), ("at=6", "a d f")] {
            assert_eq!(moves(place), Ok::<_, Error>(json!(expected)));
        }
        assert!(["at=7", "ply=-1", "at=1&line=9+g"].iter().all(|place| moves(place).is_err()));
    }
}
