//! Draws any game's board from its state and its legend. Colour only repeats what the letters say.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::seat::{EMBLEMS, Seat, emblem, symbol};
use crate::common::Cell;
use crate::engine::{GameInfo, PieceInfo, State};

const COLOURS: [AnsiColor; 10] = {
    use AnsiColor::*;
    [Red, Cyan, Green, Yellow, Magenta, Blue, BrightRed, BrightCyan, BrightGreen, BrightMagenta]
};
/// The details that name cells, with the mark and the background of each.
const GROUNDS: [(&str, &str, Option<u8>); 4] =
    [("water", "~", Some(17)), ("traps", "#", Some(236)), ("dens", "*", Some(58)), ("forbidden", "!", None)];

/// A cell's text in parts, each with its style.
type Drawn = Vec<(String, Style)>;

fn style_of(player: u8) -> Style {
    COLOURS[usize::from(player - 1) % COLOURS.len()].on_default().bold()
}

/// A player's name and symbol.
pub(super) fn label(game: &GameInfo, seats: &[Seat], player: u8) -> String {
    let (style, name) = (style_of(player), &seats[usize::from(player) - 1].name);
    format!("{style}{name} ({}){style:#}", symbol(game, seats, player))
}

/// The board with its coordinates, and the `marked` cells underlined.
pub(super) fn board(game: &GameInfo, seats: &[Seat], state: &State, marked: &[String]) -> String {
    let (height, width) = (state.board.len(), state.board[0].len());
    let draw_row = |(index, row): (usize, &Vec<String>)| {
        let draw = |(column, text): (usize, &String)| {
            let name = Cell { column, row: height - 1 - index }.to_string();
            let mut drawn = cell(game, seats, state, &name, text);
            drawn.iter_mut().filter(|_| marked.contains(&name)).for_each(|part| part.1 = part.1.underline());
            drawn
        };
        row.iter().enumerate().map(draw).collect()
    };
    let mut rows: Vec<Vec<Drawn>> = state.board.iter().enumerate().map(draw_row).collect();
    let letters = |column| Cell { column, row: 0 }.to_string().trim_end_matches('1').to_owned();
    rows.push((0..width).map(|column| vec![(letters(column), Style::new().dimmed())]).collect());

    let width_of = |drawn: &Drawn| drawn.iter().map(|part| part.0.width()).sum::<usize>();
    let narrowest = if width <= 9 { 2 } else { 1 };
    let widths: Vec<usize> =
        (0..width).map(|column| rows.iter().map(|row| width_of(&row[column])).fold(narrowest, usize::max)).collect();
    let mut picture = String::new();
    for (index, row) in rows.iter().enumerate() {
        let (number, dimmed) =
            (if index < height { (height - index).to_string() } else { String::new() }, Style::new().dimmed());
        picture += &format!("{dimmed}{number:>3}{dimmed:#} ");
        for (drawn, width) in row.iter().zip(&widths) {
            let ground = Style::new().bg_color(drawn[0].1.get_bg_color());
            picture.extend(drawn.iter().map(|(text, style)| format!("{style}{text}{style:#}")));
            picture += &format!("{ground}{:1$}{ground:#}", "", width + 1 - width_of(drawn));
        }
        picture.push('\n');
    }
    picture
}

fn cell(game: &GameInfo, seats: &[Seat], state: &State, name: &str, mut text: &str) -> Drawn {
    let ground = GROUNDS.iter().find(|(detail, ..)| state.details.get(*detail).is_some_and(|cells| names(cells, name)));
    let mut drawn = Drawn::new();
    // A stack is its pieces end to end.
    while let Some((letters, piece)) = game.legend.iter().rfind(|(letters, _)| text.starts_with(letters.as_str())) {
        drawn.push(glyph(game, seats, letters, piece));
        text = &text[letters.len()..];
    }
    match ground {
        Some((_, mark, _)) => drawn.push(((*mark).to_owned(), Style::new())),
        None if drawn.is_empty() => drawn.push((".".to_owned(), Style::new().dimmed())),
        None => {}
    }
    let background = ground.and_then(|ground| ground.2).map(|index| Color::from(Ansi256Color(index)));
    drawn.into_iter().map(|(text, style)| (text, style.bg_color(background))).collect()
}

/// Whether a detail has the cell: in a list, in a list for some player, or as a key.
fn names(cells: &Value, name: &str) -> bool {
    cells == name
        || cells.get(name).is_some()
        || cells.as_array().is_some_and(|cells| cells.iter().any(|cells| names(cells, name)))
}

fn glyph(game: &GameInfo, seats: &[Seat], letters: &str, piece: &PieceInfo) -> (String, Style) {
    let Some(player) = piece.player else { return (letters.to_owned(), Style::new()) };
    let emblem = emblem(game, player);
    let has_emblem = game.legend.get(emblem).is_some_and(|piece| EMBLEMS.contains(&piece.kind.as_str()));
    let text = match seats.get(usize::from(player) - 1).and_then(|seat| seat.symbol) {
        Some(symbol) if has_emblem => letters.replace(emblem, &symbol.to_string()),
        Some(symbol) => format!("{letters}{symbol}"),
        None => letters.to_owned(),
    };
    (text, style_of(player))
}
