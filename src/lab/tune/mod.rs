//! Tunes the search's parameters by games between two nearby sets of them.

mod spsa;

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::Context;
use indicatif::ProgressBar;
use rand::SeedableRng;

use super::files;
use super::matches::openings::Opening;
use super::matches::{Conditions, Entrant, Match, Pairing, schedule};
use crate::common::{Rng, mix};
use crate::search::Override;
pub(crate) use spsa::Dimension;
use spsa::{Progress, Spsa};

pub(crate) struct Tuner<'a> {
    pub dimensions: &'a [Dimension],
    pub openings: &'a [Opening],
    pub seats: usize,
    pub conditions: Conditions,
    /// In all, with those that the file has.
    pub rounds: usize,
    pub concurrency: usize,
    /// Holds the progress, and is written after each round.
    pub file: &'a Path,
}

impl Tuner<'_> {
    /// Plays the rounds that are left, and returns the tuned values.
    pub fn run(&self, bar: &ProgressBar) -> anyhow::Result<Vec<Override>> {
        let parse = |bytes: Vec<u8>| serde_json::from_slice(&bytes);
        let saved = files::read(self.file)?.map(parse).transpose();
        let progress: Progress =
            saved.with_context(|| format!("{} is not a tuning's file", self.file.display()))?.unwrap_or_default();
        bar.set_position(progress.rounds as u64);
        let (next, has_failed) = (AtomicUsize::new(progress.rounds), AtomicBool::new(false));
        let spsa = Mutex::new(Spsa { dimensions: self.dimensions, rounds: self.rounds, progress });
        let work = || loop {
            let round = next.fetch_add(1, Relaxed);
            if round >= self.rounds || has_failed.load(Relaxed) {
                return anyhow::Ok(());
            }
            self.round(&spsa, round).inspect_err(|_| has_failed.store(true, Relaxed))?;
            bar.inc(1);
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..self.concurrency.min(self.rounds)).map(|_| scope.spawn(work)).collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("a round catches its searches' panics"))
        })?;
        Ok(spsa.into_inner().unwrap_or_else(PoisonError::into_inner).values())
    }

    fn round(&self, spsa: &Mutex<Spsa<'_>>, round: usize) -> anyhow::Result<()> {
        let lock = || spsa.lock().unwrap_or_else(PoisonError::into_inner);
        let Self { openings, seats, conditions, .. } = *self;
        let (direction, entrants) = {
            let spsa = lock();
            let direction = spsa.direction(&mut Rng::seed_from_u64(mix(conditions.seed) ^ round as u64));
            let entrant = |name, sign| Entrant::in_process(name, spsa.perturbed(&direction, sign), None);
            let mut entrants = vec![entrant("along", 1.0)];
            entrants.resize(seats, entrant("against", -1.0));
            (direction, entrants)
        };
        let pairings: Vec<_> =
            schedule(seats, seats, seats).into_iter().map(|pairing| Pairing { round, ..pairing }).collect();
        let contest = Match { entrants: &entrants, openings, pairings: &pairings, conditions, concurrency: 1 };
        let score = contest.score(&ProgressBar::hidden())?;
        let mut spsa = lock();
        spsa.learn(&direction, 2.0 * (score * seats as f64 - 1.0));
        files::replace(self.file, &serde_json::to_vec_pretty(&spsa.progress)?)
    }
}
