//! Our own text in the style of PGN, which holds any game under any rules. A tag's value is a JSON string.

use std::fmt::Write;

use serde_json::Value;

use crate::common::record::comments::{self, Style};
use crate::common::record::tagged::{self, Dialect};
use crate::common::record::{Claim, Format, Header, LeftOut, Node, Record, Source, Tags, Transcript, Tree};
use crate::common::text::quote;
use crate::common::{Player, Spec};
use crate::engine::registry;

pub(super) const FORMAT: Format = Format {
    first_game: |text| tagged::first_game(text, Dialect::Pgn),
    write: Some(write),
    ..Format::new("pgn", "pgn with a Game tag", |text| game_named(&tagged::leading_tags(text)).is_some(), read)
};

/// The tags that are written from the game itself, besides the players'.
const RESERVED: [&str; 4] = ["Game", "Rules", "Position", "Result"];

pub(super) fn game_named(tags: &Tags) -> Option<&'static Spec> {
    let named = tags.iter().find(|tag| tag.0.eq_ignore_ascii_case("Game"))?;
    registry::find(&named.1).ok().map(|game| game.spec)
}

/// Whether the tags give rules as only this format does.
pub(super) fn has_rules(tags: &Tags) -> bool {
    tags.iter().any(|tag| tag.0.eq_ignore_ascii_case("Rules") && tag.1.contains('='))
}

fn read(source: &Source<'_>) -> Result<Record, String> {
    let mut game = tagged::read(source, Dialect::Pgn)?;
    let spec =
        registry::find(&game.take("Game").ok_or("the game has no Game tag")?).map_err(|error| error.detail)?.spec;
    let mut record = Record { position: game.take("Position"), ..Record::default() };
    for option in game.take("Rules").unwrap_or_default().split_whitespace() {
        let fault = || format!("the tag Rules has {}; write NAME=VALUE", quote(option));
        let option = option.to_lowercase();
        let (name, value) = option.split_once('=').ok_or_else(fault)?;
        // A question mark follows a value that was only assumed.
        let is_assumed = value.ends_with('?') && !source.overrides.mentions(name);
        record.assumed_rules.extend(is_assumed.then(|| name.to_owned()));
        let value = value.trim_end_matches('?');
        record.rules.insert(name.to_owned(), value.parse().unwrap_or_else(|_| Value::from(value)));
    }
    let players = (0..Player::MOST).map(|index| game.take_name(&name_tag(index))).collect();
    let (header, mut tree) = game.finish(players, spec.endings);
    comments::extract(&mut tree, Style::Pgn);
    Ok(Record { tree, header, ..record })
}

fn name_tag(index: usize) -> String {
    format!("Player{}", index + 1)
}

fn write(game: &Transcript, left_out: &mut LeftOut) -> Result<String, String> {
    let Header { players, result: claim, .. } = &game.header;
    let plain = |(name, value): (&String, &Value)| {
        let doubt = if game.known_rule(name).is_some() { "" } else { "?" };
        format!("{name}={}{doubt}", value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    };
    let result = claim.map_or_else(|| "*".to_owned(), |claim| tagged::write_result(claim.winner, game.players, "1"));
    let ending = claim.map(|claim| claim.reason).filter(|&reason| reason != Claim::UNKNOWN);
    let rules = game.rules.iter().map(plain).collect::<Vec<_>>().join(" ");
    let own = [game.game, &rules, game.position.as_deref().unwrap_or(""), &result];
    let termination = (Header::TERMINATION, tagged::termination(&game.header).or(ending).unwrap_or(""));
    let names: Vec<String> = (0..Player::MOST).map(name_tag).collect();
    let names = || names.iter().map(String::as_str);
    let others = tagged::other_tags(&game.header, &RESERVED.into_iter().chain(names()).collect::<Vec<_>>(), left_out);
    let tags =
        RESERVED.into_iter().zip(own).chain([termination]).chain(names().zip(players.iter().map(String::as_str)));
    let mut text = String::new();
    for (name, value) in
        tags.chain(others.iter().map(|(name, value)| (&**name, &**value))).filter(|tag| !tag.1.is_empty())
    {
        let _ = writeln!(text, "[{name} {}]", Value::from(value));
    }
    let mut tree = game.tree.clone();
    comments::embed(&mut tree, Style::Pgn);
    left_out.add_if(tree.has_note(|note| !note.sgf_properties.is_empty()), "sgf_properties");
    Ok(text + "\n" + &tagged::wrap(movetext(&tree).into_iter().chain([result]), " "))
}

enum Step {
    Played(usize),
    /// A move of a variation, after this text.
    Tried(&'static str, usize),
    Close,
}

/// A number goes before each round of the game.
fn movetext(tree: &Tree) -> Vec<String> {
    let (mut words, mut round, mut last): (Vec<String>, _, _) = (comments_of(&tree[Tree::ROOT]).collect(), 0, None);
    let mut waiting = Vec::from_iter(tree[Tree::ROOT].children.first().copied().map(Step::Played));
    while let Some(step) = waiting.pop() {
        let (id, before) = match step {
            Step::Close => {
                words.last_mut().into_iter().for_each(|word| word.push(')'));
                continue;
            }
            Step::Tried(before, id) => (id, before.to_owned()),
            Step::Played(id) if last.replace(tree[id].player).is_some_and(|last| tree[id].player > last) => {
                (id, String::new())
            }
            Step::Played(id) => {
                round += 1;
                (id, format!("{round}. "))
            }
        };
        let (node, siblings) = (&tree[id], &tree[tree[id].parent].children);
        words.push(format!("{before}{}{}", node.text, node.note.mark));
        words.extend(comments_of(node));
        let go_on =
            |&next: &usize| if matches!(step, Step::Played(_)) { Step::Played(next) } else { Step::Tried("", next) };
        waiting.extend(node.children.first().map(go_on));
        if siblings[0] == id {
            waiting.extend(siblings[1..].iter().rev().flat_map(|&first| [Step::Close, Step::Tried("(", first)]));
        }
    }
    words
}

fn comments_of(node: &Node) -> impl Iterator<Item = String> {
    let escaped = |text: &str| text.replace('\\', "\\\\").replace('{', "\\{").replace('}', "\\}");
    node.note.comments.iter().map(move |text| format!("{{{}}}", escaped(text)))
}
