//! Asks for a move in Tak: `cargo run --example best_move --no-default-features --features tak`.

use bestmove::{BestMoveRequest, Engine, Error, Moves, PositionRequest};

fn main() -> Result<(), Error> {
    let mut position = PositionRequest::new("tak");
    position.rules.extend([("size".into(), 6.into()), ("komi".into(), 2.into())]);
    position.moves = Some(Moves::Text("a1 f6 c3 d4".into()));

    let mut request = BestMoveRequest::new(position);
    request.time_ms = Some(200);
    let reply = Engine::default().best_move(&request)?;
    println!("{} expects {:.0}%: {}", reply.played.mv, 100.0 * reply.score.expected, reply.line.join(" "));
    Ok(())
}
