//! From SGF's nodes to a start and a tree of moves. A node without a move adds what it says to a move beside it.

use std::mem;

use super::parser::{Node, Property};
use super::{CLOCKS, COLOURS, MARKS, STRUCTURE, header};
use crate::common::record::{Annotation, Tree, comments};
use crate::common::text::quote;
use crate::common::{Cell, Dimensions, Player, rows};
use crate::games::gomoku::LETTERS;
use crate::games::gomoku::notation::PASS;

const SET_UP: [&str; 3] = ["AB", "AW", "AE"];

pub(super) struct Moves {
    board: Dimensions,
    /// The start's stones, row by row.
    stones: Vec<Option<Player>>,
    first: Option<Player>,
    tree: Tree,
}

/// Where a node's children go on from.
#[derive(Clone, Copy)]
struct Place {
    last_move: usize,
    /// The variation's first move is yet to come, and this node holds what was said before it.
    waiting: Option<usize>,
}

impl Moves {
    /// The start, unless it is the usual one, and the tree. The first `main_length` nodes are the main line.
    pub fn read(nodes: &[Node<'_>], main_length: usize, board: Dimensions) -> Result<(Option<String>, Tree), String> {
        let mut moves =
            Self { board, stones: vec![None; board.width * board.height], first: None, tree: Tree::default() };
        let is_set_up = |property: &Property<'_>| SET_UP.contains(&&*property.name);
        let start = nodes[..main_length].iter().rposition(|node| node.properties.iter().any(is_set_up)).unwrap_or(0);
        let (mut places, mut notes) = (Vec::<Place>::new(), vec![Annotation::default(); nodes.len()]);
        for (id, node) in nodes.iter().enumerate() {
            let (is_main, root) = (id < main_length, Place { last_move: Tree::ROOT, waiting: None });
            let mut place = places.get(node.parent).copied().unwrap_or(root);
            if !is_main && node.parent + 1 != id {
                place.waiting = Some(id);
            }
            for property in node
                .properties
                .iter()
                .filter(|property| is_set_up(property) || is_move(property) || property.name == "PL")
            {
                let step = if !is_main && node.parent < start {
                    Err("leaves the game before its start is set up")
                } else {
                    moves.step(property, place.last_move, is_main)
                };
                let text = match step {
                    Ok(None) => continue,
                    Ok(Some(ref text)) => text.clone(),
                    Err(cause) if is_main => {
                        return Err(format!("line {}: {} {cause}", property.line, quote(&property.written())));
                    }
                    Err(_) => property.written(),
                };
                let tree = &mut moves.tree;
                let added = if is_main {
                    tree.push(text, property.line)
                } else {
                    tree.branch(place.last_move, text, property.line)
                };
                tree[added].flaw = step.err();
                tree[added].player = colour(&property.name);
                tree[added].note = place.waiting.map(|holder| mem::take(&mut notes[holder])).unwrap_or_default();
                place = Place { last_move: added, waiting: None };
            }
            let mover = (place.last_move != Tree::ROOT && place.waiting.is_none())
                .then_some(moves.tree[place.last_move].player);
            let note = match place.waiting {
                Some(holder) => &mut notes[holder],
                None => &mut moves.tree[place.last_move].note,
            };
            let is_remark = |property: &&Property<'_>| {
                !(STRUCTURE.contains(&&*property.name) || is_main && header::holds(property))
            };
            node.properties.iter().filter(is_remark).for_each(|property| annotate(note, property, mover));
            places.push(place);
        }
        // A variation may never come to a move.
        for (note, node) in notes.iter_mut().zip(nodes) {
            moves.tree[places[node.parent].last_move].note.take_comments(note);
        }
        Ok((moves.start(), moves.tree))
    }

