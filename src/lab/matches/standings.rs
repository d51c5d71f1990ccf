//! The results so far.
//!
//! A forfeit is a loss for the entrant at fault. It is left out of the others' scores, where it would
//! say nothing about their play.

use std::fmt;

use super::referee::GameResult;
use super::statistics::{Estimate, Round, elo, interval};
use super::{Entrant, PlayedGame};
use crate::protocol::Fault;

#[derive(Default)]
struct Tally {
    name: String,
    wins: usize,
    draws: usize,
    losses: usize,
    crashes: usize,
    stalls: usize,
    illegal_moves: usize,
    rounds: Vec<Round>,
}

pub(crate) struct Standings {
    tallies: Vec<Tally>,
    seats: usize,
    games: usize,
    capped: usize,
}

impl Standings {
    pub fn new(entrants: &[Entrant], seats: usize) -> Self {
        let tallies = entrants.iter().map(|entrant| Tally { name: entrant.name.clone(), ..Tally::default() }).collect();
        Self { tallies, seats, games: 0, capped: 0 }
    }

    pub fn record(&mut self, game: &PlayedGame) {
        self.games += 1;
        self.capped += usize::from(game.result == GameResult::MoveCap);
        for (seat, &entrant) in game.pairing.seats.iter().enumerate() {
            let tally = &mut self.tallies[entrant];
            let (count, points) = match &game.result {
                GameResult::Forfeit(culprit, _) if culprit.index() != seat => continue,
                GameResult::Forfeit(_, fault) => {
                    *match fault {
                        Fault::Crash(_) => &mut tally.crashes,
                        Fault::Stall => &mut tally.stalls,
                        Fault::IllegalMove(_) => &mut tally.illegal_moves,
                    } += 1;
                    (&mut tally.losses, 0.0)
                }
                result => match result.winner() {
                    Some(winner) if winner.index() == seat => (&mut tally.wins, 1.0),
                    Some(_) => (&mut tally.losses, 0.0),
                    None => (&mut tally.draws, 1.0 / self.seats as f64),
                },
            };
            *count += 1;
            let round = game.pairing.round;
            tally.rounds.resize(tally.rounds.len().max(round + 1), Round::default());
            tally.rounds[round].points += points;
            tally.rounds[round].games += 1.0;
        }
    }

    /// The first entrant's share of the points.
    pub fn lead(&self) -> Option<Estimate> {
        Estimate::of(&self.tallies[0].rounds)
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.tallies.iter().map(|tally| tally.name.chars().count()).fold("entrant".len(), usize::max);
        writeln!(
            out,
            "{:width$}   won drawn  lost  {:23}  {:20}  crash stall illegal",
            "entrant", "score (95%)", "Elo (95%)"
        )?;
        for Tally { name, wins, draws, losses, crashes, stalls, illegal_moves, rounds } in &self.tallies {
            let (score, rating) = Estimate::of(rounds).map_or(("-".to_owned(), "-".to_owned()), |estimate| {
                let [low, high] = interval(rounds);
                let [score, rating] = [|share, _| share * 100.0, elo]
                    .map(|scale| [estimate.score, low, high].map(|share| scale(share, self.seats)));
                (
                    format!("{:.1}% ({:.1} to {:.1})", score[0], score[1], score[2]),
                    format!("{:+.0} ({:+.0} to {:+.0})", rating[0], rating[1], rating[2]),
                )
            });
            write!(out, "{name:width$} {wins:5} {draws:5} {losses:5}  {score:23}  {rating:20}  ")?;
            writeln!(out, "{crashes:5} {stalls:5} {illegal_moves:7}")?;
        }
        write!(out, "{} games, {} drawn at the move cap", self.games, self.capped)
    }
}
