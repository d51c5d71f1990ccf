//! The rule options. The defaults are CodinGame's Tron Battle.

use serde_json::Value;

use crate::common::{Dimensions, GivenRules, RuleSpec};

pub(super) const WIDTH: RuleSpec = RuleSpec::whole("width", [2, 64], Some(30), "The columns of the board.");
pub(super) const HEIGHT: RuleSpec = RuleSpec::whole("height", [2, 64], Some(20), "The rows of the board.");
pub(super) const PLAYERS: RuleSpec =
    RuleSpec::whole("players", [2, 4], Some(2), "The players. With a position, the default is its highest letter.");
pub(super) const SIMULTANEOUS: RuleSpec =
    RuleSpec::flag("simultaneous", false, "Moves wait, unseen, until every living player has made one.");
const TRAILS_VANISH: RuleSpec = RuleSpec::flag("trails_vanish", true, "A player's trail vanishes when they crash.");
const ALLOW_CRASH: RuleSpec = RuleSpec::flag("allow_crash", false, "A crash is legal even while a safe move exists.");

pub(super) const OPTIONS: &[RuleSpec] = &[WIDTH, HEIGHT, PLAYERS, SIMULTANEOUS, TRAILS_VANISH, ALLOW_CRASH];

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub dimensions: Dimensions,
    pub players: usize,
    pub simultaneous: bool,
    pub trails_vanish: bool,
    pub allow_crash: bool,
}

impl Rules {
    pub fn new(dimensions: Dimensions, players: usize, given: &GivenRules) -> Self {
        let [simultaneous, trails_vanish, allow_crash] =
            [SIMULTANEOUS, TRAILS_VANISH, ALLOW_CRASH].map(|rule| given.flag(&rule));
        Self { dimensions, players, simultaneous, trails_vanish, allow_crash }
    }

    pub fn list(&self) -> Vec<(&'static str, Value)> {
        vec![
            WIDTH.is(self.dimensions.width),
            HEIGHT.is(self.dimensions.height),
            PLAYERS.is(self.players),
            SIMULTANEOUS.is(self.simultaneous),
            TRAILS_VANISH.is(self.trails_vanish),
            ALLOW_CRASH.is(self.allow_crash),
        ]
    }
}
