//! What is said of one move.

use std::mem;

/// What marks are made of: a judgement, and in Tak a threat or tinuë.
pub(crate) const MARK_SIGNS: [char; 4] = ['!', '?', '\'', '"'];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Annotation {
    pub mark: String,
    /// None is empty, has space at its ends, or holds a control character other than `\n`.
    pub comments: Vec<String>,
    /// A title, as of the variation that the move begins.
    pub name: String,
    /// What the mover had left after it.
    pub clock_ms: Option<u64>,
    pub spent_ms: Option<u64>,
    /// SGF's labels and other properties, as they are written there.
    pub sgf_properties: Vec<String>,
    pub review: Option<Box<Judgement>>,
}

impl Annotation {
    pub fn add_comment(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace(|letter: char| letter.is_control() && letter != '\n', " ");
        self.comments.extend(Some(text.trim()).filter(|text| !text.is_empty()).map(str::to_owned));
    }

    /// Moves here what another says that is not bound to its own move.
    pub fn take_comments(&mut self, other: &mut Self) {
        self.add_comment(&mem::take(&mut other.name));
        for (own, others) in
            [(&mut self.comments, &mut other.comments), (&mut self.sgf_properties, &mut other.sgf_properties)]
        {
            // They may pass through thousands of empty variations.
            if own.is_empty() { mem::swap(own, others) } else { own.append(others) }
        }
    }
}

/// What a review found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    /// One of [`Judgement::VERDICTS`].
    pub verdict: &'static str,
    /// For the player who moves, from 0 to 1.
    pub expected: f64,
    /// What was better, or nothing.
    pub best_line: Vec<String>,
    pub best_expected: f64,
    /// One line, or empty.
    pub explanation: String,
}

impl Judgement {
    /// Each verdict with its mark.
    const VERDICTS: [(&'static str, &'static str); 6] =
        [("forced", ""), ("best", ""), ("good", ""), ("inaccuracy", "?!"), ("mistake", "?"), ("blunder", "??")];

    /// `None` for an unknown verdict.
    pub fn new(verdict: &str, expected: f64) -> Option<Self> {
        let verdict = Self::VERDICTS.iter().find(|known| known.0.eq_ignore_ascii_case(verdict))?.0;
        Some(Self { verdict, expected, best_line: Vec::new(), best_expected: expected, explanation: String::new() })
    }

    /// Empty unless the move is a fault.
    pub fn mark(&self) -> &'static str {
        Self::VERDICTS.iter().find(|known| known.0 == self.verdict).map_or("", |known| known.1)
    }
}
