//! What explanations count, worked out slowly from the board as a screen shows it.

use std::collections::{BTreeMap, VecDeque};

use crate::analysis::tests::{played, win_on_turn};
use crate::analysis::{Analysable, Fact};
use crate::common::{Cell, Game, Player};

const AXES: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// What a code's message shows of a position, and a number that is higher where that is better for `me`.
pub(super) fn of<G: Analysable>(code: &str, game: &G, me: Player) -> (Fact, i64) {
    let rival = Player::from_index((me.index() + 1) % game.players());
    let count = |unit, amount: usize, sign: i64| (Fact::Count(unit, amount), sign * amount as i64);
    let tally = |amount: &dyn Fn(Cell) -> usize| {
        let [own, other]: [usize; 2] = [me, rival].map(|player| held(game, player).map(amount).sum());
        (Fact::Tally(own, other), own as i64 - other as i64)
    };
    let road = |player, sign| {
        road(game, player).map_or((Fact::Word("way_through"), 99 * sign), |flats| count("flats", flats, sign))
    };
    let points = |player, least| {
        let position = game.with_turn(player).unwrap();
        position.moves().into_iter().filter(|&mv| threats(&position, mv).iter().sum::<usize>() >= least).count()
    };
    let to_den = |player: Player, letters: &'static str| {
        let animals = held(game, player).filter(move |&cell| letters.contains(&game.piece_at(cell).to_lowercase()));
        animals.map(move |cell| cell.column.abs_diff(3) + cell.row.abs_diff(8 - 8 * player.index()))
    };
    let fullest = |player| {
        windows(game).iter().map(|line| line.iter().filter(|&&cell| owner(game, cell) == Some(player)).count()).max()
    };
    match code {
        "allows_fork" | "prevents_fork" => count("points", points(rival, 2), -1),
        "misses_fork" | "prepares_fork" => count("points", points(me, 2), 1),
        "allows_attack" | "limits_attack" => count("points", points(rival, 1), -1),
        "builds_little" | "builds_attack" => count("points", points(me, 1), 1),
        "leaves_lines" | "closes_lines" => count("lines", open_lines(game, rival), -1),
        "few_lines" | "opens_lines" => count("lines", open_lines(game, me), 1),
        "loses_flats" | "keeps_flats" => tally(&|cell| game.piece_at(cell).ends_with(['1', '2']).into()),
        "leaves_road" | "hinders_road" => road(rival, 1),
        "slow_road" | "builds_road" => road(me, -1),
        "loses_control" | "gains_control" => {
            tally(&|cell| Some(stack(game, cell).len()).filter(|&height| height > 1).unwrap_or(0))
        }
        "neglects_centre" | "takes_centre" => tally(&|cell| (beside(game, cell).count() == 4).into()),
        "fewer_cubes" | "more_cubes" => tally(&|_| 1),
        "scatters" | "connects" => {
            let cost = |cell| is_road_piece(game, cell, me).then_some(0);
            count("pieces", cells(game).map(|cell| cheapest(game, [cell], cost).len()).max().unwrap(), 1)
        }
        "opens_den" | "shields_den" => count("cells", to_den(rival, "rcdwptle").min().unwrap(), 1),
        "slow_advance" | "nears_den" => count("cells", to_den(me, "rcdwptle").min().unwrap(), -1),
        "holds_back" | "develops" => count("cells", to_den(me, "tle").sum(), -1),
        "yields_ground" | "holds_ground" => count("cells", to_den(rival, "tle").sum(), 1),
        "unguards_trap" | "guards_trap" => {
            let traps = beside(game, Cell { column: 3, row: 8 * me.index() });
            count(
                "traps",
                traps.filter(|&trap| beside(game, trap).any(|cell| owner(game, cell) == Some(me))).count(),
                1,
            )
        }
        "concedes_line" | "breaks_line" => count("cubes", fullest(rival).unwrap(), -1),
        "short_line" | "builds_line" => count("cubes", fullest(me).unwrap(), 1),
        "loses_room" | "gains_room" => count("cells", room(game, me), 1),
        "concedes_room" | "confines" => {
            let rival = alive(game).find(|&player| player != me).unwrap();
            count("cells", room(game, rival), -1)
        }
        code => panic!("{code} has no count"),
    }
}

