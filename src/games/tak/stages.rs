//! The moves of each stage. The flats that a spread gains tell whether it is noisy, or implausible.

use std::ops::RangeInclusive;

use super::action::{Action, Kind};
use super::board::{Tak, Tops};
use super::node::TakNode;
use super::ordering::PolicyContext;
use super::roads::{Links, RoadThreat};
use crate::common::{Position, set_bits};
use crate::cpu::run_best;
use crate::network::MoveSink;
use crate::search::Threat;

/// A placement gains one flat, so a spread that gains this many is noisy.
const NOISY_GAIN: i32 = 2;
/// One that gains no more than this is implausible.
const UNLIKELY_GAIN: i32 = -2;

impl TakNode {
    /// Where a placement or a spread must land to stop the opponent's road: anywhere, if the mover might
    /// end the game on flats instead.
    #[inline(always)]
    fn defences(&self, threat: Option<Threat>) -> RoadThreat {
        let road = if threat.is_some() && !self.may_end_on_flats() {
            self.road_in_one(self.tak.mover.opponent())
        } else {
            None
        };
        road.unwrap_or(RoadThreat { path: !0, support: !0 })
    }

    /// What a spread that leaves the tops as `after` adds to the mover's lead in flats.
    #[inline(always)]
    fn gain(&self, after: &Tops) -> i32 {
        let change = |player| after.flats(player).count_ones() as i32 - self.tak.tops.flats(player).count_ones() as i32;
        change(self.tak.mover) - change(self.tak.mover.opponent())
    }

    /// Lists the placements, and the plausible spreads, or under a threat any. The policy knows which noisy ones are
    /// worth a search, so they do not go first.
    #[inline(never)]
    pub fn list_broadly(&self, threat: Option<Threat>, list: &mut impl MoveSink<Action>) {
        run_best(
            #[inline(always)]
            || {
                let (tak, defences, context) =
                    (&self.tak, self.defences(threat), PolicyContext::new(&self.tak, &self.links));
                context.list_placements([defences.path; 3], list);
                tak.for_each_spread(
                    tak.movable(),
                    #[inline(always)]
                    |spread| {
                        if threat.is_none() || spread.entered() & (defences.path | defences.support) != 0 {
                            let after = tak.tops_after(spread);
                            if threat.is_some() || self.gain(&after) > UNLIKELY_GAIN {
                                context.list_spread(spread, &after, list);
                            }
                        }
                    },
                );
            },
        );
    }

    /// Lists the moves that threaten a road or end the game. Only those are shown to the policy.
    #[inline(never)]
    pub fn list_road_threats(&self, threat: Option<Threat>, list: &mut impl MoveSink<Action>) {
        run_best(
            #[inline(always)]
            || {
                let (tak, defences, mut trial, mut context) =
                    (&self.tak, self.defences(threat), self.tak.clone(), None);
                let mut cells = [0; 3];
                // A wall threatens nothing, but may be the last placement.
                tak.for_each_placement(
                    defences.path,
                    #[inline(always)]
                    |cell, kind| {
                        if (kind != Kind::Wall || self.is_last_placement())
                            && threatens(&mut trial, Action::place(cell, kind))
                        {
                            cells[kind as usize] |= 1 << cell;
                        }
                    },
                );
                if cells != [0; 3] {
                    context.insert(PolicyContext::new(tak, &self.links)).list_placements(cells, list);
                }
                tak.for_each_spread(
                    tak.movable(),
                    #[inline(always)]
                    |spread| {
                        if spread.entered() & (defences.path | defences.support) != 0
                            && threatens(&mut trial, Action::spread(spread))
                        {
                            let context = context.get_or_insert_with(|| PolicyContext::new(tak, &self.links));
                            context.list_spread(spread, &tak.tops_after(spread), list);
                        }
                    },
                );
            },
        );
    }

    #[inline(always)]
    pub fn list_noisy_spreads(&self, list: &mut impl MoveSink<Action>) {
        let origins = self.supported_stacks();
        if origins != 0 {
            self.list_sharp_spreads(origins, NOISY_GAIN..=i32::MAX, list);
        }
    }

    #[inline(always)]
    pub fn list_unlikely_spreads(&self, list: &mut impl MoveSink<Action>) {
        // A lone piece loses at most one flat.
        self.list_sharp_spreads(self.tak.movable() & self.tak.tall, i32::MIN..=UNLIKELY_GAIN, list);
    }

    /// The mover's stacks that a spread can gain two flats from. It must bring a second of their pieces to the top.
    #[inline(always)]
    fn supported_stacks(&self) -> u64 {
        let (tak, mut supported) = (&self.tak, 0);
        for cell in set_bits(tak.movable() & tak.tall) {
            let [own, _] = tak.stacks[cell].load(tak.rules.size + 1);
            supported |= u64::from(own > 0) << cell;
        }
        supported
    }

    /// Lists the spreads from `origins` that have one of the `gains`.
    #[inline(never)]
    fn list_sharp_spreads(&self, origins: u64, gains: RangeInclusive<i32>, list: &mut impl MoveSink<Action>) {
        run_best(
            #[inline(always)]
            || {
                let (tak, mut context) = (&self.tak, None);
                tak.for_each_spread(
                    origins,
                    #[inline(always)]
                    |spread| {
                        let after = tak.tops_after(spread);
                        if gains.contains(&self.gain(&after)) {
                            context
                                .get_or_insert_with(|| PolicyContext::new(tak, &self.links))
                                .list_spread(spread, &after, list);
                        }
                    },
                );
            },
        );
    }
}

/// Whether a move threatens a road or ends the game. It is played and taken back.
#[inline(always)]
fn threatens(tak: &mut Tak, action: Action) -> bool {
    let (mover, undo) = (tak.mover, tak.play(action));
    let links = Links::of(tak, mover);
    let threatens = tak.is_exhausted() || links.has_road() || tak.road_in_one(mover, &links).is_some();
    tak.undo(action, undo);
    threatens
}
