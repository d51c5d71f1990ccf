//! The ways to fill one group of cells, sorted by how many cubes each side has there.

use super::Board;

/// The fillings of a group that have the same numbers of cubes, in the order of their codes.
pub(super) struct Kind {
    /// The mover's cubes, and the opponent's.
    pub cubes: [usize; 2],
    pub fillings: Vec<Board>,
}

/// Where a filling is listed.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Place {
    pub kind: u16,
    pub rank: u16,
    /// How many fillings its kind has.
    pub among: u16,
}

pub(super) struct Group {
    /// In the order of their `cubes`.
    pub kinds: Vec<Kind>,
    /// By the code of the filling: its cells as the digits of a number in base 3, lowest first.
    pub places: Vec<Place>,
}

impl Group {
    /// Lists the fillings of `cells` that are `wanted`.
    pub fn new(cells: &[usize], wanted: impl Fn(Board) -> bool) -> Self {
        let mut kinds = Vec::new();
        let mut first_kinds = Vec::new();
        for own in 0..=cells.len() {
            first_kinds.push(kinds.len());
            kinds.extend((0..=cells.len() - own).map(|other| Kind { cubes: [own, other], fillings: Vec::new() }));
        }
        let list = |board: Board| {
            if !wanted(board) {
                return Place::default();
            }
            let kind = first_kinds[board.own.count_ones() as usize] + board.other.count_ones() as usize;
            let fillings = &mut kinds[kind].fillings;
            fillings.push(board);
            Place { kind: kind as u16, rank: fillings.len() as u16 - 1, among: 0 }
        };
        let mut places: Vec<Place> = fillings_by_code(cells).into_iter().map(list).collect();
        for place in &mut places {
            place.among = kinds[usize::from(place.kind)].fillings.len() as u16;
        }
        Self { kinds, places }
    }
}

fn fillings_by_code(cells: &[usize]) -> Vec<Board> {
    let mut boards = Vec::with_capacity(3_usize.pow(cells.len() as u32));
    boards.push(Board::default());
    for cube in cells.iter().map(|cell| 1 << cell) {
        let so_far = boards.len();
        for (own, other) in [(cube, 0), (0, cube)] {
            for code in 0..so_far {
                let board: Board = boards[code];
                boards.push(Board { own: board.own | own, other: board.other | other });
            }
        }
    }
    boards
}
