//! From a tree to the flat lists of the API, and back.

use super::check::Dropped;
use crate::common::record::{Annotation, Judgement, Line, MARK_SIGNS, Tree};
use crate::common::text::{one_line, quote};
use crate::engine::{Assessment, Error, Grade, IllegalMove, Note, Variation};

/// Longer times would not be read back exactly.
const LONGEST_TIME_MS: u64 = 1 << 40;

pub(super) fn variations(tree: &Tree, lines: &[Line]) -> Vec<Variation> {
    let variation = |Line { parent, nodes }: &Line| {
        Variation::new(
            *parent as u32,
            tree[nodes[0]].ply as u32,
            nodes.iter().map(|&id| tree[id].text.clone()).collect(),
        )
    };
    lines[1..].iter().map(variation).collect()
}

pub(super) fn notes(tree: &Tree, lines: &[Line]) -> Vec<Note> {
    let note = |(variation, id): (usize, usize)| {
        let Annotation { mark, comments, name, clock_ms, spent_ms, sgf_properties, .. } = tree[id].note.clone();
        let empty = Note::new(variation as u32, tree[id].ply as u32);
        Some(Note { mark, comments, name, clock_ms, spent_ms, sgf_properties, ..empty }).filter(|note| *note != empty)
    };
    places(lines).filter_map(note).collect()
}

pub(super) fn review(tree: &Tree) -> Vec<Assessment> {
    let assessment = |id: usize| {
        let Judgement { verdict, expected, best_line, best_expected, explanation } = *tree[id].note.review.clone()?;
        let (ply, verdict) = (tree[id].ply as u32, Grade::named(verdict));
        let best_expected = (!best_line.is_empty()).then_some(best_expected);
        Some(Assessment { ply, verdict, expected, best_line, best_expected, explanation })
    };
    tree.main_line().into_iter().filter_map(assessment).collect()
}

pub(super) fn illegal_moves(tree: &Tree, lines: &[Line], dropped: Vec<Dropped>) -> Vec<IllegalMove> {
    let mut variations = vec![0; tree.size()];
    places(lines).for_each(|(variation, id)| variations[id] = variation as u32);
    let illegal_move = |Dropped { after, ply, text, line, message }| IllegalMove {
        variation: variations[after],
        ply: ply as u32,
        mv: text,
        line: (line > 0).then_some(line as u32),
        message,
    };
    let mut moves: Vec<IllegalMove> = dropped.into_iter().map(illegal_move).collect();
    moves.sort_by_key(|illegal| (illegal.variation, illegal.ply, illegal.line));
    moves
}

/// Each node, after the number of its line.
fn places(lines: &[Line]) -> impl Iterator<Item = (usize, usize)> {
    lines.iter().enumerate().flat_map(|(number, line)| line.nodes.iter().map(move |&id| (number, id)))
}

/// Applies each entry of a request's list, and points to the first that has a fault.
fn apply<T>(name: &str, entries: &[T], mut apply: impl FnMut(&T) -> Result<(), String>) -> Result<(), Error> {
    entries.iter().enumerate().try_for_each(|(index, entry)| {
        apply(entry)
            .map_err(|cause| Error::invalid(name, format!("{name}[{index}]: {cause}")).at(&[name, &index.to_string()]))
    })
}

fn plies(tree: &Tree, line: &Line) -> String {
    let first = tree[line.nodes[0]].ply;
    format!("{first} to {}", first + line.nodes.len() - 1)
}

