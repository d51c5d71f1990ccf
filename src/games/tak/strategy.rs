//! The search hooks. Spreads come in three stages, by the flats that they gain.

use rand::seq::IndexedRandom;

use super::action::{Action, Kind, Play};
use super::board::{Tak, Tops, Undo};
use super::evaluation::SUBJECTS;
use super::geometry::{columns_of, rows_of};
use super::ordering::Outlook;
use super::roads::{Links, RoadThreat};
use crate::game::{MoveCode, Player, Position};
use crate::games::logistic;
use crate::search::cpu::run_best;
use crate::search::learned::{Study, Subject, study};
use crate::search::mcts::Contest;
use crate::search::{
    Chance, Evaluator, Job, MoveList, Node, Playable, Report, Stage, Threat, Tuning, Verdict, random_line, search,
};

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

    /// The stage of a spread that leaves the tops as `after`.
    #[inline(always)]
    fn stage_of(&self, after: &Tops) -> Stage {
        let change = |player| after.flats(player).count_ones() as i32 - self.tak.tops.flats(player).count_ones() as i32;
        match change(self.tak.mover) - change(self.tak.mover.opponent()) {
            FORCING_GAIN.. => Stage::Forcing,
            ..=REMOTE_GAIN => Stage::Remote,
            _ => Stage::Quiet,
        }
    }

    /// Lists the placements, and the spreads of the quiet stage or of any.
    #[inline(never)]
    fn list_broadly(&self, threat: Option<Threat>, is_attack: bool, list: &mut MoveList<'_, Action>) {
        run_best(
            #[inline(always)]
            || {
                let (tak, defences, outlook) = (&self.tak, self.defences(threat), Outlook::new(&self.tak, &self.links));
                outlook.list_placements(defences.path, !is_attack, list);
                tak.for_each_spread(
                    tak.movable(),
                    #[inline(always)]
                    |spread| {
                        if threat.is_none() || spread.entered() & (defences.path | defences.support) != 0 {
                            let after = tak.tops_after(spread);
                            if threat.is_some() || is_attack || self.stage_of(&after) == Stage::Quiet {
                                outlook.list_spread(spread, &after, list);
                            }
                        }
                    },
                );
            },
        );
    }

    /// Lists the spreads of another stage. A lone piece gains or loses at most one flat, so it has none.
    #[inline(never)]
    fn list_sharp_spreads(&self, stage: Stage, list: &mut MoveList<'_, Action>) {
        run_best(
            #[inline(always)]
            || {
                let (tak, mut outlook) = (&self.tak, None);
                tak.for_each_spread(
                    tak.movable() & tak.tall,
                    #[inline(always)]
                    |spread| {
                        let after = tak.tops_after(spread);
                        if self.stage_of(&after) == stage {
                            outlook
                                .get_or_insert_with(|| Outlook::new(tak, &self.links))
                                .list_spread(spread, &after, list);
                        }
                    },
                );
            },
        );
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
        aspiration: 35,
        quiescence: 1,
        threat_extension: 1,
        root_threat_search: 4,
        history: 3,
        killer: 1000,
        reverse_futility: 42,
        late_moves: 5,
        reduction: 40,
        doubt: 30,
        rank_pruning: 3300,
        null_move: 2,
        unexplored_reduction: 4,
        singular: 50,
        sharing: 3,
        slip: 215,
        ..Tuning::OFF
    };
    const HISTORY_SLOTS: usize = 2 * 256 * 32;
    const REPEATS: bool = true;
    const MEMOISES: bool = true;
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

    fn subject(&self) -> &'static Subject {
        &SUBJECTS[self.tak.rules.size - 3]
    }

    #[inline(always)]
    fn assess(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let mut description = evaluator.describe(self.side());
        self.tak.describe(&self.links, &mut description);
        description.value()
    }

    fn win_chance(&self, value: i32) -> f64 {
        logistic(value, 115.0)
    }

    #[inline(always)]
    fn threat(&self) -> Option<Threat> {
        self.road_in_one(self.tak.mover.opponent()).map(|_| Threat::IMMEDIATE)
    }

    #[inline(always)]
    fn generate(&self, stage: Stage, threat: Option<Threat>, list: &mut MoveList<'_, Action>) {
        if stage == Stage::Quiet {
            self.list_broadly(threat, false, list);
        } else if threat.is_none() && self.tak.movable() & self.tak.tall != 0 {
            self.list_sharp_spreads(stage, list);
        }
    }

    #[inline(always)]
    fn generate_threats(&self, list: &mut MoveList<'_, Action>) {
        self.list_broadly(self.threat(), true, list);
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

    fn study(&self, moves: &[Action], wants_choices: bool) -> Study {
        study(Linked::new(self), moves, wants_choices)
    }

    fn node_cost(&self) -> u64 {
        1 + self.count_moves() / 2_000
    }

    fn random_opening(&self, plies: Option<usize>, chance: &mut Chance) -> Vec<Action> {
        random_line(self, plies.unwrap_or(4), |game| {
            let mut flats = game.moves();
            flats.retain(|action| matches!(action.play(), Play::Place(_, Kind::Flat)));
            flats.choose(chance).copied()
        })
    }
}
