//! The main lines of an SGF file, by the `sgf-parse` crate, which is made for Go and for files that can be trusted.

use std::thread;

use sgf_parse::{GameTree, ParseOptions, SgfNode, SgfParseError, SgfProp, parse_with_options};

const MOST_NODES: usize = 50_000;
/// The crate drops a tree by recursion, a node deep for each move.
const STACK_PER_NODE: usize = 512;
/// It would also expand every rectangle such as `aa:ZZ` into a set of thousands, so it is shown no colon.
const COLON: &str = "\u{e000}";

pub(super) struct Property {
    pub name: String,
    /// Several values are joined by `][`.
    pub value: String,
}

/// For each game, the properties along its main line.
pub(super) fn main_lines(text: &str) -> Result<Vec<Vec<Property>>, String> {
    let nodes = text.matches(';').count();
    if nodes > MOST_NODES {
        return Err(format!("the file has {nodes} nodes; the most is {MOST_NODES}"));
    }
    let parse = || {
        // Otherwise stray text would become part of the next property's name, and that move would be lost.
        let options = ParseOptions { convert_mixed_case_identifiers: false, lenient: false };
        let trees = parse_with_options(&text.replace(':', COLON), &options).map_err(|fault| explain(fault, text))?;
        let main_line = |tree: &GameTree| match tree {
            GameTree::GoGame(root) => properties(root),
            GameTree::Unknown(root) => properties(root),
        };
        Ok(trees.iter().map(main_line).collect())
    };
    // WebAssembly has no threads.
    if nodes <= 1_000 || cfg!(target_family = "wasm") {
        return parse();
    }
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size((1 << 20) + nodes * STACK_PER_NODE).spawn_scoped(scope, parse);
        let parser = parser.map_err(|fault| format!("a file so long cannot be read now: {fault}"))?;
        parser.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn properties<P: SgfProp>(root: &SgfNode<P>) -> Vec<Property> {
    let property = |property: &P| {
        let (name, written) = (property.identifier(), property.to_string().replace(COLON, ":"));
        let (mut value, mut letters) = (String::new(), written[name.len() + 1..written.len() - 1].chars());
        while let Some(letter) = letters.next() {
            value.extend(if letter == '\\' { letters.next() } else { Some(letter) });
        }
        Property { name, value }
    };
    root.main_variation().flat_map(SgfNode::properties).map(property).collect()
}

/// The crate does not say where a fault is, so the line is the first up to which the file has the same one.
fn explain(fault: SgfParseError, text: &str) -> String {
    let cause = match fault {
        SgfParseError::InvalidFF4Property => "a property's name must be capitals, with its [ right after".to_owned(),
        SgfParseError::UnexpectedEndOfData => "it ends before its last )".to_owned(),
        other => other.to_string().to_lowercase(),
    };
    let ends: Vec<usize> = text.match_indices('\n').map(|(end, _)| end).collect();
    let options = ParseOptions { convert_mixed_case_identifiers: false, lenient: false };
    let line = match fault {
        SgfParseError::UnexpectedEndOfData => ends.len(),
        _ => ends.partition_point(|&end| {
            let start = text[..end].replace(':', COLON);
            let open = start.matches('(').count().saturating_sub(start.matches(')').count());
            parse_with_options(&(start + &")".repeat(open)), &options).err() != Some(fault)
        }),
    };
    format!("line {}: the SGF is faulty: {cause}", line + 1)
}
