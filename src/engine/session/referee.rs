//! The rules, for whoever plays a game through: a request's replay, a match or self-play.

use std::sync::Arc;

use super::{AnyMove, GameSession};
use crate::common::{Ending, Meter, Player, Spec};
use crate::search::{self, Playable};

pub(crate) trait Referee {
    fn spec(&self) -> &'static Spec;

    fn players(&self) -> usize;

    fn is_simultaneous(&self) -> bool;

    /// `None` once the game is over.
    fn to_move(&self) -> Option<Player>;

    fn ending(&self) -> Option<&Ending>;

    fn legal_moves(&self) -> Vec<AnyMove>;

    /// The number of move sequences of this length. Repetition and move limits are not considered.
    fn perft(&self, depth: u32) -> u64;

    fn meter(&self) -> Option<&Meter>;

    fn play(&mut self, mv: AnyMove);

    fn count_moves(&self) -> u64 {
        if self.ending().is_some() { 0 } else { self.perft(1) }
    }
}

impl<G: Playable> Referee for GameSession<G> {
    fn spec(&self) -> &'static Spec {
        G::SPEC
    }

    fn players(&self) -> usize {
        self.game.players()
    }

    fn to_move(&self) -> Option<Player> {
        self.ending.is_none().then(|| self.game.to_move())
    }

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn is_simultaneous(&self) -> bool {
        self.game.is_simultaneous()
    }

    fn legal_moves(&self) -> Vec<AnyMove> {
        self.typed_moves().into_iter().map(AnyMove::of).collect()
    }

    fn perft(&self, depth: u32) -> u64 {
        search::perft(&self.game, depth)
    }

    fn meter(&self) -> Option<&Meter> {
        self.game.meter()
    }

    fn play(&mut self, mv: AnyMove) {
        let mv = mv.typed::<G::Move>();
        if self.game.repetition_draws() && !self.game.is_irreversible(mv) {
            self.anchor.get_or_insert_with(|| self.game.clone());
            self.since_anchor.push(mv);
        } else {
            self.anchor = None;
            self.since_anchor.clear();
            self.occurrences.clear();
            self.seen_twice.clear();
        }
        self.game.play(mv);
        let occurrences = self.occurrences.entry(self.game.hash()).or_default();
        *occurrences += 1;
        self.seen_twice.extend((*occurrences == 2).then(|| Arc::new(self.game.clone())));
        self.ending = self.game.ending().or_else(|| (*occurrences == 3).then(|| Ending::draw("repetition")));
    }
}
