//! Plays one game after another, keeping the time and judging each move.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::adjudication::proven_winner;
use super::openings::Opening;
use super::{Entrant, Pairing};
use crate::common::{Ending, Player, mix};
use crate::protocol::{Contestant, Fault, Turn};
use crate::search::{Allowance, RootScore};

/// How long a move that is limited by nodes may take.
const PATIENCE_FOR_NODES: Duration = Duration::from_secs(60);

/// What holds for every game of a match.
#[derive(Clone, Copy)]
pub(crate) struct Conditions {
    /// What each player starts with.
    pub allowance: Allowance,
    /// How far a player may overstep the time before forfeiting.
    pub margin: Duration,
    /// A game this long is drawn.
    pub max_plies: usize,
    /// A game ends once a search of so many nodes proves who wins it.
    pub nodes_to_adjudicate: Option<u64>,
    pub seed: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum GameResult {
    Ended(Ending),
    MoveCap,
    Forfeit(Player, Fault),
}

impl GameResult {
    pub fn winner(&self) -> Option<Player> {
        if let Self::Ended(ending) = self { ending.winner } else { None }
    }
}

pub(crate) struct PlayedGame {
    pub pairing: Pairing,
    /// The opening's start, and all moves.
    pub record: Opening,
    /// How many of those moves are the opening's.
    pub opening_plies: usize,
    pub result: GameResult,
    /// What players expected along the way.
    pub forecasts: Vec<(Player, RootScore)>,
}

impl PlayedGame {
    /// The game as it is saved. Its `request` can be posted to the service.
    pub fn to_json(&self, entrants: &[Entrant]) -> Value {
        let (start, moves) = (&self.record.start, &self.record.moves);
        let (reason, forfeit) = match &self.result {
            GameResult::Ended(ending) => (ending.reason, Value::Null),
            GameResult::MoveCap => ("move_cap", Value::Null),
            GameResult::Forfeit(player, fault) => {
                ("forfeit", json!({"player": player.number(), "fault": fault.to_string()}))
            }
        };
        json!({
            "round": self.pairing.round + 1,
            "players": self.pairing.seats.iter().map(|&entrant| &entrants[entrant].name).collect::<Vec<_>>(),
            "winner": self.result.winner().map(Player::number),
            "reason": reason,
            "forfeit": forfeit,
            "request": {"game": start.game, "rules": start.rules, "position": start.position, "moves": moves},
        })
    }
}

pub(super) struct Referee<'a> {
    entrants: &'a [Entrant],
    conditions: Conditions,
    cancelled: &'a AtomicBool,
    /// Each entrant's player, started when first needed and kept until it is at fault.
    contestants: Vec<Option<Box<dyn Contestant>>>,
}

impl<'a> Referee<'a> {
    pub fn new(entrants: &'a [Entrant], conditions: Conditions, cancelled: &'a AtomicBool) -> Self {
        Self { entrants, conditions, cancelled, contestants: entrants.iter().map(|_| None).collect() }
    }

    /// `None` if the match is cancelled first.
    pub fn play(&mut self, pairing: &Pairing, opening: &Opening) -> Option<PlayedGame> {
        let (mut record, mut forecasts) = (opening.clone(), Vec::new());
        let result = match self.play_out(pairing, &mut record, &mut forecasts) {
            Ok(result) => result?,
            Err((player, fault)) => {
                self.contestants[pairing.seats[player.index()]] = None;
                GameResult::Forfeit(player, fault)
            }
        };
        Some(PlayedGame { pairing: pairing.clone(), record, opening_plies: opening.moves.len(), result, forecasts })
    }

    fn play_out(
        &mut self,
        pairing: &Pairing,
        record: &mut Opening,
        forecasts: &mut Vec<(Player, RootScore)>,
    ) -> Result<Option<GameResult>, (Player, Fault)> {
        for (seat, &entrant) in pairing.seats.iter().enumerate() {
            let ready = self.contestant(entrant).and_then(|contestant| contestant.new_game(&record.start));
            ready.map_err(|fault| (Player::from_index(seat), fault))?;
        }
        let Conditions { mut allowance, margin, max_plies, nodes_to_adjudicate, seed } = self.conditions;
        let mut clocks = match allowance {
            Allowance::PerMove(time) | Allowance::Clock { left: time, .. } => vec![time; pairing.seats.len()],
            Allowance::Nodes(_) => vec![PATIENCE_FOR_NODES; pairing.seats.len()],
        };
        let mut session = record.session();
        while let Some(player) = session.to_move() {
            if self.cancelled.load(Relaxed) {
                return Ok(None);
            } else if record.moves.len() >= max_plies {
                return Ok(Some(GameResult::MoveCap));
            } else if let Some(winner) =
                nodes_to_adjudicate.and_then(|nodes| proven_winner(session.as_ref(), player, nodes))
                && !self.entrants[pairing.seats[winner.index()]].plays_out
            {
                return Ok(Some(GameResult::Ended(Ending::win(winner, "proof", Vec::new()))));
            }
            let (began, time) = (Instant::now(), clocks[player.index()]);
            if let Allowance::Clock { left, .. } = &mut allowance {
                *left = time;
            }
            let turn = Turn {
                start: &record.start,
                moves: &record.moves,
                session: session.as_ref(),
                allowance,
                clocks: &clocks,
                seed: mix(mix(seed ^ (pairing.round as u64) << 32) ^ record.moves.len() as u64) as u32,
                deadline: began + time + margin,
            };
            let contestant = self.contestant(pairing.seats[player.index()]).map_err(|fault| (player, fault))?;
            let text = contestant.choose(&turn).map_err(|fault| (player, fault))?;
            forecasts.extend(contestant.forecast().map(|score| (player, score)));
            if Instant::now() > turn.deadline {
                return Err((player, Fault::Stall));
            }
            if let Allowance::Clock { increment, .. } = allowance {
                clocks[player.index()] = time.saturating_sub(began.elapsed()) + increment;
            }
            let played = session.play_text(&text).map_err(|refusal| (player, Fault::illegal_move(&text, &refusal)));
            record.moves.push(played?);
        }
        Ok(session.ending().cloned().map(GameResult::Ended))
    }

    fn contestant(&mut self, entrant: usize) -> Result<&mut dyn Contestant, Fault> {
        let slot = &mut self.contestants[entrant];
        let contestant = match slot.take() {
            Some(running) => running,
            None => self.entrants[entrant].start()?,
        };
        Ok(slot.insert(contestant).as_mut())
    }
}
