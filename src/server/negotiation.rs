//! Reads the headers in which a client ranks what it accepts.

use axum::http::{HeaderMap, HeaderName, header};

use crate::engine::Language;

/// The `q` that a header gives to something, if it names it.
pub(super) fn weight(headers: &HeaderMap, header: HeaderName, wanted: &str) -> Option<f32> {
    let choices =
        headers.get_all(header).iter().filter_map(|value| value.to_str().ok()).flat_map(|list| list.split(','));
    let mut parameters = choices
        .map(|choice| choice.split(';').map(str::trim))
        .find_map(|mut parts| parts.next().is_some_and(|name| name.eq_ignore_ascii_case(wanted)).then_some(parts))?;
    Some(parameters.find_map(|part| part.strip_prefix("q=")?.parse().ok()).unwrap_or(1.0))
}

pub(super) fn language(headers: &HeaderMap) -> Language {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    accepted.map(Language::negotiate).unwrap_or_default()
}
