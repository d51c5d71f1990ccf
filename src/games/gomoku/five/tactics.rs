//! The search hooks: threats cut the move list, and certain wins end a line early.

use super::classes::Class::{self, *};
use super::shapes::{EMPTY_BITS, Shape, stone_bits};
use super::state::{Cells, Colour, Five as State, spots_in};
use crate::games::gomoku::grid::{AXES, SPOTS, Spot};
use crate::games::gomoku::rules::Variant;
use crate::games::logistic;
use crate::search::mcts::Contest;
use crate::search::{MoveList, Node, Stage, Threat, Tuning, Verdict};

/// The opponent would make an unstoppable four, which wins two plies later.
const OPEN_THREE: Threat = Threat { plies: 4 };
const PLAUSIBLE: [Class; 9] = [Useful, Three, DoubleThree, BareFour, Four, FourThree, Unstoppable, Five, Suspect];

/// The weight of each side's shapes, in sixteenths. The mover gets to use theirs first.
const OWN_WEIGHT: i32 = 20;
const OTHER_WEIGHT: i32 = 15;
const TEMPO: i32 = 40;
/// For the mover, when a cell of the class is at hand and no threat stands.
const INITIATIVE: [(Class, i32); 2] = [(FourThree, 500), (DoubleThree, 350)];

impl State {
    #[inline(always)]
    fn own(&self) -> &Colour {
        &self.colours[self.game.mover.side()]
    }

    #[inline(always)]
    fn other(&self) -> &Colour {
        &self.colours[self.game.mover.opponent().side()]
    }

    /// Whether shapes alone settle what wins. In caro one stone can spoil two fives by closing their ends,
    /// and on a crowded renju board black may be saved by having no legal move.
    #[inline(always)]
    fn are_shapes_decisive(&self) -> bool {
        match self.game.rules.variant {
            Variant::Freestyle | Variant::Standard => true,
            Variant::Renju => self.game.empty as i32 > self.colours[0].count(Suspect) + 4,
            Variant::Caro => false,
        }
    }

    /// Whether the mover may take an empty cell.
    #[inline(always)]
    fn may_take(&self, spot: Spot) -> bool {
        !self.game.is_restricted()
            || self.rating(spot, self.game.mover).class != Suspect
            || self.game.foul(spot).is_none()
    }

    #[inline(always)]
    fn list(&self, cells: Cells, list: &mut MoveList<'_, Spot>) {
        let mover = self.game.mover;
        for spot in spots_in(cells).filter(|&spot| self.may_take(spot)) {
            let [own, other] = [mover, mover.opponent()].map(|owner| i32::from(self.rating(spot, owner).rank));
            list.push(spot, 90 * own + 60 * other);
        }
    }

    /// The cells that may stop the opponent's five: that cell, and in caro any that could close its line.
    #[inline(always)]
    fn blocks(&self) -> Cells {
        let mut cells = self.other().cells([Five]);
        if self.game.rules.variant == Variant::Caro {
            for (spot, axis) in spots_in(cells).take(1).flat_map(|spot| (0..4).map(move |axis| (spot, axis))) {
                if self.shapes[spot.index()][self.game.mover.opponent().side()].along(axis) == Shape::Five {
                    self.lines
                        .through(spot, axis)
                        .empty_cells(5)
                        .for_each(|steps| add(&mut cells, spot.step(steps * AXES[axis])));
                }
            }
        }
        cells
    }

    /// The cells that stop every one of the opponent's unstoppable fours from being made.
    #[inline(always)]
    fn defences(&self) -> Cells {
        let (mover, attacker) = (self.game.mover, self.game.mover.opponent());
        let mut common = [!0; 16];
        for spot in spots_in(self.other().cells([Unstoppable])) {
            let (shapes, mut stoppers) = (self.shapes[spot.index()][attacker.side()], [0; 16]);
            add(&mut stoppers, spot);
            for axis in (0..4).filter(|&axis| shapes.along(axis) >= Shape::Four) {
                let line = self.lines.through(spot, axis);
                for steps in line.empty_cells(4) {
                    let left = self.shape(line.flipped(steps, EMPTY_BITS ^ stone_bits(mover)).window(0), attacker);
                    if self.other().rating_table.get(shapes.with(axis, left)).class != Unstoppable {
                        add(&mut stoppers, spot.step(steps * AXES[axis]));
                    }
                }
            }
            common = std::array::from_fn(|word| common[word] & stoppers[word]);
        }
        common
    }

    #[inline(always)]
    fn plausible(&self) -> Cells {
        union(self.own().cells(PLAUSIBLE), self.other().cells(PLAUSIBLE))
    }
}

