//! The rule options, and the combinations of them that make a game.

use serde_json::Value;

use super::grid::Spot;
use crate::common::{Dimensions, GivenRules, RuleSpec, SetupError};

pub(super) const WIDTH: RuleSpec = RuleSpec::whole("width", [3, 26], Some(15), "The columns of the board.");
pub(super) const HEIGHT: RuleSpec = RuleSpec::whole("height", [3, 26], Some(15), "The rows of the board.");
pub(super) const SIZE: RuleSpec =
    RuleSpec::whole("size", [3, 26], None, "Sets both width and height. It is for input only.");
const WIN_LENGTH: RuleSpec = RuleSpec::whole(
    "win_length",
    [3, 26],
    None,
    "The stones in a line: by default 5, or the longer side if that is less.",
);
pub(super) const PLAYERS: RuleSpec = RuleSpec::whole("players", [2, 10], Some(2), "The players, who move in rotation.");
pub(super) const VARIANT: RuleSpec = RuleSpec::choice(
    "variant",
    &["freestyle", "standard", "renju", "caro", "caro_overline"],
    "What makes a line: that many or more, exactly that many, renju's rules, an exact five not closed at both ends, or that and any longer line.",
);
const LINES_TO_WIN: RuleSpec = RuleSpec::whole(
    "lines_to_win",
    [0, 1000],
    Some(1),
    "The lines that win. With 0, the board is filled and most lines win.",
);

pub(super) const OPENING: RuleSpec = RuleSpec::choice(
    "opening",
    &["free", "swap2"],
    "Player 1 has black, or player 1 places three stones and the colours are then chosen by swap2.",
);

pub(super) const ALLOW_PASS: RuleSpec = RuleSpec::flag(
    "allow_pass",
    false,
    "A player may answer `pass`, and two passes in a row draw. It needs two players.",
);

pub(super) const OPTIONS: &[RuleSpec] =
    &[WIDTH, HEIGHT, SIZE, WIN_LENGTH, PLAYERS, VARIANT, LINES_TO_WIN, OPENING, ALLOW_PASS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Freestyle,
    Standard,
    Renju,
    Caro,
    CaroOverline,
}

impl Variant {
    /// Whether stones at both ends spoil a five.
    #[inline(always)]
    pub fn is_caro(self) -> bool {
        matches!(self, Self::Caro | Self::CaroOverline)
    }
}

#[derive(Clone)]
pub(super) struct Rules {
    pub dimensions: Dimensions,
    pub win_length: usize,
    pub players: usize,
    pub variant: Variant,
    pub lines_to_win: usize,
    pub allow_pass: bool,
}

impl Rules {
    /// `measured` is the size of the position's board, if there is a position.
    pub fn new(given: &GivenRules, measured: Option<Dimensions>) -> Result<Self, SetupError> {
        let side = |rule: &RuleSpec, measured: Option<usize>| {
            let length = match measured {
                Some(measured) => given.agree(rule, measured)?,
                None => given.given(rule).or(given.given(&SIZE)).unwrap_or(given.whole(rule)),
            };
            match given.given(&SIZE).filter(|&size| size != length) {
                Some(size) => {
                    Err(SetupError::rule(&SIZE, format!("size is {size}, but the {} is {length}", rule.name)))
                }
                None => Ok(length),
            }
        };
        let width = side(&WIDTH, measured.map(|board| board.width))?;
        let height = side(&HEIGHT, measured.map(|board| board.height))?;
        let rules = Self {
            dimensions: Dimensions { width, height },
            win_length: given.given(&WIN_LENGTH).unwrap_or(width.max(height).min(5)),
            players: given.whole(&PLAYERS),
            variant: given.choice(
                &VARIANT,
                [Variant::Freestyle, Variant::Standard, Variant::Renju, Variant::Caro, Variant::CaroOverline],
            ),
            lines_to_win: given.whole(&LINES_TO_WIN),
            allow_pass: given.flag(&ALLOW_PASS),
        };
        rules.check().map(|()| rules)
    }

    fn check(&self) -> Result<(), SetupError> {
        let Self { win_length, players, lines_to_win, .. } = *self;
        let longer_side = self.dimensions.width.max(self.dimensions.height);
        let (_, variant) = VARIANT.is_choice(self.variant as usize);
        let (rule, detail) = if win_length > longer_side {
            (&WIN_LENGTH, format!("win_length is {win_length}, but the board's longer side is {longer_side}"))
        } else if (self.variant == Variant::Renju || self.variant.is_caro()) && (players, win_length) != (2, 5) {
            (
                &VARIANT,
                format!("variant {variant} needs 2 players and a win_length of 5, not {players} and {win_length}"),
            )
        } else if lines_to_win != 1 && self.variant != Variant::Freestyle {
            (&LINES_TO_WIN, format!("lines_to_win is {lines_to_win}, which needs the variant freestyle, not {variant}"))
        } else if self.allow_pass && players != 2 {
            (&ALLOW_PASS, format!("allow_pass needs 2 players, not {players}"))
        } else {
            return Ok(());
        };
        Err(SetupError::rule(rule, detail))
    }

    pub fn list(&self, is_swap2: bool) -> Vec<(&'static str, Value)> {
        vec![
            WIDTH.is(self.dimensions.width),
            HEIGHT.is(self.dimensions.height),
            WIN_LENGTH.is(self.win_length),
            PLAYERS.is(self.players),
            VARIANT.is_choice(self.variant as usize),
            LINES_TO_WIN.is(self.lines_to_win),
            OPENING.is_choice(is_swap2.into()),
            ALLOW_PASS.is(self.allow_pass),
        ]
    }

    /// Every cell, row by row from a1.
    #[inline(always)]
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let Dimensions { width, height } = self.dimensions;
        (0..height).flat_map(move |row| (0..width).map(move |column| Spot::new(column, row)))
    }

    /// 0 at the centre, and less further out.
    #[inline(always)]
    pub fn centrality(&self, spot: Spot) -> i32 {
        let offset = |place: usize, length: usize| (2 * place + 1).abs_diff(length) as i32;
        let cell = spot.cell();
        -(offset(cell.column, self.dimensions.width).pow(2) + offset(cell.row, self.dimensions.height).pow(2))
    }
}
