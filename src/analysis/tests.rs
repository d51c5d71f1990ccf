//! Threats, explanations and proven lines, against brute force on small boards.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use serde_json::json;

use super::{Analysable, Explanation, Judged, ShortWins, explain, rank_moves, threats, without_mirrors};
use crate::common::{Game, Notation, Player, ProvenResult};
use crate::games::gomoku::Gomoku;
use crate::games::jungle::Jungle;
use crate::games::quixo::Quixo;
use crate::games::tak::Tak;
use crate::games::testing::{after, endgames, minimax, position, random_game, with_job};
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

fn solver() -> ShortWins<'static> {
    let deadline = Instant::now() + Duration::from_secs(3_600);
    ShortWins::new(SolverBudget { steps: usize::MAX, deadline, control: Control::NONE }, &[])
}

fn played<G: Game>(game: &G, line: &[G::Move]) -> G {
    let mut next = game.clone();
    for &mv in line {
        assert!(next.ending().is_none() && next.moves().contains(&mv), "{}: {line:?}", game.write_position());
        next.play(mv);
    }
    next
}

/// The plies of a player's quickest win.
fn win_of<G: Game>(game: &G, player: Player, most_plies: usize) -> Option<usize> {
    let Some(ProvenResult::Win(plies)) = minimax(game, player, most_plies) else { return None };
    Some(plies)
}

/// The same if that player were to move.
fn win_on_turn<G: Analysable>(game: &G, player: Player, most_plies: usize) -> Option<usize> {
    match game.ending() {
        Some(_) => win_of(game, player, 0),
        None => win_of(&game.with_turn(player)?, player, most_plies),
    }
}

