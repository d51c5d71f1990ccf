//! Builds a tree from moves, comments, parentheses and labels, in the order in which they are read.

use std::collections::HashMap;
use std::{iter, mem};

use super::branches::Branches;
use crate::common::record::{Annotation, Tree};

/// A variation's number may put it so many plies before the move that it follows.
const FURTHEST_BACK: usize = 64;

#[derive(Default)]
pub(super) struct Movetext {
    pub tree: Tree,
    cursor: Cursor,
    /// Where each open parenthesis left off.
    outer: Vec<Cursor>,
    /// From the first label on.
    branches: Option<Branches>,
    /// A label, and comments, that wait for their variation's first move.
    label: Option<String>,
    waiting: Annotation,
    /// The next move's place, if a number has just given it: twice the number, and one more for the second player.
    pub slot: Option<usize>,
    /// The same for the game's first move.
    first_slot: usize,
    /// That of each move whose number is known, by its node.
    slots: HashMap<usize, usize>,
}

#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The last move, or in a variation without moves, the one that it replaces.
    node: usize,
    line: LineKind,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LineKind {
    #[default]
    Main,
    Branch(usize),
    NewVariation,
    Variation,
}

impl Movetext {
    pub fn has_moves(&self) -> bool {
        self.tree.size() > 1
    }

    pub fn is_in_parentheses(&self) -> bool {
        !self.outer.is_empty()
    }

    pub fn is_past_a_label(&self) -> bool {
        self.branches.is_some()
    }

    pub fn is_on_main_line(&self) -> bool {
        !self.is_in_parentheses() && !self.is_past_a_label()
    }

    /// The note of the last move, or of the next one where a variation has none yet.
    pub fn note(&mut self) -> &mut Annotation {
        match self.label.is_some() || self.cursor.line == LineKind::NewVariation {
            true => &mut self.waiting,
            false => &mut self.tree[self.cursor.node].note,
        }
    }

    pub fn open(&mut self) {
        self.outer.push(self.cursor);
        self.cursor.line = LineKind::NewVariation;
    }

    pub fn close(&mut self) -> Result<(), String> {
        self.cursor = self.outer.pop().ok_or(") closes nothing")?;
        let mut waiting = mem::take(&mut self.waiting);
        self.note().take_comments(&mut waiting);
        Ok(())
    }

    pub fn begin_branch(&mut self, label: &str) {
        self.branches.get_or_insert_with(|| Branches::new(&self.tree));
        self.label = Some(label.to_owned());
    }

    /// `second_begins` says that the game's first move is the second player's, however it is numbered.
    pub fn add_move(&mut self, text: &str, line: usize, second_begins: impl Fn() -> bool) {
        let (slot, Cursor { node, line: kind }) = (self.slot.take(), self.cursor);
        if !self.has_moves() {
            self.first_slot = slot.unwrap_or(2) | usize::from(second_begins());
        }
        let (tree, ply) = (&mut self.tree, slot.map(|slot| slot.saturating_sub(self.first_slot) + 1));
        let (kind, node) = match (self.label.take().zip(self.branches.as_mut()), kind) {
            (Some((label, branches)), _) => {
                let (branch, id) = branches.begin(tree, &label, ply.unwrap_or(1), text, line);
                (LineKind::Branch(branch), id)
            }
            (_, LineKind::Main) => (kind, tree.push(text, line)),
            (_, LineKind::NewVariation) => {
                // People also write what might have come next, or instead of an earlier move. Its number shows that.
                let mut earlier = iter::successors(Some(node), |&id| Some(tree[id].parent)).take(FURTHEST_BACK);
                let replaced = earlier.find(|&id| slot.is_some() && self.slots.get(&id) == slot.as_ref());
                let goes_on = ply == Some(tree[node].ply + 1) && replaced.is_none();
                let parent = if goes_on { node } else { tree[replaced.unwrap_or(node)].parent };
                (LineKind::Variation, tree.branch(parent, text, line))
            }
            (_, LineKind::Variation) => (kind, tree.follow(node, text, line)),
            (_, LineKind::Branch(branch)) => {
                let id = tree.follow(node, text, line);
                self.branches.iter_mut().for_each(|branches| branches.extend(branch, id));
                (kind, id)
            }
        };
        // The move after a numbered one has that number too.
        let implied =
            self.slots.get(&self.tree[node].parent).filter(|&&before| before % 2 == 0).map(|before| before + 1);
        self.slots.extend(slot.or(implied).map(|slot| (node, slot)));
        self.cursor = Cursor { node, line: kind };
        self.tree[node].note.take_comments(&mut self.waiting);
    }

    pub fn finish(mut self) -> Tree {
        self.tree[self.cursor.node].note.take_comments(&mut self.waiting);
        self.tree
    }
}
