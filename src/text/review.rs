//! A review as a table of its moves, and each player's accuracy and rating.

use super::View;
use super::table::{say_score, table};
use crate::engine::{Grade, Language, PlayerSummary, Review, ReviewedMove};

pub(super) fn lines(review: &Review, view: &View<'_>) -> Vec<String> {
    let language = view.language;
    let row = |mv: &ReviewedMove| {
        let (is_fault, is_reviewed) = (mv.verdict.is_fault(), mv.verdict != Grade::Unreviewed);
        let why = mv.explanation.as_ref().filter(|_| is_fault);
        [
            mv.ply.to_string(),
            mv.player.to_string(),
            mv.mv.clone(),
            if is_reviewed { say_score(mv.score, language) } else { String::new() },
            language.say(&format!("verdict-{}", mv.verdict.name()), &[]),
            if is_fault { mv.best.mv.clone() } else { String::new() },
            why.map(|why| why.message.clone()).unwrap_or_default(),
        ]
    };
    let columns = ["ply", "player", "move", "score", "verdict", "better", "why"];
    let mut lines = table(columns, review.moves.iter().map(row), language);
    lines.push(String::new());
    lines.extend(review.players.iter().filter_map(|it| say_summary(&view.label(it.player), it, language)));
    lines
}

/// `None` for a player of whom nothing was reviewed.
pub(crate) fn say_summary(name: &str, summary: &PlayerSummary, language: Language) -> Option<String> {
    let accuracy = say_accuracy(name, summary.accuracy?, language);
    let rated =
        |rating: u32| language.say("review-rating", &[("accuracy", &accuracy), ("rating", &rating.to_string())]);
    Some(summary.rating.map_or_else(|| accuracy.clone(), rated))
}

pub(crate) fn say_accuracy(name: &str, accuracy: f64, language: Language) -> String {
    language.say("review-accuracy", &[("name", name), ("percent", &format!("{:.0}", 100.0 * accuracy))])
}
