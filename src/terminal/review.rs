//! The `review` command: each fault of the game so far, and each player's accuracy.

use std::io::Write;

use anyhow::Result;

use super::TerminalGame;
use crate::engine::{Grade, ReviewRequest};

/// A review gets so many times the time of a hint.
const HINTS_PER_REVIEW: u64 = 5;

impl<W: Write> TerminalGame<W> {
    pub(super) fn review(&mut self) -> Result<()> {
        let time_ms = Some((HINTS_PER_REVIEW * self.thinking.time_ms.unwrap_or(1_000)).min(30_000));
        let review = self.engine.review(&ReviewRequest { time_ms, ..ReviewRequest::new(self.game_so_far()) })?;
        for mv in &review.moves {
            let verdict = match mv.verdict {
                Grade::Inaccuracy => "review-inaccuracy",
                Grade::Mistake => "review-mistake",
                Grade::Blunder => "review-blunder",
                _ => continue,
            };
            let (ply, verdict) = (mv.ply.to_string(), self.language.say(verdict, &[]));
            self.say_of(
                mv.player,
                "review-fault",
                &[("ply", &ply), ("move", &mv.mv), ("verdict", &verdict), ("best", &mv.best.mv)],
            )?;
            mv.explanation.iter().try_for_each(|why| writeln!(self.out, "    {}", why.message))?;
        }
        for (player, accuracy) in review.players.iter().filter_map(|it| Some((it.player, it.accuracy?))) {
            self.say_of(player, "review-accuracy", &[("percent", &format!("{:.0}", 100.0 * accuracy))])?;
        }
        Ok(())
    }
}
