//! Connect Four on a small board: the least that a game needs. Only the tests build it, and
//! `docs/adding-a-game.md` walks through it.

mod tests;

use super::lab::Lab;
use crate::analysis::{Analysable, NodeVisitor};
use crate::common::rows::{self, Rows};
use crate::common::{
    Cell, Dimensions, Ending, Game, GivenRules, Legend, MoveCode, Notation, Player, Position, ProvenResult, Refusal,
    SetupError, Shift, Spec, Start, mix, set_bits,
};
use crate::network::Evaluator;
use crate::search::mcts::MctsNode;
use crate::search::{Job, Node, Playable, Report, search};

const BOARD: Dimensions = Dimensions { width: 5, height: 4 };
/// A row has spare bits, so that no line wraps around.
const STRIDE: usize = 8;
const CELLS: u64 = 0x1f1f_1f1f;
const LETTERS: [char; 2] = ['x', 'o'];

#[derive(Clone)]
pub(crate) struct ConnectFour {
    discs: [u64; 2],
    mover: Player,
}

/// The cell on which a disc lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Landing(usize);

impl MoveCode for Landing {
    fn code(self) -> u32 {
        self.0 as u32
    }

    fn from_code(code: u32) -> Self {
        Self(code as usize)
    }
}

impl ConnectFour {
    fn landings(&self) -> u64 {
        let occupied = self.discs[0] | self.discs[1];
        (occupied << STRIDE | 0x1f) & CELLS & !occupied
    }

    /// The cells of the runs of `length` that a player has.
    fn runs(&self, player: Player, length: usize) -> u64 {
        let discs = self.discs[player.index()];
        [1, STRIDE - 1, STRIDE, STRIDE + 1].into_iter().fold(0, |cells, step| {
            let starts = (0..length).fold(discs, |starts, index| starts & discs >> (index * step));
            (0..length).fold(cells, |cells, index| cells | starts << (index * step))
        })
    }

    fn letter_at(&self, cell: Cell) -> Option<char> {
        (0..2).find(|&side| self.discs[side] >> cell.index(STRIDE) & 1 != 0).map(|side| LETTERS[side])
    }
}

impl Position for ConnectFour {
    type Move = Landing;
    type Undo = ();

    fn for_each_move(&self, visit: impl FnMut(Landing)) {
        if self.runs(self.mover.opponent(), 4) == 0 {
            set_bits(self.landings()).map(Landing).for_each(visit);
        }
    }

    fn play(&mut self, mv: Landing) {
        self.discs[self.mover.index()] ^= 1 << mv.0;
        self.mover = self.mover.opponent();
    }

    fn undo(&mut self, mv: Landing, (): ()) {
        self.mover = self.mover.opponent();
        self.discs[self.mover.index()] ^= 1 << mv.0;
    }

    fn hash(&self) -> u64 {
        mix(self.discs[0] | self.discs[1] << 32 | (self.mover.index() as u64) << 63)
    }
}

impl Notation for ConnectFour {
    fn set_up(start: Start<'_>, _: &GivenRules) -> Result<Self, SetupError> {
        let mut game = Self { discs: [0; 2], mover: Player::FIRST };
        let Some((rows, mover)) = Rows::with_player(start, &LETTERS)? else { return Ok(game) };
        if rows.dimensions != BOARD {
            return Err("the board must have 4 rows of 5".to_owned().into());
        }
        for (cell, letter) in rows.pieces() {
            let owner = LETTERS.iter().position(|&known| known == letter);
            game.discs[owner.ok_or_else(|| rows::unknown_piece(cell, letter, "x, o or ."))?] |= 1 << cell.index(STRIDE);
        }
        Ok(Self { mover: mover.ok_or_else(|| rows::no_player("x or o"))?, ..game })
    }

    fn write_position(&self) -> String {
        format!("{} {}", rows::write(BOARD, |cell| self.letter_at(cell)), LETTERS[self.mover.index()])
    }

    fn read_move(&self, text: &str) -> Result<Landing, Refusal> {
        let (top, _) = Cell::read(&format!("{text}4").to_lowercase())
            .filter(|read| read.1.is_empty())
            .ok_or(Refusal::new("unreadable"))?;
        let column = BOARD.require(top)?.column;
        set_bits(self.landings())
            .find(|cell| cell % STRIDE == column)
            .map(Landing)
            .ok_or(Refusal::new("occupied").at(top))
    }

    fn write_move(&self, mv: Landing) -> String {
        char::from(b'a' + (mv.0 % STRIDE) as u8).into()
    }
}

impl Game for ConnectFour {
    const SPEC: &'static Spec = &Spec {
        id: "connect4",
        name: "Connect4",
        other_names: &[],
        rules: &[],
        refusals: &["occupied"],
        endings: &["line", "board_full"],
        merits: &[],
        faults: &[],
        lessons: &[],
        formats: &[],
        legend: || Player::BOTH.map(|player| Legend::new(LETTERS[player.index()], Some(player), "disc")).into(),
        example_moves: &["c", "b"],
    };

    fn to_move(&self) -> Player {
        self.mover
    }

    fn dimensions(&self) -> Dimensions {
        BOARD
    }

    fn piece_at(&self, cell: Cell) -> String {
        self.letter_at(cell).map(String::from).unwrap_or_default()
    }

    fn ending(&self) -> Option<Ending> {
        let last = self.mover.opponent();
        match self.runs(last, 4) {
            0 => (self.landings() == 0).then(|| Ending::draw("board_full")),
            line => Some(Ending::win(last, "line", set_bits(line).map(|cell| Cell::at(cell, STRIDE)).collect())),
        }
    }

    fn touched(&self, mv: Landing) -> Vec<Cell> {
        vec![Cell::at(mv.0, STRIDE)]
    }

    fn shifts(&self, mv: Landing) -> Vec<Shift> {
        vec![Shift::appears(LETTERS[self.mover.index()], Cell::at(mv.0, STRIDE))]
    }
}

impl Node for ConnectFour {
    const REPEATS: bool = false;

    fn side(&self) -> usize {
        self.mover.side()
    }

    fn proven_result(&self) -> Option<ProvenResult> {
        match self.runs(self.mover.opponent(), 4) {
            0 => (self.landings() == 0).then_some(ProvenResult::Draw),
            _ => Some(ProvenResult::Loss(0)),
        }
    }

    fn static_eval(&self, _: &mut Evaluator<'_>) -> i32 {
        let connected = |player| (self.runs(player, 2).count_ones() + 2 * self.runs(player, 3).count_ones()) as i32;
        10 * (connected(self.mover) - connected(self.mover.opponent()))
    }
}

impl MctsNode for ConnectFour {}

impl Analysable for ConnectFour {
    fn with_node<V: NodeVisitor>(&self, visitor: V) -> Option<V::Output> {
        Some(visitor.visit(self.clone()))
    }
}

impl Playable for ConnectFour {
    fn think(&self, job: &Job<'_, Landing>) -> Report<Landing> {
        search(self, job)
    }
}

impl Lab for ConnectFour {}
