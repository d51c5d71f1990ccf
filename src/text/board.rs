//! Draws any game's board from its state and its legend. Colour only repeats what the letters say.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::View;
use crate::common::Cell;
use crate::engine::{Legend, PieceInfo};

/// The kinds of piece that stand for their player.
const EMBLEMS: [&str; 4] = ["stone", "cube", "head", "flat"];
const COLOURS: [AnsiColor; 10] = {
    use AnsiColor::*;
    [Red, Cyan, Green, Yellow, Magenta, Blue, BrightRed, BrightCyan, BrightGreen, BrightMagenta]
};
/// The details that name cells, with the mark and the background of each.
const GROUNDS: [(&str, &str, Option<u8>); 4] =
    [("water", "~", Some(17)), ("traps", "#", Some(236)), ("dens", "*", Some(58)), ("forbidden", "!", None)];

/// A cell's text in parts, each with its style.
type Drawn = Vec<(String, Style)>;

pub(super) fn style_of(player: u8) -> Style {
    COLOURS[usize::from(player - 1) % COLOURS.len()].on_default().bold()
}

/// The board with its coordinates, and the `marked` cells underlined.
pub(super) fn draw(view: &View<'_>, marked: &[String]) -> String {
    let state = view.state;
    let (height, width) = (state.board.len(), state.board[0].len());
    let draw_row = |(index, row): (usize, &Vec<String>)| {
        let draw = |(column, text): (usize, &String)| {
            let name = Cell { column, row: height - 1 - index }.to_string();
            let mut drawn = cell(view, &name, text);
            drawn.iter_mut().filter(|_| marked.contains(&name)).for_each(|part| part.1 = part.1.underline());
            drawn
        };
        row.iter().enumerate().map(draw).collect()
    };
    let mut rows: Vec<Vec<Drawn>> = state.board.iter().enumerate().map(draw_row).collect();
    rows.push((0..width).map(|column| vec![(Cell::column_name(column), Style::new().dimmed())]).collect());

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

fn cell(view: &View<'_>, name: &str, text: &str) -> Drawn {
    let details = &view.state.details;
    let ground = GROUNDS.iter().find(|(detail, ..)| details.get(*detail).is_some_and(|cells| names(cells, name)));
    let mut drawn: Drawn = view.legend.pieces(text).map(|(letters, piece)| glyph(view, letters, piece)).collect();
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

fn glyph(view: &View<'_>, letters: &str, piece: &PieceInfo) -> (String, Style) {
    let Some(player) = piece.player else { return (letters.to_owned(), Style::new()) };
    let emblem = emblem(&view.legend, player);
    let has_emblem = view.legend.0.get(emblem).is_some_and(|piece| EMBLEMS.contains(&piece.kind.as_str()));
    let text = match view.name_of_colour(player).and_then(|name| name.symbol) {
        Some(symbol) if has_emblem => letters.replace(emblem, &symbol.to_string()),
        Some(symbol) => format!("{letters}{symbol}"),
        None => letters.to_owned(),
    };
    (text, style_of(player))
}

/// The game's own letter for a player. Where pieces differ, the case of any one tells whose it is.
pub(super) fn emblem(legend: &Legend, player: u8) -> &str {
    let own = legend.0.iter().filter(|(_, piece)| piece.player == Some(player));
    own.min_by_key(|(_, piece)| !EMBLEMS.contains(&piece.kind.as_str())).map_or("", |(text, _)| text)
}
