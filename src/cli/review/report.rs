//! What `bestmove review` prints for a person.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::common::text::one_line;
use crate::engine::{Grade, History, IllegalMove, Language, Review, ReviewedMove};
use crate::terminal::write_fault;
use crate::text::{say_accuracy, say_summary};

/// Totals are kept for so many names, so that they do not grow with the files.
const MOST_PLAYERS: usize = 1_000;

pub(super) struct Report {
    worst: usize,
    language: Language,
    /// For each name, its games and the sum of their accuracies.
    totals: BTreeMap<String, (u32, f64)>,
}

impl Report {
    pub fn new(worst: usize, language: Language) -> Self {
        Self { worst, language, totals: BTreeMap::new() }
    }

    pub fn write_game(&mut self, out: &mut dyn Write, title: &str, review: &Review) -> io::Result<()> {
        let Some(History { players, assumed_rules, start, illegal_moves, .. }) = &review.state.history else {
            return Ok(());
        };
        writeln!(out, "{}", one_line(title))?;
        for rule in assumed_rules {
            let facts = [("rule", rule.as_str()), ("value", &start.rules[rule].to_string())];
            writeln!(out, "  {}", self.language.say("review-assumed", &facts))?;
        }
        for IllegalMove { ply, message, .. } in illegal_moves {
            let facts = [("ply", &*ply.to_string()), ("cause", &one_line(message))];
            writeln!(out, "  {}", self.language.say("review-illegal", &facts))?;
        }
        let unreviewed = review.moves.iter().filter(|mv| mv.verdict == Grade::Unreviewed).count();
        if unreviewed > 0 {
            writeln!(out, "  {}", self.language.say("review-unreviewed", &[("count", &unreviewed.to_string())]))?;
        }
        for (summary, name) in review.players.iter().zip(players) {
            let Some(accuracy) = summary.accuracy else { continue };
            if !name.is_empty() && (self.totals.len() < MOST_PLAYERS || self.totals.contains_key(name)) {
                let total = self.totals.entry(name.clone()).or_default();
                *total = (total.0 + 1, total.1 + accuracy);
            }
            let unnamed = || self.language.say("play-human", &[("number", &summary.player.to_string())]);
            let name = if name.is_empty() { unnamed() } else { one_line(name) };
            writeln!(out, "  {}", say_summary(&name, summary, self.language).unwrap_or_default())?;
            let mut faults: Vec<&ReviewedMove> =
                review.moves.iter().filter(|mv| mv.player == summary.player && mv.verdict.is_fault()).collect();
            faults.sort_by(|left, right| {
                (right.verdict as u8).cmp(&(left.verdict as u8)).then(right.loss.total_cmp(&left.loss))
            });
            faults.iter().take(self.worst).try_for_each(|mv| write_fault(out, "    ", &name, mv, self.language))?;
        }
        writeln!(out)
    }

    /// The mean accuracy of each player with several games, the highest first.
    pub fn write_totals(self, out: &mut dyn Write) -> io::Result<()> {
        let totals = self.totals.into_iter().filter(|(_, (games, _))| *games > 1);
        let mut means: Vec<_> = totals.map(|(name, (games, sum))| (sum / f64::from(games), games, name)).collect();
        means.sort_by(|left, right| right.0.total_cmp(&left.0));
        means.into_iter().try_for_each(|(mean, games, name)| {
            let name = self.language.say("review-games", &[("name", &one_line(&name)), ("count", &games.to_string())]);
            writeln!(out, "{}", say_accuracy(&name, mean, self.language))
        })
    }
}
