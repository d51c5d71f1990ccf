use serde_json::{Value, json};

use super::TablebaseAccess;
use crate::engine::{PositionRequest, Session, open};
use crate::lab::solve::Goal;
use crate::lab::solve::testing::{small_tables, tables_of};
use crate::scheduling::Cores;
use crate::search::{Level, Limits, Report, RootScore, Settings, StoppedBy, TranspositionTable};
use crate::tablebase::Tablebases;

fn session(request: Value) -> Box<dyn Session> {
    open(&PositionRequest::try_from(request).unwrap()).unwrap()
}

fn jungle(position: &str, moves: &str) -> Box<dyn Session> {
    session(json!({"game": "jungle", "position": position, "moves": moves}))
}

fn search(session: &dyn Session, tablebases: &Tablebases, level: Level) -> Report<String> {
    let (table, cores) = (TranspositionTable::new(1 << 20), Cores::new(1));
    let settings = Settings::new(Limits { nodes: Some(30_000), ..Limits::NONE }, &table, &cores);
    let report =
        session.choose(Settings { tablebases: Some(TablebaseAccess::new(tablebases)), level, ..settings }, None);
    report.map_lines(&|line| session.write_line(line))
}

fn answer(session: &dyn Session) -> Report<String> {
    search(session, small_tables(), Level::FULL)
}

fn after(session: &dyn Session, mv: &str) -> Box<dyn Session> {
    let mut next = session.fork();
    next.play_text(mv).unwrap();
    next
}

fn moves(session: &dyn Session) -> Vec<String> {
    session.state(true).legal_moves.unwrap().into_iter().map(|legal| legal.mv).collect()
}

/// An elephant that is 7 steps from the den, and a cat that is 11 from its own goal.
const RACE: &str = "c6/7/7/7/7/7/3E3/7/7 w";

#[test]
fn a_win_is_played_out_by_the_shortest_route_and_a_loss_by_the_longest() {
    let mut game = session(json!({"game": "quixo", "rules": {"size": 3}}));
    assert_eq!(answer(game.as_ref()).line.len(), 7);
    for plies in (1..=7).rev() {
        let report = answer(game.as_ref());
        let expected = if plies % 2 == 1 { RootScore::Win(plies) } else { RootScore::Loss(plies) };
        assert_eq!((report.score, report.stopped_by), (expected, StoppedBy::Table));
        game = after(game.as_ref(), &report.line[0]);
    }
    assert_eq!(game.ending().unwrap().winner.unwrap().number(), 1);
}

#[test]
fn lower_levels_play_without_tables() {
    let game = session(json!({"game": "quixo", "rules": {"size": 3}}));
    assert!(!search(game.as_ref(), small_tables(), Level::new(2).unwrap()).score.is_proof());
}

#[test]
fn a_search_reads_the_tables_below_its_root() {
    let game = jungle("6c/7/7/7/7/7/7/l6/E6 w", "");
    let [with, without] = [small_tables(), &Tablebases::default()].map(|tablebases| {
        let (table, cores) = (TranspositionTable::new(1 << 20), Cores::new(1));
        let settings = Settings::new(Limits { depth: Some(2), ..Limits::NONE }, &table, &cores);
        game.choose(Settings { tablebases: Some(TablebaseAccess::new(tablebases)), ..settings }, None)
    });
    assert!(with.score.is_proof() && !without.score.is_proof(), "{with:?} {without:?}");
    assert_ne!(with.stopped_by, StoppedBy::Table);
}

#[test]
fn no_win_is_proven_past_the_move_limit() {
    let RootScore::Win(plies) = answer(jungle(RACE, "").as_ref()).score else { panic!("a win") };
    let with_plies_left = |left: usize| answer(jungle(&format!("{RACE} {}", 200 - left), "").as_ref()).score;
    assert_eq!(with_plies_left(plies), RootScore::Win(plies));
    assert!(!matches!(with_plies_left(plies - 1), RootScore::Win(_)));
}

/// Whether the winner gets there within `plies` by the engine's moves, against every defence.
fn is_won(game: &dyn Session, winner: u8, plies: usize) -> bool {
    match game.to_move() {
        None => game.ending().unwrap().winner.is_some_and(|player| player.number() == winner),
        Some(_) if plies == 0 => false,
        Some(mover) if mover.number() == winner => {
            is_won(after(game, &answer(game).line[0]).as_ref(), winner, plies - 1)
        }
        Some(_) => moves(game).iter().all(|mv| is_won(after(game, mv).as_ref(), winner, plies - 1)),
    }
}

#[test]
fn a_win_that_repetition_would_spoil_is_not_claimed() {
    // The straight road leads through a position that has been seen twice.
    let (start, there_and_back) = ("c6/7/7/3E3/7/7/7/7/7 b", "a9a8 d6d5 a8a9 d5d6");
    let game = jungle(start, &format!("{there_and_back} a9b9 d6d5 b9a9"));
    let RootScore::Win(shortest) = answer(jungle(&game.state(false).position, "").as_ref()).score else {
        panic!("a win")
    };
    assert_eq!(after(game.as_ref(), "d5d6").ending().unwrap().reason, "repetition");
    let report = answer(game.as_ref());
    assert_ne!(report.line[0], "d5d6");
    if let RootScore::Win(plies) = report.score {
        assert!(plies > shortest && is_won(game.as_ref(), 1, plies));
    }
}

#[test]
fn a_lost_side_takes_a_draw_by_repetition() {
    let game = jungle(RACE, "d3d4 a9a8 d4d3 a8a9 d3d4 a9a8 d4d3");
    let report = answer(game.as_ref());
    assert_eq!((report.line[0].as_str(), report.score), ("a8a9", RootScore::Draw));
}

#[test]
fn among_draws_it_leaves_the_most_ways_to_go_wrong() {
    let tablebases = tables_of(&[Goal::quixo(json!({"size": 4}).as_object().unwrap(), Some(0)).unwrap()]);
    let judge = |game: &dyn Session| game.to_move().map(|_| search(game, &tablebases, Level::FULL));
    let boards = (0..1 << 16).step_by(211).map(|cubes: u32| {
        let row =
            |row: u32| (0..4).map(|column| ["x", "o"][(cubes >> (4 * row + column) & 1) as usize]).collect::<String>();
        json!({"game": "quixo", "position": format!("{} x", [0, 1, 2, 3].map(row).join("/"))})
    });
    let mut choices = 0;
    for game in boards.filter_map(|request| open(&PositionRequest::try_from(request).unwrap()).ok()) {
        let Some(report) = judge(game.as_ref()).filter(|report| report.score == RootScore::Draw) else { continue };
        let pitfalls = |mv: &String| {
            let next = after(game.as_ref(), mv);
            judge(next.as_ref()).filter(|reply| reply.score == RootScore::Draw)?;
            let loses = |reply: &&String| {
                let last = after(next.as_ref(), reply);
                judge(last.as_ref()).is_none_or(|report| matches!(report.score, RootScore::Win(_)))
            };
            Some(moves(next.as_ref()).iter().filter(loses).count())
        };
        let counts: Vec<usize> = moves(game.as_ref()).iter().filter_map(pitfalls).collect();
        assert_eq!(pitfalls(&report.line[0]), counts.iter().copied().max());
        choices += usize::from(counts.iter().min() < counts.iter().max());
    }
    assert!(choices > 0, "no position offered a choice of draws");
}
