//! A review in a file: a mark, and a comment such as `12.3% blunder - Lets the opponent win. (bestmove)`
//!
//! In PTN the percentage is player 1's, and `, better 55.0% pv a3 b2` follows the verdict. Elsewhere it is the mover's,
//! and the better line is a variation whose only comment is its percentage.

use std::mem;

use super::Style;
use crate::common::Player;
use crate::common::record::{Annotation, Judgement, Tree};

/// The move's mark is the owner's, though the review would give the same.
const AS_MARKED: &str = ", as marked";
const BETTER: &str = ", better ";
const LINE: &str = " pv ";
const EXPLANATION: &str = " - ";
/// It ends our own words, so that no comment of the owner's is taken for a review.
const SIGNATURE: &str = " (bestmove)";

pub(super) fn embed(tree: &mut Tree, id: usize, style: Style) {
    let Some(review) = tree[id].note.review.take() else { return };
    let (mover, note) = (tree[id].player, &mut tree[id].note);
    let percent = |expected| format!("{:.1}%", 100.0 * as_shown(expected, mover, style));
    let mut comment = format!("{} {}", percent(review.expected), review.verdict);
    match judging_part(&note.mark) {
        own if own.is_empty() => note.mark += review.mark(),
        own if own == review.mark() => comment += AS_MARKED,
        _ => {}
    }
    if style == Style::Ptn && !review.best_line.is_empty() {
        comment += &format!("{BETTER}{}{LINE}{}", percent(review.best_expected), review.best_line.join(" "));
    }
    if !review.explanation.is_empty() {
        comment = comment + EXPLANATION + &review.explanation;
    }
    note.comments.push(comment + SIGNATURE);
    if style != Style::Ptn {
        let mut last = tree[id].parent;
        for (index, text) in review.best_line.iter().enumerate() {
            last = tree.branch(last, text, 0);
            // Only SGF writes the player, and its games have two in turn.
            tree[last].player = Player::from_index((mover.index() + index) % 2);
            tree[last].note.comments.extend((index == 0).then(|| percent(review.best_expected)));
        }
    }
}

pub(super) fn extract(tree: &mut Tree, style: Style) {
    let mut is_better_line = vec![false; tree.size()];
    for id in tree.main_line() {
        let mover = tree[id].player;
        let Some(mut review) = take_review(&mut tree[id].note, &|expected| as_shown(expected, mover, style)) else {
            continue;
        };
        let mut variations = tree[tree[id].parent].children[1..].iter().rev().filter(|_| style != Style::Ptn);
        if let Some((first, expected)) = variations.find_map(|&first| Some((first, score_of_line(tree, first)?))) {
            review.best_line = tree.line_from(first).map(|id| tree[id].text.clone()).collect();
            (review.best_expected, is_better_line[first]) = (expected, true);
        }
        tree[id].note.review = Some(Box::new(review));
    }
    tree.prune(|id| is_better_line[id]);
}

/// It is its own inverse.
fn as_shown(expected: f64, mover: Player, style: Style) -> f64 {
    let shown = if style == Style::Ptn && mover != Player::FIRST { 1.0 - expected } else { expected };
    (shown * 1_000.0).round() / 1_000.0
}

/// A mark without Tak's signs for threats.
fn judging_part(mark: &str) -> String {
    mark.matches(['!', '?']).collect()
}

/// The review may be a line among the owner's, since SGF has one comment for a move.
fn take_review(note: &mut Annotation, for_mover: &dyn Fn(f64) -> f64) -> Option<Judgement> {
    let mut found = None;
    for comment in mem::take(&mut note.comments) {
        let owners_part = |line| {
            let signed = str::rsplit_once(line, SIGNATURE);
            let Some((review, rest)) = signed.and_then(|(ours, rest)| Some((read_review(ours, for_mover)?, rest)))
            else {
                return Some(line);
            };
            found = Some(review);
            Some(rest.trim()).filter(|rest| !rest.is_empty())
        };
        note.add_comment(&comment.split('\n').filter_map(owners_part).collect::<Vec<_>>().join("\n"));
    }
    let (review, is_as_marked) = found?;
    if !is_as_marked && judging_part(&note.mark) == review.mark() {
        note.mark.retain(|sign| !matches!(sign, '!' | '?'));
    }
    Some(review)
}

fn read_review(text: &str, for_mover: &dyn Fn(f64) -> f64) -> Option<(Judgement, bool)> {
    let (text, explanation) = text.split_once(EXPLANATION).unwrap_or((text, ""));
    let (text, better) = text.split_once(BETTER).map_or((text, None), |(text, better)| (text, Some(better)));
    let (expected, verdict) = text.trim().split_once(' ')?;
    let plain = verdict.strip_suffix(AS_MARKED);
    let mut review = Judgement::new(plain.unwrap_or(verdict), for_mover(read_percent(expected)?))?;
    if let Some(better) = better {
        let (expected, line) = better.split_once(LINE)?;
        review.best_expected = for_mover(read_percent(expected)?);
        review.best_line = line.split_whitespace().map(str::to_owned).collect();
    }
    Some((Judgement { explanation: explanation.trim().to_owned(), ..review }, plain.is_some()))
}

/// Only one with a decimal, since people write `50%`.
fn read_percent(text: &str) -> Option<f64> {
    let tenths: u16 = text
        .strip_suffix('%')
        .filter(|text| text.rfind('.').is_some_and(|dot| dot + 2 == text.len()))?
        .replacen('.', "", 1)
        .parse()
        .ok()?;
    (tenths <= 1_000).then(|| f64::from(tenths) / 1_000.0)
}

/// The percentage of a variation that has nothing else. With more, the owner has made it their own.
fn score_of_line(tree: &Tree, first: usize) -> Option<f64> {
    let mut noted = tree.line_from(first).map(|id| &tree[id].note).filter(|note| **note != Annotation::default());
    let note = noted.next().filter(|_| noted.next().is_none())?;
    let is_bare = *note == Annotation { comments: note.comments.get(..1)?.to_vec(), ..Annotation::default() };
    read_percent(&note.comments[0]).filter(|_| is_bare && tree.line_from(first).all(|id| tree[id].children.len() <= 1))
}