#[inline(always)]
fn add(cells: &mut Cells, spot: Spot) {
    cells[spot.index() / 64] |= 1 << (spot.index() % 64);
}

#[inline(always)]
fn union(left: Cells, right: Cells) -> Cells {
    std::array::from_fn(|word| left[word] | right[word])
}

impl Node for State {
    const TUNING: Tuning = Tuning {
        aspiration: 40,
        quiescence: 8,
        threat_extension: 1,
        root_threat_search: 2,
        leaf_threat_search: 10,
        history: 4,
        killer: 1500,
        reverse_futility: 110,
        late_moves: 5,
        reduction: 70,
        unexplored_reduction: 4,
        slip: 310,
        ..Tuning::OFF
    };
    const HISTORY_SLOTS: usize = 2 * SPOTS;
    const REPEATS: bool = false;

    #[inline(always)]
    fn side(&self) -> usize {
        self.game.mover.side()
    }

    #[inline(always)]
    fn verdict(&self) -> Option<Verdict> {
        let (own, other) = (self.own(), self.other());
        if self.game.winner.is_some() {
            Some(Verdict::Loss(0))
        } else if own.count(Five) > 0 {
            Some(Verdict::Win(1))
        } else if own.count(Dead) == 0 && other.count(Dead) == 0 {
            // The count of dead cells starts at 0 and falls for each live one, so no five is left to make.
            Some(Verdict::Draw)
        } else if !self.are_shapes_decisive() {
            self.game.is_stuck().then_some(Verdict::Draw)
        } else if other.count(Five) > 0 {
            (other.count(Five) > 1).then_some(Verdict::Loss(2))
        } else {
            (own.count(Unstoppable) > 0).then_some(Verdict::Win(3))
        }
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        let (own, other) = (self.own(), self.other());
        let is_free = other.count(Unstoppable) + other.count(Five) == 0;
        let initiative =
            INITIATIVE.iter().find(|&&(class, _)| is_free && own.count(class) > 0).map_or(0, |found| found.1);
        (OWN_WEIGHT * own.worth - OTHER_WEIGHT * other.worth) / 16 + TEMPO + initiative
    }

    fn win_chance(&self, value: i32) -> f64 {
        logistic(value, 460.0)
    }

    #[inline(always)]
    fn threat(&self) -> Option<Threat> {
        if self.other().count(Five) > 0 {
            Some(Threat::IMMEDIATE)
        } else {
            (self.other().count(Unstoppable) > 0 && self.are_shapes_decisive()).then_some(OPEN_THREE)
        }
    }

    #[inline(always)]
    fn generate(&self, stage: Stage, threat: Option<Threat>, list: &mut MoveList<'_, Spot>) {
        match (stage, threat) {
            (Stage::Quiet, None) => self.list(self.plausible(), list),
            (Stage::Quiet, Some(Threat::IMMEDIATE)) => self.list(self.blocks(), list),
            // A four of one's own puts the threat off, wherever it is.
            (Stage::Quiet, Some(_)) => {
                self.list(union(self.defences(), self.own().cells([BareFour, Four, FourThree, Suspect])), list);
            }
            (Stage::Remote, None) => {
                let plausible = self.plausible();
                for spot in
                    self.game.empty_spots().filter(|spot| plausible[spot.index() / 64] >> (spot.index() % 64) & 1 == 0)
                {
                    let ranks = crate::game::Player::BOTH.map(|owner| i32::from(self.rating(spot, owner).rank));
                    list.push(spot, 100 * (ranks[0] + ranks[1]) + self.game.rules.centrality(spot));
                }
            }
            (Stage::Forcing | Stage::Remote, _) => {}
        }
    }

    #[inline(always)]
    fn generate_threats(&self, list: &mut MoveList<'_, Spot>) {
        let own = self.own();
        if self.other().count(Five) > 0 {
            self.list(self.other().cells([Five]), list);
        } else if own.count(Four) + own.count(FourThree) + own.count(Unstoppable) > 0 {
            self.list(own.cells([Four, FourThree, Unstoppable]), list);
        } else if own.count(BareFour) > 0 && self.other().count(Suspect) > 0 {
            // Even a bare four wins if black's block is a foul.
            self.list(own.cells([BareFour]), list);
        }
    }

    #[inline(always)]
    fn is_legal(&self, spot: Spot) -> bool {
        self.game.grid.is_empty(spot) && self.may_take(spot)
    }

    #[inline(always)]
    fn history_slot(&self, spot: Spot) -> usize {
        2 * spot.index() + self.side()
    }

    #[inline(always)]
    fn plies_left(&self) -> Option<usize> {
        Some(self.game.empty)
    }
}

impl Contest for State {}
