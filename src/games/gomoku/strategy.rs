//! Chooses between the search for five in a row and the general one.

use super::board::Gomoku;
use super::five::{self, Five};
use super::grid::Spot;
use super::windows::{self, Windows};
use crate::network::{ModelSpec, logistic};
use crate::search::{
    Algorithm, DEFAULT_SKILL_TABLE, Job, Limits, OPENING_TURNS, Playable, Ratings, Report, Skill, SkillTable, search,
};

/// The network's first few moves are all sound, so a low level must stray further.
const SKILL_TABLE: SkillTable = [
    Skill::new(1, 6, 2_400, 0),
    Skill::new(1, 12, 1_900, 0),
    Skill::new(2, 10, 1_150, 0),
    Skill::new(3, 9, 820, 0),
    Skill::new(3, 9, 420, 0),
    Skill::new(4, 10, 260, 0),
    Skill::new(5, 12, 150, 0),
    Skill::new(6, 16, 85, 0),
    Skill::new(7, 0, 45, 0),
    Skill::new(99, 0, 15, 0),
];

impl Playable for Gomoku {
    const RATINGS: &'static Ratings = &Ratings {
        levels: [500, 800, 1_050, 1_350, 1_620, 1_850, 2_170, 2_470, 2_680, 2_930],
        by_error: [3_480, 2_230],
    };

    fn strongest_algorithm(&self, limits: Limits) -> Algorithm {
        windows::strongest_algorithm(self, limits)
    }

    fn models(&self) -> Vec<&'static ModelSpec> {
        vec![if Five::suits(&self.rules) { &five::MODEL } else { &windows::MODEL }]
    }

    fn think(&self, job: &Job<'_, Spot>) -> Report<Spot> {
        if Five::suits(&self.rules) { search(&Five::new(self), job) } else { windows::think(&Windows::new(self), job) }
    }

    fn skill_table(&self) -> &'static SkillTable {
        if Five::suits(&self.rules) { &SKILL_TABLE } else { &DEFAULT_SKILL_TABLE }
    }

    /// An even game is mostly drawn once the empty cells are too few for the length of a line: 165 for five.
    fn draw_rate(&self) -> f64 {
        let too_few = 165 * (self.rules.win_length - 3).pow(2) * (self.rules.players - 1) / 4;
        0.25 + 0.74 * logistic(too_few as i32 - self.empty as i32, 11.0)
    }

    fn has_just_begun(&self) -> bool {
        self.stones() < OPENING_TURNS * self.rules.players
    }
}
