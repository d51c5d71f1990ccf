//! Passes proofs between neighbouring moves. A move is worth to its player the opposite of the position that it leads
//! to.

use super::analysis::Analysis;
use crate::analysis::Comparison;
use crate::engine::AnyMove;
use crate::search::{Report, RootScore};

impl Analysis<'_> {
    pub(super) fn make_proofs_agree(&self) {
        let start = self.positions.before(0);
        if start.players() > 2 || start.is_simultaneous() {
            return;
        }
        let turns = || (1..self.positions.moves.len()).filter(|&next| self.positions.starts_a_turn(next));
        turns().rev().for_each(|next| self.pass_back(next));
        turns().for_each(|next| self.pass_on(next));
    }

    /// A solved position proves the move that led to it.
    fn pass_back(&self, next: usize) {
        let (mut findings, index) = (self.findings(), next - 1);
        let Some(solved) = findings[next].comparison.as_ref().filter(|found| found.is_solved) else { return };
        let line = [&[self.positions.moves[index]], &solved.best.line[..]].concat();
        let Some(score) = opposite(solved.best.score, 1) else { return };
        let proof = Report { line, score, depth: solved.best.depth + 1, ..solved.best.clone() };
        let finding = &mut findings[index];
        let Some(found) = finding.comparison.as_mut().filter(|found| is_tighter(score, found.played.score)) else {
            return;
        };
        finding.proof = Some(proof.clone());
        if found.best.line[0] == proof.line[0] && !matches!(score, RootScore::Win(_)) && !found.is_forced {
            // The best move has failed, so another may be better.
            drop(findings);
            return self.search_again(index);
        }
        found.played = proof;
        prefer_played(found);
    }

    /// A proven move solves the position that it leads to.
    fn pass_on(&self, next: usize) {
        let mut findings = self.findings();
        let Some(played) = findings[next - 1].comparison.as_ref().map(|found| found.played.clone()) else { return };
        let Some(score) = opposite(played.score, -1).filter(|_| played.line.len() > 1) else { return };
        let mv = self.positions.moves[next];
        let Some(found) =
            findings[next].comparison.as_mut().filter(|found| !found.is_solved || is_tighter(score, found.best.score))
        else {
            return;
        };
        let proof = Report { line: played.line[1..].to_vec(), score, ..found.best.clone() };
        if proof.line[0] == mv {
            found.played = proof.clone();
        } else if found.played.score.is_better_than(score) {
            // No move is worth more than its position, but only for a loss is that a result.
            if score == RootScore::Draw {
                return;
            }
            found.played = Report { line: vec![mv], ..proof.clone() };
        }
        (found.best, found.is_solved) = (proof, true);
        prefer_played(found);
    }
}

/// Makes the played move the best one, unless another is better.
fn prefer_played(found: &mut Comparison<AnyMove>) {
    if found.best.line[0] == found.played.line[0] || !found.best.score.is_better_than(found.played.score) {
        found.best = Report { stopped_by: found.best.stopped_by, ..found.played.clone() };
    }
    found.is_solved |=
        matches!(found.best.score, RootScore::Win(_)) || (found.is_forced && found.best.score.is_proof());
}

/// A proof as the other player sees it, so many plies earlier.
fn opposite(score: RootScore, plies_earlier: isize) -> Option<RootScore> {
    match score {
        RootScore::Win(plies) => Some(RootScore::Loss(plies.checked_add_signed(plies_earlier)?)),
        RootScore::Loss(plies) => Some(RootScore::Win(plies.checked_add_signed(plies_earlier)?)),
        RootScore::Draw => Some(RootScore::Draw),
        RootScore::Estimate { .. } | RootScore::Out => None,
    }
}

/// Whether a proof says more than a score: that is none, or has the same result further off.
fn is_tighter(proof: RootScore, known: RootScore) -> bool {
    match (proof, known) {
        (RootScore::Win(plies), RootScore::Win(known)) | (RootScore::Loss(plies), RootScore::Loss(known)) => {
            plies < known
        }
        _ => !known.is_proof(),
    }
}
