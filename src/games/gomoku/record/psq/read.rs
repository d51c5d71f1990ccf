//! From psq to a record.

use super::{NO_NAME, event_of, needs_quotes, read_size};
use crate::common::record::{Claim, Header, Record, Source, Tree};
use crate::common::text::{quote, trim};
use crate::common::{Cell, Player};
use crate::games::gomoku::record::rule_names::variant_named;
use crate::games::gomoku::record::{played_board, with_rules};

/// The levels that the judge writes for its players. We write those of people.
const LEVELS_OF_THE_JUDGE: &str = "11:11";

/// A line that is not blank, and its number.
type Line<'a> = (&'a str, usize);

pub(super) fn read(source: &Source<'_>) -> Result<Record, String> {
    let lines = source.text.lines().map(trim).zip(source.first_line..);
    let lines: Vec<Line<'_>> = lines.filter(|line| !line.0.is_empty()).collect();
    let (first_line, number) = lines[0];
    let board = read_size(first_line).ok_or_else(|| {
        format!("line {number}: {} gives no size, as Piskvorky 20x20, 11:11, 0 does", quote(first_line))
    })?;
    let moves: Vec<[i64; 3]> = lines[1..].iter().map_while(|line| read_move(line.0)).collect();
    let footer = Footer::read(&lines[1 + moves.len()..])?;

    let (board, mut tree) = (played_board(board, source.overrides), Tree::default());
    for (&[x, y, time], &(text, line)) in moves.iter().zip(&lines[1..]) {
        let cell = Cell { column: (x as usize).wrapping_sub(1), row: board.height.wrapping_sub(y as usize) };
        if !board.contains(cell) {
            return Err(format!("line {line}: move {}, {}, is off the board", tree.size(), quote(text)));
        }
        let id = tree.push(cell.to_string(), line);
        tree[id].note.spent_ms = (time > 0).then_some(time as u64);
        tree.check_size()?;
    }
    let mut header = Header { players: footer.names.map(read_name).into(), ..Header::default() };
    if footer.winner.is_none() && first_line.rsplit(',').next().map(str::trim) == Some("1") {
        header.players.reverse();
    }
    // Files that we saved before they had times have the judge's levels too.
    let is_program = |name: &&str| [".zip", ".exe"].iter().any(|ending| name.to_lowercase().ends_with(ending));
    let is_from_the_judge = first_line.contains(LEVELS_OF_THE_JUDGE)
        && (moves.iter().any(|&[.., time]| time > 0) || footer.names.iter().all(is_program));
    // The judge does not say how long the opening was. But its winner has moved last, since the other lost by that move
    // or by making none.
    let winner = |number: usize| Player::from_index(if is_from_the_judge { (moves.len() + 1) % 2 } else { number - 1 });
    header.result = footer.winner.map(|number| Claim::for_no_reason((number > 0).then(|| winner(number))));
    let variant = variant_named(footer.event);
    if !footer.event.is_empty() && variant.is_none_or(|variant| footer.event != event_of(variant)) {
        header.tags.push(("Event".to_owned(), footer.event.to_owned()));
    }
    let record = Record { tree, header, forfeits: &["occupied", "forbidden"], ..Record::default() };
    Ok(with_rules(record, Some(board), variant, source.overrides))
}

fn read_name(line: &str) -> String {
    let quoted = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|name| needs_quotes(name));
    quoted.unwrap_or(if line == NO_NAME { "" } else { line }).to_owned()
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
    /// 1 or 2, or 0 for a draw.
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
