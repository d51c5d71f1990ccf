//! Positions that tablebases hold, drawn by random play so that no engine has a say in them.

use std::path::Path;

use anyhow::{Context, ensure};
use rand::seq::SliceRandom;

use crate::common::ProvenResult;
use crate::engine::{AnyMove, GameSession, Session};
use crate::games::{jungle::Jungle, quixo::Quixo};
use crate::search::{Node, Playable, Rng};
use crate::tablebase::Tablebases;

/// Long enough to fill Quixo's board, and short enough that much of a walk has a few blanks.
const PLIES_PER_WALK: usize = 200;
const MOST_WALKS: usize = 20_000;

/// A move, and its result for the player who makes it.
pub(super) type ExactMove = (AnyMove, ProvenResult);

pub(crate) struct Endgames(Tablebases);

impl Endgames {
    pub fn open(directory: &Path) -> anyhow::Result<Self> {
        Tablebases::open(directory).map(Self).with_context(|| format!("cannot read {}", directory.display()))
    }

    /// A position from `start` on which a move spoils the result, and whose win, or slowest loss after such a move,
    /// takes at least `min_plies`.
    pub(super) fn draw(
        &self,
        start: &dyn Session,
        min_plies: usize,
        rng: &mut Rng,
    ) -> anyhow::Result<Box<dyn Session>> {
        let name = start.spec().name;
        let start = solvable(start).with_context(|| format!("{name} has no tables; use one of: quixo, jungle"))?;
        ensure!(start.has_tables(&self.0), "there are no tables for these rules; bestmove solve writes them");
        let found = (0..MOST_WALKS).find_map(|_| start.walk(&self.0, min_plies, rng));
        found.with_context(|| {
            format!("random play met no position of the tables that takes {min_plies} plies; lower --min-plies")
        })
    }

    /// Every legal move, if the tables hold them all.
    pub(super) fn moves(&self, session: &dyn Session) -> Option<Vec<ExactMove>> {
        solvable(session).filter(|_| session.ending().is_none())?.exact_moves(&self.0)
    }
}

/// Orders results from the quickest loss to the quickest win.
pub(super) fn merit(result: ProvenResult) -> (i8, isize) {
    match result {
        ProvenResult::Win(plies) => (1, -plies.cast_signed()),
        ProvenResult::Draw => (0, 0),
        ProvenResult::Loss(plies) => (-1, plies.cast_signed()),
    }
}

/// A game with tablebases, with its type erased.
trait AnySolvable {
    fn has_tables(&self, tables: &Tablebases) -> bool;

    fn exact_moves(&self, tables: &Tablebases) -> Option<Vec<ExactMove>>;

    fn walk(&self, tables: &Tablebases, min_plies: usize, rng: &mut Rng) -> Option<Box<dyn Session>>;
}

fn solvable(session: &dyn Session) -> Option<&dyn AnySolvable> {
    fn of<G: Playable + Node>(session: &dyn Session) -> Option<&dyn AnySolvable> {
        Some(session.position().downcast_ref::<G>()?)
    }
    of::<Quixo>(session).or(of::<Jungle>(session))
}

impl<G: Playable + Node> AnySolvable for G {
    fn has_tables(&self, tables: &Tablebases) -> bool {
        self.tablebase(tables).is_some()
    }

    fn exact_moves(&self, tables: &Tablebases) -> Option<Vec<ExactMove>> {
        let tablebase = self.tablebase(tables)?;
        let exact = |mv| {
            let result = match tablebase.probe(&after(self, mv))? {
                ProvenResult::Win(plies) => ProvenResult::Loss(plies + 1),
                ProvenResult::Loss(plies) => ProvenResult::Win(plies + 1),
                ProvenResult::Draw => ProvenResult::Draw,
            };
            Some((AnyMove::of(mv), result))
        };
        self.moves().into_iter().map(exact).collect()
    }

    fn walk(&self, tables: &Tablebases, min_plies: usize, rng: &mut Rng) -> Option<Box<dyn Session>> {
        let tablebase = self.tablebase(tables)?;
        let results = |game: &G| game.exact_moves(tables).into_iter().flatten().map(|(_, result)| result);
        let is_wanted = |game: &G| match tablebase.probe(game) {
            Some(ProvenResult::Win(plies)) => {
                plies >= min_plies && results(game).any(|result| !matches!(result, ProvenResult::Win(_)))
            }
            Some(ProvenResult::Draw) => {
                results(game).any(|result| matches!(result, ProvenResult::Loss(plies) if plies >= min_plies))
            }
            Some(ProvenResult::Loss(_)) | None => false,
        };
        let walk = std::iter::successors(Some(self.clone()), |game| random_step(game, rng));
        let found = walk.take(PLIES_PER_WALK).skip(1).find(is_wanted)?;
        Some(Box::new(GameSession::new(found)))
    }
}

/// The position after a random move that does not end the game.
fn random_step<G: Playable>(game: &G, rng: &mut Rng) -> Option<G> {
    let mut moves = game.moves();
    moves.shuffle(rng);
    moves.into_iter().map(|mv| after(game, mv)).find(|next| next.ending().is_none())
}

fn after<G: Playable>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    next.play(mv);
    next
}
