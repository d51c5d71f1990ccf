//! Scores and tables in words.

use unicode_width::UnicodeWidthStr;

use crate::analysis::Fact;
use crate::engine::{Language, Proven, Score};

pub(super) fn say_score(score: Score, language: Language) -> String {
    let plies = score.plies.map(|plies| say_plies(plies, language));
    match (score.proven, plies) {
        (None, _) => format!("{:.1}%", 100.0 * score.expected),
        (Some(Proven::Draw), _) => language.say("score-draw", &[]),
        (Some(Proven::Win), plies) => language.say("score-win", &[("plies", &plies.unwrap_or_default())]),
        (Some(Proven::Loss), Some(plies)) => language.say("score-loss", &[("plies", &plies)]),
        (Some(Proven::Loss), None) => language.say("score-out", &[]),
    }
}

pub(super) fn say_plies(plies: u32, language: Language) -> String {
    language.spell(&Fact::Count("plies", plies as usize))
}

/// Rows under the headings that `columns` name, each column as wide as its widest text.
pub(super) fn table<const N: usize>(
    columns: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    language: Language,
) -> Vec<String> {
    let headings = columns.map(|column| language.say(&format!("column-{column}"), &[]));
    let rows: Vec<[String; N]> = std::iter::once(headings).chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).fold(0, usize::max));
    let pad = |(text, width): (&String, usize)| format!("{text}{:1$}", "", width + 2 - text.width());
    rows.iter().map(|row| row.iter().zip(widths).map(pad).collect()).collect()
}
