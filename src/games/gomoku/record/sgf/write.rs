//! From a game to SGF. A better line is a variation beside the move that it would replace.

use super::{REASONS, TAGS};
use crate::common::record::tagged::wrap;
use crate::common::record::{Annotation, Claim, Transcript, percent};
use crate::common::text::one_line;
use crate::common::{Cell, Dimensions, Player};
use crate::games::gomoku::LETTERS;
use crate::games::gomoku::record::plain_board;
use crate::games::gomoku::rules::VARIANT;

const COLOURS: [&str; 2] = ["B", "W"];

pub(super) fn write(game: &Transcript) -> Result<String, String> {
    let board = plain_board(game)?;
    let node = |player: Player, text: &str| {
        let cell = Cell::read(text).map(|(cell, _)| point(cell, board));
        format!(";{}[{}]", COLOURS[player.side()], cell.unwrap_or_default())
    };
    let (mut words, mut variations) = (Vec::new(), Vec::new());
    for ply in &game.moves {
        let mut word = node(ply.player, &ply.text);
        word.extend(ply.annotation.as_ref().map(remarks));
        if let Some((line, expected)) = ply.annotation.as_ref().and_then(|annotation| annotation.better.as_ref()) {
            let players = [ply.player, ply.player.opponent()].into_iter().cycle();
            let mut nodes: Vec<String> = players.zip(line).map(|(player, text)| node(player, text)).collect();
            nodes[0] += &property("C", &percent(*expected));
            variations.push(format!(")({})", nodes.concat()));
            word.insert(0, '(');
        }
        words.push(word);
    }
    Ok(format!(
        "(;{}\n{}",
        root(game, board),
        wrap(words.into_iter().chain(variations.into_iter().rev()).chain([")".to_owned()]))
    ))
}

fn root(game: &Transcript, board: Dimensions) -> String {
    let Dimensions { width, height } = board;
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let mut root =
        format!("FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{}]", game.rules[VARIANT.name].as_str().unwrap_or_default());
    root += &(property("PB", game.header.name(Player::FIRST)) + &property("PW", game.header.name(Player::SECOND)));
    root += &property("RE", &game.header.result.map(result).unwrap_or_default());
    // Tags that SGF has no property for go into its comment on the game.
    let mut comment = Vec::new();
    for (tag, value) in &game.header.tags {
        match TAGS.iter().find(|known| known.1 == tag) {
            Some(("GC", _)) => comment.insert(0, value.clone()),
            Some((name, _)) => root += &property(name, value),
            None => comment.push(format!("{tag}: {value}")),
        }
    }
    root += &property("GC", &comment.join("; "));
    for player in Player::BOTH {
        let cells = board.rows_from_top().flatten().zip(game.board.iter().flatten());
        let own = cells.filter(|(_, letter)| letter.starts_with(LETTERS[player.index()]));
        let points: String = own.map(|(cell, _)| format!("[{}]", point(cell, board))).collect();
        root.extend((!points.is_empty()).then(|| format!("A{}{points}", COLOURS[player.index()])));
    }
    root.extend(game.position.as_ref().map(|_| property("PL", COLOURS[game.first_player.side()])));
    root
}

fn result(Claim { winner, reason }: Claim) -> String {
    let how = REASONS.iter().find(|known| known.1 == reason).map_or("", |known| known.0);
    winner.map_or_else(|| "0".to_owned(), |winner| format!("{}+{how}", COLOURS[winner.side()]))
}

fn remarks(annotation: &Annotation) -> String {
    let mark = match annotation.mark {
        "?!" => "DO[]",
        "?" => "BM[1]",
        "??" => "BM[2]",
        _ => "",
    };
    mark.to_owned() + &property("C", &format!("{} {}", percent(annotation.expected), annotation.verdict))
}

/// Nothing, if the value is empty.
fn property(name: &str, value: &str) -> String {
    let escaped = one_line(value).replace('\\', "\\\\").replace(']', "\\]");
    if value.is_empty() { String::new() } else { format!("{name}[{escaped}]") }
}

fn point(cell: Cell, board: Dimensions) -> String {
    [cell.column, board.height - 1 - cell.row].iter().map(|&index| char::from(b'a' + index as u8)).collect()
}
