//! What to solve: a game under some rules, from its first layer up to another.

use anyhow::{anyhow, ensure};
use serde_json::{Map, Value};

use super::Layer;
use crate::common::{Game, GivenRules, Start};
use crate::games::jungle::Jungle;
use crate::games::quixo::Quixo;
use crate::tablebase::Solvable;

const DEFAULT_PIECES: usize = 3;
/// Larger Quixo boards take hours, so by default only their full boards are solved.
const LARGEST_SOLVED_WHOLE: usize = 4;

pub(crate) struct Goal {
    /// The game and its rules, as the names of its files begin.
    pub name: String,
    /// Each needs the one before.
    pub layers: Vec<Layer>,
    /// Whether the layers hold every position of the game.
    pub is_whole_game: bool,
}

impl Goal {
    /// The tables that are quick to make and small to keep.
    pub fn default_set() -> anyhow::Result<Vec<Self>> {
        let quixo = |size: usize| Self::quixo(&Map::from_iter([("size".to_owned(), size.into())]), None);
        Ok(vec![quixo(3)?, quixo(4)?, quixo(5)?, Self::jungle(&Map::new(), None)?])
    }

    pub fn quixo(rules: &Map<String, Value>, blanks: Option<usize>) -> anyhow::Result<Self> {
        let game: Quixo = start(rules)?;
        let cells = *game.layers().end();
        let blanks = blanks.unwrap_or(if game.dimensions().width <= LARGEST_SOLVED_WHOLE { cells } else { 0 });
        Ok(Self { is_whole_game: blanks == cells, ..Self::new(&game, blanks)? })
    }

    pub fn jungle(rules: &Map<String, Value>, pieces: Option<usize>) -> anyhow::Result<Self> {
        Self::new(&start::<Jungle>(rules)?, pieces.unwrap_or(DEFAULT_PIECES))
    }

    fn new<G: Solvable>(game: &G, last: usize) -> anyhow::Result<Self> {
        let (first, most) = game.layers().into_inner();
        ensure!((first..=most).contains(&last), "{} is {last}; it must be from {first} to {most}", G::LAYERS_COUNT);
        let name = [vec![G::SPEC.id.to_owned()], game.variant_words()].concat().join("-");
        let layers = (first..=last).map(|layer| Layer::new(game, &name, layer)).collect();
        Ok(Self { name, layers, is_whole_game: false })
    }
}

fn start<G: Game>(rules: &Map<String, Value>) -> anyhow::Result<G> {
    let game = GivenRules::read(rules, G::SPEC.rules).and_then(|rules| G::set_up(Start::Initial, &rules));
    game.map_err(|fault| anyhow!("rules: {}", fault.into_detail()))
}
