//! Helpers for messages that quote what a caller sent.

use serde_json::Value;

const LONGEST_QUOTE: usize = 40;

/// Cuts text to a length that fits in a message.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Text in quotes, with invisible characters spelt out.
pub(crate) fn quote(text: &str) -> String {
    format!("{:?}", shorten(text))
}

/// A JSON value as a message names it.
pub(crate) fn describe(value: &Value) -> String {
    match value {
        Value::String(text) => quote(text),
        Value::Array(_) => "an array".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        other => other.to_string(),
    }
}

/// Says what a field holds, and what it may hold.
pub(crate) fn wrong_value(name: &str, value: &Value, allowed: &str) -> String {
    format!("{name} is {}; it must be {allowed}", describe(value))
}

/// The same for a field that takes a number or a flag, which people often put in quotes.
pub(crate) fn wrong_literal(name: &str, value: &Value, allowed: &str) -> String {
    let is_quoted = value.as_str().is_some_and(|text| matches!(text.parse(), Ok(Value::Number(_) | Value::Bool(_))));
    wrong_value(name, value, allowed) + if is_quoted { ", without the quotes" } else { "" }
}

/// Removes the white space, byte order marks and zero-width spaces that pasting leaves around text.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}'))
}

/// Cuts a list at spaces, commas and semicolons.
pub(crate) fn split_list(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | ';'))
        .map(trim)
        .filter(|word| !word.is_empty())
}

pub(crate) fn strip_prefix_ignoring_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// Splits `12.a1` or `12...` into the number and what follows the dots.
pub(crate) fn split_move_number(word: &str) -> (Option<&str>, &str) {
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    if !digits.is_empty() && rest.starts_with('.') {
        (Some(digits), rest.trim_start_matches('.'))
    } else {
        (None, word)
    }
}

/// Text for a place that holds one line.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A whole number, also when it is written as `500.0`.
pub(crate) fn whole_number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64))
}

/// Says that `name` is no known `kind` of thing, and what is.
pub(crate) fn unknown_name(kind: &str, name: &str, known: &[&str]) -> String {
    let lower = shorten(name).to_lowercase();
    let nearest = known.iter().map(|&known| (strsim::damerau_levenshtein(&lower, known), known)).min();
    let guess = match nearest {
        Some((distance, known)) if distance <= 2 => format!(" (did you mean {known}?)"),
        _ => String::new(),
    };
    format!("unknown {kind} {}{guess}; use one of: {}", quote(name), known.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_gets_a_suggestion() {
        let known = ["time_ms", "depth"];
        assert!(unknown_name("field", "timeMs", &known).contains("did you mean time_ms?"));
        assert!(!unknown_name("field", "colour", &known).contains("did you mean"));
    }

    #[test]
    fn quotes_are_short_and_printable() {
        assert_eq!(quote("a\nb"), r#""a\nb""#);
        assert_eq!(quote(&"é".repeat(1000)).chars().count(), LONGEST_QUOTE + 3);
    }
}
