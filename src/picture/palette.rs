//! The playground's colours, from the variables of its stylesheet. Most renderers of SVG cannot read that themselves.

use std::sync::LazyLock;

use crate::engine::{PieceInfo, Theme};

const STYLESHEET: &str = include_str!("../../web/styles/palette.css");

struct Variable {
    /// `None` for all games.
    game: Option<&'static str>,
    /// `None` for all players.
    player: Option<u8>,
    name: &'static str,
    light: String,
    dark: String,
}

static VARIABLES: LazyLock<Vec<Variable>> = LazyLock::new(|| {
    let mut variables = Vec::new();
    for (before, declarations) in STYLESHEET.split('}').filter_map(|rule| rule.split_once('{')) {
        let selector = before.lines().last().unwrap_or_default().trim();
        let game = selector.split('"').nth(1);
        let player = selector.rsplit_once(".p").and_then(|(_, number)| number.parse().ok());
        for (name, value) in declarations.split(';').filter_map(|line| line.trim().strip_prefix("--")?.split_once(':'))
        {
            let value = value.trim();
            let pair = value.strip_prefix("light-dark(").and_then(|pair| pair.strip_suffix(')')?.split_once(", "));
            let (light, dark) = pair.unwrap_or((value, value));
            variables.push(Variable { game, player, name, light: portable(light), dark: portable(dark) });
        }
    }
    variables
});

/// Some renderers do not read a hexadecimal colour that has an opacity.
fn portable(colour: &str) -> String {
    let digits: Vec<u32> = colour.chars().filter_map(|digit| digit.to_digit(16)).collect();
    let channels: Vec<u32> = match digits.len() {
        4 => digits.iter().map(|digit| digit * 17).collect(),
        _ => digits.chunks_exact(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
    };
    match channels[..] {
        [red, green, blue, alpha] => format!("rgba({red},{green},{blue},{:.2})", f64::from(alpha) / 255.0),
        _ => colour.to_owned(),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Palette<'a> {
    game: &'a str,
    theme: Theme,
    player: Option<u8>,
}

impl<'a> Palette<'a> {
    /// A game with no colours of its own has Tak's.
    pub fn new(game: &'a str, theme: Theme) -> Self {
        let has_colours = VARIABLES.iter().any(|variable| variable.game == Some(game));
        Self { game: if has_colours { game } else { "tak" }, theme, player: None }
    }

    pub fn of_player(self, player: u8) -> Self {
        Self { player: Some(player), ..self }
    }

    pub fn of(self, piece: &PieceInfo) -> Self {
        Self { player: piece.player, ..self }
    }

    fn colour(self, name: &str) -> &'static str {
        let applies = |variable: &&Variable| {
            variable.name == name
                && variable.game.is_none_or(|game| game == self.game)
                && variable.player.is_none_or(|player| Some(player) == self.player)
        };
        let found = VARIABLES.iter().filter(applies).max_by_key(|variable| (variable.player, variable.game));
        let variable = found.expect("palette.css has each colour");
        if self.theme == Theme::Dark { &variable.dark } else { &variable.light }
    }

    pub fn fill(self, name: &str) -> String {
        format!(r#"fill="{}""#, self.colour(name))
    }

    pub fn stroke(self, name: &str, width: f64) -> String {
        format!(r#"stroke="{}" stroke-width="{width}""#, self.colour(name))
    }

    /// A stroke with nothing inside it.
    pub fn line(self, name: &str, width: f64) -> String {
        format!(r#"fill="none" {}"#, self.stroke(name, width))
    }
}
