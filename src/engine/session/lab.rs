//! A game's [`Lab`] hooks, with its type erased.

use super::{AnyMove, GameSession, Referee, Session};
use crate::common::{ProvenResult, Rng};
use crate::games::lab::{Extractor, Lab, endgames};
use crate::network::ModelSpec;
use crate::search::Override;
use crate::tablebase::Tablebases;

pub(crate) trait LabHooks {
    /// Follows the game from here, or says why no model can learn from it.
    fn extractor(&self) -> Result<Box<dyn Extractor>, String>;

    /// The model that a search from here uses.
    fn model_spec(&self) -> Result<&'static ModelSpec, String> {
        Ok(self.extractor()?.spec())
    }

    fn self_play_overrides(&self) -> Vec<Override>;

    fn self_play_start(&self, rng: &mut Rng) -> Box<dyn Session>;

    /// A start and some random moves from it, `plies` or the game's usual number. If `may_vary_start`, a game whose
    /// start is a matter of chance draws a new one.
    fn random_opening(
        &self,
        plies: Option<usize>,
        may_vary_start: bool,
        rng: &mut Rng,
    ) -> (Box<dyn Session>, Vec<AnyMove>);

    fn nodes_to_balance(&self) -> u64;

    fn has_even_territories(&self) -> Option<bool>;

    fn longest_puzzle(&self) -> usize;

    fn is_fight_for_room(&self) -> bool;

    fn is_solvable(&self) -> bool;

    fn has_tables(&self, tables: &Tablebases) -> bool;

    /// See [`endgames::exact_moves`].
    fn exact_moves(&self, tables: &Tablebases) -> Option<Vec<(AnyMove, ProvenResult)>>;

    /// See [`endgames::walk`].
    fn random_endgame(&self, tables: &Tablebases, min_plies: usize, rng: &mut Rng) -> Option<Box<dyn Session>>;
}

impl<G: Lab> LabHooks for GameSession<G> {
    fn extractor(&self) -> Result<Box<dyn Extractor>, String> {
        self.game.extractor().ok_or_else(|| format!("{} has no learned model under these rules", G::SPEC.name))
    }

    fn self_play_overrides(&self) -> Vec<Override> {
        let words = self.game.self_play_tuning().split_whitespace();
        words.map(|word| word.parse().expect("a game names known parameters")).collect()
    }

    fn self_play_start(&self, rng: &mut Rng) -> Box<dyn Session> {
        Box::new(Self::new(self.game.self_play_start(rng)))
    }

    fn random_opening(
        &self,
        plies: Option<usize>,
        may_vary_start: bool,
        rng: &mut Rng,
    ) -> (Box<dyn Session>, Vec<AnyMove>) {
        let start = Self::new(if may_vary_start { self.game.vary_start(rng) } else { self.game.clone() });
        let (mut future, mut moves) = (start.clone(), Vec::new());
        for mv in start.game.random_opening(plies, rng).into_iter().map(AnyMove::of) {
            // The game's own type does not see a repetition.
            if future.ending.is_some() {
                break;
            }
            future.play(mv);
            moves.push(mv);
        }
        (Box::new(start), moves)
    }

    fn nodes_to_balance(&self) -> u64 {
        G::NODES_TO_BALANCE
    }

    fn has_even_territories(&self) -> Option<bool> {
        self.game.has_even_territories()
    }

    fn longest_puzzle(&self) -> usize {
        G::LONGEST_PUZZLE
    }

    fn is_fight_for_room(&self) -> bool {
        G::IS_FIGHT_FOR_ROOM
    }

    fn is_solvable(&self) -> bool {
        G::IS_SOLVABLE
    }

    fn has_tables(&self, tables: &Tablebases) -> bool {
        self.game.solved_by(tables).is_some()
    }

    fn exact_moves(&self, tables: &Tablebases) -> Option<Vec<(AnyMove, ProvenResult)>> {
        let tablebase = self.game.solved_by(tables).filter(|_| self.ending.is_none())?;
        let moves = endgames::exact_moves(&self.game, tablebase.as_ref())?;
        Some(moves.into_iter().map(|(mv, result)| (AnyMove::of(mv), result)).collect())
    }

    fn random_endgame(&self, tables: &Tablebases, min_plies: usize, rng: &mut Rng) -> Option<Box<dyn Session>> {
        let found = endgames::walk(&self.game, self.game.solved_by(tables)?.as_ref(), min_plies, rng)?;
        Some(Box::new(Self::new(found)))
    }
}
