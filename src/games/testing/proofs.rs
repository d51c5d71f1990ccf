//! The solver, judged by brute force on the rules alone.

use std::collections::HashMap;
use std::iter::repeat;

use super::{random_game, with_job};
use crate::analysis::{Analysable, WinBy, WinSought, forced_win, kinds_of_win};
use crate::common::{MoveCode, Player};
use crate::search::Limits;
use crate::search::solver::{Answer, Verdict};

/// The endings that a threat is of.
const GOALS: [&str; 3] = ["road", "den", "line"];
const NODES: u64 = 3_000_000;
const NODES_WITHOUT_A_BOUND: u64 = 5_000;

/// Every claim about wins of up to so many plies is true, and the solver makes all that there are.
fn solver_agrees_with_brute_force<G: Analysable>(start: &G, games: u64, plies: usize) {
    let (mut wins, mut denials) = (0, 0);
    let positions = (0..20 * games).flat_map(|seed| last_open_positions(start, seed).into_iter().zip(repeat(seed)));
    for (index, (game, seed)) in positions.enumerate() {
        // More games are played only while no win has come up.
        if seed >= games && wins > 0 {
            break;
        }
        for &by in kinds_of_win(&game) {
            let place = format!("{} by {by:?}", game.write_position());
            let mut judge = BruteForce::of(&game);
            let truth = judge.winning_moves(&game, by, plies);
            let least = truth.iter().map(|&(_, plies)| plies).min();
            (wins, denials) = (wins + usize::from(least > Some(1)), denials + usize::from(least.is_none()));

            let mut answer =
                ask(&game, WinSought { by, max_plies: Some(plies), all_moves: true }, NODES, 1 + index % 2);
            assert_eq!(answer.verdict, least.map_or(Verdict::NoWin, Verdict::Win), "{place}");
            assert!(answer.has_all_moves && answer.is_shortest == least.is_some(), "{place}");
            answer.moves.sort_unstable();
            assert_eq!(answer.moves, truth, "{place}");
            assert_eq!(answer.line.len(), least.unwrap_or(0), "{place}");
            line_wins(&game, &answer, &place);

            let answer = ask(&game, WinSought { by, max_plies: None, all_moves: false }, NODES_WITHOUT_A_BOUND, 1);
            let holds = match (answer.verdict, least) {
                (Verdict::Win(claim), Some(least)) => claim == least || (claim > least && !answer.is_shortest),
                (Verdict::Win(claim), None) => claim > plies,
                (Verdict::NoWin, least) => least.is_none(),
                (Verdict::Unknown, _) => true,
            };
            assert!(holds && least.is_none_or(|least| least > answer.safe_plies), "{place}: {answer:?}");
            line_wins(&game, &answer, &place);
        }
    }
    assert!(wins > 0 && denials > 0, "{wins} wins and {denials} denials were checked");
}

/// Random games end with a run of missed wins in one, which would test little. So only the last of those is taken.
fn last_open_positions<G: Analysable>(start: &G, seed: u64) -> Vec<G> {
    let positions =
        random_game(start, seed).into_iter().rev().filter(|game| game.ending().is_none() && game.waiting_moves() == 0);
    let is_open =
        |(index, game): &(usize, G)| *index == 0 || BruteForce::of(game).winning_moves(game, WinBy::Any, 1).is_empty();
    positions.enumerate().filter(is_open).map(|(_, game)| game).take(7).collect()
}

fn ask<G: Analysable>(game: &G, sought: WinSought, nodes: u64, threads: usize) -> Answer {
    let limits = Limits { nodes: Some(nodes), threads, ..Limits::NONE };
    with_job(game, limits, |job| forced_win(game, sought, &[], job.settings, &|_| ()))
}

fn line_wins<G: Analysable>(game: &G, answer: &Answer, place: &str) {
    let Verdict::Win(plies) = answer.verdict else { return };
    let mut end = game.clone();
    for mv in answer.line.iter().map(|&code| G::Move::from_code(code)) {
        assert!(end.ending().is_none() && end.moves().contains(&mv), "{place}: {answer:?}");
        end.play(mv);
    }
    let winner = end.ending().and_then(|ending| ending.winner);
    assert!(winner == Some(game.to_move()) && answer.line.len() <= plies, "{place}: {answer:?}");
}

struct BruteForce {
    attacker: Player,
    known: HashMap<(String, u8, usize), bool>,
}

