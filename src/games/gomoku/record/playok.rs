//! PlayOK's tagged text, and bare lists of moves, which are the same without the tags.
//!
//! Its games open by swap2. `white` or `black` is a player's choice of colour, and `--` an empty turn beside it. Turns
//! alternate between two seats, and the names, ratings and result go by seat, though the tags call them Black and
//! White. Under the rule `swap2` the seats are the players, and the choices are moves. Otherwise player 1 is black.

use super::{PASS, record_on};
use crate::common::record::tagged::{self, Dialect};
use crate::common::record::{Claim, Format, Header, Record, Source, Word};
use crate::common::text::{quote, split_move_number};
use crate::common::{Cell, Dimensions, Notation, Player};
use crate::games::gomoku::rules::OPENING;
use crate::games::gomoku::{Gomoku, SPEC};

pub(in crate::games::gomoku) const FORMAT: Format =
    Format { id: "playok", name: "PlayOK's text", fits: |text| text.starts_with('['), read, write: None };
pub(in crate::games::gomoku) const MOVE_LIST: Format =
    Format { id: "moves", name: "a list of moves", fits: starts_with_a_move, read, write: None };

/// The first part of `GameType`. The second is the size of the board.
const GOMOKU: &str = "61";

fn starts_with_a_move(text: &str) -> bool {
    let mut words = text
        .split(|letter: char| letter.is_whitespace() || ",;".contains(letter))
        .map(|word| split_move_number(word).1);
    let first = words.find(|word| !word.is_empty()).unwrap_or_default().to_ascii_lowercase();
    let is_cell = |text: &str| Cell::read(text).is_some_and(|(cell, rest)| rest.is_empty() && cell.column < 26);
    Gomoku::split_moves(first.trim_end_matches(['!', '?'])).first().is_some_and(|text| is_cell(text))
}

fn read(source: &Source<'_>) -> Result<Record, String> {
    let mut game = source.pick(tagged::read(source.text, Dialect::Pgn)?)?;
    let mut record = match game.take("GameType") {
        None => Record::default(),
        Some(kind) => {
            let mut parts = kind.split(',').map(str::trim);
            let size =
                parts.next().filter(|&first| first == GOMOKU).and_then(|_| parts.next().unwrap_or("15").parse().ok());
            let size = size
                .ok_or_else(|| format!("the tag GameType is {}, and PlayOK's Gomoku is {GOMOKU},15", quote(&kind)))?;
            record_on(Dimensions::square(size), Some("standard"), source.overrides).0
        }
    };
    let first_seat = if source.overrides.choice(&OPENING, [false, true]) {
        record.moves = read_with_choices(&game.moves);
        0
    } else {
        read_turns(&game.moves, &mut record.moves)
    };
    let by_player = |tags: [&'static str; 2]| [tags[first_seat], tags[1 - first_seat]];
    let players = by_player(["Black", "White"]).map(|tag| game.take(tag).unwrap_or_default()).into();
    for (tag, name) in by_player(["BlackElo", "WhiteElo"]).into_iter().zip(["Rating1", "Rating2"]) {
        let rating = game.take(tag);
        game.tags.extend(rating.map(|rating| (name.to_owned(), rating)));
    }
    let player = |seat: Player| Player::from_index(seat.side() ^ first_seat);
    let result = game.take_result(SPEC.endings).map(|claim| Claim { winner: claim.winner.map(player), ..claim });
    Ok(Record { header: Header { players, tags: game.tags, result }, ..record })
}

fn is_colour(text: &str) -> bool {
    ["black", "white"].iter().any(|colour| colour.eq_ignore_ascii_case(text))
}

/// Collects the stones, and returns the seat that has black.
fn read_turns(turns: &[Word], stones: &mut Vec<Word>) -> usize {
    let (mut black_seat, mut has_just_chosen) = (0, false);
    for (turn, Word { text, line }) in turns.iter().enumerate() {
        let (text, seat) = (text.to_ascii_lowercase(), turn % 2);
        let may_choose = matches!(stones.len(), 3 | 5) && !has_just_chosen;
        let is_choice = may_choose && is_colour(&text);
        let awaits_choice = may_choose && turns.get(turn + 1).is_some_and(|next| is_colour(&next.text));
        match text.as_str() {
            colour if is_choice => black_seat = seat ^ usize::from(colour == "white"),
            "--" if has_just_chosen || awaits_choice => {}
            "--" => stones.push(Word { text: PASS.to_owned(), line: *line }),
            cells => stones
                .extend(Gomoku::split_moves(cells).into_iter().map(|cell| Word { text: cell.to_owned(), line: *line })),
        }
        has_just_chosen = is_choice;
    }
    black_seat
}

/// The stones and the choices. PlayOK has no word for placing two more, but just has them.
fn read_with_choices(turns: &[Word]) -> Vec<Word> {
    let mut moves: Vec<Word> = Vec::new();
    for (turn, Word { text, line }) in turns.iter().enumerate() {
        let is_beside_choice = turns[turn.saturating_sub(1)..].iter().take(3).any(|other| is_colour(&other.text));
        let texts = match text.as_str() {
            "--" if is_beside_choice => Vec::new(),
            "--" => vec![PASS],
            cells => Gomoku::split_moves(cells),
        };
        for text in texts {
            if moves.len() == 3 && text.ends_with(|last: char| last.is_ascii_digit()) {
                moves.push(Word { text: "place_two".to_owned(), line: *line });
            }
            moves.push(Word { text: text.to_owned(), line: *line });
        }
    }
    moves
}
