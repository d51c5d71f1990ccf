//! What a learner can count on the board: the points from which each side can threaten, and the lines still open.

use super::board::Gomoku;
use super::grid::{AXES, Spot};
use super::threats::Threat;
use crate::analysis::{Difference, Explanation, Fact, Measure, Reading};
use crate::common::Player;

/// A stone so many steps from all others plays no part.
const FAR: usize = 3;

pub(super) const MEASURES: [Measure<Gomoku>; 6] = [
    Measure {
        fault: "allows_fork",
        merit: "prevents_fork",
        plies: &[1, 2],
        read: |game, player| points(game, game.after(player), Threat::is_fork, -70),
    },
    Measure {
        fault: "misses_fork",
        merit: "prepares_fork",
        plies: &[1, 2],
        read: |game, player| points(game, player, Threat::is_fork, 50),
    },
    Measure {
        fault: "allows_attack",
        merit: "limits_attack",
        plies: &[1, 2, 4],
        read: |game, player| points(game, game.after(player), |_| true, -20),
    },
    Measure {
        fault: "builds_little",
        merit: "builds_attack",
        plies: &[1, 2, 4],
        read: |game, player| points(game, player, |_| true, 16),
    },
    Measure {
        fault: "leaves_lines",
        merit: "closes_lines",
        plies: &[1, 2],
        read: |game, player| Some(open_lines(game, game.after(player), -8)),
    },
    Measure {
        fault: "few_lines",
        merit: "opens_lines",
        plies: &[1, 2],
        read: |game, player| Some(open_lines(game, player, 8)),
    },
];

/// The cells on which a player's stone would make such a threat.
fn points(game: &Gomoku, player: Player, counts: fn(Threat) -> bool, worth: i32) -> Option<Reading> {
    let threats = game.threats_of(player)?.into_iter().filter(|&(_, threat)| counts(threat));
    let cells: Vec<_> = threats.map(|(spot, _)| spot.cell()).collect();
    Some(Reading { worth: worth * cells.len() as i32, shown: Fact::Count("points", cells.len()), cells })
}

/// The runs of the winning length that hold two or more of a player's stones, and no other's.
fn open_lines(game: &Gomoku, player: Player, worth: i32) -> Reading {
    let (mut count, mut cells, length) = (0, Vec::new(), game.rules.win_length as isize);
    let is_own = |spot: &Spot| game.grid.owner(*spot) == Some(player);
    for (first, axis) in game.rules.spots().flat_map(|spot| AXES.map(|axis| (spot, axis))) {
        let window = (0..length).map(|steps| first.step(steps * axis));
        if window.clone().all(|spot| is_own(&spot) || game.grid.is_empty(spot))
            && window.clone().filter(is_own).count() >= 2
        {
            count += 1;
            cells.extend(window.filter(is_own).map(Spot::cell));
        }
    }
    cells.sort_unstable();
    cells.dedup();
    // With many lines, one more says little, and the threats that they allow are counted apart.
    Reading { worth: worth * (count.min(6) + count) as i32 / 3, shown: Fact::Count("lines", count), cells }
}

/// A stone far from the others, or a first one far from the centre.
pub(super) fn remoteness(game: &Gomoku, played: Spot, better: Spot) -> Option<Difference> {
    let stones = || game.rules.spots().filter(|&spot| game.grid.owner(spot).is_some());
    let centre = game.rules.spots().max_by_key(|&spot| game.rules.centrality(spot))?;
    let steps = |spot: Spot| stones().map(|stone| stone.steps_to(spot)).min().unwrap_or(centre.steps_to(spot));
    let variant = if game.stones() == 0 { "-first" } else { "" };
    let are_stones = played != Spot::PASS && better != Spot::PASS;
    // The first replies belong in touch with the other stones.
    let far = if matches!(game.stones(), 1 | 2) { FAR - 1 } else { FAR };
    (are_stones && steps(played) >= far && steps(better) < far).then(|| {
        let stated = |code, spot: Spot| {
            Explanation::new(code, vec![spot.cell()])
                .worded(variant)
                .with_fact("own", Fact::Count("cells", steps(spot)))
        };
        let weight = 30 * steps(played).min(6) as i32;
        Difference {
            weight,
            fault: stated("far_from_play", played),
            merit: (game.stones() == 0).then(|| stated("opens_centrally", better).worded("")),
        }
    })
}
