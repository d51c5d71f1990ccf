//! The answers that need no move to be made.

use super::numbers::Numbers;
use super::query::Query;
use super::{Attack, NEAR, Solver};
use crate::common::ProvenResult;
use crate::search::{Node, Threat};

impl<N: Node> Solver<'_, '_, N> {
    /// What the rules, a tablebase or the bound on plies say of a position.
    #[inline(always)]
    pub(super) fn judge(&self, query: Query) -> Option<Numbers> {
        let (Query { attack, plies, .. }, is_attacking) = (query, self.is_attacking());
        if N::REPEATS
            && let Some(repeated) = self.repetition(query)
        {
            return Some(repeated);
        }
        let for_attacker = |result: ProvenResult| if is_attacking { result } else { result.reversed() };
        match self.node.proven_result().map(for_attacker) {
            Some(ProvenResult::Win(distance)) if distance <= plies => return Some(Numbers::won(distance)),
            Some(ProvenResult::Loss(_) | ProvenResult::Draw) => return Some(Numbers::HOPELESS),
            _ => {}
        }
        if N::HAS_TABLEBASES
            && let Some(probed) = self.aids.as_ref().and_then(|aids| aids.prober?.read(self.node))
        {
            match for_attacker(probed.proven_result) {
                ProvenResult::Win(distance) if distance > plies => return Some(Numbers::failed(distance - 1)),
                ProvenResult::Win(distance) if probed.is_sure && attack == Attack::Any => {
                    return Some(Numbers::won(distance));
                }
                ProvenResult::Win(_) => {}
                ProvenResult::Loss(_) | ProvenResult::Draw => return Some(Numbers::HOPELESS),
            }
        }
        if plies == 0 || (is_attacking && self.odd_plies(plies) == 1 && self.node.detects_wins_in_one()) {
            Some(Numbers::failed(plies))
        } else if !is_attacking && attack <= Attack::Forcing && self.node.threat() != Some(Threat::IMMEDIATE) {
            Some(Numbers::HOPELESS)
        } else {
            None
        }
    }

    /// A quickest win never returns to a position, so only a search without a near bound must look for that.
    #[inline(always)]
    fn repetition(&self, query: Query) -> Option<Numbers> {
        let (hash, path) = (self.node.hash(), &self.stacks.path);
        if self.moves_made > 0 && self.drawing.contains(&hash) {
            return Some(Numbers::HOPELESS);
        }
        let ply = path.iter().position(|&earlier| earlier == hash).filter(|_| query.plies > NEAR)?;
        Some(Numbers { cycle: ply as u16 + 1, ..Numbers::HOPELESS })
    }

    /// The attacker's plies, without a last one on which the defender cannot be made to lose.
    #[inline(always)]
    pub(super) fn odd_plies(&self, plies: usize) -> usize {
        if matches!(plies, 2 | 4) && plies <= self.node.forcing_horizon() { plies - 1 } else { plies }
    }
}
