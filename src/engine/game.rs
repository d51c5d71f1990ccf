//! A game that keeps its position, for callers who play many moves and need no reply to each.

use super::{Error, Language, Outcome, PositionRequest, Session, State, WorkLimit, setup};
use crate::common::Player;
use crate::common::text::quote;
use crate::error_code::ErrorCode;

/// A game in progress. A move costs only its rules, where a request would set the position up and describe it too.
///
/// ```
/// # #[cfg(feature = "quixo")] {
/// use bestmove::{Game, PositionRequest};
///
/// let mut game = Game::new(&PositionRequest::new("quixo"))?;
/// while let Some(mv) = game.legal_moves().first() {
///     game.play(mv)?;
/// }
/// assert!(game.outcome().is_some() && game.play("a1a5").is_err());
/// # }
/// # Ok::<(), bestmove::Error>(())
/// ```
pub struct Game {
    session: Box<dyn Session>,
    language: Language,
}

impl Game {
    /// Starts from the position that a request names.
    ///
    /// # Errors
    /// If the game, its rules, the position or one of the moves is not valid.
    pub fn new(position: &PositionRequest) -> Result<Self, Error> {
        Ok(Self { session: setup::open(position)?, language: position.language })
    }

    /// In the order of a state's `legal_moves`. There are none exactly when the game is over.
    pub fn legal_moves(&self) -> Vec<String> {
        self.session.legal_moves().into_iter().map(|mv| self.session.write(mv)).collect()
    }

    /// Plays a move, in any spelling that the game reads.
    ///
    /// # Errors
    /// If it is not legal, or leads to a renju board whose fouls take too long to judge. The game then stays as it was.
    pub fn play(&mut self, mv: &str) -> Result<(), Error> {
        let mv = self.session.read(mv).map_err(|refusal| {
            let [english, own] =
                [Language::English, self.language].map(|language| language.explain(self.session.spec(), &refusal, mv));
            let detail = format!("move: {} is not legal. {}", quote(mv), english.message);
            Error { reason: Some(Box::new(own)), ..Error::new(ErrorCode::IllegalMove, detail) }.at(&["move"])
        })?;
        // Only rules that meter their work can pass the limit.
        if self.session.meter().is_none() {
            self.session.play(mv);
            return Ok(());
        }
        let mut next = self.session.fork();
        WorkLimit::FULL.play(next.as_mut(), mv)?;
        self.session = next;
        Ok(())
    }

    /// The player to move, from 1, or `None` when the game is over.
    pub fn to_move(&self) -> Option<u8> {
        self.session.to_move().map(Player::number)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.session.ending().map(Outcome::of)
    }

    /// The whole state, whose `resume` names this position in a request.
    pub fn state(&self) -> State {
        self.session.state(true)
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { session: self.session.fork(), language: self.language }
    }
}
