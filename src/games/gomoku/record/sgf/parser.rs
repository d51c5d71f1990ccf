//! SGF's syntax: trees of nodes with properties. Real files bend it, in ways that the crates for Go refuse.

use std::ops::Range;

use crate::common::text::strip_prefix_ignoring_case;

const MOST_NODES: usize = 50_000;
const NOT_CLOSED: &str = "a value is not closed with ]";
const CUT_SHORT: &str = "another game begins before its last )";

/// Nodes are listed in the order of the text, so a game's main line comes first.
pub(super) struct Node<'a> {
    /// The root is its own.
    pub parent: usize,
    pub properties: Vec<Property<'a>>,
}

pub(super) struct Property<'a> {
    /// In capitals.
    pub name: String,
    /// As they are written, with their escapes. There is at least one.
    pub values: Vec<&'a str>,
    pub line: usize,
}

impl Property<'_> {
    /// The values as text, in which an escaped line end is none.
    pub fn text(&self) -> String {
        let (mut text, written) = (String::new(), self.values.join(" "));
        let mut letters = written.chars();
        while let Some(letter) = letters.next() {
            text.extend(if letter == '\\' { letters.next().filter(|&next| next != '\n') } else { Some(letter) });
        }
        text
    }

    /// The same for a property that holds one line.
    pub fn simple_text(&self) -> String {
        self.text().replace(char::is_control, " ").trim().to_owned()
    }

    pub fn written(&self) -> String {
        format!("{}[{}]", self.name, self.values.join("]["))
    }
}

/// What follows the `(;` with which a text begins.
pub(super) fn after_opening(text: &str) -> Option<&str> {
    text.strip_prefix('(')?.trim_start().strip_prefix(';')
}

/// Whether a text begins with a root, which only a game has.
fn starts_with_root(text: &str) -> bool {
    const MOST_BYTES: usize = 200;
    let Some(rest) = after_opening(&text[..text.floor_char_boundary(MOST_BYTES)]) else { return false };
    let mut properties = rest.split([';', '(', ')']).next().unwrap_or(rest).split(']').map(str::trim_start);
    let is_one_of =
        |names: &[&str], text: &str| names.iter().any(|name| strip_prefix_ignoring_case(text, name).is_some());
    !is_one_of(&["B[", "W["], rest.trim_start()) && properties.any(|text| is_one_of(&["GM[", "FF[", "SZ["], text))
}

pub(super) fn first_game(text: &str) -> Option<Range<usize>> {
    let mut parser = Parser::new(text, 1);
    let is_whole = match parser.game() {
        Err(cause) if cause == NOT_CLOSED => return None,
        game => game.is_ok(),
    };
    // A game that lacks its first `;` is still no part of the one before.
    let has_property =
        |rest: &str| rest[1..].trim_start_matches(|letter: char| letter.is_ascii_uppercase()).starts_with('[');
    let begins = |rest: &str| {
        if is_whole { after_opening(rest).is_some() || has_property(rest) } else { starts_with_root(rest) }
    };
    let from = (text.len() - parser.rest.len()).max(text.find('(')? + 1);
    let next = text.get(from..)?.match_indices('(').find(|&(start, _)| begins(&text[from + start..]))?;
    Some(0..from + next.0)
}

/// The nodes of a text's first game, and what follows its end.
pub(super) fn parse(text: &str, first_line: usize) -> Result<(Vec<Node<'_>>, &str), String> {
    let mut parser = Parser::new(text, first_line);
    let nodes = parser.game().and_then(|nodes| match parser.rest.contains([')', ']']) && parser.rest.contains(';') {
        true => Err("nodes follow the ) that ends the game".to_owned()),
        false => Ok((nodes, parser.rest)),
    });
    nodes.map_err(|cause| format!("line {}: the SGF is faulty: {cause}", parser.line))
}

/// A text that is one property and no more.
pub(super) fn parse_property(text: &str) -> Option<Property<'_>> {
    let mut parser = Parser::new(text, 1);
    parser.property().ok().filter(|_| parser.rest.is_empty())
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, line: usize) -> Self {
        Self { rest: text, line }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        (self.rest, self.line) = (rest, self.line + taken.matches('\n').count());
        taken
    }

    fn take_while(&mut self, matches: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|letter| !matches(letter)).unwrap_or(self.rest.len()))
    }

    fn peek(&mut self) -> Option<char> {
        self.take_while(|letter| letter.is_whitespace() || letter == '\u{feff}');
        self.rest.chars().next()
    }

    fn game(&mut self) -> Result<Vec<Node<'a>>, String> {
        // For each open parenthesis, the node before it.
        let (mut nodes, mut open) = (Vec::<Node<'a>>::new(), Vec::new());
        let (mut last, mut previous_sign) = (0, '(');
        loop {
            let sign = self.peek().ok_or("it ends before its last )")?;
            let is_full = nodes.len() >= MOST_NODES;
            match (sign, nodes.last_mut()) {
                ('(', _) if !open.is_empty() && starts_with_root(self.rest) => {
                    return Err(CUT_SHORT.to_owned());
                }
                ('(', _) => open.push(last),
                (')', _) => last = open.pop().unwrap_or(0),
                (';', _) if previous_sign == ')' => return Err("a node follows a variation".to_owned()),
                (';', _) if is_full => return Err(format!("it has over {MOST_NODES} nodes")),
                (';', _) => {
                    nodes.push(Node { parent: last, properties: Vec::new() });
                    last = nodes.len() - 1;
                }
                (_, Some(node)) if previous_sign == ';' => {
                    node.properties.push(self.property()?);
                    continue;
                }
                _ => return Err("a property must follow a ;".to_owned()),
            }
            self.take(1);
            previous_sign = sign;
            if open.is_empty() {
                return Ok(nodes);
            }
        }
    }

    fn property(&mut self) -> Result<Property<'a>, String> {
        let (line, name) = (self.line, self.take_while(|letter| letter.is_ascii_alphanumeric()));
        // Before FF[4] a name could be spelt out in small letters, as in AddBlack.
        let capitals: String = name.matches(|letter: char| !letter.is_ascii_lowercase()).collect();
        let name = if capitals.contains(char::is_alphabetic) { capitals } else { name.to_ascii_uppercase() };
        let mut values = Vec::new();
        while !name.is_empty() && self.peek() == Some('[') {
            let end = end_of_value(self.rest, matches!(&*name, "C" | "GC"))?;
            values.push(&self.take(end + 1)[1..end]);
        }
        match values.is_empty() {
            true => Err("a property must be a name, and a value in [ ]".to_owned()),
            false => Ok(Property { name, values, line }),
        }
    }
}

/// The first `]` that is not escaped. Only a comment may quote another game.
fn end_of_value(text: &str, is_comment: bool) -> Result<usize, &'static str> {
    let backslashes_before = |end: usize| end - text[..end].trim_end_matches('\\').len();
    for (index, sign) in text.match_indices([']', '\n']) {
        if sign == "]" && backslashes_before(index) % 2 == 0 {
            return Ok(index);
        } else if sign == "\n" && !is_comment && starts_with_root(&text[index + 1..]) {
            return Err(CUT_SHORT);
        }
    }
    Err(NOT_CLOSED)
}
