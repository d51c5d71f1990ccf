//! The search hooks. Spreads come in three stages, by the flats that they gain.

use super::action::{Action, Kind, Play, Spread};
use super::board::{Tak, Undo};
use super::geometry::{around, columns_of, rows_of};
use super::roads::{Links, RoadThreat};
use crate::game::{MoveCode, Player, Position};
use crate::games::logistic;
use crate::search::mcts::Contest;
use crate::search::{Job, MoveList, Node, Playable, Report, Stage, Threat, Tuning, Verdict, search};

/// A placement gains one flat, so a spread that gains this many is forcing.
const FORCING_GAIN: i32 = 2;
/// One that gains no more than this is implausible.
const REMOTE_GAIN: i32 = -2;

/// A position with both players' links to the edges, which most hooks need.
#[derive(Clone)]
pub(super) struct Linked {
    tak: Tak,
    links: [Links; 2],
}

impl Linked {
    pub fn new(tak: &Tak) -> Self {
        Self { links: Player::BOTH.map(|player| Links::of(tak, player)), tak: tak.clone() }
    }

    #[inline(always)]
    fn road_in_one(&self, player: Player) -> Option<RoadThreat> {
        if self.tak.is_opening() { None } else { self.tak.road_in_one(player, &self.links[player.side()]) }
    }

    /// Whether a placement would be the last move of the game.
    #[inline(always)]
    fn is_last_placement(&self) -> bool {
        self.tak.reserves[self.tak.mover.side()].total() == 1 || self.tak.empty_cells().is_power_of_two()
    }

    /// Where a placement or a spread must land to stop the opponent's road: anywhere, if the mover might
    /// end the game on flats instead.
    #[inline(always)]
    fn defences(&self, threat: Option<Threat>) -> RoadThreat {
        let empty = self.tak.empty_cells();
        let may_end =
            self.is_last_placement() || rows_of(empty).is_power_of_two() || columns_of(empty).is_power_of_two();
        let road = if threat.is_some() && !may_end { self.road_in_one(self.tak.mover.opponent()) } else { None };
        road.unwrap_or(RoadThreat { path: !0, support: !0 })
    }

    #[inline(always)]
    fn placement_prior(&self, cell: usize, kind: Kind) -> i32 {
        let (tops, mover, near) = (&self.tak.tops, self.tak.mover, around(1 << cell));
        let count = |cells: u64| (near & cells).count_ones() as i32;
        let (friends, enemies) = (count(tops.road_pieces(mover)), count(tops.owned[mover.opponent().side()]));
        let (room, stacks) = (count(self.tak.rules.board.cells), count(self.tak.tall & tops.flats(mover.opponent())));
        match kind {
            Kind::Flat => 1000 + 500 * friends + 300 * enemies + 400 * room,
            Kind::Wall => -3000 + 700 * enemies + 2000 * stacks + 200 * room,
            Kind::Capstone => -3000 + 400 * friends + 800 * enemies + 1500 * stacks + 800 * room,
        }
    }

    /// The flats that a spread gains, and its rank.
    #[inline(always)]
    fn weigh(&self, spread: Spread) -> (i32, i32) {
        let (mover, other) = (self.tak.mover, self.tak.mover.opponent());
        let (before, after) = (&self.tak.tops, self.tak.tops_after(spread));
        let change = |player| after.flats(player).count_ones() as i32 - before.flats(player).count_ones() as i32;
        let (gain, taken) = (change(mover) - change(other), before.owned[other.side()] & after.owned[mover.side()]);
        let stacks_taken = (taken & self.tak.tall).count_ones() as i32;
        (gain, 2000 * gain + 2500 * stacks_taken + 600 * taken.count_ones() as i32 - 800)
    }
}

impl Position for Linked {
    type Move = Action;
    type Undo = (Undo, [Links; 2]);

    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Action)) {
        self.tak.for_each_move(visit);
    }

    #[inline(always)]
    fn play(&mut self, action: Action) -> Self::Undo {
        let (before, links) = (self.tak.tops, self.links);
        let undo = self.tak.play(action);
        for player in Player::BOTH {
            if self.tak.tops.road_pieces(player) != before.road_pieces(player) {
                self.links[player.side()] = Links::of(&self.tak, player);
            }
        }
        (undo, links)
    }

    #[inline(always)]
    fn undo(&mut self, action: Action, (undo, links): Self::Undo) {
        self.tak.undo(action, undo);
        self.links = links;
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.tak.hash()
    }
}

impl Node for Linked {
    const TUNING: Tuning = Tuning {
        aspiration: 30,
        quiescence: 2,
        threat_extension: 1,
        root_threat_search: 20,
        history: 16,
        killer: 5000,
        reverse_futility: 50,
        late_moves: 8,
        reduction: 50,
        null_move: 2,
        unexplored_reduction: 4,
        slip: 150,
        ..Tuning::OFF
    };
    const HISTORY_SLOTS: usize = 2 * 256 * 32;
    const REPEATS: bool = true;
    /// Among tall stacks, one node can test thousands of spreads for a road.
    const POLL_INTERVAL: u64 = 16;

