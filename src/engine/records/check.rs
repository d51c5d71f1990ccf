//! Plays through a tree, to spell its moves canonically and drop those that are not legal.

use std::mem;

use crate::common::Player;
use crate::common::record::Tree;
use crate::common::text::{quote, shorten};
use crate::engine::{Error, Language, Session, WorkLimit};

/// A move that was dropped.
pub(in crate::engine) struct Dropped {
    /// The node that it, or its better line, came after.
    pub after: usize,
    pub ply: usize,
    pub text: String,
    pub line: usize,
    pub message: String,
}

impl Dropped {
    pub fn of(tree: &Tree, id: usize, message: String) -> Self {
        let node = &tree[id];
        Self { after: node.parent, ply: node.ply, text: shorten(&node.text), line: node.line, message }
    }
}

pub(super) struct Checker {
    limit: WorkLimit,
    spent: u64,
    language: Language,
    pub dropped: Vec<Dropped>,
}

impl Checker {
    pub fn new(limit: WorkLimit, language: Language) -> Self {
        Self { limit, spent: 0, language, dropped: Vec::new() }
    }

    pub fn check(&mut self, tree: &mut Tree, start: Box<dyn Session>) -> Result<(), Error> {
        self.limit.check_moves(tree.size())?;
        // A node's largest subtree comes last and takes its session, so that few sessions are kept at any time.
        let (mut sizes, mut is_illegal) = (vec![1_usize; tree.size()], vec![false; tree.size()]);
        (1..tree.size()).rev().for_each(|id| sizes[tree[id].parent] += sizes[id]);
        let children = |tree: &Tree, id: usize| {
            let mut children = tree[id].children.clone();
            children.sort_by_key(|&child| usize::MAX - sizes[child]);
            children
        };
        let mut frames = vec![(start, children(tree, Tree::ROOT))];
        while let Some((mut session, mut waiting)) = frames.pop() {
            let Some(id) = waiting.pop() else { continue };
            if !waiting.is_empty() {
                frames.push((session.fork(), waiting));
            }
            self.check_better_line(tree, id, session.as_ref())?;
            let (node, player) = (&tree[id], session.to_move());
            let played = match node.flaw {
                Some(flaw) => Err(format!("{} {flaw}.", quote(&node.text))),
                None => self.play(session.as_mut(), &node.text)?,
            };
            match played {
                Ok(text) => {
                    (tree[id].player, tree[id].text) = (player.unwrap_or(Player::FIRST), text);
                    frames.push((session, children(tree, id)));
                }
                Err(message) => {
                    is_illegal[id] = true;
                    self.dropped.push(Dropped::of(tree, id, message));
                }
            }
        }
        // A game without moves has none for a variation to replace.
        for &id in tree[Tree::ROOT].children.iter().filter(|&&id| tree.end() == Tree::ROOT && !is_illegal[id]) {
            self.dropped.push(Dropped::of(tree, id, "A variation needs a game with a move.".to_owned()));
        }
        let has_moves = tree.end() != Tree::ROOT;
        tree.prune(|id| is_illegal[id] || !has_moves);
        tree.close();
        Ok(())
    }

    /// Cuts the better line of a node's review at its first illegal move. `before` is the position before the node.
    fn check_better_line(&mut self, tree: &mut Tree, id: usize, before: &dyn Session) -> Result<(), Error> {
        let node = &mut tree[id];
        let Some(review) = node.note.review.as_mut().filter(|review| !review.best_line.is_empty()) else {
            return Ok(());
        };
        let mut session = before.fork();
        for (text, ply) in mem::take(&mut review.best_line).into_iter().zip(node.ply..) {
            match self.play(session.as_mut(), &text)? {
                Ok(text) => review.best_line.push(text),
                Err(message) => {
                    self.dropped.push(Dropped {
                        after: node.parent,
                        ply,
                        text: shorten(&text),
                        line: node.line,
                        message,
                    });
                    break;
                }
            }
        }
        Ok(())
    }

    /// The move's canonical spelling, or why it is not legal. It is an error to run out of work.
    fn play(&mut self, session: &mut dyn Session, text: &str) -> Result<Result<String, String>, Error> {
        let played = self.limit.share(&mut self.spent, session, |session| session.play_text(text))?;
        Ok(played.map_err(|refusal| self.language.explain(session.spec(), &refusal, text).message))
    }
}
