//! Level 2 plays level 6 at Quixo: `cargo run --example play_a_game --no-default-features --features quixo`.

use bestmove::{BestMoveRequest, Engine, Error, Moves, PositionRequest};

const LEVELS: [u8; 2] = [2, 6];

fn main() -> Result<(), Error> {
    let (engine, mut moves) = (Engine::default(), Vec::new());
    let mut state = engine.state(&PositionRequest::new("quixo"))?;
    while let Some(player) = state.to_move {
        // The engine keeps nothing, so each request names the whole game.
        let mut request = BestMoveRequest::new(PositionRequest::new("quixo"));
        request.position.moves = Some(Moves::List(moves.clone()));
        request.level = Some(LEVELS[usize::from(player) - 1]);
        let reply = engine.best_move(&request)?;
        moves.push(reply.played.mv);
        state = reply.state;
    }
    println!("{}", moves.join(" "));
    match state.outcome.and_then(|outcome| outcome.winner) {
        Some(winner) => println!("Player {winner} wins."),
        None => println!("The game is drawn."),
    }
    Ok(())
}
