//! What a format has no place for is written in its comments, and taken out of them again when it is read.

mod review;
mod times;

use std::mem;

pub(crate) use times::{read as read_time, seconds};

use super::{Annotation, Tree};
use crate::common::Player;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Pgn,
    /// As PTN Ninja draws them.
    Ptn,
    /// It has properties for clocks and names.
    Sgf,
}

const NAME: &str = "[%name ";

/// Turns times, names and the review into plain comments, marks and variations.
pub(crate) fn embed(tree: &mut Tree, style: Style) {
    for id in tree.nodes() {
        let (clock, note) = (clock_prefix(tree[id].player), &mut tree[id].note);
        if style != Style::Sgf && !note.name.is_empty() {
            note.comments.push(format!("{NAME}{}]", mem::take(&mut note.name)));
        }
        note.comments.extend(note.spent_ms.map(|time| times::command(times::SPENT, time)));
        note.comments.extend(note.clock_ms.and_then(|time| match style {
            Style::Pgn => Some(times::command(times::CLOCK, time)),
            Style::Ptn => Some(clock + &times::write_briefly(time)),
            Style::Sgf => None,
        }));
    }
    tree.main_line().into_iter().for_each(|id| review::embed(tree, id, style));
}

/// The inverse of [`embed`]. For PTN the nodes must have their players.
pub(crate) fn extract(tree: &mut Tree, style: Style) {
    for id in 0..tree.size() {
        let (clock, note) = (clock_prefix(tree[id].player), &mut tree[id].note);
        for comment in mem::take(&mut note.comments) {
            let time = comment.strip_prefix(&clock).and_then(times::read).filter(|_| id != Tree::ROOT);
            let name = comment.strip_prefix(NAME).and_then(|rest| rest.strip_suffix(']'));
            match (time, name) {
                (Some(time), _) if style == Style::Ptn => note.clock_ms = Some(time),
                (_, Some(name)) if style != Style::Sgf && note.name.is_empty() => note.name = name.to_owned(),
                _ => take_commands(note, comment, id != Tree::ROOT),
            }
        }
    }
    review::extract(tree, style);
}

fn take_commands(note: &mut Annotation, mut comment: String, is_move: bool) {
    if is_move {
        note.clock_ms = times::take_command(&mut comment, times::CLOCK).or(note.clock_ms);
        note.spent_ms = times::take_command(&mut comment, times::SPENT).or(note.spent_ms);
    }
    note.add_comment(&comment);
}

fn clock_prefix(player: Player) -> String {
    format!("clock{}:", player.number())
}
