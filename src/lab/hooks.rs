//! Reaches a session's hooks for matches and training. A game that is not listed here opens with random moves, and
//! cannot be trained.

use rand::seq::IndexedRandom;

use crate::engine::{AnyMove, GameSession, Referee, Session, State};
use crate::games::gomoku::{Gomoku, Swap2};
use crate::games::lab::{Openings, Trainable, USUAL_NODES_TO_BALANCE};
use crate::games::{jungle::Jungle, quixo::Quixo, tak::Tak, tron::Tron};
use crate::search::learned::{GameFeatures, ModelSpec};
use crate::search::{Playable, Rng};

const USUAL_OPENING_PLIES: usize = 6;

/// What the search would see along these moves, which a fork has given out one after another.
pub(super) fn features(session: &dyn Referee, moves: &[AnyMove], wants_policy: bool) -> Result<GameFeatures, String> {
    fn of<G: Trainable>(session: &dyn Referee, moves: &[AnyMove], wants_policy: bool) -> Option<GameFeatures> {
        let game: &G = session.position().downcast_ref()?;
        Some(game.features(&moves.iter().map(|mv| mv.typed()).collect::<Vec<_>>(), wants_policy))
    }
    let games = [of::<Quixo>, of::<Jungle>, of::<Tak>, of::<Gomoku>, of::<Tron>];
    let features = games.iter().find_map(|of| of(session, moves, wants_policy));
    features.ok_or_else(|| format!("{} has no learned model under these rules", session.spec().name))
}

pub(super) fn model_spec(session: &dyn Referee) -> Result<&'static ModelSpec, String> {
    Ok(features(session, &[], false)?.spec)
}

/// [`Openings`] with the game's type erased.
trait AnyOpenings {
    fn draw(&self, plies: Option<usize>, may_vary_start: bool, rng: &mut Rng) -> (Box<dyn Session>, Vec<AnyMove>);

    fn nodes_to_balance(&self) -> u64;

    fn territories_are_even(&self) -> Option<bool>;
}

impl<G: Openings + Playable> AnyOpenings for G {
    fn draw(&self, plies: Option<usize>, may_vary_start: bool, rng: &mut Rng) -> (Box<dyn Session>, Vec<AnyMove>) {
        let start = if may_vary_start { self.vary_start(rng) } else { self.clone() };
        let moves = start.random_opening(plies, rng).into_iter().map(AnyMove::of).collect();
        (Box::new(GameSession::new(start)), moves)
    }

    fn nodes_to_balance(&self) -> u64 {
        G::NODES_TO_BALANCE
    }

    fn territories_are_even(&self) -> Option<bool> {
        self.has_even_territories()
    }
}

fn openings(session: &dyn Referee) -> Option<&dyn AnyOpenings> {
    fn of<G: Openings + Playable>(session: &dyn Referee) -> Option<&dyn AnyOpenings> {
        Some(session.position().downcast_ref::<G>()?)
    }
    of::<Tak>(session).or(of::<Gomoku>(session)).or(of::<Swap2>(session)).or(of::<Tron>(session))
}

/// A start and some random moves from it, `plies` or the game's usual number. If `may_vary_start`, a game whose start
/// is a matter of chance draws a new one.
pub(super) fn random_opening(
    origin: &dyn Session,
    plies: Option<usize>,
    may_vary_start: bool,
    rng: &mut Rng,
) -> (State, Vec<String>) {
    let (start, moves) = match openings(origin) {
        Some(game) => game.draw(plies, may_vary_start, rng),
        None => {
            let mut future = origin.fork();
            let play = |_| future.legal_moves().choose(rng).copied().inspect(|&mv| future.play(mv));
            (origin.fork(), (0..plies.unwrap_or(USUAL_OPENING_PLIES)).map_while(play).collect())
        }
    };
    (start.state(false), start.write_line(&moves))
}

pub(super) fn nodes_to_balance(session: &dyn Referee) -> u64 {
    openings(session).map_or(USUAL_NODES_TO_BALANCE, AnyOpenings::nodes_to_balance)
}

pub(super) fn has_even_territories(session: &dyn Referee) -> Option<bool> {
    openings(session)?.territories_are_even()
}
