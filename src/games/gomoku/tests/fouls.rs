//! Renju's fouls on composed boards, where the test recurses deeply.

use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::{Gomoku, Spot, literal, point};
use crate::common::{Game, Player, Position, Rng};
use crate::engine::{Engine, PositionRequest};
use crate::error_code::ErrorCode;
use crate::games::testing::{position, with_job};
use crate::search::{Algorithm, Job, Limits, Settings, StoppedBy, choose_move};

/// A pattern in which nearly every empty cell makes two threes, each of which hangs on further such cells.
fn tangle(size: usize, shift: usize, mut keeps: impl FnMut() -> bool) -> String {
    const TILE: [&[u8; 6]; 6] = [b"....xx", b"xx.x..", b"x.xx..", b"....xx", b".xx..x", b".xx.x."];
    let mut cell = |x: usize, y: usize| if keeps() { char::from(TILE[y % 6][(x + shift) % 6]) } else { '.' };
    (0..size).map(|y| (0..size).map(|x| cell(x, y)).collect::<String>()).collect::<Vec<_>>().join("/") + " x"
}

fn renju(text: &str) -> Gomoku {
    position(json!({"variant": "renju"}), text)
}

#[test]
fn memoised_fouls_match_the_literal_rules() {
    let (mut rng, mut most_steps) = (Rng::seed_from_u64(1), 0);
    for _ in 0..6 {
        let text = tangle(16, 0, || rng.random_ratio(59, 60));
        let game = renju(&text);
        let (board, forbidden) = (literal(&game), game.details()["forbidden"].take());
        for spot in game.empty_spots() {
            assert_eq!(
                forbidden.get(spot.cell().to_string()).and_then(|foul| foul.as_str()),
                board.foul(point(spot)),
                "{} in {text}",
                spot.cell()
            );
        }
        most_steps = most_steps.max(game.meter().unwrap().steps());
    }
    assert!(most_steps > 300, "{most_steps} steps hardly use the memo");
}

#[test]
fn the_largest_tangle_is_judged_within_the_limit_on_work() {
    let game = renju(&tangle(26, 0, || true));
    assert_eq!(game.fouls().len(), 302);
    assert!(game.meter().unwrap().steps() < 40_000);
}

#[test]
fn work_past_the_limit_is_refused() {
    let request = json!({"game": "gomoku", "rules": {"variant": "renju"}, "position": tangle(26, 3, || true)});
    let error = Engine::default().state(&PositionRequest::try_from(request).unwrap()).unwrap_err();
    assert_eq!((error.code, error.detail.contains("45000 steps")), (ErrorCode::InvalidPosition, true));
}

#[test]
fn a_search_that_meets_too_costly_a_position_ends_with_a_legal_line() {
    let mut game = renju(&tangle(26, 0, || true));
    // These block black's quick wins.
    for (column, row) in
        [(20, 0), (14, 0), (24, 2), (8, 0), (2, 1), (14, 25), (0, 21), (0, 8), (20, 25), (8, 25), (0, 14), (0, 3)]
    {
        game.put(Spot::new(column, row), Player::SECOND);
    }
    for algorithm in [Algorithm::Alphabeta, Algorithm::Mcts] {
        let report = with_job(&game, Limits { nodes: Some(100_000), ..Limits::NONE }, |job| {
            choose_move(&game, &Job { settings: Settings { algorithm, ..job.settings }, ..job })
        });
        assert_eq!(report.stopped_by, StoppedBy::Done);
        let mut future = game.clone();
        for mv in report.line {
            assert!(future.moves().contains(&mv));
            future.play(mv);
        }
    }
}
