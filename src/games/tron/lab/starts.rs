//! Starting cells for matches and self-play.

use rand::seq::IndexedRandom;

use super::walls;
use crate::common::Rng;
use crate::games::tron::MOST_PLAYERS;
use crate::games::tron::board::Tron;
use crate::games::tron::cells::{Cells, Large};
use crate::games::tron::direction::Point;

/// Heads that are fewer steps apart may meet on the first move.
const FEWEST_STEPS_APART: i32 = 3;
const LARGEST_LEAD: i32 = 16;

/// An empty board with the heads anywhere.
pub(crate) fn random(like: &Tron, rng: &mut Rng) -> Tron {
    with_heads(Tron::empty(like.rules), rng)
}

/// The same among random walls.
pub(crate) fn among_walls(like: &Tron, rng: &mut Rng) -> Tron {
    let mut tron = Tron::empty(like.rules);
    let free = tron.free - walls::random(like.rules.dimensions, rng);
    // One wall can fill a tiny board.
    if free.len() as usize >= like.rules.players {
        tron.free = free;
    }
    with_heads(tron, rng)
}

fn with_heads(mut tron: Tron, rng: &mut Rng) -> Tron {
    let points: Vec<Point> = tron.free.points().collect();
    for (player, &point) in points.sample(rng, tron.rules.players).enumerate() {
        tron.move_head(player, point);
    }
    tron
}

/// Whether the heads are apart, and their Voronoi territories about equal. It asks no model, so it favours none.
pub(crate) fn has_even_territories(tron: &Tron) -> bool {
    let heads: Vec<Point> = tron.heads.iter().flatten().copied().collect();
    let is_apart = |(index, head): (usize, &Point)| {
        heads[..index].iter().all(|&other| head.distance_to(other) >= FEWEST_STEPS_APART)
    };
    let seeds: [Large; MOST_PLAYERS] = tron.heads.map(|head| head.map(Large::only).unwrap_or_default());
    let sizes = tron.free.spread(seeds, false).map(Cells::len);
    let sizes = || tron.alive().map(|player| sizes[player.index()]);
    heads.iter().enumerate().all(is_apart) && sizes().max() <= sizes().min().map(|least| least + LARGEST_LEAD)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use serde_json::json;

    use super::*;
    use crate::games::testing::position;

    #[test]
    fn a_start_among_walls_has_every_player_and_mostly_free_cells() {
        let rng = &mut Rng::seed_from_u64(1);
        for (width, height, free) in [(2, 2, 0..=0), (3, 4, 0..=8), (30, 20, 360..=578), (64, 64, 2_800..=3_970)] {
            let like = position::<Tron>(json!({"width": width, "height": height, "players": 4}), "");
            for _ in 0..50 {
                let tron = among_walls(&like, rng);
                assert_eq!(tron.alive().count(), 4);
                assert!(free.contains(&tron.free.len()), "{} free on {width}x{height}", tron.free.len());
            }
        }
    }

    #[test]
    fn a_start_is_even_if_the_heads_are_apart_and_neither_leads_by_much() {
        let is_even = |first: (u8, u8), second: (u8, u8)| {
            let mut tron = Tron::empty(position::<Tron>(json!({"width": 30, "height": 16}), "").rules);
            for (player, (x, y)) in [first, second].into_iter().enumerate() {
                tron.move_head(player, Point { x, y });
            }
            has_even_territories(&tron)
        };
        // The leads are no column, one column of 16 cells, and two columns.
        assert_eq!([(24, 3), (23, 3), (22, 3)].map(|second| is_even((5, 3), second)), [true, true, false]);
        assert_eq!([(15, 3), (16, 3)].map(|second| is_even((13, 3), second)), [false, true]);
    }
}
