//! Plain minimax, as the judge of every clever search.

use super::{position, random_game, think, with_job};
use crate::common::{Game, Player, ProvenResult};
use crate::search::{Algorithm, Job, Limits, Playable, RootScore, Settings, choose_move};

/// The quickest win or slowest loss for `me` against all others, if there is one within `plies`.
pub(crate) fn minimax<G: Game>(game: &G, me: Player, plies: usize) -> Option<ProvenResult> {
    let mut game = game.clone();
    (0..=plies).find_map(|plies| {
        let wins = can_force(&mut game, plies, &|player| player == me);
        let loses = !wins && can_force(&mut game, plies, &|player| player != me);
        wins.then_some(ProvenResult::Win(plies)).or(loses.then_some(ProvenResult::Loss(plies)))
    })
}

/// Whether the players of a team can make one of them win within `plies`.
fn can_force<G: Game>(game: &mut G, plies: usize, in_team: &dyn Fn(Player) -> bool) -> bool {
    if let Some(ending) = game.ending() {
        return ending.winner.is_some_and(in_team);
    } else if plies == 0 {
        return false;
    }
    let (is_teams_turn, moves) = (in_team(game.to_move()), game.moves());
    let wins_after = |mv| {
        let undo = game.play(mv);
        let wins = can_force(game, plies - 1, in_team);
        game.undo(mv, undo);
        wins
    };
    if is_teams_turn { moves.into_iter().any(wins_after) } else { moves.into_iter().all(wins_after) }
}

/// The last unfinished positions of random games, where short proofs are common.
pub(crate) fn endgames<G: Game>(start: &G, games: u64) -> impl Iterator<Item = G> {
    (0..games).flat_map(|seed| random_game(start, seed).into_iter().rev().skip(1).step_by(3).take(6))
}

/// Within `plies`, a search proves exactly what minimax does, at the same distance, and plays accordingly.
pub(crate) fn agrees_with_minimax<G: Playable>(start: &G, games: u64, plies: usize) {
    let mut proofs = 0;
    for game in endgames(start, games).filter(|game| game.count_moves() > 1) {
        let (me, text) = (game.to_move(), game.write_position());
        let truth = minimax(&game, me, plies);
        proofs += usize::from(truth.is_some());
        for threads in [1, 3] {
            let limits =
                Limits { nodes: Some(if truth.is_some() { 2_000_000 } else { 5_000 }), threads, ..Limits::NONE };
            let report = with_job(&game, limits, |job| choose_move(&game, &job));
            let claim = match report.score {
                RootScore::Win(distance) if distance <= plies => Some(ProvenResult::Win(distance)),
                RootScore::Loss(distance) if distance <= plies => Some(ProvenResult::Loss(distance)),
                _ => None,
            };
            assert_eq!(claim, truth, "{text} on {threads} threads");
            let mut next = game.clone();
            next.play(report.line[0]);
            match truth {
                Some(ProvenResult::Win(n)) => {
                    assert_eq!(minimax(&next, me, n - 1), Some(ProvenResult::Win(n - 1)), "{text}");
                }
                Some(ProvenResult::Loss(n)) => {
                    assert_eq!(minimax(&next, me, n - 1), Some(ProvenResult::Loss(n - 1)), "{text}");
                }
                _ => {}
            }
        }
        sampling_proves_nothing_false(&game, truth, plies);
        if game.players() == 2 {
            is_safe_without_time(&game);
        }
    }
    assert!(proofs > 0, "no position had a proof to check");
}

/// The tree search finds a win in one. It need not find more, nor the shortest way, but its claims must hold.
fn sampling_proves_nothing_false<G: Playable>(game: &G, truth: Option<ProvenResult>, plies: usize) {
    for threads in [1, 2] {
        let report = with_job(game, Limits { nodes: Some(6_000), threads, ..Limits::NONE }, |job| {
            choose_move(game, &Job { settings: Settings { algorithm: Algorithm::Mcts, ..job.settings }, ..job })
        });
        let holds = match (report.score, truth) {
            (RootScore::Win(claim), Some(ProvenResult::Win(least)))
            | (RootScore::Loss(claim), Some(ProvenResult::Loss(least))) => claim >= least,
            (RootScore::Win(claim) | RootScore::Loss(claim), None) => claim > plies,
            (RootScore::Estimate { .. }, truth) => truth != Some(ProvenResult::Win(1)),
            (_, truth) => truth.is_none(),
        };
        assert!(holds, "{}: {:?}, but truly {truth:?}", game.write_position(), report.score);
    }
}

/// With a single node, a win in one is still taken and a loss in one still avoided.
fn is_safe_without_time<G: Playable>(game: &G) {
    let me = game.to_move();
    let mut next = game.clone();
    next.play(think(game, 1).line[0]);
    match minimax(game, me, 2) {
        Some(ProvenResult::Win(1)) => {
            assert_eq!(minimax(&next, me, 0), Some(ProvenResult::Win(0)), "{}", game.write_position());
        }
        Some(_) => {}
        None => assert!(!matches!(minimax(&next, me, 1), Some(ProvenResult::Loss(_))), "{}", game.write_position()),
    }
}

/// Each proven win ends within its stated distance, though every search sees a bare position.
pub(crate) fn converts_wins<G: Playable>(start: &G, games: u64) {
    let mut longest = 0;
    for mut game in endgames(start, games) {
        let RootScore::Win(plies) = think(&game, 20_000).score else { continue };
        let (me, text) = (game.to_move(), game.write_position());
        longest = longest.max(plies);
        for _ in 0..plies {
            if game.ending().is_none() {
                game.play(think(&game, 200_000).line[0]);
                let rules = game.rules().into_iter().map(|(name, value)| (name.to_owned(), value));
                game = position(rules.collect(), &game.write_position());
            }
        }
        assert_eq!(game.ending().and_then(|ending| ending.winner), Some(me), "{text}");
    }
    assert!(longest >= 5, "the longest win to convert had {longest} plies");
}
