//! The order in which any search first tries the moves at its root.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Node, Settings, Stage, Threat, metering};
use crate::common::{MoveCode, ProvenResult, Rng};

/// A move at the root, as the game ranks it.
#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub mv: M,
    pub stage: Stage,
    /// How far a quiet move's policy logit is below the first quiet one.
    pub policy_gap: i32,
}

impl<M: MoveCode> Candidate<M> {
    /// Orders moves as the game ranks them. The seed breaks ties.
    pub fn ordered<N: Node<Move = M>>(node: &N, moves: &[M], settings: &Settings<'_>) -> Vec<Self> {
        let node = &metering::metered(node);
        // Move lists may leave out a win that the proven result has already seen.
        let stages: &[Stage] =
            if matches!(node.proven_result(), Some(ProvenResult::Win(_))) { &[] } else { &Stage::ALL };
        Self::ordered_by(node, moves, settings, stages, node.threat())
    }

    /// The order for a player who sees no threat of either side.
    pub fn ignoring_threats<N: Node<Move = M>>(node: &N, moves: &[M], settings: &Settings<'_>) -> Vec<Self> {
        Self::ordered_by(node, moves, settings, &Stage::ALL, None)
    }

    fn ordered_by<N: Node<Move = M>>(
        node: &N,
        moves: &[M],
        settings: &Settings<'_>,
        stages: &[Stage],
        threat: Option<Threat>,
    ) -> Vec<Self> {
        let mut evaluator = settings.evaluator(node);
        let mut ranks = std::collections::HashMap::new();
        for &stage in stages {
            let mut listed = Vec::new();
            node.generate(stage, threat, &mut evaluator.list(&mut listed));
            ranks.extend(listed.iter().map(|scored| (scored.code(), (stage, -scored.score()))));
        }
        // With no defence, a plausible move loses as slowly as any, and looks less foolish.
        if ranks.is_empty() && threat.is_some() && !stages.is_empty() {
            return Self::ignoring_threats(node, moves, settings);
        }
        let unlisted = if ranks.is_empty() { Stage::Quiet } else { Stage::Unlikely };
        let rank = |mv: &M| ranks.get(&mv.code()).copied().unwrap_or((unlisted, i32::MAX));
        let mut moves = moves.to_vec();
        moves.shuffle(&mut Rng::seed_from_u64(settings.seed.into()));
        moves.sort_by_cached_key(rank);
        // Where only implausible moves are on offer, they are the ordinary ones.
        let is_all_unlikely = rank(&moves[0]).0 == Stage::Unlikely;
        let first_quiet = moves.iter().map(rank).find(|&(stage, _)| stage == Stage::Quiet).map(|(_, place)| place);
        let candidate = |&mv: &M| {
            let (stage, place) = rank(&mv);
            let policy_gap = first_quiet.filter(|_| stage == Stage::Quiet).map_or(0, |first| place - first);
            let stage = if is_all_unlikely { Stage::Quiet } else { stage };
            Self { mv, stage, policy_gap }
        };
        moves.iter().map(candidate).collect()
    }
}
