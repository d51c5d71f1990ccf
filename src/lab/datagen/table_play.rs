//! Games that tablebases play and score. They are exact, and far cheaper than a search's.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::GameLimits;
use crate::common::{ProvenResult, Rng};
use crate::engine::Session;
use crate::lab::dataset::{SelfPlayGame, Share, SidePosition, Turn, revise};
use crate::lab::endgames::{Endgames, ExactMove, merit};

const MOVES_PER_EXPLORATION: u32 = 8;
/// A win is worth less for each ply that it takes, so that the model shows the way to it.
const DISCOUNT: f32 = 0.99;

pub(super) struct TablePlay<'a> {
    pub endgames: &'a Endgames,
}

impl TablePlay<'_> {
    /// The turns and results of a game from here.
    pub fn play(&self, mut session: Box<dyn Session>, limits: GameLimits<'_>, rng: &mut Rng) -> SelfPlayGame {
        let (mut turns, mut shares) = (Vec::new(), [0.5; 2]);
        while let Some((mover, (best, result))) = session.to_move().zip(self.best_move(session.as_ref(), rng)) {
            revise(&mut shares, mover, share(result));
            if turns.len() >= limits.max_plies {
                break;
            }
            let side = rng.random_bool(limits.side_share).then(|| self.side_position(session.as_ref(), rng)).flatten();
            let is_exploring = rng.random_ratio(1, MOVES_PER_EXPLORATION);
            let mv = is_exploring.then(|| session.legal_moves().choose(rng).copied()).flatten().unwrap_or(best);
            turns.push(Turn { score: Share::new(share(result)), mv: mv.code(), is_exploration: mv != best, side });
            session.play(mv);
        }
        SelfPlayGame { turns, results: shares.map(Share::new).into(), ..SelfPlayGame::default() }
    }

    /// The position after a random move, if the game goes on.
    fn side_position(&self, session: &dyn Session, rng: &mut Rng) -> Option<SidePosition> {
        let (mut next, mv) = (session.fork(), *session.legal_moves().choose(rng)?);
        next.play(mv);
        let (reply, result) = self.best_move(next.as_ref(), rng)?;
        Some(SidePosition { mv: mv.code(), best_reply: reply.code(), score: Share::new(share(result)) })
    }

    /// Any one of the best.
    fn best_move(&self, session: &dyn Session, rng: &mut Rng) -> Option<ExactMove> {
        let mut moves = self.endgames.moves(session)?;
        moves.shuffle(rng);
        moves.into_iter().max_by_key(|&(_, result)| merit(result))
    }
}

fn share(result: ProvenResult) -> f32 {
    let lead = |plies: usize| 0.5 * libm::powf(DISCOUNT, plies as f32);
    match result {
        ProvenResult::Win(plies) => 0.5 + lead(plies),
        ProvenResult::Draw => 0.5,
        ProvenResult::Loss(plies) => 0.5 - lead(plies),
    }
}
