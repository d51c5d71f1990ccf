//! Links that carry a game in their own text. Nothing is ever fetched.

use std::ops::Range;

use crate::common::text::strip_prefix_ignoring_case;

const SCHEMES: [&str; 2] = ["https://", "http://"];

pub(crate) fn is_link(text: &str) -> bool {
    SCHEMES.iter().chain(&["file://", "data:", "www."]).any(|start| strip_prefix_ignoring_case(text, start).is_some())
}

/// If the text is a link to `site` or to one of its subdomains: what follows the host and any `/` and `#`.
pub(crate) fn path_on<'a>(site: &str, text: &'a str) -> Option<&'a str> {
    let rest = SCHEMES.iter().find_map(|scheme| strip_prefix_ignoring_case(text, scheme)).unwrap_or(text);
    let is_in_host = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '.' | '-');
    let (host, path) = rest.split_at(rest.find(|letter| !is_in_host(letter)).unwrap_or(rest.len()));
    let host = host.to_ascii_lowercase();
    let subdomain = host.strip_suffix(site)?;
    (subdomain.is_empty() || subdomain.ends_with('.')).then(|| path.trim_start_matches(['/', '#']))
}

/// Where a list has a link on each line, the first one's place.
pub(crate) fn first_game(text: &str) -> Option<Range<usize>> {
    let first = text.len() - text.trim_start().len();
    let starts = text[first..].match_indices('\n').map(|(end, _)| first + end + 1);
    let mut lines = starts.map(|start| text[start..].trim_start_matches([' ', '\t']));
    lines.find(|line| is_link(line)).map(|line| 0..text.len() - line.len())
}
