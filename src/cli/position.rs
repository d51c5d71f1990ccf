//! The flags that name a position.

use serde_json::{Map, Value};

use crate::PositionRequest;

#[derive(clap::Args)]
pub(super) struct PositionArgs {
    /// The game's id
    #[arg(long)]
    game: String,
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
        PositionRequest { rules, position: self.position.clone(), ..PositionRequest::new(&self.game) }
    }
}

pub(super) fn read_rules(text: &str) -> Result<Map<String, Value>, String> {
    serde_json::from_str(text).map_err(|fault| format!(r#"{fault}; write an object such as '{{"size":4}}'"#))
}
