//! The flags that name a position.

use serde_json::{Map, Value};

use crate::engine::PositionRequest;

#[derive(clap::Args)]
pub(super) struct PositionArgs {
    /// The game's id
    #[arg(value_name = "GAME", required_unless_present = "game", conflicts_with = "game")]
    named_game: Option<String>,
    /// The same as GAME
    #[arg(long)]
    game: Option<String>,
    /// The game's options, as a JSON object
    #[arg(long, value_name = "JSON", value_parser = read_rules)]
    rules: Option<Map<String, Value>>,
    /// The position in the game's notation [default: the start]
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

impl PositionArgs {
    pub fn request(&self) -> PositionRequest {
        let rules = self.rules.clone().unwrap_or_default();
        let game = self.game.clone().or(self.named_game.clone()).unwrap_or_default();
        PositionRequest { rules, position: self.position.clone(), ..PositionRequest::new(game) }
    }
}

pub(super) fn read_rules(text: &str) -> Result<Map<String, Value>, String> {
    serde_json::from_str(text).map_err(|fault| format!(r#"{fault}; write an object such as '{{"size":4}}'"#))
}
