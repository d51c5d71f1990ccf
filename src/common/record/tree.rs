//! A game's moves with their variations. Nodes are numbers in one list, so no depth needs recursion.

use std::iter::successors;
use std::ops::{Index, IndexMut};

use super::Annotation;
use crate::common::Player;

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    /// A parent comes before its children.
    nodes: Vec<Node>,
    /// The game's last move.
    end: usize,
}

/// A move, or the root.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub text: String,
    /// Its line in a file, or 0.
    pub line: usize,
    /// Why it is no move, where a reader knows that without the rules.
    pub flaw: Option<&'static str>,
    /// Known once the moves have been checked.
    pub player: Player,
    pub note: Annotation,
    pub parent: usize,
    /// The moves from the start, this one included.
    pub ply: usize,
    /// The first goes on with this line, and the others begin variations.
    pub children: Vec<usize>,
}

/// The game, which begins with the root, or a variation.
pub(crate) struct Line {
    /// The line whose move its first move replaces.
    pub parent: usize,
    pub nodes: Vec<usize>,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::new(String::new(), 0, Self::ROOT, 0)], end: Self::ROOT }
    }
}

impl Node {
    fn new(text: String, line: usize, parent: usize, ply: usize) -> Self {
        let (note, children) = Default::default();
        Self { text, line, flaw: None, player: Player::FIRST, note, parent, ply, children }
    }
}

impl Tree {
    pub const ROOT: usize = 0;
    const MOST_MOVES: usize = 50_000;

    /// The nodes that it has ever had.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn check_size(&self) -> Result<(), String> {
        match self.size() > Self::MOST_MOVES + 1 {
            true => Err(format!("the game and its variations have over {} moves, which is the most", Self::MOST_MOVES)),
            false => Ok(()),
        }
    }

    pub fn end(&self) -> usize {
        self.end
    }

    /// Adds a move to the game.
    pub fn push(&mut self, text: impl Into<String>, line: usize) -> usize {
        self.end = self.follow(self.end, text, line);
        self.end
    }

    /// Adds the next move of `parent`'s line.
    pub fn follow(&mut self, parent: usize, text: impl Into<String>, line: usize) -> usize {
        let id = self.branch(parent, text, line);
        self[parent].children.rotate_right(1);
        id
    }

    /// Adds a move after `parent`, behind those that are there.
    pub fn branch(&mut self, parent: usize, text: impl Into<String>, line: usize) -> usize {
        let id = self.size();
        self.nodes.push(Node::new(text.into(), line, parent, self[parent].ply + 1));
        self[parent].children.push(id);
        id
    }

    /// Drops the game's last move, and keeps its comments.
    pub fn take_back(&mut self) {
        let last = self.end;
        self.end = self[last].parent;
        let (mut note, end) = (std::mem::take(&mut self[last].note), &mut self.nodes[self.end]);
        end.children.retain(|&child| child != last);
        end.note.take_comments(&mut note);
    }

    /// Drops the nodes that `is_dropped` names, with all that follows them.
    pub fn prune(&mut self, is_dropped: impl Fn(usize) -> bool) {
        self.nodes.iter_mut().for_each(|node| node.children.retain(|&child| !is_dropped(child)));
    }

    /// Makes whatever goes on past the game's end a variation that repeats the last move, since no format could tell it
    /// from the game otherwise. That takes a game with a move.
    pub fn close(&mut self) {
        let (end, &Node { parent, ref text, line, player, .. }) = (self.end, &self[self.end]);
        if end == Self::ROOT || self[end].children.is_empty() {
            return;
        }
        // The copy takes the end's place, so that parents still come before their children.
        let copy = self.branch(parent, text.clone(), line);
        (self[copy].player, self[copy].note) = (player, std::mem::take(&mut self[end].note));
        let last = self[parent].children.len() - 1;
        self[parent].children.swap(0, last);
        self.end = copy;
    }

    /// The game's moves.
    pub fn main_line(&self) -> Vec<usize> {
        let mut nodes: Vec<usize> =
            successors(Some(self.end), |&id| Some(self[id].parent)).take(self[self.end].ply).collect();
        nodes.reverse();
        nodes
    }

    /// A node, and the rest of its line.
    pub fn line_from(&self, first: usize) -> impl Iterator<Item = usize> {
        successors(Some(first), |&id| self[id].children.first().copied().filter(|_| id != self.end))
    }

    /// The game, and then each variation in the order of play, followed by its own.
    pub fn lines(&self) -> Vec<Line> {
        let (mut lines, mut waiting) = (Vec::new(), vec![(0, Self::ROOT)]);
        while let Some((parent, first)) = waiting.pop() {
            let nodes: Vec<usize> = self.line_from(first).collect();
            let variations = nodes.iter().flat_map(|&id| self[id].children.iter().skip(1));
            waiting.extend(variations.rev().map(|&child| (lines.len(), child)));
            lines.push(Line { parent, nodes });
        }
        lines
    }

    /// The nodes that have not been dropped.
    pub fn nodes(&self) -> impl Iterator<Item = usize> + use<> {
        self.lines().into_iter().flat_map(|line| line.nodes)
    }

    pub fn has_note(&self, matches: impl Fn(&Annotation) -> bool) -> bool {
        self.nodes().any(|id| matches(&self[id].note))
    }

    /// Whether a move of the game or of a variation is written so.
    pub fn has_move(&self, text: &str) -> bool {
        self.nodes.iter().any(|node| node.text.eq_ignore_ascii_case(text))
    }

    /// The same tree with any number of moves for each move. The last of them gets its note.
    pub fn rewrite(mut self, mut moves_for: impl FnMut(usize, &str) -> Vec<String>) -> Self {
        let (mut tree, mut images) = (Self::default(), vec![Self::ROOT; self.size()]);
        tree[Self::ROOT].note = std::mem::take(&mut self[Self::ROOT].note);
        let mut waiting: Vec<usize> = self[Self::ROOT].children.iter().rev().copied().collect();
        while let Some(id) = waiting.pop() {
            let Node { text, line, note, parent, children, .. } = &mut self.nodes[id];
            let add = |last, text| tree.branch(last, text, *line);
            images[id] = moves_for(id, text).into_iter().fold(images[*parent], add);
            match images[id] == images[*parent] {
                true => tree[images[id]].note.take_comments(note),
                false => tree[images[id]].note = std::mem::take(note),
            }
            waiting.extend(children.iter().rev());
        }
        Self { end: images[self.end], ..tree }
    }
}

impl Line {
    /// Its node at a ply of the game.
    pub fn at(&self, tree: &Tree, ply: usize) -> Option<usize> {
        self.nodes.get(ply.checked_sub(tree[self.nodes[0]].ply)?).copied()
    }
}

impl Index<usize> for Tree {
    type Output = Node;

    fn index(&self, id: usize) -> &Node {
        &self.nodes[id]
    }
}

impl IndexMut<usize> for Tree {
    fn index_mut(&mut self, id: usize) -> &mut Node {
        &mut self.nodes[id]
    }
}
