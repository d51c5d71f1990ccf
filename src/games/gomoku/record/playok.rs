//! PlayOK's tagged text.
//!
//! Its games open by swap2. `white` or `black` is a player's choice of colour, and `--` an empty turn beside it. Turns
//! alternate between two seats, and the names, ratings and result go by seat, though the tags call them Black and
//! White. Under the rule `swap2` the seats are the players, and the choices are moves. Otherwise player 1 is black.

use std::collections::HashMap;

use super::rule_names::variant_named;
use super::{played_board, with_rules};
use crate::common::record::comments::{self, Style};
use crate::common::record::tagged::{self, Dialect};
use crate::common::record::{Claim, Format, Record, Source};
use crate::common::text::quote;
use crate::common::{Dimensions, Notation, Player};
use crate::games::gomoku::notation::PASS;
use crate::games::gomoku::rules::OPENING;
use crate::games::gomoku::{Gomoku, SPEC};

pub(super) const FORMAT: Format = Format {
    own_tags: &["GameType", "Black", "White"],
    first_game: |text| tagged::first_game(text, Dialect::Pgn),
    ..Format::new("playok", "PlayOK's text", |text| text.starts_with('['), read)
};

/// The first part of `GameType`. The second is the size of the board.
const GOMOKU: &str = "61";
const EMPTY_TURN: &str = "--";

/// The moves that each turn of the game stands for.
type Moves = Vec<Vec<String>>;

fn read(source: &Source<'_>) -> Result<Record, String> {
    let mut game = tagged::read(source, Dialect::Pgn)?;
    let board = game.take("GameType").map(|kind| read_board(&kind)).transpose()?;
    let main_line = game.tree.main_line();
    let turns: Vec<String> = main_line.iter().map(|&id| game.tree[id].text.to_ascii_lowercase()).collect();
    let (moves, first_seat) = if source.overrides.choice(&OPENING, [false, true]) {
        (read_with_choices(&turns), 0)
    } else {
        read_stones(&turns)
    };

    let by_player = |tags: [&'static str; 2]| [tags[first_seat], tags[1 - first_seat]];
    let players = by_player(["Black", "White"]).map(|tag| game.take_name(tag)).into();
    let ratings = by_player(["BlackElo", "WhiteElo"]).map(|tag| game.take(tag));
    let (mut header, tree) = game.finish(players, SPEC.endings);
    header.tags.extend(
        ["Rating1", "Rating2"].into_iter().zip(ratings).filter_map(|(tag, value)| Some((tag.to_owned(), value?))),
    );
    let player = |seat: Player| Player::from_index(seat.side() ^ first_seat);
    header.result = header.result.map(|claim| Claim { winner: claim.winner.map(player), ..claim });

    let mut moves: HashMap<usize, Vec<String>> = main_line.into_iter().zip(moves).collect();
    let mut tree = tree.rewrite(|id, text| moves.remove(&id).unwrap_or_else(|| moves_of(text)));
    tree.check_size()?;
    comments::extract(&mut tree, Style::Pgn);
    let named = || ["Rule", "Variant", "Game", "Event"].into_iter().find_map(|tag| variant_named(header.tag(tag)?));
    let variant = board.map(|_| "standard").or_else(named);
    let board = board.map(|board| played_board(board, source.overrides));
    Ok(with_rules(Record { tree, header, ..Record::default() }, board, variant, source.overrides))
}

fn read_board(kind: &str) -> Result<Dimensions, String> {
    let mut parts = kind.split(',').map(str::trim);
    let size = parts.next().filter(|&first| first == GOMOKU).and_then(|_| parts.next().unwrap_or("15").parse().ok());
    let fault = || format!("the tag GameType is {}, and PlayOK's Gomoku is {GOMOKU},15", quote(kind));
    size.map(Dimensions::square).ok_or_else(fault)
}

fn is_colour(text: &str) -> bool {
    matches!(text, "black" | "white")
}

fn moves_of(turn: &str) -> Vec<String> {
    Gomoku::split_moves(if turn == EMPTY_TURN { PASS } else { turn }).into_iter().map(str::to_owned).collect()
}

/// The stones alone, and the seat that has black.
fn read_stones(turns: &[String]) -> (Moves, usize) {
    let (mut moves, mut stones, mut black_seat, mut has_just_chosen) = (Moves::new(), 0, 0, false);
    for (turn, text) in turns.iter().enumerate() {
        let may_choose = matches!(stones, 3 | 5) && !has_just_chosen;
        let is_choice = may_choose && is_colour(text);
        let awaits_choice = may_choose && turns.get(turn + 1).is_some_and(|next| is_colour(next));
        if is_choice {
            black_seat = (turn % 2) ^ usize::from(text == "white");
        }
        let is_empty = is_choice || (text == EMPTY_TURN && (has_just_chosen || awaits_choice));
        moves.push(if is_empty { Vec::new() } else { moves_of(text) });
        (stones, has_just_chosen) = (stones + moves[turn].len(), is_choice);
    }
    (moves, black_seat)
}

/// The stones and the choices. PlayOK has no word for placing two more, but just has them.
fn read_with_choices(turns: &[String]) -> Moves {
    let (mut moves, mut count) = (Moves::new(), 0);
    for (turn, text) in turns.iter().enumerate() {
        let is_beside_choice = turns[turn.saturating_sub(1)..].iter().take(3).any(|other| is_colour(other));
        let mut own = if text == EMPTY_TURN && is_beside_choice { Vec::new() } else { moves_of(text) };
        let is_stone =
            |&fourth: &usize| own.get(fourth).is_some_and(|text| text.ends_with(|last: char| last.is_ascii_digit()));
        if let Some(fourth) = 3_usize.checked_sub(count).filter(is_stone) {
            own.insert(fourth, "place_two".to_owned());
        }
        count += own.len();
        moves.push(own);
    }
    moves
}
