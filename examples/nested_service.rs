//! Serves the API under `/engine` in another axum application:
//! `cargo run --example nested_service --no-default-features --features server`.

use axum::Router;
use axum::routing::get;
use bestmove::Engine;
use tokio::net::TcpListener;

#[tokio::main]
async fn main() -> std::io::Result<()> {
    let engine = bestmove::router(Engine::default());
    let application = Router::new().route("/", get(async || "My game")).nest("/engine", engine);
    let listener = TcpListener::bind("127.0.0.1:3000").await?;
    println!(r#"Try: curl localhost:3000/engine/best-move -d '{{"game":"jungle"}}'"#);
    axum::serve(listener, application).await
}