/// Whether a move makes the threat of this name.
pub(super) fn makes<G: Analysable>(game: &G, mv: G::Move, threat: &str) -> bool {
    let (me, next) = (game.to_move(), played(game, &[mv]));
    match threat {
        "road_threat" | "line_threat" | "den_threat" => win_on_turn(&next, me, 1).is_some(),
        "capture_threat" => {
            let again = next.with_turn(me).unwrap();
            again
                .moves()
                .into_iter()
                .any(|next| again.touched(next)[0] == game.touched(mv)[1] && takes_for_free(&again, next))
        }
        _ => matches!(
            (threat, threats(game, mv)),
            ("open_three", [0, 1])
                | ("double_three", [0, (2..)])
                | ("four", [1, 0])
                | ("four_three", [1, (1..)])
                | ("open_four" | "double_four", [(2..), _])
        ),
    }
}

/// The fives that a Gomoku stone threatens, and its open threes.
fn threats<G: Analysable>(game: &G, mv: G::Move) -> [usize; 2] {
    let (me, stone) = (game.to_move(), game.touched(mv)[0]);
    let again =
        |position: &G, cell: Cell| played(position, &[position.read_move(&cell.to_string()).ok()?]).with_turn(me);
    let along = |axis| (-4..=4).filter_map(move |steps| step(game, stone, axis, steps));
    let fives = |position: &G, axis| {
        let wins = |&cell: &Cell| {
            again(position, cell).and_then(|end| end.ending()).is_some_and(|end| {
                end.cells.contains(&stone)
                    && end.cells.iter().all(|cell| along(axis).any(|it| it == *cell) || end.cells.len() > 5)
            })
        };
        along(axis).filter(wins).collect::<Vec<_>>()
    };
    let Some(after) = again(game, stone).filter(|after| after.ending().is_none()) else { return [0, 0] };
    let is_open = |ends: Vec<Cell>| {
        ends.len() == 2 && ends[0].column.abs_diff(ends[1].column).max(ends[0].row.abs_diff(ends[1].row)) == 5
    };
    let is_three = |&axis: &(isize, isize)| {
        along(axis).filter(|&cell| owner(&after, cell) == Some(me)).count() >= 3
            && fives(&after, axis).is_empty()
            && along(axis)
                .filter_map(|cell| again(&after, cell))
                .any(|next| next.ending().is_none() && is_open(fives(&next, axis)))
    };
    [AXES.iter().map(|&axis| fives(&after, axis).len()).sum(), AXES.into_iter().filter(is_three).count()]
}

fn cells(game: &impl Game) -> impl Iterator<Item = Cell> {
    game.dimensions().rows_from_top().flatten()
}

fn step(game: &impl Game, cell: Cell, (right, up): (isize, isize), steps: isize) -> Option<Cell> {
    let (column, row) = (cell.column.checked_add_signed(right * steps)?, cell.row.checked_add_signed(up * steps)?);
    Some(Cell { column, row }).filter(|&cell| game.dimensions().contains(cell))
}

pub(super) fn beside(game: &impl Game, cell: Cell) -> impl Iterator<Item = Cell> {
    [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(move |axis| step(game, cell, axis, 1))
}

/// The owners of a Tak stack's pieces, from the bottom.
pub(super) fn stack(game: &impl Game, cell: Cell) -> Vec<Player> {
    game.piece_at(cell).chars().filter_map(|digit| Player::from_number(digit.to_digit(10)? as usize, 2)).collect()
}

fn owner<G: Game>(game: &G, cell: Cell) -> Option<Player> {
    let piece = game.piece_at(cell);
    match G::SPEC.id {
        _ if piece.is_empty() => None,
        "tak" => stack(game, cell).pop(),
        "jungle" => Some(Player::from_index(piece.starts_with(char::is_lowercase).into())),
        _ => "xoab".find(&piece).map(Player::from_index),
    }
}

fn held(game: &impl Game, player: Player) -> impl Iterator<Item = Cell> {
    cells(game).filter(move |&cell| owner(game, cell) == Some(player))
}

pub(super) fn animal_at<G: Game>(game: &G, cell: Cell) -> Option<&'static str> {
    (G::SPEC.legend)().into_iter().find(|piece| piece.text == game.piece_at(cell)).map(|piece| piece.kind)
}

