//! Threats and proven lines, against brute force on small boards.

use std::time::{Duration, Instant};

use serde_json::json;

use super::{Analysable, ShortWins, rank_moves, threats, without_mirrors};
use crate::common::{Game, Player, ProvenResult};
use crate::games::gomoku::Gomoku;
use crate::games::jungle::Jungle;
use crate::games::quixo::Quixo;
use crate::games::tak::Tak;
use crate::games::testing::{after, endgames, minimax, position, with_job};
use crate::games::tron::Tron;
use crate::scheduling::Control;
use crate::search::solver::SolverBudget;
use crate::search::{Algorithm, Job, Limits, Report, RootScore, Settings};

/// Calls a generic check with a start of each small game, and how many random games to play from it.
macro_rules! in_small_games {
    ($check:ident) => {
        [
            $check(&position::<Quixo>(json!({"size": 3}), ""), 6),
            $check(&position::<Tak>(json!({"size": 3}), ""), 8),
            $check(&position::<Tak>(json!({"size": 4, "stones": 5, "komi": 0.5}), ""), 3),
            $check(&position::<Jungle>(json!({}), "7/2C4/7/1r1d3/3W3/7/7/4l2/7 w"), 5),
            $check(&position::<Jungle>(json!({}), "l5t/1d3c1/7/e2p2w/L2T2D/7/7/1C3W1/R5E w"), 4),
            $check(&position::<Gomoku>(json!({"size": 4, "win_length": 3}), ""), 6),
            $check(&position::<Gomoku>(json!({"size": 4, "win_length": 3, "players": 3}), ""), 6),
            $check(&position::<Gomoku>(json!({}), "o..o../....../..xx../...x../....../o....o x"), 3),
            $check(&position::<Gomoku>(json!({"variant": "renju"}), "o..o../....../..xx../...x../....../o....o x"), 3),
            $check(&position::<Gomoku>(json!({"variant": "caro"}), "o..o../....../..xx../...x../....../o....o x"), 2),
            $check(&position::<Tron>(json!({"width": 5, "height": 4}), ""), 10),
            $check(&position::<Tron>(json!({"width": 5, "height": 4, "players": 3}), ""), 6),
        ]
    };
}
pub(super) use in_small_games;

pub(super) fn solver() -> ShortWins<'static> {
    let deadline = Instant::now() + Duration::from_secs(3_600);
    ShortWins::new(SolverBudget { steps: usize::MAX, deadline, control: Control::NONE }, &[])
}

pub(super) fn played<G: Game>(game: &G, line: &[G::Move]) -> G {
    let mut next = game.clone();
    for &mv in line {
        assert!(next.ending().is_none() && next.moves().contains(&mv), "{}: {line:?}", game.write_position());
        next.play(mv);
    }
    next
}

/// The plies of a player's quickest win.
pub(super) fn win_of<G: Game>(game: &G, player: Player, most_plies: usize) -> Option<usize> {
    let Some(ProvenResult::Win(plies)) = minimax(game, player, most_plies) else { return None };
    Some(plies)
}

/// The same if that player were to move.
pub(super) fn win_on_turn<G: Analysable>(game: &G, player: Player, most_plies: usize) -> Option<usize> {
    match game.ending() {
        Some(_) => win_of(game, player, 0),
        None => win_of(&game.with_turn(player)?, player, most_plies),
    }
}

pub(super) fn rank_all<G: Analysable>(game: &G, algorithm: Algorithm, alternatives: usize) -> Report<G::Move> {
    with_job(game, Limits { nodes: Some(4_000), ..Limits::NONE }, |job| {
        let settings = Settings { algorithm, alternatives, is_for_reply: true, ..job.settings };
        rank_moves(game, &Job { settings, ..job })
    })
}

#[test]
fn threats_and_their_defences_are_those_of_brute_force() {
    fn check<G: Analysable>(start: &G, games: u64) -> usize {
        let mut count = 0;
        for game in endgames(start, games) {
            let rivals: Vec<Player> = super::threats::rivals(&game).iter().map(Game::to_move).collect();
            let horizon = if rivals.len() > 1 { 1 } else { 3 };
            let truth: Vec<_> =
                rivals.iter().filter_map(|&rival| Some((rival, win_on_turn(&game, rival, horizon)?))).collect();
            let (found, text) = (threats(&game, &mut solver()).unwrap(), game.write_position());
            assert_eq!(found.iter().map(|it| (it.position.to_move(), it.plies)).collect::<Vec<_>>(), truth, "{text}");
            for threat in found {
                let rival = threat.position.to_move();
                assert!(win_of(&played(&threat.position, &[threat.mv]), rival, threat.plies - 1).is_some(), "{text}");
                let mut defences = game.moves();
                defences.retain(|&mv| win_on_turn(&played(&game, &[mv]), rival, threat.plies).is_none());
                assert_eq!(threat.defences, defences, "{text}");
                count += 1;
            }
        }
        count
    }
    let counts = in_small_games!(check);
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
fn proven_lines_end_as_claimed() {
    fn check<G: Analysable>(start: &G, games: u64) -> usize {
        let mut longest = 0;
        for game in endgames(start, games) {
            let (me, text) = (game.to_move(), game.write_position());
            let reports = [(Algorithm::Auto, 0), (Algorithm::Auto, 3), (Algorithm::Mcts, 0)]
                .map(|(algorithm, count)| rank_all(&game, algorithm, count));
            for Report { line, score, .. } in reports.into_iter().flat_map(Report::into_ranking) {
                let winner = played(&game, &line).ending().map(|ending| ending.winner);
                match score {
                    RootScore::Win(plies) => {
                        assert!(winner == Some(Some(me)) && line.len() <= plies, "{text}: {score:?} {line:?}");
                    }
                    RootScore::Loss(plies) => assert!(
                        winner.flatten().is_some_and(|winner| winner != me) && line.len() <= plies,
                        "{text}: {score:?} {line:?}"
                    ),
                    RootScore::Draw => assert_eq!(winner, Some(None), "{text}: {line:?}"),
                    RootScore::Estimate { .. } | RootScore::Out => continue,
                }
                longest = longest.max(line.len());
            }
        }
        longest
    }
    let longest = in_small_games!(check);
    assert!(longest.iter().all(|&plies| plies >= 2), "{longest:?}");
}

#[test]
fn mirror_images_count_once() {
    fn distinct<G: Analysable>(game: &G) -> usize {
        without_mirrors(game, &game.moves()).len()
    }
    let noughts = position::<Gomoku>(json!({"size": 3}), "");
    assert_eq!(["", "b2", "a1", "a1 b1"].map(|moves| distinct(&after(noughts.clone(), moves))), [3, 2, 5, 7]);
    assert_eq!(distinct(&position::<Gomoku>(json!({"width": 4, "height": 3}), "")), 4);
    // Three kinds of cell for a flat or a wall, less the centre, whose stone has one kind of step.
    assert_eq!(distinct(&position::<Tak>(json!({}), "x3/x,1,x/x3 1 2")), 5);
    // Up and down differ in Jungle, though the pieces stand alike.
    assert_eq!(distinct(&position::<Jungle>(json!({}), "7/7/3r3/7/7/7/3C3/7/7 w")), 3);
}
