//! Each player's chance of being the last alive, by a formula whose constants are fitted by matches.
//!
//! The player with the least room is the likeliest to crash first. Their trail then vanishes, and whoever borders on
//! it gains all that they can reach first. So second place with a way to that trail can be worth more than the lead.

use arrayvec::ArrayVec;

use crate::games::tron::MOST_PLAYERS;
use crate::games::tron::cells::Cells;
use crate::games::tron::strategy::state::{ME, TronNode};
use crate::games::tron::strategy::territory::voronoi;
use crate::games::tron::strategy::territory::worth::{CELL, best_worth};
use crate::network::POINTS_PER_LOGIT;

type Few<T> = ArrayVec<T, MOST_PLAYERS>;

/// A softmax temperature is the lead in cells that makes the odds e to 1. As to who crashes first, it is this share of
/// the least room and of the territories that still touch.
const CRASH_TEMPERATURE: f64 = 0.25;
/// As to who wins after that, it is this share of the survivors' rooms.
const WIN_TEMPERATURE: f64 = 0.15;
/// What a cell that a crash frees is worth beside one's own, and after how many steps of waiting it is worth half.
const FREED_CELL: f64 = 0.9;
const HALVING_WAIT: f64 = 20.0;
/// Who gains by a crash is not worked out if it is so much less likely than the likeliest.
const NEGLIGIBLE_ODDS: f64 = 0.1;

/// What a living player holds.
pub(crate) struct Holding<C> {
    pub seat: usize,
    pub territory: C,
    /// The steps that it is good for.
    pub room: f64,
    is_contested: bool,
}

impl<C: Cells> TronNode<C> {
    /// Each seat's chance of being the last alive.
    #[inline(always)]
    pub(super) fn chances_of(&self, holdings: &[Holding<C>]) -> [f64; MOST_PLAYERS] {
        let mut chances = [0.0; MOST_PLAYERS];
        let least = holdings.iter().map(|holding| holding.room).fold(f64::MAX, f64::min);
        let contested: i32 = holdings.iter().filter(|it| it.is_contested).map(|it| it.territory.len()).sum();
        let shortages = holdings.iter().map(|holding| -holding.room).collect();
        let risks = softmax(shortages, 2.0 + CRASH_TEMPERATURE * (least + f64::from(contested)));
        let greatest_risk = risks.iter().copied().fold(0.0, f64::max);

        for (doomed, risk) in holdings.iter().zip(risks) {
            let survivors: Few<_> = holdings.iter().filter(|holding| holding.seat != doomed.seat).collect();
            let mut rooms: Few<f64> = survivors.iter().map(|holding| holding.room).collect();
            if self.rules.trails_vanish && survivors.len() > 1 && risk >= NEGLIGIBLE_ODDS * greatest_risk {
                self.share_out(doomed, &survivors, &mut rooms);
            }
            let temperature = WIN_TEMPERATURE * (rooms.iter().sum::<f64>() + 200.0);
            for (survivor, chance) in survivors.iter().zip(softmax(rooms, temperature)) {
                chances[survivor.seat] += risk * chance;
            }
        }
        chances
    }

    #[inline(always)]
    pub(super) fn holdings(&self) -> Few<Holding<C>> {
        let mut territories: Few<C> = self.living().map(|seat| C::only(self.heads[seat])).collect();
        voronoi::of_many(self.free, &mut territories);
        let claimed = territories.iter().fold(C::default(), |claimed, &territory| claimed | territory) & self.free;
        let mut holdings = Few::new();
        for (seat, with_head) in self.living().zip(territories) {
            let (territory, theirs) = (with_head & self.free, claimed - with_head);
            let room = f64::from(best_worth(territory, self.heads[seat], theirs, claimed.len())) / f64::from(CELL);
            holdings.push(Holding { seat, territory, room, is_contested: !(with_head.around() & theirs).is_empty() });
        }
        holdings
    }

    /// Adds to the survivors' rooms what they win once a trail has vanished. Each starts from anywhere in their
    /// territory that they can have reached by then.
    #[inline(always)]
    fn share_out(&self, doomed: &Holding<C>, survivors: &[&Holding<C>], rooms: &mut [f64]) {
        let (mut later, open) = (Few::new(), self.free | self.trails[doomed.seat]);
        for holding in survivors {
            later.push(voronoi::within(holding.territory, self.heads[holding.seat], doomed.room as i32));
        }
        voronoi::of_many(open, &mut later);
        let worth = FREED_CELL * HALVING_WAIT / (HALVING_WAIT + doomed.room);
        for ((room, holding), territory) in rooms.iter_mut().zip(survivors).zip(later) {
            *room += worth * f64::from((territory & open).len() - holding.territory.len());
        }
    }
}

/// The searching player's chance as an evaluation.
#[inline(always)]
pub(super) fn points(chances: &[f64; MOST_PLAYERS]) -> i32 {
    let odds = chances[ME] / chances[ME + 1..].iter().sum::<f64>();
    (f64::from(POINTS_PER_LOGIT) * libm::log(odds).clamp(-40.0, 40.0)) as i32
}

/// Shares that add up to 1, and grow e-fold with each `temperature` of value.
#[inline(always)]
fn softmax(mut values: Few<f64>, temperature: f64) -> Few<f64> {
    let greatest = values.iter().copied().fold(f64::MIN, f64::max);
    values.iter_mut().for_each(|value| *value = libm::exp((*value - greatest) / temperature));
    let total: f64 = values.iter().sum();
    values.into_iter().map(|odds| odds / total).collect()
}
