//! A game in progress, behind the one dynamic dispatch that a request needs.

mod analyst;
#[cfg(feature = "cli")]
mod lab;
mod notation;
mod referee;
mod searcher;

use std::collections::HashMap;
use std::sync::Arc;

use analyst::Analyst;
pub(super) use analyst::{STEPS_FOR_AN_EXPLANATION, STEPS_FOR_THREATS, Subject};
use notation::SessionNotation;
pub(crate) use referee::Referee;
pub(crate) use searcher::Searcher;

use crate::common::{Ending, MoveCode, Player, Refusal};
use crate::games::Registered;
use crate::search::Playable;

/// A legal move in the session that gave it out, until that session moves on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AnyMove(u32);

impl AnyMove {
    pub fn of(mv: impl MoveCode) -> Self {
        Self(mv.code())
    }

    pub fn from_code(code: u32) -> Self {
        Self(code)
    }

    pub fn code(self) -> u32 {
        self.0
    }

    pub fn typed<M: MoveCode>(self) -> M {
        M::from_code(self.0)
    }
}

/// A position of any game, with as much history as its rules need.
pub(crate) trait Session: Referee + SessionNotation + Searcher + Analyst + Send + Sync {
    /// A copy that plays on by itself.
    fn fork(&self) -> Box<dyn Session>;

    /// A copy of an unfinished game in which it is this player's turn, if the rules can skip the turns before.
    fn with_turn(&self, player: Player) -> Option<Box<dyn Session>>;

    #[cfg(feature = "cli")]
    fn lab(&self) -> &dyn lab::LabHooks;

    /// Plays a move given as text, and returns its canonical spelling.
    fn play_text(&mut self, text: &str) -> Result<String, Refusal> {
        let mv = self.read(text)?;
        let spelling = self.write(mv);
        self.play(mv);
        Ok(spelling)
    }
}

/// The [`Session`] of one game.
#[derive(Clone)]
pub(crate) struct GameSession<G: Playable> {
    game: G,
    ending: Option<Ending>,
    /// The position after the last move that cannot be undone, if there have been moves since.
    anchor: Option<G>,
    since_anchor: Vec<G::Move>,
    /// How often each position since the anchor has occurred.
    occurrences: HashMap<u64, u8>,
    /// The positions whose return would draw.
    seen_twice: Vec<Arc<G>>,
}

impl<G: Playable> GameSession<G> {
    pub fn new(game: G) -> Self {
        let occurrences = HashMap::from([(game.hash(), 1)]);
        Self {
            ending: game.ending(),
            anchor: None,
            since_anchor: Vec::new(),
            occurrences,
            seen_twice: Vec::new(),
            game,
        }
    }

    fn typed_moves(&self) -> Vec<G::Move> {
        if self.ending.is_some() { Vec::new() } else { self.game.moves() }
    }
}

impl<G: Registered> Session for GameSession<G> {
    fn fork(&self) -> Box<dyn Session> {
        Box::new(self.clone())
    }

    fn with_turn(&self, player: Player) -> Option<Box<dyn Session>> {
        let mut game = self.game.clone();
        // No search looks at a move that waits, so any will do for those who choose earlier in the round.
        while game.is_simultaneous() && game.to_move().index() < player.index() && game.ending().is_none() {
            let waiting = game.waiting_moves();
            game.play(game.moves()[0]);
            (game.waiting_moves() > waiting).then_some(())?;
        }
        let game = if game.to_move() == player { game } else { game.with_turn(player)? };
        Some(Box::new(Self { ending: game.ending(), game, ..self.clone() }))
    }

    #[cfg(feature = "cli")]
    fn lab(&self) -> &dyn lab::LabHooks {
        self
    }
}
