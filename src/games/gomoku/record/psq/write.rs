//! From a game to psq, which holds little more than its moves and their times.

use std::fmt::Write;

use super::{HEADER, NO_NAME, event_of, needs_quotes};
use crate::common::record::{Claim, LeftOut, Transcript};
use crate::common::text::{one_line, trim};
use crate::common::{Cell, Dimensions, Player};
use crate::games::gomoku::record::rule_names::variant_named;
use crate::games::gomoku::record::{allows_passing, known_variant, plain_board};

pub(super) fn write(game: &Transcript, left_out: &mut LeftOut) -> Result<String, String> {
    let Dimensions { width, height } = plain_board(game)?;
    if game.position.is_some() {
        return Err("a start from a position".to_owned());
    } else if allows_passing(game) {
        return Err("allow_pass".to_owned());
    }
    let mut text = format!("{HEADER} {width}x{height}, 0:0, 0\n");
    let nodes = game.tree.main_line().into_iter().map(|id| &game.tree[id]);
    for (node, (cell, _)) in nodes.filter_map(|node| Some((node, Cell::read(&node.text)?))) {
        let _ = writeln!(text, "{},{},{}", cell.column + 1, height - cell.row, node.note.spent_ms.unwrap_or(0));
    }
    for name in Player::BOTH.map(|player| one_line(game.header.name(player))) {
        let _ = match trim(&name) {
            "" => writeln!(text, "{NO_NAME}"),
            name if needs_quotes(name) => writeln!(text, "\"{name}\""),
            name => writeln!(text, "{name}"),
        };
    }
    // The tournament's name gives the rule, so only one that gives the right rule is kept.
    let variant = known_variant(game);
    let is_plain = |event: &&str| event.starts_with(char::is_alphabetic) && !event.contains(char::is_control);
    let event = game.header.tag("Event").filter(is_plain).filter(|event| variant_named(event) == variant);
    note_losses(game, usize::from(event.is_some()), left_out);
    let event = event.map(str::to_owned).or(variant.map(event_of)).unwrap_or_default();
    let winner = game.header.result.map_or(-1, |claim| claim.winner.map_or(0, |winner| winner.number().into()));
    Ok(format!("{text}-1\n{winner},{event}\n"))
}

fn note_losses(game: &Transcript, tags_kept: usize, left_out: &mut LeftOut) {
    let tree = &game.tree;
    left_out.add_if(game.header.tags.len() > tags_kept, "tags");
    left_out.add_if(game.header.result.and_then(Claim::unseen_reason).is_some(), "termination");
    left_out.add_if(tree.lines().len() > 1, "variations");
    left_out.add_if(tree.has_note(|note| !note.comments.is_empty() || !note.name.is_empty()), "comments");
    left_out.add_if(tree.has_note(|note| !note.mark.is_empty()), "marks");
    left_out.add_if(tree.has_note(|note| note.clock_ms.is_some()), "clocks");
    left_out.add_if(tree.has_note(|note| !note.sgf_properties.is_empty()), "sgf_properties");
    left_out.add_if(tree.has_note(|note| note.review.is_some()), "review");
}
