//! From a game to PTN. Variations are PTN Ninja's branches, since it reads no parentheses.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use super::{NAME_TAGS, PIECES, RULE_TAGS};
use crate::common::Player;
use crate::common::record::comments::{self, Style};
use crate::common::record::{Claim, Header, LeftOut, Line, Node, Tags, Transcript, Tree, tagged};
use crate::common::text::one_line;
use crate::games::tak::rules::{KOMI, OPENING, USUAL_PIECES};

/// A label repeats those of all the branches around it, so without a bound a file could grow with the square of its
/// moves. This allows about a hundred levels.
const LONGEST_LABEL: usize = 600;

pub(super) fn write(game: &Transcript, left_out: &mut LeftOut) -> Result<String, String> {
    if game.rules["repetition_draw"] == true {
        return Err("repetition_draw".to_owned());
    }
    let result = game.header.result.map(|Claim { winner, reason }| {
        let win = [("road", "R"), ("flats", "F")].iter().find(|known| known.0 == reason).map_or("1", |known| known.1);
        tagged::write_result(winner, 2, win)
    });
    let mut text = String::new();
    for (name, value) in tags(game, result.clone(), left_out).into_iter().filter(|tag| !tag.1.is_empty()) {
        let written = tag_value(&name, &value);
        left_out.add_if(written != value, "punctuation");
        let _ = writeln!(text, "[{name} \"{written}\"]");
    }
    let first_number = game.position.as_ref().and_then(|tps| tps.rsplit(' ').next()?.parse().ok()).unwrap_or(1);
    let number = |node: &Node| first_number + (game.first_player.index() + node.ply - 1) / 2;
    let (mut tree, lines) = (game.tree.clone(), game.tree.lines());
    let labels = take_labels(&mut tree, &lines, &number)?;
    comments::embed(&mut tree, Style::Ptn);
    left_out.add_if(tree.has_note(|note| !note.sgf_properties.is_empty()), "sgf_properties");
    left_out.add_if(tree.has_note(|note| note.comments.iter().any(|text| text.contains(['{', '}']))), "punctuation");

    text.extend(comments_of(&tree[Tree::ROOT]).map(|comment| format!("\n{comment}")));
    text += &moves(&tree, &lines[0].nodes[1..], &number);
    text.extend(result.filter(|_| tree.end() != Tree::ROOT).map(|result| format!(" {result}")));
    for (line, label) in lines.iter().zip(labels).skip(1) {
        let _ = write!(text, "\n\n{{{label}}}{}", moves(&tree, &line.nodes, &number));
    }
    Ok(text + "\n")
}

/// A line of text for each move number.
fn moves(tree: &Tree, nodes: &[usize], number: &dyn Fn(&Node) -> usize) -> String {
    let mut text = String::new();
    for (index, node) in nodes.iter().map(|&id| &tree[id]).enumerate() {
        if node.player == Player::FIRST || index == 0 {
            let _ = write!(text, "\n{}.{}", number(node), if node.player == Player::FIRST { "" } else { " --" });
        }
        let _ = write!(text, " {}{}", node.text, node.note.mark);
        text.extend(comments_of(node).map(|comment| format!(" {comment}")));
    }
    text
}

fn comments_of(node: &Node) -> impl Iterator<Item = String> {
    node.note.comments.iter().map(|text| format!("{{{}}}", without_braces(text)))
}

/// Each line's label. A variation's name is taken for it where a label can hold that.
fn take_labels(tree: &mut Tree, lines: &[Line], number: &dyn Fn(&Node) -> usize) -> Result<Vec<String>, String> {
    let (mut labels, mut named, mut counts) = (vec![String::new()], HashSet::new(), HashMap::new());
    for line in &lines[1..] {
        let first = &mut tree[line.nodes[0]];
        let name = &first.note.name;
        let fits = (1..=LONGEST_LABEL / 10).contains(&name.len())
            && !name.contains(['{', '}', '/', '.'])
            && !tagged::is_generated_label(name);
        let name = if fits && named.insert((line.parent, name.clone())) {
            std::mem::take(&mut first.note.name)
        } else {
            let count: &mut usize = counts.entry((line.parent, first.ply)).or_default();
            *count += 1;
            format!("{}{}{count}", number(first), ["w", "b"][first.player.index()])
        };
        labels.push(if line.parent == 0 { name } else { format!("{}/{name}", labels[line.parent]) });
        if labels[labels.len() - 1].len() > LONGEST_LABEL {
            return Err("variations that are nested so deeply".to_owned());
        }
    }
    Ok(labels)
}

fn tags(game: &Transcript, result: Option<String>, left_out: &mut LeftOut) -> Tags {
    let mut tags = tagged::other_tags(&game.header, &[&RULE_TAGS[..], &NAME_TAGS, &["Result"]].concat(), left_out);
    let mut add = |name: &str, value: String| tags.push((name.to_owned(), value));
    NAME_TAGS.iter().zip(Player::BOTH).for_each(|(tag, player)| add(tag, game.header.name(player).to_owned()));
    add("Size", game.board.len().to_string());
    add("Komi", game.rules[KOMI.name].to_string());
    let (stones, capstones) = USUAL_PIECES[game.board.len() - 3];
    for ((tag, common, own), usual) in PIECES.iter().zip([stones, capstones]) {
        match (&game.rules[common.name], game.rules.get(own[1].name)) {
            (first, Some(second)) => [(1, first), (2, second)]
                .iter()
                .for_each(|(number, count)| add(&format!("{tag}{number}"), count.to_string())),
            (both, None) if both != usual => add(tag, both.to_string()),
            _ => {}
        }
    }
    let opening = game.rules[OPENING.name].as_str().filter(|&name| name != "swap").unwrap_or_default();
    add("Opening", opening.replace("no_", "no-").replace('_', " "));
    add("TPS", game.position.clone().unwrap_or_default());
    add("Result", result.unwrap_or_default());
    add(Header::TERMINATION, tagged::termination(&game.header).unwrap_or_default().to_owned());
    tags
}

fn without_braces(text: &str) -> String {
    text.replace('{', "(").replace('}', ")")
}

/// PTN has no escapes. PTN Ninja takes no braces in a name, and skips a tag that it does not know up to the first `]`.
fn tag_value(name: &str, value: &str) -> String {
    let value = without_braces(&one_line(value)).replace('"', "''");
    if ["Player1", "Player2", "Event", "Site"].contains(&name) {
        value
    } else {
        value.replace('[', "(").replace(']', ")")
    }
}