fn rank_all<G: Analysable>(game: &G, algorithm: Algorithm, alternatives: usize) -> Report<G::Move> {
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

/// Checks what an explanation claims, as far as brute force reaches.
fn is_true<G: Analysable>(game: &G, why: &Explanation, own: &Report<G::Move>, best: &Report<G::Move>) -> bool {
    let (me, next) = (game.to_move(), played(game, &own.line[..1]));
    let fact = |name: &str| why.facts.iter().find(|fact| fact.0 == name).map(|fact| fact.1.as_str()).unwrap();
    let after_named = |position: &G| played(position, &[position.read_move(fact("move")).unwrap()]);
    let (is_slow, rivals) = (matches!(why.variant, "-slow" | "-sooner"), super::threats::rivals(game));
    let is_beyond_reach = |score| matches!(score, RootScore::Win(5..) | RootScore::Loss(6..));
    let pieces =
        |game: &G| game.dimensions().rows_from_top().flatten().filter(|&cell| !game.piece_at(cell).is_empty()).count();
    let takes_for_free = |game: &G, mv| {
        let taken = played(game, &[mv]);
        pieces(&taken) < pieces(game)
            && taken.moves().iter().all(|&reply| taken.touched(reply)[1] != game.touched(mv)[1])
    };
    let lead = |game: &G, player: Player| {
        let flats = |player: Player| game.details()["flats"][player.index()].as_i64().unwrap();
        flats(player) - flats(player.opponent())
    };
    match why.code {
        "wins" => win_of(&next, me, 0).is_some(),
        "forced_win" | "tinue" | "forced_foul" => is_beyond_reach(own.score) || win_of(&next, me, 3).is_some(),
        "four_three" | "double_three" => win_on_turn(&next, me, 3).is_some(),
        "threatens" | "tak" | "open_three" => {
            let plies = if is_slow || why.code == "open_three" { 2 } else { 0 };
            win_of(&after_named(&next.with_turn(me).unwrap()), me, plies).is_some()
        }
        "blocks" => rivals.iter().any(|position| {
            let rival = position.to_move();
            win_of(position, rival, if is_slow { 3 } else { 1 }).is_some_and(|plies| {
                position.read_move(fact("move")).is_ok()
                    && win_of(&after_named(position), rival, plies - 1).is_some()
                    && win_on_turn(&next, rival, plies).is_none()
            })
        }),
        "only_move" => game
            .moves()
            .into_iter()
            .filter(|&mv| mv != own.line[0])
            .all(|mv| game.is_suicidal(mv) || win_of(&played(game, &[mv]), me.opponent(), 1).is_some()),
        "missed_win" => {
            (is_beyond_reach(best.score) || win_of(&after_named(game), me, if is_slow { 3 } else { 0 }).is_some())
                && win_of(&next, me, 0).is_none()
        }
        "allows_win" if why.variant == "-at-once" => matches!(minimax(&next, me, 0), Some(ProvenResult::Loss(0))),
        "allows_win" => {
            is_beyond_reach(own.score)
                || matches!(minimax(&after_named(&next), me, if is_slow { 3 } else { 0 }), Some(ProvenResult::Loss(_)))
        }
        "wins_piece" => takes_for_free(game, own.line[0]),
        "hangs_piece" => takes_for_free(&next, next.read_move(fact("move")).unwrap()),
        "saves_piece" => {
            let is_safe = next.moves().iter().all(|&reply| next.touched(reply)[1] != game.touched(own.line[0])[1]);
            is_safe && takes_for_free(&rivals[0], rivals[0].read_move(fact("move")).unwrap())
        }
        "gains_flats" => (lead(&next, me) - lead(game, me)).to_string() == fact("flats"),
        "loses_flats" => (lead(&next, me) - lead(&after_named(&next), me)).to_string() == fact("flats"),
        "flat_race" => (fact("lead").parse::<f64>().unwrap() - lead(&next, me) as f64).abs() <= 0.5,
        "crashes" => game.is_suicidal(own.line[0]),
        "cuts_off" => reach(&next, me).to_string() == fact("own"),
        "larger_region" | "smaller_region" => (reach(&next, me) + 1).to_string() == fact("own"),
        code => panic!("{code} has no check"),
    }
}

/// The empty cells that a Tron player's head can reach.
fn reach<G: Game>(game: &G, player: Player) -> usize {
    let (cells, head): (Vec<_>, _) =
        (game.dimensions().rows_from_top().flatten().collect(), ["A", "B", "C"][player.index()]);
    let mut reached: Vec<_> = cells.iter().filter(|&&cell| game.piece_at(cell) == head).collect();
    while let Some(cell) = cells.iter().find(|&cell| {
        let is_beside = reached.iter().any(|it| it.column.abs_diff(cell.column) + it.row.abs_diff(cell.row) == 1);
        is_beside && game.piece_at(*cell).is_empty() && !reached.contains(&cell)
    }) {
        reached.push(cell);
    }
    reached.len() - 1
}

#[test]
fn every_explanation_is_true() {
    fn check<G: Analysable>(start: &G, games: u64) -> BTreeSet<&'static str> {
        let mut codes = BTreeSet::new();
        // The last positions are mostly decided, so only earlier ones show what a quiet move does.
        let early = (0..games).flat_map(|seed| random_game(start, seed).into_iter().take(3));
        for game in endgames(start, games).chain(early.filter(|game| game.ending().is_none())) {
            let ranking = rank_all(&game, Algorithm::Auto, 7).into_ranking();
            let [best, ..] = &ranking[..] else { unreachable!() };
            for own in &ranking {
                let better =
                    best.score.is_better_than(own.score).then_some(Judged { line: &best.line, score: best.score });
                let Some(why) = explain(&game, Judged { line: &own.line, score: own.score }, better, &mut solver())
                else {
                    continue;
                };
                assert!(
                    is_true(&game, &why, own, best),
                    "{} then {}: {why:?}",
                    game.write_position(),
                    game.write_move(own.line[0])
                );
                codes.insert(why.code);
            }
        }
        codes
    }
    let codes: BTreeSet<&str> = in_small_games!(check).into_iter().flatten().collect();
    assert!(Explanation::COMMON.iter().all(|code| codes.contains(code)) && codes.len() >= 15, "{codes:?}");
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

#[test]
fn renju_s_forced_foul_is_named() {
    let game = after(position::<Gomoku>(json!({"variant": "renju"}), ""), "h8 g6 f6 g5 f7 g4 h7 a1 g2");
    let line = [game.read_move("g3").unwrap()];
    let why = explain(&game, Judged { line: &line, score: RootScore::UNKNOWN }, None, &mut solver()).unwrap();
    assert_eq!((why.code, why.cells[0].to_string().as_str()), ("forced_foul", "g7"));
}