pub(super) fn takes_for_free<G: Game>(game: &G, mv: G::Move) -> bool {
    let (target, next) = (game.touched(mv)[1], played(game, &[mv]));
    owner(game, target).is_some() && next.moves().iter().all(|&reply| next.touched(reply)[1] != target)
}

/// Each run of cells that would be a line.
fn windows(game: &impl Game) -> Vec<Vec<Cell>> {
    let length = game.rules().into_iter().find(|rule| rule.0 == "win_length").and_then(|rule| rule.1.as_i64());
    let steps = || 0..length.unwrap_or(game.dimensions().width as i64) as isize;
    let from =
        |cell| AXES.into_iter().filter_map(move |axis| steps().map(|steps| step(game, cell, axis, steps)).collect());
    cells(game).flat_map(from).collect()
}

fn open_lines(game: &impl Game, player: Player) -> usize {
    let is_open = |line: &&Vec<Cell>| {
        let owners: Vec<Player> = line.iter().filter_map(|&cell| owner(game, cell)).collect();
        owners.len() >= 2 && owners.iter().all(|&owner| owner == player)
    };
    windows(game).iter().filter(is_open).count()
}

/// From the centre, on an empty board of odd size.
pub(super) fn steps_to_a_stone(game: &impl Game, from: Cell) -> usize {
    let steps = |cell: Cell| cell.column.abs_diff(from.column).max(cell.row.abs_diff(from.row));
    let centre = Cell { column: game.dimensions().width / 2, row: game.dimensions().height / 2 };
    cells(game).filter(|&cell| owner(game, cell).is_some()).map(steps).min().unwrap_or(steps(centre))
}

/// The least cost of a way to each cell from one of `starts`, where a cell without a cost is closed.
fn cheapest(
    game: &impl Game,
    starts: impl IntoIterator<Item = Cell>,
    cost: impl Fn(Cell) -> Option<usize>,
) -> BTreeMap<Cell, usize> {
    let (mut queue, mut least): (VecDeque<_>, BTreeMap<_, _>) =
        (starts.into_iter().map(|cell| (cell, 0)).collect(), BTreeMap::new());
    while let Some((cell, before)) = queue.pop_front() {
        if let Some(total) =
            cost(cell).map(|cost| before + cost).filter(|total| least.get(&cell).is_none_or(|known| total < known))
        {
            least.insert(cell, total);
            queue.extend(beside(game, cell).map(|next| (next, total)));
        }
    }
    least
}

fn is_road_piece(game: &impl Game, cell: Cell, player: Player) -> bool {
    owner(game, cell) == Some(player) && !game.piece_at(cell).ends_with('S')
}

fn road(game: &impl Game, player: Player) -> Option<usize> {
    let cost = |cell| owner(game, cell).map_or(Some(1), |_| is_road_piece(game, cell, player).then_some(0));
    let across = |place: fn(Cell) -> usize| {
        let costs = cheapest(game, cells(game).filter(|&cell| place(cell) == 0), cost);
        costs.into_iter().filter(move |&(cell, _)| place(cell) + 1 == game.dimensions().width).map(|(_, flats)| flats)
    };
    across(|cell| cell.row).chain(across(|cell| cell.column)).min()
}

fn head(game: &impl Game, player: Player) -> Option<Cell> {
    cells(game).find(|&cell| game.piece_at(cell) == ["A", "B", "C", "D"][player.index()])
}

/// In the order of play.
fn alive(game: &impl Game) -> impl Iterator<Item = Player> {
    let order =
        (0..game.players()).map(|offset| Player::from_index((game.to_move().index() + offset) % game.players()));
    order.filter(|&player| head(game, player).is_some())
}

/// The steps from a Tron player's head to each cell that it can reach.
pub(super) fn distances(game: &impl Game, player: Player) -> BTreeMap<Cell, usize> {
    cheapest(game, beside(game, head(game, player).unwrap()), |cell| game.piece_at(cell).is_empty().then_some(1))
}

fn room(game: &impl Game, player: Player) -> usize {
    let all: Vec<_> = alive(game).map(|player| (player, distances(game, player))).collect();
    let first =
        |cell| all.iter().filter_map(|(player, steps)| Some((*player, steps.get(&cell)?))).min_by_key(|it| it.1);
    cells(game).filter(|&cell| first(cell).is_some_and(|it| it.0 == player)).count()
}
