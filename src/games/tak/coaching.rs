//! What a learner can count on the board: flats, the length of each road, stacks and the centre.

use super::action::{Action, Kind, Play};
use super::board::Tak;
use super::geometry::{around, cell_at, count, flood};
use crate::analysis::{Contrast, Difference, Explanation, Fact, Measure, Reading, Replay};
use crate::common::{Cell, Game, Notation, Player, set_bits};

/// The worth of a road that lacks so many flats, from none.
const ROAD_WORTHS: [i32; 6] = [0, 130, 80, 40, 15, 0];
/// A stack is lost if it is still the opponent's after so many plies.
const PLIES_TO_LOSE_A_STACK: usize = 6;

pub(super) const MEASURES: [Measure<Tak>; 6] = [
    Measure {
        fault: "loses_flats",
        merit: "keeps_flats",
        plies: &[1, 2, 4, 6, 8],
        read: |tak, player| Some(tally(player, 45, |player| tak.tops.flats(player), count)),
    },
    Measure {
        fault: "leaves_road",
        merit: "hinders_road",
        plies: &[1, 2, 4, 6],
        read: |tak, player| road(tak, player.opponent(), -1),
    },
    Measure {
        fault: "slow_road",
        merit: "builds_road",
        plies: &[1, 2, 4, 6],
        read: |tak, player| road(tak, player, 1),
    },
    Measure {
        fault: "loses_control",
        merit: "gains_control",
        plies: &[2, 4, 6, 8],
        read: |tak, player| {
            let pieces = |cells| set_bits(cells).map(|cell| tak.stacks[cell].height()).sum();
            Some(tally(player, 10, |player| tak.tops.owned[player.side()] & tak.tall, pieces))
        },
    },
    Measure {
        fault: "neglects_centre",
        merit: "takes_centre",
        plies: &[1, 2, 4],
        read: |tak, player| {
            let is_early = 2 * count(tak.empty_cells()) >= count(tak.rules.board.cells);
            is_early.then(|| tally(player, 24, |player| tak.tops.owned[player.side()] & !rim(tak), count))
        },
    },
    Measure {
        fault: "scatters",
        merit: "connects",
        plies: &[1, 2, 4],
        read: |tak, player| {
            let pieces = tak.tops.road_pieces(player);
            let group = set_bits(pieces).map(|cell| flood([1 << cell], pieces)[0]).max_by_key(|&group| count(group))?;
            let shown = Fact::Count("pieces", count(group));
            Some(Reading { worth: 13 * count(group) as i32, shown, cells: cells_of(group) })
        },
    },
];

fn cells_of(cells: u64) -> Vec<Cell> {
    set_bits(cells).map(cell_at).collect()
}

fn rim(tak: &Tak) -> u64 {
    tak.rules.board.edges.iter().fold(0, |rim, edge| rim | edge)
}

/// What a player has on some cells, against the opponent. The opponent's cells are not shown.
fn tally(player: Player, worth: i32, cells: impl Fn(Player) -> u64, amount: impl Fn(u64) -> usize) -> Reading {
    let [own, other] = [player, player.opponent()].map(|player| amount(cells(player)));
    Reading {
        worth: worth * (own as i32 - other as i32),
        shown: Fact::Tally(own, other),
        cells: cells_of(cells(player)),
    }
}

/// The fewest flats that would complete a player's road on empty cells, and the pieces that it would use.
fn road(tak: &Tak, player: Player, sign: i32) -> Option<Reading> {
    let (board, pieces, empty) = (&tak.rules.board, tak.tops.road_pieces(player), tak.empty_cells());
    // From an edge, the cells that each number of new flats joins to it.
    let waves = |edge: u64| {
        let grow = move |reached: u64| {
            let placed = (around(reached) | edge) & empty;
            flood([reached | placed], reached | placed | pieces)[0]
        };
        std::iter::successors(Some(flood([edge], pieces)[0]), move |&reached| {
            Some(grow(reached)).filter(|&grown| grown != reached)
        })
    };
    let shortest = [0, 1].into_iter().filter_map(|axis| {
        let flats = waves(board.edges[axis]).position(|reached| reached & board.edges[axis + 2] != 0)?;
        let [near, far] = [axis, axis + 2].map(|edge| waves(board.edges[edge]).take(flats + 1).collect::<Vec<_>>());
        let on_the_way = |used: usize| near[used] & far[(flats - used).min(far.len() - 1)] & pieces;
        Some((flats, (0..=flats).fold(0, |cells, used| cells | on_the_way(used))))
    });
    (!tak.is_opening()).then(|| match shortest.min() {
        Some((flats, cells)) => Reading {
            worth: sign * ROAD_WORTHS[flats.min(ROAD_WORTHS.len() - 1)],
            shown: Fact::Count("flats", flats),
            cells: cells_of(cells),
        },
        None => Reading { worth: 0, shown: Fact::Word("way_through"), cells: Vec::new() },
    })
}

