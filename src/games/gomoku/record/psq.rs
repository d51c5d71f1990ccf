//! Piskvork's psq files: a header, a line for each move, and a footer.
//!
//! The footer has up to two names, and an error code. Gomocup's judge adds a line such as `2,Renju`, with the winner
//! and the tournament. There the first name, and the number 1, belong to whoever moved first after the opening.

use std::fmt::Write;

use super::{plain_board, record_on, variant_named};
use crate::common::record::{Claim, Format, Record, Source, Transcript, Word};
use crate::common::text::{one_line, quote, trim};
use crate::common::{Cell, Dimensions, Player};
use crate::games::gomoku::rules::VARIANT;

pub(in crate::games::gomoku) const FORMAT: Format =
    Format { id: "psq", name: "psq", fits: is_header, read, write: Some(write) };

const HEADER: &str = "Piskvorky";
const NO_NAME: &str = "?";

/// A line that is not blank, and its number.
type Line<'a> = (&'a str, usize);

fn is_header(text: &str) -> bool {
    text.get(..HEADER.len()).is_some_and(|word| word.eq_ignore_ascii_case(HEADER))
}

fn read(source: &Source<'_>) -> Result<Record, String> {
    let lines: Vec<Line<'_>> = source.text.lines().map(trim).zip(1..).filter(|line| !line.0.is_empty()).collect();
    let lines = source.pick(lines.chunk_by(|_, next| !(is_header(next.0) && read_size(next.0).is_some())).collect())?;
    let (header, number) = lines[0];
    let board = read_size(header)
        .ok_or_else(|| format!("line {number}: {} gives no size, as Piskvorky 20x20, 11:11, 0 does", quote(header)))?;
    let moves: Vec<[i64; 3]> = lines[1..].iter().map_while(|line| read_move(line.0)).collect();
    let footer = Footer::read(&lines[1 + moves.len()..])?;

    let (mut record, board) = record_on(board, variant_named(footer.event), source.overrides);
    for (&[x, y, _], &(text, line)) in moves.iter().zip(&lines[1..]) {
        let cell = Cell { column: (x as usize).wrapping_sub(1), row: board.height.wrapping_sub(y as usize) };
        if !board.contains(cell) {
            return Err(format!("line {line}: move {}, {}, is off the board", record.moves.len() + 1, quote(text)));
        }
        record.moves.push(Word { text: cell.to_string(), line });
    }
    let first_named = match footer.winner {
        None => Player::from_index(usize::from(header.ends_with(", 1"))),
        Some(winner) => first_after_opening(&moves, winner),
    };
    let in_order = |player: Player| footer.names[usize::from(player != first_named)].trim_matches('"');
    record.header.players =
        Player::BOTH.map(in_order).map(|name| if name == NO_NAME { "" } else { name }.to_owned()).into();
    let winner = |number| [None, Some(first_named), Some(first_named.opponent())][number];
    record.header.result = footer.winner.map(winner).map(Claim::for_no_reason);
    if !footer.event.is_empty() && variant_named(footer.event).is_none_or(|variant| footer.event != event_of(variant)) {
        record.header.tags.push(("Event".to_owned(), footer.event.to_owned()));
    }
    Ok(Record { is_refereed: true, ..record })
}

/// The file does not say how long the opening is. Its moves have no time, but an engine's may have none too. So where
/// someone won, it is surer that they moved last: the other lost by that move, or by making none.
fn first_after_opening(moves: &[[i64; 3]], winner: usize) -> Player {
    match moves.iter().position(|&[.., time]| time > 0) {
        None => Player::FIRST,
        Some(opening) if winner == 0 => Player::from_index(opening % 2),
        Some(_) => Player::from_index((moves.len() + winner) % 2),
    }
}

/// Finds `20x20` in a header.
fn read_size(header: &str) -> Option<Dimensions> {
    header.split([' ', '\t', ',']).find_map(|word| {
        let (width, height) = word.split_once(['x', 'X'])?;
        Some(Dimensions { width: width.parse::<u16>().ok()?.into(), height: height.parse::<u16>().ok()?.into() })
    })
}

/// The column, the row from the top, and the milliseconds, which may be left out.
fn read_move(line: &str) -> Option<[i64; 3]> {
    match line.splitn(4, ',').map(|number| number.trim().parse().ok()).collect::<Option<Vec<i64>>>()?[..] {
        [x, y] => Some([x, y, 0]),
        [x, y, time] => Some([x, y, time]),
        _ => None,
    }
}

#[derive(Default)]
struct Footer<'a> {
    names: [&'a str; 2],
    /// 1 or 2 by the order of the names, or 0 for a draw.
    winner: Option<usize>,
    event: &'a str,
}

impl<'a> Footer<'a> {
    fn read(lines: &[Line<'a>]) -> Result<Self, String> {
        let (mut footer, mut rest) = (Self::default(), lines);
        let is_code = |line: &Line<'_>| line.0.parse::<i64>().is_ok();
        if let [first, second, after @ ..] = rest
            && ![first, second].into_iter().any(|line| is_code(line) || looks_like_a_move(line.0))
        {
            (footer.names, rest) = ([first.0, second.0], after);
        } else if let [(only, _), after @ ..] = rest
            && only.starts_with(char::is_alphabetic)
        {
            (footer.names[0], rest) = (only, after);
        }
        if rest.first().is_some_and(is_code) {
            rest = &rest[1..];
        }
        if let [(line, _), after @ ..] = rest
            && let Some((winner @ ("-1" | "0" | "1" | "2"), event)) = line.split_once(',')
            && rest.len() < lines.len()
            && read_move(line).is_none()
        {
            (footer.winner, footer.event, rest) = (winner.parse().ok(), event.trim(), after);
        }
        // Moves after a line that is none show that this line is damaged.
        let has_more_moves = rest.iter().any(|line| read_move(line.0).is_some());
        match if has_more_moves { lines.first() } else { rest.first() } {
            Some((text, line)) => {
                Err(format!("line {line}: {} is neither a move such as 8,8,0 nor part of the footer", quote(text)))
            }
            None => Ok(footer),
        }
    }
}

fn looks_like_a_move(line: &str) -> bool {
    line.split_once(',').is_some_and(|(first, _)| first.trim().parse::<i64>().is_ok())
}

fn event_of(variant: &str) -> String {
    variant[..1].to_uppercase() + &variant[1..]
}

fn write(game: &Transcript) -> Result<String, String> {
    let Dimensions { width, height } = plain_board(game)?;
    if game.position.is_some() {
        return Err("a start from a position".to_owned());
    }
    let mut text = format!("{HEADER} {width}x{height}, 11:11, 0\n");
    for (cell, _) in game.moves.iter().filter_map(|ply| Cell::read(&ply.text)) {
        let _ = writeln!(text, "{},{},0", cell.column + 1, height - cell.row);
    }
    for name in Player::BOTH.map(|player| one_line(game.header.name(player))) {
        let _ = match trim(&name) {
            "" => writeln!(text, "{NO_NAME}"),
            // Without the quotes it might pass for a move, a code or another game.
            name if is_header(name) || !name.starts_with(char::is_alphabetic) => writeln!(text, "\"{name}\""),
            name => writeln!(text, "{name}"),
        };
    }
    let winner = game.header.result.map_or(-1, |claim| claim.winner.map_or(0, |winner| winner.number().into()));
    Ok(format!("{text}-1\n{winner},{}\n", event_of(game.rules[VARIANT.name].as_str().unwrap_or_default())))
}
