//! Games that tablebases play and score. They are exact, and far cheaper than a search's.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::record::{Aside, Record, revise};
use crate::common::ProvenResult;
use crate::engine::{self, PositionRequest, Session};
use crate::lab::endgames::{Endgames, ExactMove, merit};
use crate::lab::matches::openings::Opening;
use crate::search::Rng;

const MOVES_PER_DETOUR: u32 = 8;
/// A win is worth less for each ply that it takes, so that the model shows the way to it.
const DISCOUNT: f32 = 0.99;

pub(super) struct TablePlay<'a> {
    pub endgames: &'a Endgames,
    /// How deep a problem each game starts with.
    pub min_plies: usize,
    pub max_plies: usize,
    pub has_asides: bool,
}

impl TablePlay<'_> {
    pub fn opening(&self, start: &PositionRequest, rng: &mut Rng) -> anyhow::Result<Opening> {
        let endgame = self.endgames.draw(engine::open(start)?.as_ref(), self.min_plies, rng)?;
        Ok(Opening { start: endgame.state(false), moves: Vec::new() })
    }

    pub fn play(&self, start: &PositionRequest, rng: &mut Rng) -> anyhow::Result<Record> {
        let opening = self.opening(start, rng)?;
        let (mut session, mut record, mut shares) = (opening.session(), Record::new(opening), [0.5; 2]);
        while let Some((mover, (best, result))) = session.to_move().zip(self.best_move(session.as_ref(), rng)) {
            revise(&mut shares, mover, share(result));
            if record.moves.len() >= self.max_plies {
                break;
            }
            if self.has_asides {
                record.asides.extend(self.aside(session.as_ref(), record.moves.len(), rng));
            }
            let detour = rng.random_ratio(1, MOVES_PER_DETOUR).then(|| session.legal_moves().choose(rng).copied());
            let mv = detour.flatten().unwrap_or(best);
            record.detours.extend((mv != best).then_some(record.expected.len()));
            record.moves.push(session.write(mv));
            record.expected.push(Record::share(share(result)));
            session.play(mv);
        }
        Ok(Record { outcomes: shares.map(Record::share).into(), ..record })
    }

    /// The position after a random move, if the game goes on.
    fn aside(&self, session: &dyn Session, after: usize, rng: &mut Rng) -> Option<Aside> {
        let (mut next, mv) = (session.fork(), *session.legal_moves().choose(rng)?);
        next.play(mv);
        let (reply, result) = self.best_move(next.as_ref(), rng)?;
        Some(Aside { after, moves: [session.write(mv), next.write(reply)], expected: Record::share(share(result)) })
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
