//! Chooses the puzzle that a request asks for.

mod reply;
mod sets;

pub use reply::Puzzle;
pub(crate) use sets::{Entry, SETS, Set};

use super::ranges::DIFFICULTY;
use super::{Error, PositionRequest, PuzzleRequest, Query, WorkLimit, open, registry};
use crate::common::text::{quote, trim};
use crate::error_code::ErrorCode;
use crate::scheduling::Control;

impl Query for PuzzleRequest {
    type Reply = Puzzle;

    fn answer(&self, limit: WorkLimit, _: Control<'_>) -> Result<Puzzle, Error> {
        limit.check_analysis()?;
        DIFFICULTY.check(self.difficulty.map(u64::from))?;
        let (set, entry) = match (&self.id, &self.game) {
            (Some(id), _) => find(id)?,
            (None, Some(game)) => self.draw(self.set_of(game)?)?,
            (None, None) => {
                let detail = format!("game is missing; send a puzzle's id, or one of: {}", registry::ids().join(", "));
                return Err(Error::invalid("game", detail));
            }
        };
        Puzzle::of(entry, set.name, &PositionRequest { legal_moves: self.legal_moves, ..set.start() })
    }
}

impl PuzzleRequest {
    /// The game's first set whose rules the request's would not change.
    fn set_of(&self, game: &str) -> Result<&'static Set, Error> {
        let spec = open(&PositionRequest { rules: self.rules.clone(), ..PositionRequest::new(game) })?.spec();
        let rules_of = |start: &PositionRequest| Some(open(start).ok()?.state(false).rules);
        let fits = |set: &&Set| {
            let mut start = set.start();
            start.rules.extend(self.rules.clone().into_iter().filter(|(_, value)| !value.is_null()));
            rules_of(&start) == rules_of(&set.start())
        };
        let sets = || SETS.iter().filter(|set| set.game == spec.id);
        sets().find(fits).ok_or_else(|| {
            let known: Vec<&str> = sets().map(|set| set.rules).collect();
            let detail =
                format!("rules: there are no puzzles under these; {} has them for {}", spec.name, known.join(" and "));
            Error::new(ErrorCode::InvalidRules, detail).at(&["rules"])
        })
    }

    fn draw(&self, set: &'static Set) -> Result<(&'static Set, Entry<'static>), Error> {
        let is_wanted = |entry: &Entry<'_>| self.difficulty.is_none_or(|wanted| entry.difficulty == wanted);
        let entries: Vec<Entry<'static>> = set.entries().filter(is_wanted).collect();
        let index = (place_of(self.seed.unwrap_or_else(rand::random)) as usize).checked_rem(entries.len());
        Ok((set, entries[index.ok_or_else(|| Error::invalid("difficulty", "no puzzle has this difficulty"))?]))
    }
}

/// Seeds in a row give all puzzles before one comes again. So must dates, whose digits jump at a month's end.
fn place_of(seed: u32) -> u32 {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    let is_date = (1_900..3_000).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
    if is_date { (year * 12 + month) * 31 + day } else { seed }
}

fn find(id: &str) -> Result<(&'static Set, Entry<'static>), Error> {
    let wanted = trim(id).to_ascii_lowercase();
    let set = SETS.iter().find(|set| wanted.split('-').next() == Some(set.name));
    let found = set.and_then(|set| Some((set, set.entries().find(|entry| entry.id(set.name) == wanted)?)));
    found.ok_or_else(|| Error::invalid("id", format!("no puzzle has the id {}", quote(id))))
}
