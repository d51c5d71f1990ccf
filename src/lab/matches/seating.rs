//! Who sits where. Each round has one opening, which every table of entrants plays from every seat.

/// One game to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub round: usize,
    /// The entrant in each seat.
    pub seats: Vec<usize>,
}

/// The fewest whole rounds that hold `games`.
pub(crate) fn schedule(entrants: usize, seats: usize, games: usize) -> Vec<Pairing> {
    let tables = combinations(entrants, seats);
    let mut pairings = Vec::new();
    for round in 0..games.div_ceil(tables.len() * seats) {
        for table in &tables {
            let mut order = table.clone();
            // With three or more, it matters whom one follows, so every other round turns the other way.
            if round % 2 == 1 {
                order.reverse();
            }
            for _ in 0..seats {
                pairings.push(Pairing { round, seats: order.clone() });
                order.rotate_right(1);
            }
        }
    }
    pairings
}

/// Every way to choose `size` of the numbers below `count`.
fn combinations(count: usize, size: usize) -> Vec<Vec<usize>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_with = |last| combinations(last, size - 1).into_iter().map(move |rest| [rest, vec![last]].concat());
    (size - 1..count).flat_map(ending_with).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn in_each_round_every_entrant_takes_every_seat_equally_often() {
        for (entrants, seats, per_seat) in [(2, 2, 1), (3, 2, 2), (3, 3, 1), (4, 3, 3), (5, 5, 1), (10, 10, 1)] {
            let pairings = schedule(entrants, seats, 50);
            assert!(pairings.len() >= 50);
            for round in pairings.chunk_by(|a, b| a.round == b.round) {
                for (entrant, seat) in (0..entrants).flat_map(|entrant| (0..seats).map(move |seat| (entrant, seat))) {
                    assert_eq!(round.iter().filter(|game| game.seats[seat] == entrant).count(), per_seat);
                }
            }
        }
    }

    #[test]
    fn three_players_meet_in_all_six_orders_within_two_rounds() {
        let orders: HashSet<Vec<usize>> = schedule(3, 3, 6).into_iter().map(|game| game.seats).collect();
        assert_eq!(orders.len(), 6);
    }
}
