//! PTN Ninja's branches. A label such as `3w1/4b2` is the path of names from the main line, and the number of the
//! branch's first move says where it leaves its parent.

use std::collections::HashMap;

use crate::common::record::{Line, Tree};

pub(super) struct Branches {
    /// The first is the main line.
    lines: Vec<Line>,
    by_path: HashMap<String, usize>,
}

/// Whether a branch's name only says where it is, as `3w1` and the older `49-1` do.
pub(crate) fn is_generated(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_digit())
        && name.contains(['w', 'b', 'W', 'B', '-'])
        && name.chars().all(|letter| letter.is_ascii_digit() || "wbWB-".contains(letter))
}

/// Splits a word such as `49-1.49.a1` into an older label, and its move number with what follows.
pub(super) fn split_old_label(word: &str) -> Option<(&str, &str)> {
    let length = word.find(|letter: char| !letter.is_ascii_digit() && !"-./".contains(letter)).unwrap_or(word.len());
    let numbered = word[..length].trim_end_matches(|letter| letter != '.').trim_end_matches('.');
    let label = numbered.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_label = label.starts_with(|letter: char| letter.is_ascii_digit()) && label.ends_with(['.', '/']);
    (is_label && label.len() < numbered.len()).then(|| word.split_at(label.len()))
}

impl Branches {
    pub fn new(tree: &Tree) -> Self {
        let nodes = [Tree::ROOT].into_iter().chain(tree.main_line()).collect();
        Self { lines: vec![Line { parent: 0, nodes }], by_path: HashMap::new() }
    }

    /// Adds the move that follows a label, and returns its branch.
    pub fn begin(&mut self, tree: &mut Tree, label: &str, ply: usize, text: &str, line: usize) -> (usize, usize) {
        let mut names: Vec<&str> = label.split(['/', '.']).map(str::trim).filter(|name| !name.is_empty()).collect();
        let is_old_label = label.ends_with(['.', '/']) && !label.contains(char::is_alphabetic);
        let path = names.join("/");
        // An older label stands before every move number of its branch.
        if let Some(&branch) = self.by_path.get(&path).filter(|&&branch| tree[self.last(branch)].ply + 1 == ply) {
            let id = tree.follow(self.last(branch), text, line);
            self.extend(branch, id);
            return (branch, id);
        }
        let name = names.pop().unwrap_or_default();
        let (parent, name) = match self.by_path.get(&names.join("/")) {
            Some(&parent) => (Some(parent), name),
            // A dot in a name need not be a path's, nor a slash in a sentence.
            None => (
                Some(0).filter(|_| !label.contains('/') || label.trim().contains(' ')),
                if names.is_empty() { name } else { label },
            ),
        };
        let before = parent.and_then(|parent| self.node_at(tree, parent, ply - 1));
        let id = tree.branch(before.unwrap_or(self.last(parent.unwrap_or(0))), text, line);
        tree[id].flaw = before.is_none().then_some("begins a branch to which no move leads");
        tree[id].note.name = if is_generated(name) || is_old_label { String::new() } else { name.to_owned() };
        self.by_path.insert(path, self.lines.len());
        self.lines.push(Line { parent: parent.unwrap_or(0), nodes: vec![id] });
        (self.lines.len() - 1, id)
    }

    pub fn extend(&mut self, branch: usize, id: usize) {
        self.lines[branch].nodes.push(id);
    }

    fn last(&self, branch: usize) -> usize {
        self.lines[branch].nodes.last().copied().unwrap_or(Tree::ROOT)
    }

    /// The node at a ply on the way through a branch.
    fn node_at(&self, tree: &Tree, mut branch: usize, ply: usize) -> Option<usize> {
        while tree[self.lines[branch].nodes[0]].ply > ply {
            branch = self.lines[branch].parent;
        }
        self.lines[branch].at(tree, ply)
    }
}
