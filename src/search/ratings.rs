//! A game's levels on an Elo scale. It comes from matches between the levels, and says nothing of people's ratings.

use super::Level;

/// As `bestmove calibrate` prints them.
#[derive(Debug, PartialEq)]
pub(crate) struct Ratings {
    /// Of levels 0 to 9, in rising order.
    pub levels: [u32; 10],
    /// A reviewed player's rating is the first less the second times their mean error.
    pub by_error: [u32; 2],
}

impl Ratings {
    /// The anchor of every game's scale.
    pub const OF_LEVEL_1: u32 = 800;
    /// For a game that has not been measured.
    pub const USUAL: Self =
        Self { levels: [550, 800, 1_000, 1_200, 1_400, 1_600, 1_800, 2_000, 2_200, 2_400], by_error: [3_000, 3_000] };

    /// The level that makes one move for a rating. Between two levels `dice` choose, and the nearer one more often.
    pub fn level_for(&self, rating: u32, dice: u64) -> Level {
        let lower = self.levels.iter().rposition(|&own| own <= rating).unwrap_or(0);
        let step = self.levels.get(lower + 1).map(|upper| upper - self.levels[lower]);
        let goes_up =
            step.is_some_and(|step| dice % u64::from(step) < rating.saturating_sub(self.levels[lower]).into());
        Level::new(lower as u8 + u8::from(goes_up)).expect("there is such a level")
    }

    /// The weaker of the two levels that play for a rating.
    pub fn lowest_level_for(&self, rating: u32) -> Level {
        let lower = self.levels.iter().rposition(|&own| own <= rating).unwrap_or(0);
        Level::new(lower as u8).expect("there is such a level")
    }

    /// The stronger of them.
    pub fn highest_level_for(&self, rating: u32) -> Level {
        self.level_for(rating, 0)
    }

    /// To the nearest 10, and no further out than the levels.
    pub fn of_error(&self, error: f64) -> u32 {
        let [best, slope] = self.by_error.map(f64::from);
        (((best - slope * error) / 10.0).round() as u32 * 10).clamp(self.levels[0], self.levels[9])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_mixes_the_two_levels_around_it() {
        let moves_by = |rating, level| {
            (0..1_000).filter(|&dice| Ratings::USUAL.level_for(rating, dice) == Level::new(level).unwrap()).count()
        };
        assert_eq!([moves_by(0, 0), moves_by(800, 1), moves_by(2_400, 9), moves_by(4_000, 9)], [1_000; 4]);
        assert_eq!([moves_by(850, 1), moves_by(850, 2)], [750, 250]);
        assert_eq!(Ratings::USUAL.highest_level_for(801), Level::new(2).unwrap());
    }
}