    /// Applies a property of the set-up, or returns the move that a property makes after `last_move`.
    fn step(
        &mut self,
        property: &Property<'_>,
        last_move: usize,
        is_main: bool,
    ) -> Result<Option<String>, &'static str> {
        let (Property { name, values, .. }, is_at_start) = (property, is_main && last_move == Tree::ROOT);
        if name == "PL" {
            self.first = if is_at_start { Some(colour(values[0].trim())) } else { self.first };
            return Ok(None);
        } else if !is_move(property) && !is_at_start {
            return Err("changes the board after play has begun");
        } else if !is_move(property) {
            return values
                .iter()
                .try_for_each(|points| self.set_up(points, (name != "AE").then(|| colour(name))))
                .map(|()| None);
        } else if is_at_start {
            self.first = Some(colour(name));
        } else if (self.first_player().index() + self.tree[last_move].ply) % 2 != colour(name).index() {
            return Err("is a second move in a row by one player; a pass is B[] or W[]");
        }
        match (values[0].trim(), self.cell(values[0])) {
            (_, Ok(cell)) if values.len() == 1 => Ok(Some(cell.to_string())),
            ("" | "tt" | "TT", _) => Ok(Some(PASS.to_owned())),
            (_, cell) => Err(cell.err().unwrap_or("names more than one point")),
        }
    }

    /// `points` is one point, or two corners of a rectangle. What stood there is replaced.
    fn set_up(&mut self, points: &str, owner: Option<Player>) -> Result<(), &'static str> {
        let (first, last) = points.split_once(':').unwrap_or((points, points));
        let (first, last) = (self.cell(first)?, self.cell(last)?);
        for row in first.row.min(last.row)..=first.row.max(last.row) {
            self.stones[row * self.board.width..][first.column.min(last.column)..=first.column.max(last.column)]
                .fill(owner);
        }
        Ok(())
    }

    /// Capitals are for boards larger than any here, so they are taken for small letters.
    fn cell(&self, point: &str) -> Result<Cell, &'static str> {
        let [column @ b'a'..=b'z', row @ b'a'..=b'z'] = point.trim().as_bytes().to_ascii_lowercase()[..] else {
            return Err("is not two letters");
        };
        let cell = Cell {
            column: usize::from(column - b'a'),
            row: self.board.height.wrapping_sub(usize::from(row - b'a') + 1),
        };
        if self.board.contains(cell) { Ok(cell) } else { Err("is off the board") }
    }

    fn first_player(&self) -> Player {
        let count = |player| self.stones.iter().filter(|&&owner| owner == Some(player)).count();
        self.first.unwrap_or_else(|| Player::from_index(usize::from(count(Player::FIRST) > count(Player::SECOND))))
    }

    fn start(&self) -> Option<String> {
        let letter = |cell: Cell| self.stones[cell.index(self.board.width)].map(|owner| LETTERS[owner.index()]);
        let (first, has_stones) = (self.first_player(), self.stones.iter().any(Option::is_some));
        (has_stones || first == Player::SECOND)
            .then(|| format!("{} {}", rows::write(self.board, letter), LETTERS[first.index()]))
    }
}

fn is_move(property: &Property<'_>) -> bool {
    COLOURS.contains(&&*property.name)
}

fn colour(text: &str) -> Player {
    if text.ends_with(['W', 'w', '2']) { Player::SECOND } else { Player::FIRST }
}

/// Adds a property to the note of a move by `mover`, or of no move.
fn annotate(note: &mut Annotation, property: &Property<'_>, mover: Option<Player>) {
    let (name, value) = (property.name.as_str(), property.values[0].trim());
    let mut marks = MARKS.iter().rev().filter(|mark| mark.1 == name && mover.is_some() && note.mark.is_empty());
    let mark = marks.find(|mark| mark.2 != "2" || value == "2");
    let clock = comments::read_time(value).filter(|_| mover.is_some_and(|mover| name == CLOCKS[mover.side()]));
    match (name, mark) {
        ("C", _) => note.add_comment(&property.text()),
        ("N", _) if note.name.is_empty() => note.name = property.simple_text(),
        ("N", _) => note.add_comment(&property.text()),
        (_, Some(mark)) => note.mark = mark.0.to_owned(),
        _ if clock.is_some() => note.clock_ms = clock,
        _ if name.contains(|letter: char| letter.is_ascii_digit()) => note.add_comment(&property.written()),
        _ => note.sgf_properties.push(property.written()),
    }
}
