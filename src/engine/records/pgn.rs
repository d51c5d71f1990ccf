//! Our own text in the style of PGN, which holds any game under any rules. A tag's value is a JSON string.

use std::fmt::Write;

use serde_json::Value;

use crate::common::record::tagged::{self, Dialect, TaggedGame};
use crate::common::record::{Claim, Format, Header, Record, Source, Transcript, percent};
use crate::common::text::quote;
use crate::common::{Player, Spec};
use crate::engine::registry;

pub(super) const FORMAT: Format = Format {
    id: "pgn",
    name: "pgn with a Game tag",
    fits,
    read: |source| read(source).map(|(_, record)| record),
    write: Some(write),
};

/// The tags that are written from the game itself, besides the players'.
const RESERVED: [&str; 5] = ["Game", "Rules", "Position", "Result", "Termination"];

fn fits(text: &str) -> bool {
    let names_a_game = |tag: &str| {
        let (name, value) = tag.split_once(' ').unwrap_or_default();
        let value = value.split(']').next().unwrap_or_default().trim().trim_matches(['"', '“', '”']);
        name.eq_ignore_ascii_case("Game") && registry::ids().iter().any(|id| id.eq_ignore_ascii_case(value))
    };
    text.starts_with('[') && text.split('[').any(names_a_game)
}

pub(super) fn read_as(wanted: &Spec, source: &Source<'_>) -> Result<Record, String> {
    match read(source)? {
        (game, record) if game.id == wanted.id => Ok(record),
        (game, _) => Err(format!(r#"the file holds a game of {}; send "game":"{}""#, game.name, game.id)),
    }
}

fn read(source: &Source<'_>) -> Result<(&'static Spec, Record), String> {
    let mut game = source.pick(tagged::read(source.text, Dialect::Pgn)?)?;
    let spec =
        registry::find(&game.take("Game").ok_or("the game has no Game tag")?).map_err(|error| error.detail)?.spec;
    let mut record = Record { position: game.take("Position"), ..Record::default() };
    for option in game.take("Rules").unwrap_or_default().split_whitespace() {
        let (name, value) =
            option.split_once('=').ok_or_else(|| format!("the tag Rules has {}; write NAME=VALUE", quote(option)))?;
        record.rules.insert(name.to_owned(), value.parse().unwrap_or_else(|_| Value::from(value)));
    }
    let (players, result) = (take_names(&mut game), game.take_result(spec.endings));
    Ok((spec, Record { moves: game.moves, header: Header { players, tags: game.tags, result }, ..record }))
}

fn name_tag(index: usize) -> String {
    format!("Player{}", index + 1)
}

fn take_names(game: &mut TaggedGame) -> Vec<String> {
    (0..Player::MOST).map(|index| game.take(&name_tag(index)).unwrap_or_default()).collect()
}

fn write(game: &Transcript) -> Result<String, String> {
    let Header { players, tags: others, result: claim } = &game.header;
    let plain = |(name, value): (&String, &Value)| {
        format!("{name}={}", value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    };
    let result = claim.map_or_else(|| "*".to_owned(), |claim| tagged::write_result(claim.winner, game.players, "1"));
    let own = [
        game.game.to_owned(),
        game.rules.iter().map(plain).collect::<Vec<_>>().join(" "),
        game.position.clone().unwrap_or_default(),
        result.clone(),
        claim.map(|claim| claim.reason).filter(|&reason| reason != Claim::UNKNOWN).unwrap_or_default().to_owned(),
    ];
    let reserved: Vec<String> =
        RESERVED.map(str::to_owned).into_iter().chain((0..Player::MOST).map(name_tag)).collect();
    let others = others.iter().filter(|tag| !reserved.iter().any(|name| name.eq_ignore_ascii_case(&tag.0)));
    let tags = reserved.iter().zip(own.iter().chain(players)).chain(others.map(|(name, value)| (name, value)));
    let mut text = String::new();
    for (name, value) in tags.filter(|tag| !tag.1.is_empty()) {
        let _ = writeln!(text, "[{name} {}]", Value::from(value.as_str()));
    }
    Ok(text + "\n" + &tagged::wrap(movetext(game).into_iter().chain([result])))
}

/// A number goes before each round. A score is for the player who has just moved.
fn movetext(game: &Transcript) -> Vec<String> {
    let (mut words, mut round, mut last) = (Vec::new(), 0, None);
    for ply in &game.moves {
        let mut word = ply.text.clone() + ply.annotation.as_ref().map_or("", |annotation| annotation.mark);
        if last.replace(ply.player).is_none_or(|last| ply.player <= last) {
            round += 1;
            word = format!("{round}. {word}");
        }
        words.push(word);
        if let Some(annotation) = &ply.annotation {
            words.push(format!("{{{} {}}}", percent(annotation.expected), annotation.verdict));
            words.extend(
                annotation
                    .better
                    .as_ref()
                    .map(|(line, expected)| format!("({} {{{}}})", line.join(" "), percent(*expected))),
            );
        }
    }
    words
}
