//! PTN files, as players save them and PTN Ninja reads them.

use std::fmt::Write;

use serde_json::Value;

use crate::common::record::tagged::{self, Dialect, TaggedGame};
use crate::common::record::{Annotation, Claim, Format, Header, Record, Source, Transcript, percent};
use crate::common::text::{one_line, split_move_number};
use crate::common::{GivenRules, Player, RuleSpec};
use crate::games::tak::rules::{CAPSTONES, KOMI, OPENING, OWN_CAPSTONES, OWN_STONES, SIZE, STONES, USUAL_PIECES};
use crate::games::tak::{SPEC, ptn};

pub(in crate::games::tak) const FORMAT: Format = Format { id: "ptn", name: "PTN", fits, read, write: Some(write) };

/// Each tag for a sort of piece, with its rule for both players and those for each.
const PIECES: [(&str, RuleSpec, [RuleSpec; 2]); 2] =
    [("Flats", STONES, OWN_STONES), ("Caps", CAPSTONES, OWN_CAPSTONES)];
/// The tags that are written from the game itself.
const RESERVED: [&str; 14] = [
    "Size",
    "Komi",
    "TPS",
    "Opening",
    "Flats",
    "Flats1",
    "Flats2",
    "Caps",
    "Caps1",
    "Caps2",
    "Player1",
    "Player2",
    "Result",
    "Termination",
];

fn fits(text: &str) -> bool {
    let (number, word) = split_move_number(
        text.split(|letter: char| letter.is_whitespace() || "{(".contains(letter)).next().unwrap_or(text),
    );
    text.starts_with(['[', '{']) || number.is_some() || word == "--" || ptn::looks_like_a_move(word)
}

fn read(source: &Source<'_>) -> Result<Record, String> {
    let mut game = source.pick(tagged::read(source.text, Dialect::Ptn)?)?;
    game.moves.retain(|word| word.text != "--");
    let mut record = Record { position: game.take("TPS"), ..Record::default() };
    read_rules(&mut game, source.overrides, &mut record);
    if record.position.is_none() && !record.rules.contains_key(SIZE.name) && !source.overrides.mentions(SIZE.name) {
        record.hint = Some("The file gives no size, so it was read as 5x5. If that is wrong, add the Size tag.");
    }
    let players = ["Player1", "Player2"].map(|tag| game.take(tag).unwrap_or_default()).into();
    let result = game.take_result(SPEC.endings);
    Ok(Record { moves: game.moves, header: Header { players, tags: game.tags, result }, ..record })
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
    let is_double = game.moves.first().is_some_and(|first| ptn::is_double(&first.text));
    let opening = game.take("Opening").map(|name| name.replace([' ', '-'], "_"));
    let opening = opening.or_else(|| is_double.then(|| "double_black_stack".to_owned()));
    record.rules.extend(opening.map(|name| (OPENING.name.to_owned(), name.into())));
}

fn write(game: &Transcript) -> Result<String, String> {
    if game.rules["repetition_draw"] == true {
        return Err("repetition_draw".to_owned());
    }
    let result = game.header.result.map(|Claim { winner, reason }| {
        tagged::write_result(
            winner,
            2,
            match reason {
                "road" => "R",
                "flats" => "F",
                _ => "1",
            },
        )
    });
    let mut text = String::new();
    for (name, value) in tags(game, result.clone()).into_iter().filter(|tag| !tag.1.is_empty()) {
        let _ = writeln!(text, "[{name} \"{}\"]", tag_value(&name, &value));
    }
    let first_number: usize = game.position.as_ref().and_then(|tps| tps.rsplit(' ').next()?.parse().ok()).unwrap_or(1);
    for (index, ply) in (game.first_player.index()..).zip(&game.moves) {
        if ply.player == Player::FIRST || index == game.first_player.index() {
            let _ =
                write!(text, "\n{}.{}", first_number + index / 2, if ply.player == Player::FIRST { "" } else { " --" });
        }
        let _ = write!(text, " {}", ply.text);
        text.extend(ply.annotation.as_ref().map(|annotation| comment(annotation, ply.player)));
    }
    text.extend(result.filter(|_| !game.moves.is_empty()).map(|result| format!(" {result}")));
    Ok(text + "\n")
}

fn tags(game: &Transcript, result: Option<String>) -> Vec<(String, String)> {
    let Header { tags: others, .. } = &game.header;
    let mut tags: Vec<(String, String)> =
        others.iter().filter(|tag| !RESERVED.iter().any(|name| name.eq_ignore_ascii_case(&tag.0))).cloned().collect();
    let mut add = |name: &str, value: String| tags.push((name.to_owned(), value));
    Player::BOTH
        .iter()
        .for_each(|&player| add(&format!("Player{}", player.number()), game.header.name(player).to_owned()));
    add("Size", game.board.len().to_string());
    add("Komi", game.rules[KOMI.name].to_string());
    let (stones, capstones) = USUAL_PIECES[game.board.len() - 3];
    for ((tag, common, own), usual) in PIECES.iter().zip([stones, capstones]) {
        match (&game.rules[common.name], game.rules.get(own[1].name)) {
            (first, Some(second)) => [(1, first), (2, second)]
                .iter()
                .for_each(|(number, count)| add(&format!("{tag}{number}"), count.to_string())),
            (both, None) if both != usual => add(tag, both.to_string()),
            _ => {}
        }
    }
    let opening = game.rules[OPENING.name].as_str().filter(|&name| name != "swap").unwrap_or_default();
    add("Opening", opening.replace("no_", "no-").replace('_', " "));
    add("TPS", game.position.clone().unwrap_or_default());
    add("Result", result.unwrap_or_default());
    let reason = game.header.result.map(|claim| claim.reason);
    add(
        "Termination",
        reason.filter(|reason| !["road", "flats", Claim::UNKNOWN].contains(reason)).unwrap_or_default().to_owned(),
    );
    tags
}

/// PTN has no escapes. PTN Ninja takes no braces in a name, and skips a tag that it does not know up to the first `]`.
fn tag_value(name: &str, value: &str) -> String {
    let value = one_line(value).replace('"', "''").replace('{', "(").replace('}', ")");
    if ["Player1", "Player2", "Event", "Site"].contains(&name) {
        value
    } else {
        value.replace('[', "(").replace(']', ")")
    }
}

/// PTN Ninja draws a percentage as player 1's, and a `pv` as the line that could have been played.
fn comment(annotation: &Annotation, mover: Player) -> String {
    let for_first = |expected: f64| percent(if mover == Player::FIRST { expected } else { 1.0 - expected });
    let better = annotation
        .better
        .as_ref()
        .map(|(line, expected)| format!(", better {} pv {}", for_first(*expected), line.join(" ")));
    format!(
        "{} {{{} {}{}}}",
        annotation.mark,
        for_first(annotation.expected),
        annotation.verdict,
        better.unwrap_or_default()
    )
}
