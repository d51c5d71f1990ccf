//! What must hold of any game's rules and notation, checked along random games.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{position, random_game};
use crate::common::{Dimensions, Game, GivenRules, GridCell, GridRow, MoveCode, Refusal, Start};
use crate::search::perft;

/// Checks `games` random games. `conceivable` lists every move that could be written, legal or not.
pub(crate) fn conforms<G: Game>(start: &G, games: u64, conceivable: &[String]) {
    for (index, game) in (0..games).flat_map(|seed| random_game(start, seed)).enumerate() {
        survives_writing(&game);
        let moves = game.moves();
        assert_eq!(game.count_moves(), moves.len() as u64, "{}", game.write_position());
        match game.ending() {
            Some(ending) => assert!(G::SPEC.endings.contains(&ending.reason)),
            None => {
                assert!(!moves.is_empty(), "{}", game.write_position());
                // A sample, because this is the slow part.
                if index % 7 == 0 {
                    validates_what_it_generates(&game, conceivable);
                    moves.iter().for_each(|&mv| plays_and_takes_back(&game, mv));
                }
            }
        }
    }
    assert_eq!(perft(start, 2), count_slowly(start, 2));
}

/// Every pair of cells on a board and just off it.
pub(crate) fn cell_pairs(board: Dimensions) -> Vec<String> {
    let larger = Dimensions { width: board.width + 1, height: board.height + 1 };
    let cells = || larger.rows_from_top().flatten();
    cells().flat_map(|from| cells().map(move |to| format!("{from}{to}"))).collect()
}

fn rules_of<G: Game>(game: &G) -> serde_json::Map<String, Value> {
    game.rules().into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn written_moves<G: Game>(game: &G) -> BTreeSet<String> {
    game.moves().into_iter().map(|mv| game.write_move(mv)).collect()
}

fn board<G: Game>(game: &G) -> Vec<Vec<String>> {
    game.dimensions().rows_from_top().map(|row| row.map(|cell| game.piece_at(cell)).collect()).collect()
}

/// Reading a position builds it from nothing, so this also compares all incremental state with fresh state.
fn survives_writing<G: Game>(game: &G) {
    let text = game.write_position();
    let read: G = position(rules_of(game).into(), &text);
    assert_eq!(read.write_position(), text);
    assert_eq!(read.hash(), game.hash(), "{text}");
    assert_eq!(read.rules(), game.rules(), "{text}");
    assert_eq!(written_moves(&read), written_moves(game), "{text}");
    assert_eq!(super::result(&read), super::result(game), "{text}");

    let cells = |row: Vec<String>| GridRow::Cells(row.into_iter().map(|cell| Some(GridCell::Text(cell))).collect());
    let rows: Vec<GridRow> = board(game).into_iter().map(cells).collect();
    let rules = GivenRules::read(&rules_of(game), G::SPEC.rules).unwrap();
    if game.ending().is_none() {
        let to_move = game.to_move();
        let from_grid = G::set_up(Start::Grid { rows: &rows, to_move: Some(to_move) }, &rules).unwrap();
        assert_eq!((board(&from_grid), from_grid.to_move()), (board(game), to_move));
    }
}

fn validates_what_it_generates<G: Game>(game: &G, conceivable: &[String]) {
    let mut accepted = BTreeSet::new();
    for text in conceivable {
        match game.read_move(text) {
            Ok(mv) => drop(accepted.insert(game.write_move(mv))),
            Err(Refusal { code, .. }) => assert!(Refusal::COMMON.contains(&code) || G::SPEC.refusals.contains(&code)),
        }
    }
    assert_eq!(accepted, written_moves(game), "{}", game.write_position());
    assert_eq!(accepted.len(), game.moves().len(), "a move is listed twice in {}", game.write_position());
}

fn plays_and_takes_back<G: Game>(game: &G, mv: G::Move) {
    assert!(mv.code() < 1 << 31 && G::Move::from_code(mv.code()) == mv);
    assert_eq!(game.read_move(&game.write_move(mv)), Ok(mv));
    assert!(game.touched(mv).into_iter().all(|cell| game.dimensions().contains(cell)));
    let mut changed = game.clone();
    let undo = changed.play(mv);

    let shifts = game.shifts(mv);
    let is_shifted = |cell| shifts.iter().any(|shift| shift.from == Some(cell) || shift.to == Some(cell));
    for cell in game.dimensions().rows_from_top().flatten().filter(|&cell| !is_shifted(cell)) {
        assert_eq!(changed.piece_at(cell), game.piece_at(cell), "{mv:?} changes {cell} without an effect");
    }
    changed.undo(mv, undo);
    assert_eq!((changed.write_position(), changed.hash()), (game.write_position(), game.hash()));
}

fn count_slowly<G: Game>(game: &G, depth: u32) -> u64 {
    let below = |mv| {
        let mut next = game.clone();
        next.play(mv);
        count_slowly(&next, depth - 1)
    };
    if depth == 0 { 1 } else { game.moves().into_iter().map(below).sum() }
}
