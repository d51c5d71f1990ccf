//! From PTN to a record.

use serde_json::Value;

use super::{NAME_TAGS, PIECES};
use crate::common::record::comments::{self, Style};
use crate::common::record::tagged::{self, Dialect, TaggedGame};
use crate::common::record::{Record, Source};
use crate::common::text::split_move_number;
use crate::common::{GivenRules, Player, RuleSpec};
use crate::games::tak::rules::{KOMI, OPENING, SIZE};
use crate::games::tak::{SPEC, ptn};

pub(super) fn fits(text: &str) -> bool {
    let (number, word) = split_move_number(
        text.split(|letter: char| letter.is_whitespace() || "{(".contains(letter)).next().unwrap_or(text),
    );
    text.starts_with(['[', '{']) || number.is_some() || word == "--" || ptn::looks_like_a_move(word)
}

pub(super) fn read(source: &Source<'_>) -> Result<Record, String> {
    let mut game = tagged::read(source, Dialect::Ptn)?;
    let mut record = Record { position: game.take("TPS"), ..Record::default() };
    read_rules(&mut game, source.overrides, &mut record);
    if record.position.is_none() && !record.rules.contains_key(SIZE.name) && !source.overrides.mentions(SIZE.name) {
        record.hint = Some("The file gives no size, so it was read as 5x5. If that is wrong, add the Size tag.");
    }
    let players = NAME_TAGS.map(|tag| game.take_name(tag)).into();
    let (header, mut tree) = game.finish(players, SPEC.endings);
    let second_begins = record.position.as_deref().is_some_and(tagged::gives_second_the_move);
    for id in 1..tree.size() {
        tree[id].player = Player::from_index((tree[id].ply - 1 + usize::from(second_begins)) % 2);
    }
    comments::extract(&mut tree, Style::Ptn);
    Ok(Record { tree, header, ..record })
}

fn read_rules(game: &mut TaggedGame, overrides: &GivenRules, record: &mut Record) {
    let mut take_number = |tag: &str, rule: &RuleSpec| {
        let text = game.take(tag)?;
        Some((rule.name.to_owned(), text.replace(',', ".").parse::<f64>().map_or_else(|_| text.into(), Value::from)))
    };
    record.rules.extend([take_number("Size", &SIZE), take_number("Komi", &KOMI)].into_iter().flatten());
    for (tag, common, own) in &PIECES {
        record.rules.extend(take_number(tag, common));
        let own = [1, 2].map(|number| take_number(&format!("{tag}{number}"), &own[number - 1]));
        record.rules.extend(own.into_iter().flatten().filter(|_| !overrides.mentions(common.name)));
    }
    let is_double = game.tree.main_line().first().is_some_and(|&first| ptn::is_double(&game.tree[first].text));
    let opening = game.take("Opening").map(|name| name.replace([' ', '-'], "_"));
    let opening = opening.or_else(|| is_double.then(|| "double_black_stack".to_owned()));
    record.rules.extend(opening.map(|name| (OPENING.name.to_owned(), name.into())));
}
