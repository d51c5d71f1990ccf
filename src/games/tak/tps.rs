//! Positions in the Tak Positional System: `x5/x5/x2,12S,x2/x5/1,x4 2 3`.

use super::action::Kind;
use super::board::Tak;
use super::geometry::STRIDE;
use super::rules::{Rules, SIZE};
use crate::common::text::{quote, trim};
use crate::common::{Cell, Dimensions, GivenRules, GridCell, GridRow, Player, SetupError, Start, rows};

const LAST_MOVE_NUMBER: u32 = 1_000_000;

/// The text of each cell in a row, empty where the cell is.
type Row = Vec<String>;

pub(super) fn read(start: Start<'_>, rules: &GivenRules) -> Result<Tak, SetupError> {
    let (rows, mover, number): (Result<Vec<Row>, String>, _, _) = match start {
        Start::Initial => return Ok(Tak::empty(Rules::new(rules.whole(&SIZE), rules)?)),
        Start::Grid { rows, to_move } => (rows.iter().map(grid_row).collect(), rows::check_player(to_move, 2)?, None),
        Start::Text(text) => {
            // People put spaces after commas, and copy the whole tag from a PTN file.
            let text = trim(text).trim_start_matches("[TPS ").trim_matches(['"', ']']);
            let text = text.split(',').map(|part| part.trim_matches(' ')).collect::<Vec<_>>().join(",");
            let (rows, words) = rows::split(&text)?;
            if let Some(extra) = words.get(2) {
                return Err(format!("{} follows the move number, where the position ends", quote(extra)).into());
            }
            let mover = words.first().map(|word| read_mover(word)).transpose()?;
            (rows.into_iter().map(text_row).collect(), mover, words.get(1).map(|word| read_number(word)).transpose()?)
        }
    };
    let rows = rows?;
    let size = rows.len();
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != size) {
        return Err(format!("row {number} from the top has {} cells, but the board has {size} rows", row.len()).into());
    }
    let mut tak = Tak::empty(Rules::new(rules.agree(&SIZE, size)?, rules)?);
    for (cell, text) in Dimensions::square(size).rows_from_top().flatten().zip(rows.iter().flatten()) {
        add_stack(&mut tak, cell, text).map_err(|fault| format!("the stack {} on {cell} {fault}", quote(text)))?;
    }
    set_turn(&mut tak, mover, number)?;
    Ok(tak)
}

fn read_mover(word: &str) -> Result<Player, String> {
    let player = word.parse().ok().and_then(|number| Player::from_number(number, 2));
    player.ok_or_else(|| format!("the player to move is {}; use 1 or 2", quote(word)))
}

fn read_number(word: &str) -> Result<u32, String> {
    let number = word.parse().ok().filter(|number| (1..=LAST_MOVE_NUMBER).contains(number));
    number.ok_or_else(|| format!("the move number is {}; it must be from 1 to {LAST_MOVE_NUMBER}", quote(word)))
}

fn text_row(text: &str) -> Result<Row, String> {
    let mut row = Row::new();
    for item in text.split(',').map(trim) {
        let empty_cells = match item.strip_prefix(['x', 'X']).map(|run| (run, run.parse())) {
            None if !item.is_empty() => 0,
            None if trim(text).is_empty() => return Err("a row has no cells; a single / goes between rows".to_owned()),
            Some(("", _)) => 1,
            Some((_, Ok(run @ 1..=STRIDE))) => run,
            _ => return Err(format!("the row {} has {}; empty cells are x, or x2 to x8", quote(text), quote(item))),
        };
        row.extend(if empty_cells == 0 { vec![item.to_owned()] } else { vec![String::new(); empty_cells] });
    }
    Ok(row)
}

fn grid_row(row: &GridRow) -> Result<Row, String> {
    let text = |cell: &Option<GridCell>| match cell {
        None | Some(GridCell::Number(0)) => String::new(),
        Some(GridCell::Number(stack)) => stack.to_string(),
        Some(GridCell::Text(text)) if matches!(trim(text), "." | "x" | "X") => String::new(),
        Some(GridCell::Text(text)) => trim(text).to_owned(),
    };
    match row {
        GridRow::Text(text) => text_row(text),
        GridRow::Cells(cells) => Ok(cells.iter().map(text).collect()),
    }
}