/// Replaces the tree's variations, and returns its lines as the request numbers them.
pub(super) fn set_variations(tree: &mut Tree, variations: &[Variation]) -> Result<Vec<Line>, Error> {
    let mut is_played = vec![false; tree.size()];
    tree.main_line().into_iter().for_each(|id| is_played[id] = true);
    tree.prune(|id| !is_played[id]);
    let mut lines = tree.lines();
    apply("variations", variations, |Variation { parent, ply, moves }| {
        let (number, ply) = (*parent as usize, *ply as usize);
        let parent = lines
            .get(number)
            .ok_or_else(|| format!("parent is {number}; it must be 0 or an earlier variation's number"))?;
        let replaced = parent.at(tree, ply).filter(|_| ply > 0).map(|id| tree[id].parent);
        let before = replaced.or_else(|| parent.at(tree, ply.checked_sub(1)?));
        let before = before.ok_or_else(|| format!("ply is {ply}, but its parent runs from {}", plies(tree, parent)))?;
        let add = |last: &mut usize, text: &String| {
            *last = tree.branch(*last, text, 0);
            Some(*last)
        };
        let nodes: Vec<usize> = moves.iter().scan(before, add).collect();
        nodes.first().ok_or("moves is empty")?;
        lines.push(Line { parent: number, nodes });
        tree.check_size()
    })?;
    Ok(lines)
}

pub(super) fn set_notes(tree: &mut Tree, lines: &[Line], notes: &[Note]) -> Result<(), Error> {
    for id in 0..tree.size() {
        tree[id].note = Annotation { review: tree[id].note.review.take(), ..Annotation::default() };
    }
    apply("notes", notes, |Note { variation, ply, mark, comments, name, clock_ms, spent_ms, sgf_properties }| {
        let no_line = || format!("variation is {variation}, but there are {}", lines.len() - 1);
        let line = lines.get(*variation as usize).ok_or_else(no_line)?;
        let id = line
            .at(tree, *ply as usize)
            .ok_or_else(|| format!("ply is {ply}, but its line runs from {}", plies(tree, line)))?;
        let longest_time = clock_ms.max(spent_ms);
        if !mark.chars().all(|sign| MARK_SIGNS.contains(&sign)) {
            return Err(format!("mark is {}; it must be made of ! ? ' and \"", quote(mark)));
        } else if id == Tree::ROOT && (!mark.is_empty() || longest_time.is_some()) {
            return Err("ply 0 is no move, so it has no mark and no times".to_owned());
        } else if *longest_time > Some(LONGEST_TIME_MS) {
            return Err(format!("a time must be at most {LONGEST_TIME_MS}"));
        }
        // Several entries for one move add up.
        let note = &mut tree[id].note;
        comments.iter().for_each(|comment| note.add_comment(comment));
        note.mark += mark;
        note.name += one_line(name).trim();
        (note.clock_ms, note.spent_ms) = (clock_ms.or(note.clock_ms), spent_ms.or(note.spent_ms));
        note.sgf_properties.extend_from_slice(sgf_properties);
        Ok(())
    })
}

pub(super) fn set_review(tree: &mut Tree, review: &[Assessment]) -> Result<(), Error> {
    let moves = tree.main_line();
    moves.iter().for_each(|&id| tree[id].note.review = None);
    apply("review", review, |entry| {
        let id = moves.get((entry.ply as usize).wrapping_sub(1));
        let &id = id.ok_or_else(|| format!("ply is {}, but the game has {} moves", entry.ply, moves.len()))?;
        if ![Some(entry.expected), entry.best_expected].iter().flatten().all(|score| (0.0..=1.0).contains(score)) {
            return Err("expected and best_expected must be from 0 to 1".to_owned());
        } else if !entry.best_line.is_empty() && entry.best_expected.is_none() {
            return Err("best_line needs best_expected".to_owned());
        }
        tree[id].note.review = judgement(entry.clone());
        Ok(())
    })
}

/// `None` for a move that was not reviewed.
pub(super) fn judgement(entry: Assessment) -> Option<Box<Judgement>> {
    let Assessment { verdict, expected, best_line, best_expected, explanation, .. } = entry;
    let (best_expected, explanation) = (best_expected.unwrap_or(expected), one_line(&explanation).trim().to_owned());
    Some(Box::new(Judgement { best_line, best_expected, explanation, ..Judgement::new(verdict.name(), expected)? }))
}
