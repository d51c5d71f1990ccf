//! A review in words: its faults, and each player's accuracy and rating.

use std::io::{self, Write};

use anyhow::Result;

use super::TerminalGame;
use crate::engine::{Language, ReviewRequest, ReviewedMove};
use crate::text::say_summary;

/// A review gets so many times the time of a hint.
const HINTS_PER_REVIEW: u64 = 5;

impl<W: Write> TerminalGame<W> {
    pub(super) fn review(&mut self) -> Result<()> {
        let time_ms = Some((HINTS_PER_REVIEW * self.thinking.time_ms.unwrap_or(1_000)).min(30_000));
        let review = self.engine.review(&ReviewRequest { time_ms, ..ReviewRequest::new(self.game_so_far()) })?;
        for mv in review.moves.iter().filter(|mv| mv.verdict.is_fault()) {
            let name = self.label(mv.player);
            write_fault(&mut self.out, "", &name, mv, self.language)?;
        }
        for summary in &review.players {
            let line = say_summary(&self.label(summary.player), summary, self.language);
            line.iter().try_for_each(|line| writeln!(self.out, "{line}"))?;
        }
        Ok(())
    }
}

pub(crate) fn write_fault(
    out: &mut dyn Write,
    indent: &str,
    name: &str,
    mv: &ReviewedMove,
    language: Language,
) -> io::Result<()> {
    let (ply, verdict) = (mv.ply.to_string(), language.say(&format!("review-{}", mv.verdict.name()), &[]));
    let facts = [("name", name), ("ply", &ply), ("move", &mv.mv), ("verdict", &verdict), ("best", &mv.best.mv)];
    writeln!(out, "{indent}{}", language.say("review-fault", &facts))?;
    let explanations = [(&mv.mv, &mv.explanation), (&mv.best.mv, &mv.best.explanation)];
    let mut explained = explanations.into_iter().filter_map(|(name, why)| Some((name, why.as_ref()?)));
    explained.try_for_each(|(name, why)| writeln!(out, "{indent}    {name}: {}", why.message))
}