fn add_stack(tak: &mut Tak, cell: Cell, text: &str) -> Result<(), String> {
    let text = text.to_ascii_uppercase();
    let marked = |kind: Kind| Some((text.strip_suffix(kind.mark())?, kind));
    let (colours, top) = marked(Kind::Wall).or(marked(Kind::Capstone)).unwrap_or((&text, Kind::Flat));
    if colours.contains(['S', 'C']) {
        return Err("has a wall or capstone below its top".to_owned());
    } else if colours.contains(|letter| letter != '1' && letter != '2') || (colours.is_empty() && top != Kind::Flat) {
        return Err("is not 1s and 2s from the bottom up, with S or C after a wall or capstone".to_owned());
    }
    for (height, colour) in colours.bytes().enumerate() {
        let owner = Player::from_index(usize::from(colour - b'1'));
        let kind = if height + 1 == colours.len() { top } else { Kind::Flat };
        let (left, all) = (tak.reserves[owner.index()], tak.rules.pieces[owner.index()]);
        let (left, all, name) = if kind == Kind::Capstone {
            (left.capstones, all.capstones, "capstones")
        } else {
            (left.stones, all.stones, "stones")
        };
        if left == 0 {
            return Err(format!("gives player {} more {name} than the {all} that the rules allow", owner.number()));
        }
        tak.add(cell.index(STRIDE), owner, kind);
    }
    Ok(())
}

fn set_turn(tak: &mut Tak, mover: Option<Player>, number: Option<u32>) -> Result<(), String> {
    let stacks = tak.tops.occupied().count_ones();
    tak.mover = mover.or((stacks == 0).then_some(Player::FIRST)).ok_or_else(|| rows::no_player("1 or 2"))?;
    let pieces: usize = tak.stacks.iter().map(|stack| stack.height()).sum();
    let is_first_turn = pieces == 0 || (tak.mover == Player::SECOND && pieces == tak.stones_placed() && stacks == 1);
    // The fewest turns in which the pieces could have been placed.
    let fewest = (pieces as u32 + 1 - tak.mover.index() as u32) / 2 + 1;
    let number = number.unwrap_or_else(|| if is_first_turn { 1 } else { fewest.max(2) });
    tak.plies = 2 * (number - 1) + tak.mover.index() as u32;
    let needed =
        |player: Player| if player == tak.placed_colour() { tak.stones_placed() } else { usize::from(tak.plies == 0) };
    let lacks_stones = |player: Player| usize::from(tak.reserves[player.index()].stones) < needed(player);
    if tak.is_opening() && !tak.is_over() && Player::BOTH.into_iter().any(lacks_stones) {
        return Err("move 1 is the opening turn, but no stone is left for it".to_owned());
    }
    Ok(())
}

pub(super) fn write(tak: &Tak) -> String {
    let rows = Dimensions::square(tak.rules.size).rows_from_top().map(|row| {
        let cells: Row = row.map(|cell| write_stack(tak, cell.index(STRIDE))).collect();
        let items = cells.chunk_by(|left, right| left.is_empty() && right.is_empty()).map(|run| match run {
            [stack] if !stack.is_empty() => stack.clone(),
            [_] => "x".to_owned(),
            _ => format!("x{}", run.len()),
        });
        items.collect::<Vec<_>>().join(",")
    });
    format!("{} {} {}", rows.collect::<Vec<_>>().join("/"), tak.mover.number(), tak.plies / 2 + 1)
}

pub(super) fn write_stack(tak: &Tak, cell: usize) -> String {
    let stack = tak.stacks[cell];
    let colours = (0..stack.height()).rev().map(|depth| char::from(b'0' + stack.owner(depth).number()));
    colours.chain(tak.tops.kind(cell).mark().chars()).collect()
}
