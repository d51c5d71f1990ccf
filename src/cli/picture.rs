//! `bestmove picture`.

use std::io::{self, Write};

use serde_json::json;

use super::position::PositionArgs;
use crate::engine::{Engine, PictureRequest};

const EXAMPLES: &str = "\
Examples:
  bestmove picture tak --moves 'a1 e5 c3' --arrows d3 > board.svg
  bestmove picture jungle --arrows 'a3a4 g3g4' --cells d9 --theme dark > board.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The moves played from there
    #[arg(long, value_name = "TEXT")]
    moves: Option<String>,
    /// Legal moves, or pairs of cells as in a1-c3
    #[arg(long, value_name = "TEXT")]
    arrows: Option<String>,
    /// Cells to outline
    #[arg(long, value_name = "TEXT")]
    cells: Option<String>,
    /// light or dark [default: light]
    #[arg(long)]
    theme: Option<String>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut body = json!(self.position.request());
        let texts = [("moves", self.moves), ("arrows", self.arrows), ("cells", self.cells), ("theme", self.theme)];
        texts.into_iter().for_each(|(field, text)| body[field] = text.into());
        let picture = Engine::default().picture(&PictureRequest::try_from(body)?)?;
        Ok(io::stdout().write_all(picture.svg.as_bytes())?)
    }
}
