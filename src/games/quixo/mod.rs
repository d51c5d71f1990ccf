//! Quixo: take a cube from the edge, push it back in, and be first to fill a line.

mod analysis;
mod board;
mod endgame;
mod evaluation;
mod features;
mod geometry;
#[cfg(feature = "cli")]
mod lab;
mod lessons;
mod notation;
mod solution;
mod strategy;
#[cfg(test)]
mod tests;

pub(crate) use board::Quixo;

use serde_json::Value;

use crate::common::{Cell, Dimensions, Ending, Game, Legend, Player, RuleSpec, Shift, Spec, set_bits};
use geometry::Push;
use geometry::STRIDE;

const LETTERS: [char; 2] = ['x', 'o'];

const SIZE: RuleSpec = RuleSpec::whole("size", [3, 5], Some(5), "The cubes along one side of the board.");
const REPETITION_DRAW: RuleSpec = RuleSpec::repetition_draw(true);

const SPEC: Spec = Spec {
    id: "quixo",
    name: "Quixo",
    other_names: &[],
    rules: &[SIZE, REPETITION_DRAW],
    refusals: &["not_on_edge", "not_yours", "bad_destination"],
    endings: &["line", "repetition"],
    merits: &["breaks_line", "builds_line", "more_cubes", "takes_centre"],
    faults: &["concedes_line", "short_line", "fewer_cubes", "neglects_centre"],
    lessons: lessons::LESSONS,
    formats: &[],
    legend: || Player::BOTH.map(|player| Legend::new(LETTERS[player.index()], Some(player), "cube")).into(),
    example_moves: &["a1a5", "e1e5"],
};

impl Game for Quixo {
    const SPEC: &'static Spec = &SPEC;

    fn rules(&self) -> Vec<(&'static str, Value)> {
        vec![SIZE.is(self.geometry.size), REPETITION_DRAW.is(self.repetition_draw)]
    }

    fn to_move(&self) -> Player {
        self.mover
    }

    fn dimensions(&self) -> Dimensions {
        Dimensions::square(self.geometry.size)
    }

    fn piece_at(&self, cell: Cell) -> String {
        self.letter_at(cell).map(String::from).unwrap_or_default()
    }

    fn ending(&self) -> Option<Ending> {
        // Completing the opponent's line loses, so the line of the player now to move counts first.
        [(self.mover, self.own), (self.mover.opponent(), self.other)].into_iter().find_map(|(player, side)| {
            let line = self.geometry.lines_with(side.counts, self.geometry.size).next()?;
            Some(Ending::win(player, "line", set_bits(line.into()).map(|index| Cell::at(index, STRIDE)).collect()))
        })
    }

    fn repetition_draws(&self) -> bool {
        self.repetition_draw
    }

    fn is_irreversible(&self, push: Push) -> bool {
        self.takes_blank(push)
    }

    fn touched(&self, push: Push) -> Vec<Cell> {
        self.geometry.ends(push).into()
    }

    fn shifts(&self, push: Push) -> Vec<Shift> {
        let [taken, entry] = self.geometry.ends(push);
        let mut lane: Vec<Cell> = self.geometry.lane(push).collect();
        if lane[0] != taken {
            lane.reverse();
        }
        let sliding =
            lane.windows(2).filter_map(|pair| Some(Shift::travels(self.letter_at(pair[1])?, pair[1], pair[0])));
        std::iter::once(Shift::travels(LETTERS[self.mover.index()], taken, entry)).chain(sliding).collect()
    }
}