/// The neighbours of the cell on which a flat is placed.
fn neighbours(tak: &Tak, action: Action) -> usize {
    match action.play() {
        Play::Place(cell, _) => count(around(1 << cell) & tak.rules.board.cells),
        Play::Spread(_) => 0,
    }
}

/// The first flat of a player is usually the opponent's, so it belongs where it has the fewest neighbours.
pub(super) fn remark_on_opening(tak: &Tak, action: Action) -> Option<Explanation> {
    let is_own = tak.placed_colour() == tak.mover;
    let code = match (is_own, neighbours(tak, action)) {
        (false, 2) => "corner_opening",
        (true, 4) => "opens_centrally",
        _ => return None,
    };
    Some(Explanation::new(code, tak.touched(action)))
}

pub(super) fn opening(&Contrast { game: tak, ref played, ref better }: &Contrast<'_, Tak>) -> Option<Difference> {
    let (played, better) = (played.moves[0], better.moves[0]);
    let steps_to_centre = |action| {
        let (Cell { column, row }, size) = (tak.touched(action)[0], tak.rules.size);
        (2 * column + 1).abs_diff(size) + (2 * row + 1).abs_diff(size)
    };
    let is_own = tak.placed_colour() == tak.mover;
    let variant = match steps_to_centre(played).cmp(&steps_to_centre(better)) {
        _ if !tak.is_opening() => return None,
        std::cmp::Ordering::Less if !is_own && neighbours(tak, played) > neighbours(tak, better) => "",
        std::cmp::Ordering::Less if !is_own => "-nearer",
        std::cmp::Ordering::Greater if is_own => "-own",
        _ => return None,
    };
    let fault = Explanation::of_move("poor_opening", tak, played).worded(variant).with("best", tak.write_move(better));
    let fault = fault.with("own", neighbours(tak, played)).with("other", neighbours(tak, better));
    Some(Difference { weight: 1_000, fault, merit: remark_on_opening(tak, better) })
}

/// The tallest stack of the player's that the opponent covers and keeps: its height, its cell and the ply.
fn tallest_loss(line: &Replay<'_, Tak>) -> Option<(usize, usize, usize)> {
    let (player, plies) = (line.positions[0].mover, line.moves.len().min(PLIES_TO_LOSE_A_STACK));
    let theirs = |ply: usize| line.positions[ply].tops.owned[player.opponent().side()];
    let losses = (1..plies.min(4)).step_by(2).flat_map(|ply| {
        let kept = (ply + 1..=plies).fold(!0, |kept, later| kept & theirs(later));
        let before = &line.positions[ply];
        set_bits(before.tops.owned[player.side()] & kept).map(move |cell| (before.stacks[cell].height(), cell, ply))
    });
    losses.max()
}

pub(super) fn lost_stack(contrast: &Contrast<'_, Tak>) -> Option<Difference> {
    let (height, cell, ply) = tallest_loss(&contrast.played)?;
    let usual = tallest_loss(&contrast.better).map_or(0, |loss| loss.0);
    (height >= 2 && height > usual).then(|| {
        let stated = |code| {
            let remark = Explanation::new(code, vec![cell_at(cell)]).with("cell", cell_at(cell));
            remark.with_fact("own", Fact::Count("pieces", height)).with_fact("line", contrast.played.written(ply + 1))
        };
        let (own, later) = (contrast.game.mover.side(), &contrast.better.positions[1..]);
        let is_kept = later.iter().take(PLIES_TO_LOSE_A_STACK).all(|tak| tak.tops.owned[own] >> cell & 1 != 0);
        let weight = (40 + 30 * (height - usual) as i32) * 2 / (1 + ply as i32);
        Difference { weight, fault: stated("loses_stack"), merit: is_kept.then(|| stated("keeps_stack")) }
    })
}

/// A wall or a capstone where a flat was better.
pub(super) fn uncounted(Contrast { game, played, better }: &Contrast<'_, Tak>) -> Option<Difference> {
    let (Play::Place(cell, kind), Play::Place(_, Kind::Flat)) = (played.moves[0].play(), better.moves[0].play()) else {
        return None;
    };
    let code = match kind {
        Kind::Flat => return None,
        Kind::Wall => "idle_wall",
        Kind::Capstone => "early_capstone",
    };
    let fault = Explanation::new(code, vec![cell_at(cell)]).with("best", game.write_move(better.moves[0]));
    // It says more than the flat that is missing from the count.
    Some(Difference { weight: 70, fault, merit: None })
}