impl BruteForce {
    fn of(game: &impl Analysable) -> Self {
        Self { attacker: game.to_move(), known: HashMap::new() }
    }

    /// The code of each, with the fewest plies of its win.
    fn winning_moves<G: Analysable>(&mut self, game: &G, by: WinBy, most: usize) -> Vec<(u32, usize)> {
        let quickest = |mv: G::Move| Some((mv.code(), (1..=most).find(|&plies| self.wins_after(game, mv, by, plies))?));
        let mut moves: Vec<_> = game.moves().into_iter().filter_map(quickest).collect();
        moves.sort_unstable();
        moves
    }

    fn wins_after<G: Analysable>(&mut self, game: &G, mv: G::Move, by: WinBy, plies: usize) -> bool {
        let mut next = game.clone();
        next.play(mv);
        let must_threaten = by != WinBy::Any && game.to_move() == self.attacker && next.ending().is_none();
        (!must_threaten || (plies > 1 && self.threatens(&next, by, plies - 2))) && self.wins(&next, by, plies - 1)
    }

    /// Whether the attacker, moving again, would win in the way that counts as a threat. `plies` would be left for it.
    fn threatens<G: Analysable>(&mut self, game: &G, by: WinBy, plies: usize) -> bool {
        let Some(again) = game.with_turn(self.attacker).filter(|again| again.ending().is_none()) else { return false };
        let is_slow = G::HAS_FOURS && by == WinBy::Threats;
        let reaches_the_goal = |mv| {
            let mut end = again.clone();
            end.play(mv);
            end.ending().is_some_and(|ending| ending.winner == Some(self.attacker) && GOALS.contains(&ending.reason))
        };
        again.moves().into_iter().any(reaches_the_goal) || (is_slow && self.wins(&again, WinBy::Fours, plies))
    }

    fn wins<G: Analysable>(&mut self, game: &G, by: WinBy, plies: usize) -> bool {
        if let Some(ending) = game.ending() {
            return ending.winner == Some(self.attacker);
        } else if plies == 0 {
            return false;
        }
        let key = (game.write_position(), by as u8, plies);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let (is_attacking, mut moves) = (game.to_move() == self.attacker, game.moves().into_iter());
        let wins_after = |mv| self.wins_after(game, mv, by, plies);
        let wins = if is_attacking { moves.any(wins_after) } else { moves.all(wins_after) };
        self.known.insert(key, wins);
        wins
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::solver_agrees_with_brute_force as check;
    use crate::games::gomoku::Gomoku;
    use crate::games::jungle::Jungle;
    use crate::games::quixo::Quixo;
    use crate::games::tak::Tak;
    use crate::games::testing::position;
    use crate::games::tron::Tron;

    #[test]
    fn in_tak() {
        check(&position::<Tak>(json!({"size": 3}), ""), 6, 5);
        check(&position::<Tak>(json!({"size": 3, "stones": 5, "komi": 1}), ""), 6, 5);
        check(&position::<Tak>(json!({"size": 4, "capstones": 1}), ""), 4, 3);
    }

    #[test]
    fn in_gomoku() {
        for variant in ["freestyle", "standard", "renju", "caro"] {
            let crowded = "1o1x1o1/x2xo2/1oxx1xo/o1x2o1/1x1oox1/o2x2x/1o1o1x1 x";
            check(&position::<Gomoku>(json!({"variant": variant}), crowded), 3, 5);
        }
        check(&position::<Gomoku>(json!({"size": 4, "win_length": 3}), ""), 4, 5);
        check(&position::<Gomoku>(json!({"size": 4, "win_length": 3, "players": 3}), ""), 4, 4);
    }

    #[test]
    fn in_jungle() {
        check(&position::<Jungle>(json!({}), "7/2L4/c6/7/7/7/5D1/1w5/7 w"), 6, 6);
        check(&position::<Jungle>(json!({}), "c6/7/1L5/7/7/7/7/7/7 w"), 6, 7);
    }

    #[test]
    fn in_quixo() {
        check(&position::<Quixo>(json!({"size": 3}), ""), 6, 6);
        check(&position::<Quixo>(json!({"size": 4}), ""), 3, 3);
    }

    #[test]
    fn in_tron() {
        for rules in [json!({}), json!({"simultaneous": true}), json!({"players": 3})] {
            let mut rules = rules;
            (rules["width"], rules["height"]) = (5.into(), 5.into());
            check(&position::<Tron>(rules, ""), 8, 12);
        }
    }
}
