//! Positions and replies for a person at a terminal. `bestmove play` and the service's `text/plain` share them.

mod board;
mod replies;
mod review;
mod table;

use serde_json::json;

use crate::common::text::one_line;
use crate::engine::{Language, Legend, State};
pub(crate) use replies::Readable;
pub(crate) use review::{say_accuracy, say_summary};

const MOVES_TO_A_LINE: usize = 12;

/// How a player is shown.
#[derive(Clone)]
pub(crate) struct Name {
    pub text: String,
    /// In place of the game's own letter.
    pub symbol: Option<char>,
}

impl Name {
    /// The symbol, for one who plays the pieces of the legend's `player`.
    pub fn symbol(&self, legend: &Legend, player: u8) -> String {
        self.symbol.map_or_else(|| board::emblem(legend, player).to_owned(), String::from)
    }
}

/// A position and its players. Its text has ANSI colours, which the writer may strip.
pub(crate) struct View<'a> {
    state: &'a State,
    legend: Legend,
    /// In player order.
    names: Vec<Name>,
    language: Language,
}

impl<'a> View<'a> {
    pub fn new(state: &'a State, names: Vec<Name>, language: Language) -> Self {
        Self { state, legend: Legend::of_state(state), names, language }
    }

    /// With the names in the state's history, or else with numbers.
    pub fn of(state: &'a State, language: Language) -> Self {
        let known = state.history.as_ref().map_or(&[][..], |history| &history.players);
        let name = |index: usize| {
            let unnamed = || language.say("play-human", &[("number", &(index + 1).to_string())]);
            let given = known.get(index).filter(|name| !name.is_empty());
            Name { text: given.map_or_else(unnamed, |name| one_line(name)), symbol: None }
        };
        let players = state.rules.get("players").and_then(|count| count.as_u64()).unwrap_or(2);
        Self::new(state, (0..players as usize).map(name).collect(), language)
    }

    /// A player's number in the legend, and the other way round. They differ after a swap.
    fn colour(&self, player: u8) -> u8 {
        let is_swapped = self.state.details.get("colours").is_some_and(|colours| colours[0] == "white");
        if is_swapped { 3 - player } else { player }
    }

    fn name_of_colour(&self, colour: u8) -> Option<&Name> {
        self.names.get(usize::from(self.colour(colour)) - 1)
    }

    /// A player's name and symbol.
    pub fn label(&self, player: u8) -> String {
        let (name, colour) = (&self.names[usize::from(player) - 1], self.colour(player));
        let style = board::style_of(colour);
        format!("{style}{} ({}){style:#}", name.text, name.symbol(&self.legend, colour))
    }

    pub fn say_of(&self, player: u8, message: &str, facts: &[(&str, &str)]) -> String {
        self.language.say(message, &[facts, &[("name", &self.label(player))]].concat())
    }

    /// The board with its coordinates, and the `marked` cells underlined.
    pub fn board(&self, marked: &[String]) -> String {
        board::draw(self, marked)
    }

    /// A line for each player, in a game that has reserves.
    pub fn reserves(&self) -> Vec<String> {
        let details = json!(self.state.details);
        let say = |(reserve, player): (&serde_json::Value, u8)| {
            let flats = &details["flats"][usize::from(player) - 1];
            let [stones, capstones, flats] =
                [&reserve["stones"], &reserve["capstones"], flats].map(ToString::to_string);
            self.say_of(player, "play-reserve", &[("stones", &stones), ("capstones", &capstones), ("flats", &flats)])
        };
        details["reserves"].as_array().into_iter().flatten().zip(1..).map(say).collect()
    }

    /// While the game goes on: who is out, and who threatens a road.
    pub fn warnings(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (detail, message) in [("eliminated", "play-out"), ("tak", "play-tak")] {
            let players = self.state.details.get(detail).filter(|_| self.state.outcome.is_none());
            let players = players.and_then(|players| players.as_array()).into_iter().flatten();
            lines.extend(players.filter_map(|player| Some(self.say_of(player.as_u64()? as u8, message, &[]))));
        }
        lines
    }

    pub fn result(&self) -> Option<String> {
        let outcome = self.state.outcome.as_ref()?;
        let ending = self.language.say(&format!("ending-{}", outcome.reason), &[]);
        Some(match outcome.winner {
            Some(winner) => self.say_of(winner, "play-won", &[("ending", &ending)]),
            None => self.language.say("play-drawn", &[("ending", &ending)]),
        })
    }

    pub fn legal_moves(&self) -> Vec<String> {
        let moves: Vec<&str> = self.state.legal_moves.iter().flatten().map(|legal| legal.mv.as_str()).collect();
        moves.chunks(MOVES_TO_A_LINE).map(|line| line.join(" ")).collect()
    }
}
