//! The positions of `bestmove bench`. They come from self-play, and neither side is near a forced win in them.

/// Positions under one set of rules, and how deep they are searched.
pub(crate) struct Suite {
    /// The game's own name is for its default rules.
    pub name: &'static str,
    pub game: &'static str,
    /// The `rules` object, as JSON.
    pub rules: &'static str,
    /// One on each line.
    pub positions: &'static str,
    pub depth: u32,
    pub quick_depth: u32,
}

macro_rules! suite {
    ($name:literal, $game:literal, $rules:literal, $depth:literal, $quick_depth:literal) => {
        Suite {
            name: $name,
            game: $game,
            rules: $rules,
            positions: include_str!(concat!("positions/", $name, ".txt")),
            depth: $depth,
            quick_depth: $quick_depth,
        }
    };
}

pub(crate) const SUITES: &[Suite] = &[
    suite!("quixo", "quixo", "{}", 12, 7),
    suite!("jungle", "jungle", "{}", 14, 8),
    suite!("tak", "tak", "{}", 10, 6),
    suite!("gomoku", "gomoku", "{}", 14, 8),
    suite!("tron", "tron", "{}", 14, 7),
    suite!("tak6", "tak", r#"{"komi":2}"#, 10, 6),
    suite!("renju", "gomoku", r#"{"variant":"renju"}"#, 15, 8),
    suite!("gomoku3", "gomoku", r#"{"players":3,"win_length":4}"#, 8, 4),
    suite!("tron-simultaneous", "tron", r#"{"simultaneous":true}"#, 16, 8),
    suite!("tron3", "tron", "{}", 15, 6),
];

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn default_rules_have_twenty_different_positions() {
        for suite in SUITES.iter().filter(|suite| suite.name == suite.game) {
            assert!(suite.positions.lines().collect::<HashSet<_>>().len() >= 20, "{}", suite.name);
        }
    }
}
