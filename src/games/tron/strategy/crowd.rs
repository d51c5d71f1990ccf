//! The evaluation while three or more are in the game.

use arrayvec::ArrayVec;

use super::arena::{Arena, ME};
use super::evaluation::{RIVAL_OUT, chain, worth};
use super::voronoi;
use crate::games::tron::MOST_PLAYERS;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;

/// The points for five of [`worth`].
const POINTS: i32 = 2;

impl<C: Cells> Arena<C> {
    /// The lead over the others, now and once the weakest has crashed and freed their trail.
    #[inline(always)]
    pub(super) fn value_in_crowd(&self) -> i32 {
        let mut seats: ArrayVec<usize, MOST_PLAYERS> = self.living().collect();
        let mut free = self.free;
        let (mut value, mut weight) = (0, 16);
        loop {
            let heads: ArrayVec<Point, MOST_PLAYERS> = seats.iter().map(|&seat| self.heads[seat]).collect();
            let mut territories = [C::default(); MOST_PLAYERS];
            voronoi::of_many(free, &heads, &mut territories);
            let mut ranking = ArrayVec::<(i32, usize), MOST_PLAYERS>::new();
            let claimed = territories.iter().fold(C::default(), |claimed, &territory| claimed | territory);
            let has_time = claimed.len() <= self.tuning.evaluation_effort;
            for (index, &seat) in seats.iter().enumerate() {
                let (territory, head) = (territories[index], heads[index]);
                ranking.push((
                    if has_time { chain(territory, head, claimed - territory) } else { worth(territory, head) },
                    seat,
                ));
            }
            ranking.sort_unstable();
            let mine = ranking.iter().find(|entry| entry.1 == ME).map_or(0, |entry| entry.0);
            let strongest = ranking.iter().rfind(|entry| entry.1 != ME).map_or(0, |entry| entry.0);
            let mean = ranking.iter().map(|entry| entry.0).sum::<i32>() / seats.len() as i32;
            let envy = self.tuning.envy;
            let lead = (mine - (envy * strongest + (100 - envy) * mean) / 100) * POINTS / 5;

            // The further the weakest is behind the next, the surer their crash.
            let [(weakest, doomed), (next, _), ..] = ranking[..] else { unreachable!("two are left") };
            let sureness = (16 - 24 * weakest / next.max(1)).max(0);
            if seats.len() == 2 || doomed == ME || sureness == 0 || !self.rules.trails_vanish {
                return (value + weight * lead) / 16;
            }
            let passed_on = weight * sureness / 16;
            (value, weight) = (value + (weight - passed_on) * lead + passed_on * RIVAL_OUT, passed_on);
            free = free | self.trails[doomed];
            seats.retain(|seat| *seat != doomed);
        }
    }
}
