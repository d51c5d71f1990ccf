//! Reviews Gomoku, and saves it as SGF: `cargo run --example review --no-default-features --features gomoku`.

use bestmove::{Engine, Error, Moves, PositionRequest, ReviewRequest};

fn main() -> Result<(), Error> {
    let mut game = PositionRequest::new("gomoku");
    game.moves = Some(Moves::Text("h8 i9 h9 a1 h10 a2 h11".into()));
    game.export = Some("sgf".into());

    let mut request = ReviewRequest::new(game);
    request.time_ms = Some(500);
    let review = Engine::default().review(&request)?;
    for reviewed in &review.moves {
        println!("{}: {:?}, and the best was {}", reviewed.mv, reviewed.verdict, reviewed.best.mv);
    }
    print!("{}", review.record.unwrap_or_default());
    Ok(())
}
