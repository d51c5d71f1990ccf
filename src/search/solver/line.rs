//! Plays a proof out.

use super::dfpn::NO_THRESHOLDS;
use super::numbers::Numbers;
use super::query::Query;
use super::{Attack, Solver, Verdict};
use crate::common::{MoveCode, ProvenResult};
use crate::search::Node;

const ATTACKS: [Attack; 5] = [Attack::Promising, Attack::Forcing, Attack::ShortThreats, Attack::Threats, Attack::Any];

impl<N: Node> Solver<'_, '_, N> {
    /// The moves of a win within `plies`, against the longest defence that is known, as far as so many nodes reach.
    /// Where the win `is_shortest`, each defence holds out as long as can be.
    pub fn line(&mut self, attack: Attack, mut plies: usize, is_shortest: bool, nodes: u64) -> Vec<N::Move> {
        let (last_node, mut played) = (self.nodes.saturating_add(nodes), Vec::new());
        while plies > 0
            && !matches!(
                self.node.proven_result(),
                Some(ProvenResult::Win(0) | ProvenResult::Loss(0) | ProvenResult::Draw)
            )
            && let Some(mv) = self.next_move(attack, plies, is_shortest, last_node)
        {
            played.push((mv, self.node.play(mv)));
            (plies, self.moves_made) = (plies - 1, self.moves_made + 1);
        }
        let line = played.iter().map(|&(mv, _)| mv).collect();
        self.moves_made -= played.len();
        played.into_iter().rev().for_each(|(mv, undo)| self.node.undo(mv, undo));
        line
    }

    fn next_move(&mut self, attack: Attack, plies: usize, is_shortest: bool, last_node: u64) -> Option<N::Move> {
        let query = |plies| Query { attack, plies, is_depth_first: false };
        if is_shortest && !self.is_attacking() && plies > 2 {
            let (found, defence) = self.search_afresh(query(plies - 1), last_node);
            if let Some(defence) = defence.filter(|_| found.has_failed()) {
                return Some(defence);
            }
        }
        if self.judge(query(plies)).is_none() {
            let is_won = matches!(self.find(attack, plies, last_node.saturating_sub(self.nodes)), Verdict::Win(_));
            if let Some(mv) = self.stored_move(attack, plies).filter(|_| is_won) {
                return Some(mv);
            }
        }
        self.best_by_a_look(attack, plies).or_else(|| {
            let (found, best) = self.search_afresh(query(plies), last_node);
            best.filter(|_| found.is_won())
        })
    }

    /// Tries the moves, even if the position's answer is known without them.
    fn search_afresh(&mut self, query: Query, last_node: u64) -> (Numbers, Option<N::Move>) {
        self.last_node = last_node;
        let query = self.narrowed(query);
        let (found, best) =
            self.search(query, self.entry(query.attack, query.plies).unwrap_or_default(), NO_THRESHOLDS);
        (found, best.map(N::Move::from_code))
    }

    /// The move of the quickest win that the table has, by this attack or a narrower one.
    pub fn stored_move(&self, attack: Attack, plies: usize) -> Option<N::Move> {
        let entries =
            ATTACKS.into_iter().filter(|&narrow| narrow <= attack).filter_map(|narrow| self.entry(narrow, plies));
        let (win, code) = entries.filter_map(|entry| entry.win_plies.zip(entry.best)).min()?;
        Some(N::Move::from_code(code)).filter(|&mv| usize::from(win) <= plies && self.node.is_legal(mv))
    }

    /// Where the game sees a win by itself, it mostly sees what each move makes of it. In a lost position any move
    /// will do, and one that takes the place of the attacker's next looks like a defence.
    fn best_by_a_look(&mut self, attack: Attack, plies: usize) -> Option<N::Move> {
        let query = Query { attack, plies: plies - 1, is_depth_first: true };
        let (moves, is_attacking) = (self.node.moves(), self.is_attacking());
        let block = (!is_attacking && self.node.null_move()).then(|| {
            let next = self.node.moves();
            (self.node.winning_move(&next), self.node.null_move()).0
        });
        let mut win_after =
            |mv| self.after(mv, |solver| solver.recall(query)).filter(|found| found.is_won()).map(|found| found.plies);
        let wins = moves.into_iter().map(|mv| (win_after(mv), mv));
        match is_attacking {
            true => wins.filter(|(plies, _)| plies.is_some()).min_by_key(|&(plies, _)| plies),
            false => wins.max_by_key(|&(plies, mv)| (plies.unwrap_or(Numbers::NEVER), Some(Some(mv)) == block)),
        }
        .map(|(_, mv)| mv)
    }

    /// The forcing win that the table has, up to where the game sees it by itself, and its plies.
    pub(super) fn stored_line(&mut self, plies: usize) -> Option<(Vec<N::Move>, usize)> {
        let query = Query { attack: Attack::Forcing, plies, is_depth_first: true };
        if let Some(found) = self.judge(query) {
            return found.is_won().then(|| (Vec::new(), found.plies.into()));
        }
        let entry = self.entry(query.attack, plies).filter(|entry| entry.answer(plies).is_some_and(Numbers::is_won))?;
        let Some(mv) = entry.best.map(N::Move::from_code).filter(|&mv| self.node.is_legal(mv)) else {
            // The defender has no legal answer to a threat.
            return (!self.is_attacking() && entry.win_plies == Some(2)).then_some((Vec::new(), 2));
        };
        let (mut line, rest) = self.after(mv, |solver| solver.stored_line(plies - 1))?;
        line.insert(0, mv);
        Some((line, rest + 1))
    }
}
