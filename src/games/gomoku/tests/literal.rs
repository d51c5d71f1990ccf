//! A slow, literal reading of the rules, which shares nothing with the fast one.

use std::collections::{BTreeSet, HashMap};

pub type Point = (i32, i32);
const AXES: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Each cell of a board, with `.` for an empty one.
#[derive(Clone)]
pub struct Board(pub HashMap<Point, char>);

fn along((x, y): Point, (dx, dy): Point, steps: i32) -> Point {
    (x + dx * steps, y + dy * steps)
}

impl Board {
    pub fn with(&self, point: Point, stone: char) -> Self {
        let mut board = self.clone();
        board.0.insert(point, stone);
        board
    }

    fn holds(&self, point: Point, stone: char) -> bool {
        self.0.get(&point) == Some(&stone)
    }

    /// The unbroken run through a stone, in order.
    fn run(&self, point: Point, axis: Point) -> Vec<Point> {
        let stone = self.0[&point];
        let first =
            (0..).map(|steps| along(point, axis, -steps)).take_while(|&at| self.holds(at, stone)).last().unwrap();
        (0..).map(|steps| along(first, axis, steps)).take_while(|&at| self.holds(at, stone)).collect()
    }

    /// The lines that a player has on the whole board.
    pub fn lines(&self, stone: char, variant: &str, length: usize) -> usize {
        let stones = self.0.keys().filter(|&&point| self.holds(point, stone));
        let runs: BTreeSet<_> = stones.flat_map(|&point| AXES.map(|axis| (axis, self.run(point, axis)))).collect();
        let worth = |(axis, run): &(Point, Vec<Point>)| {
            let opponent = if stone == 'x' { 'o' } else { 'x' };
            let ends = [along(run[0], *axis, -1), along(run[run.len() - 1], *axis, 1)];
            match (variant, stone) {
                ("freestyle", _) | ("renju", 'o') => run.len() / length,
                ("caro_overline", _) if run.len() > length => 1,
                ("caro" | "caro_overline", _) if ends.iter().all(|&end| self.holds(end, opponent)) => 0,
                _ => usize::from(run.len() == length),
            }
        };
        runs.iter().map(worth).sum()
    }

    /// The boards with one more black stone on the line through a point, and where it is.
    fn further(&self, point: Point, axis: Point) -> impl Iterator<Item = (Point, Self)> {
        let cells = (-4..=4).map(move |steps| along(point, axis, steps));
        cells.filter(|&at| self.holds(at, '.')).map(|at| (at, self.with(at, 'x')))
    }

    /// For each stone that would make an exact five through a point, the four that it completes.
    fn fours(&self, point: Point, axis: Point) -> Vec<Vec<Point>> {
        let runs = self.further(point, axis).map(|(at, board)| (at, board.run(point, axis)));
        let fives = runs.filter(|(at, run)| run.len() == 5 && run.contains(at));
        fives.map(|(at, run)| run.into_iter().filter(|&stone| stone != at).collect()).collect()
    }

    fn makes_five(&self, point: Point) -> bool {
        AXES.iter().any(|&axis| self.with(point, 'x').run(point, axis).len() == 5)
    }

    pub fn foul(&self, point: Point) -> Option<&'static str> {
        let board = self.with(point, 'x');
        let is_real_three = |&&axis: &&Point| {
            board.further(point, axis).any(|(at, next)| {
                let is_open_four =
                    matches!(&next.fours(point, axis)[..], [one, other] if one == other && one.contains(&at));
                is_open_four && !board.makes_five(at) && board.foul(at).is_none()
            })
        };
        if self.makes_five(point) {
            None
        } else if AXES.iter().any(|&axis| board.run(point, axis).len() >= 6) {
            Some("overline")
        } else if AXES.iter().flat_map(|&axis| board.fours(point, axis)).collect::<BTreeSet<_>>().len() >= 2 {
            Some("double_four")
        } else {
            (AXES.iter().filter(is_real_three).count() >= 2).then_some("double_three")
        }
    }
}