    #[inline(always)]
    fn side(&self) -> usize {
        self.tak.mover.side()
    }

    #[inline(always)]
    fn final_verdict(&self) -> Option<Verdict> {
        let (tak, mover) = (&self.tak, self.tak.mover);
        if self.links[mover.opponent().side()].has_road() {
            Some(Verdict::Loss(0))
        } else if self.links[mover.side()].has_road() {
            Some(Verdict::Win(0))
        } else if tak.is_exhausted() {
            Some([Verdict::Loss(0), Verdict::Draw, Verdict::Win(0)][(tak.flat_lead(mover).signum() + 1) as usize])
        } else {
            None
        }
    }

    #[inline(always)]
    fn verdict(&self) -> Option<Verdict> {
        if let Some(verdict) = self.final_verdict() {
            return Some(verdict);
        }
        let (tak, mover) = (&self.tak, self.tak.mover);
        let wins_on_flats = self.is_last_placement()
            && !tak.is_opening()
            && tak.flat_lead(mover) + 2 * i32::from(tak.may_place(Kind::Flat)) > 0;
        (wins_on_flats || self.road_in_one(mover).is_some()).then_some(Verdict::Win(1))
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        self.tak.estimate(&self.links)
    }

    fn win_chance(&self, value: i32) -> f64 {
        logistic(value, 140.0)
    }

    #[inline(always)]
    fn threat(&self) -> Option<Threat> {
        self.road_in_one(self.tak.mover.opponent()).map(|_| Threat::IMMEDIATE)
    }

    #[inline(always)]
    fn generate(&self, stage: Stage, threat: Option<Threat>, list: &mut MoveList<'_, Action>) {
        if threat.is_some() && stage != Stage::Quiet {
            return;
        }
        let (tak, defences) = (&self.tak, self.defences(threat));
        if stage == Stage::Quiet {
            tak.for_each_placement(
                defences.path,
                #[inline(always)]
                |cell, kind| list.push(Action::place(cell, kind), self.placement_prior(cell, kind)),
            );
        }
        // A lone piece gains or loses at most one flat.
        tak.for_each_spread(
            if stage == Stage::Quiet { tak.movable() } else { tak.movable() & tak.tall },
            #[inline(always)]
            |spread| {
                if threat.is_some() && spread.entered() & (defences.path | defences.support) == 0 {
                    return;
                }
                let (gain, prior) = self.weigh(spread);
                let its_stage = match gain {
                    _ if threat.is_some() => Stage::Quiet,
                    FORCING_GAIN.. => Stage::Forcing,
                    ..=REMOTE_GAIN => Stage::Remote,
                    _ => Stage::Quiet,
                };
                if its_stage == stage {
                    list.push(Action::spread(spread), prior);
                }
            },
        );
    }

    #[inline(always)]
    fn generate_threats(&self, list: &mut MoveList<'_, Action>) {
        let (tak, defences) = (&self.tak, self.defences(self.threat()));
        tak.for_each_placement(defences.path, |cell, kind| {
            if kind != Kind::Wall {
                list.push(Action::place(cell, kind), self.placement_prior(cell, kind));
            }
        });
        tak.for_each_spread(
            tak.movable(),
            #[inline(always)]
            |spread| {
                if spread.entered() & (defences.path | defences.support) != 0 {
                    list.push(Action::spread(spread), self.weigh(spread).1);
                }
            },
        );
    }

    #[inline(always)]
    fn is_legal(&self, action: Action) -> bool {
        self.tak.allows(action)
    }

    #[inline(always)]
    fn history_slot(&self, action: Action) -> usize {
        let shape = match action.play() {
            Play::Place(..) => 0,
            Play::Spread(spread) => (4 * (spread.carried() - 1) + spread.distance().min(4)).min(31),
        };
        (shape * 256 + action.code() as usize % 256) * 2 + self.side()
    }

    #[inline(always)]
    fn pass(&mut self) -> bool {
        // Near the end, a player who is behind would often rather not place.
        let may_pass = !self.tak.is_opening() && self.tak.reserves.iter().all(|reserve| reserve.total() > 2);
        if may_pass {
            self.tak.mover = self.tak.mover.opponent();
        }
        may_pass
    }
}

impl Contest for Linked {}

impl Playable for Tak {
    fn think(&self, job: &Job<'_, Action>) -> Report<Action> {
        search(&Linked::new(self), job)
    }

    fn opening_plies(&self) -> usize {
        4
    }

    fn opening_moves(&self) -> Vec<Action> {
        self.moves().into_iter().filter(|action| matches!(action.play(), Play::Place(_, Kind::Flat))).collect()
    }
}
