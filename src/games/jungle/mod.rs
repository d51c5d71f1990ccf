//! Jungle (Dou Shou Qi): eight ranked animals race for the other side's den.

mod analysis;
mod animal;
mod board;
mod coaching;
mod evaluation;
#[cfg(feature = "cli")]
mod lab;
mod lessons;
mod moves;
mod notation;
mod ordering;
mod progress;
mod reach;
mod rules;
mod solution;
mod strategy;
mod terrain;
#[cfg(test)]
mod tests;

pub(crate) use board::Jungle;

use serde::Serialize;
use serde_json::{Value, json};

use crate::common::{Cell, Dimensions, Ending, Game, Legend, Player, Position, Shift, Spec, set_bits};
use animal::Piece;
use board::{QUIET_LIMIT, Step};
use terrain::{DENS, DIMENSIONS, TRAPS, WATER, cell_at};

const START: &str = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w";

const SPEC: Spec = Spec {
    id: "jungle",
    name: "Jungle",
    other_names: &[(&["animalchess", "junglechess", "doushouqi"], "{}")],
    rules: rules::OPTIONS,
    refusals: &[
        "no_piece",
        "not_yours",
        "unreachable",
        "own_den",
        "water",
        "jump_blocked",
        "occupied",
        "shore",
        "outranked",
    ],
    endings: &["den", "no_pieces", "no_moves", "repetition", "no_progress"],
    merits: &[
        "wins_piece",
        "saves_piece",
        "keeps_piece",
        "captures_piece",
        "shields_den",
        "nears_den",
        "guards_trap",
        "develops",
        "holds_ground",
    ],
    faults: &[
        "hangs_piece",
        "loses_piece",
        "missed_capture",
        "opens_den",
        "slow_advance",
        "unguards_trap",
        "holds_back",
        "yields_ground",
    ],
    lessons: lessons::LESSONS,
    formats: &[],
    legend: || {
        Piece::all().map(|piece| Legend::new(piece.letter(), Some(piece.owner()), piece.animal().name())).collect()
    },
    example_moves: &["g3g4", "a7a6"],
};

/// The terrain, which never changes.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct JungleDetails {
    /// The cells of the two lakes.
    water: Vec<String>,
    /// The traps around each player's den.
    traps: Vec<Vec<String>>,
    /// Each player's den.
    dens: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct JungleMoveFacts {
    /// The letter of the piece taken.
    captures: Option<String>,
}

impl Game for Jungle {
    const SPEC: &'static Spec = &SPEC;

    fn rules(&self) -> Vec<(&'static str, Value)> {
        self.rules.list()
    }

    fn to_move(&self) -> Player {
        self.mover
    }

    fn dimensions(&self) -> Dimensions {
        DIMENSIONS
    }

    fn piece_at(&self, cell: Cell) -> String {
        self.piece(cell.index(DIMENSIONS.width)).map(|piece| piece.letter().into()).unwrap_or_default()
    }

    fn ending(&self) -> Option<Ending> {
        let loser = |has_lost: &dyn Fn(Player) -> bool| Player::BOTH.into_iter().find(|&player| has_lost(player));
        if let Some(loser) = loser(&|player| self.occupied() & DENS[player.index()] != 0) {
            Some(Ending::win(loser.opponent(), "den", set_bits(DENS[loser.index()]).map(cell_at).collect()))
        } else if let Some(loser) = loser(&|player| self.armies[player.index()] == 0) {
            Some(Ending::win(loser.opponent(), "no_pieces", Vec::new()))
        } else if self.count_moves() == 0 {
            Some(Ending::win(self.mover.opponent(), "no_moves", Vec::new()))
        } else {
            (self.quiet_plies >= QUIET_LIMIT).then(|| Ending::draw("no_progress"))
        }
    }

    fn repetition_draws(&self) -> bool {
        self.rules.repetition_draw
    }

    fn is_irreversible(&self, step: Step) -> bool {
        self.piece(step.to()).is_some()
    }

    fn touched(&self, step: Step) -> Vec<Cell> {
        vec![cell_at(step.from()), cell_at(step.to())]
    }

    fn shifts(&self, step: Step) -> Vec<Shift> {
        let (from, to) = (cell_at(step.from()), cell_at(step.to()));
        let captured = self.piece(step.to()).map(|victim| Shift::leaves(victim.letter(), to));
        captured.into_iter().chain([Shift::travels(self.piece_at(from), from, to)]).collect()
    }

    fn move_facts(&self, step: Step) -> Value {
        json!(JungleMoveFacts { captures: self.piece(step.to()).map(|victim| victim.letter().into()) })
    }

    fn details(&self) -> Value {
        let names = |cells: u64| set_bits(cells).map(|index| cell_at(index).to_string()).collect::<Vec<_>>();
        json!(JungleDetails { water: names(WATER), traps: TRAPS.map(names).into(), dens: names(DENS[0] | DENS[1]) })
    }
}
