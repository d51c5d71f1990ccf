//! From a game to SGF.

use std::collections::BTreeMap;

use super::parser::parse_property;
use super::{CLOCKS, COLOURS, MARKS, STRUCTURE, header, property};
use crate::common::record::comments::{self, Style};
use crate::common::record::tagged::wrap;
use crate::common::record::{Header, LeftOut, Node, Transcript, Tree};
use crate::common::text::quote;
use crate::common::{Cell, Dimensions, Player};
use crate::games::gomoku::LETTERS;
use crate::games::gomoku::notation::PASS;
use crate::games::gomoku::record::rule_names::variant_named;
use crate::games::gomoku::record::{allows_passing, known_variant, plain_board};

pub(super) fn write(game: &Transcript, left_out: &mut LeftOut) -> Result<String, String> {
    let (board, mut tree) = (plain_board(game)?, game.tree.clone());
    comments::embed(&mut tree, Style::Sgf);
    // Only a pass shows that passing is allowed.
    left_out.add_if(allows_passing(game) && !tree.nodes().any(|id| tree[id].text == PASS), "rules");
    let mut root = root(game, board, left_out);
    root.extend(remarks(&tree[Tree::ROOT], left_out)?);
    root.retain(|property| !property.is_empty());

    // `None` closes a variation.
    let after = |id: usize| {
        let has_variations = tree[id].children.len() > 1;
        let children = tree[id].children.iter().rev();
        children
            .flat_map(move |&child| has_variations.then_some(None).into_iter().chain([Some((child, has_variations))]))
    };
    let (mut words, mut waiting) = (Vec::new(), [None].into_iter().chain(after(Tree::ROOT)).collect::<Vec<_>>());
    while let Some(next) = waiting.pop() {
        let Some((id, opens)) = next else {
            words.push(")".to_owned());
            continue;
        };
        let (node, opening) = (&tree[id], if opens { "(" } else { "" });
        let point = Cell::read(&node.text).map(|(cell, _)| point(cell, board)).unwrap_or_default();
        words.push(format!("{opening};{}[{point}]{}", COLOURS[node.player.side()], remarks(node, left_out)?.concat()));
        waiting.extend(after(id));
    }
    Ok(format!("(;{}{}", wrap(root, ""), wrap(words, "")))
}

fn root(game: &Transcript, board: Dimensions, left_out: &mut LeftOut) -> Vec<String> {
    let Dimensions { width, height } = board;
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    // The file's own name for its rule stays, as long as it means the rule that is played.
    let (variant, mut tags) = (known_variant(game), game.header.tags.clone());
    let means_it = |rule: &str| variant_named(rule) == variant && rule.parse::<i64>().is_err() && !rule.contains('\n');
    let rule = tags.extract_if(.., |tag| tag.0 == "Rule" && means_it(&tag.1)).next().map(|tag| tag.1);
    let mut root =
        vec![format!("FF[4]GM[4]CA[UTF-8]SZ[{size}]"), property("RU", rule.as_deref().or(variant).unwrap_or(""))];
    root.extend(header::write(&Header { tags, ..game.header.clone() }, left_out));
    for player in Player::BOTH {
        let cells = board.rows_from_top().flatten().zip(game.board.iter().flatten());
        let own = cells.filter(|(_, letter)| letter.starts_with(LETTERS[player.index()]));
        let points: String = own.map(|(cell, _)| format!("[{}]", point(cell, board))).collect();
        root.extend((!points.is_empty()).then(|| format!("A{}{points}", COLOURS[player.index()])));
    }
    root.extend(game.position.as_ref().map(|_| property("PL", COLOURS[game.first_player.side()])));
    root
}

/// The properties of a node's note.
fn remarks(Node { note, player, .. }: &Node, left_out: &mut LeftOut) -> Result<Vec<String>, String> {
    let mark = MARKS.iter().find(|known| known.0 == note.mark);
    left_out.add_if(mark.is_none() && !note.mark.is_empty(), "marks");
    let mut properties: Vec<String> = mark.map(|(_, name, value)| format!("{name}[{value}]")).into_iter().collect();
    properties.extend(note.clock_ms.map(|time| property(CLOCKS[player.side()], &comments::seconds(time))));
    properties.extend([property("N", &note.name), property("C", &note.comments.join("\n\n"))]);
    // A node may have each property only once, with any number of values.
    let mut values: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for text in &note.sgf_properties {
        let is_remark = |name: &str| {
            name.bytes().all(|letter| letter.is_ascii_uppercase()) && name != "C" && !STRUCTURE.contains(&name)
        };
        let property = parse_property(text).filter(|property| is_remark(&property.name));
        let property = property.ok_or_else(|| format!("{} as one of a note's sgf_properties", quote(text)))?;
        values.entry(property.name).or_default().extend(property.values);
    }
    properties.extend(values.into_iter().map(|(name, values)| format!("{name}[{}]", values.join("]["))));
    Ok(properties)
}

fn point(cell: Cell, board: Dimensions) -> String {
    [cell.column, board.height - 1 - cell.row].iter().map(|&index| char::from(b'a' + index as u8)).collect()
}
