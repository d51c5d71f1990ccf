//! A bare list of moves, and the links of gomocalc, which end in one.

use super::{playok, with_rules};
use crate::common::record::{Format, Record, Source, Tree, link};
use crate::common::text::{split_move_number, trim};
use crate::common::{Cell, Notation};
use crate::games::gomoku::Gomoku;

/// It is PlayOK's text without the tags.
pub(super) const FORMAT: Format =
    Format { id: "moves", name: "a list of moves", fits: starts_with_a_move, own_tags: &[], ..playok::FORMAT };
pub(super) const LINK: Format = Format {
    first_game: link::first_game,
    ..Format::new("link", "a link to gomocalc", |text| path(text).is_some(), read_link)
};

fn starts_with_a_move(text: &str) -> bool {
    let mut words = text
        .split(|letter: char| letter.is_whitespace() || ",;{(".contains(letter))
        .map(|word| split_move_number(word).1);
    let first = words.find(|word| !word.is_empty()).unwrap_or_default().to_ascii_lowercase();
    let is_cell = |text: &str| Cell::read(text).is_some_and(|(cell, rest)| rest.is_empty() && cell.column < 26);
    Gomoku::split_moves(first.trim_end_matches(['!', '?'])).first().is_some_and(|text| is_cell(text))
}

fn path(text: &str) -> Option<&str> {
    link::path_on("gomocalc.com", text)
}

fn read_link(source: &Source<'_>) -> Result<Record, String> {
    let path = path(trim(source.text)).unwrap_or_default();
    // Sites on which a link is shared add a query, before the `#` or after it.
    let moves =
        path.rsplit('#').next().unwrap_or(path).trim_start_matches('/').split(['?', '&']).next().unwrap_or(path);
    if !starts_with_a_move(moves) {
        return Err("the link holds no moves, and nothing is fetched; one that does ends like #/h8i9".to_owned());
    }
    let mut tree = Tree::default();
    Gomoku::split_moves(moves.trim_end_matches('/')).into_iter().for_each(|text| _ = tree.push(text, 1));
    let hint =
        Some("The link gives no size or rule, so it was read as freestyle on 15x15. If that is wrong, send rules.");
    Ok(Record { hint, ..with_rules(Record { tree, ..Record::default() }, None, None, source.overrides) })
}
