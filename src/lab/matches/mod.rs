//! Engine against engine: the instrument that settles every change to play.

mod adjudication;
mod calibration;
mod entrant;
mod in_process;
pub(crate) mod openings;
mod referee;
mod seating;
mod service;
mod standings;
pub(super) mod statistics;
mod style;

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, bail};
use indicatif::ProgressBar;

pub(crate) use calibration::Calibration;
pub(crate) use entrant::Entrant;
pub(crate) use referee::{Conditions, GameResult, PlayedGame};
pub(crate) use seating::{Pairing, schedule};
pub(crate) use standings::Standings;
pub(crate) use statistics::Sprt;

use openings::Opening;
use referee::Referee;

pub(crate) struct Match<'a> {
    pub entrants: &'a [Entrant],
    pub openings: &'a [Opening],
    pub pairings: &'a [Pairing],
    pub conditions: Conditions,
    /// How many games are played at once.
    pub concurrency: usize,
}

impl Match<'_> {
    /// Plays the games and hands each to `hear`, until it breaks off or `cancelled` is set.
    pub fn play(&self, cancelled: &AtomicBool, mut hear: impl FnMut(PlayedGame) -> ControlFlow<()>) {
        let next = AtomicUsize::new(0);
        let (sender, games) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..self.concurrency.min(self.pairings.len()) {
                let (sender, next) = (sender.clone(), &next);
                scope.spawn(move || {
                    let mut referee = Referee::new(self.entrants, self.conditions, cancelled);
                    while let Some(pairing) = self.pairings.get(next.fetch_add(1, Relaxed))
                        && let Some(game) = referee.play(pairing, &self.openings[pairing.round % self.openings.len()])
                        && sender.send(game).is_ok()
                    {}
                });
            }
            drop(sender);
            if games.into_iter().try_for_each(&mut hear).is_break() {
                cancelled.store(true, Relaxed);
            }
        });
    }

    /// Plays the games of one entrant for each seat, and returns the first one's score. A forfeit is an error.
    pub fn score(&self, progress: &ProgressBar) -> anyhow::Result<f64> {
        let (mut standings, mut forfeit) = (Standings::new(self.entrants, self.entrants.len()), None);
        self.play(&AtomicBool::new(false), |game| {
            if let GameResult::Forfeit(_, fault) = game.result {
                forfeit = Some(fault);
                return ControlFlow::Break(());
            }
            standings.record(&game);
            progress.inc(1);
            ControlFlow::Continue(())
        });
        if let Some(fault) = forfeit {
            bail!("a player of the match {fault}; the same command goes on from here");
        }
        Ok(standings.lead().context("no game of the match was played out")?.score)
    }
}
