//! Reads the fields of a JSON object one by one, so that each fault names its field.
//!
//! Derived deserialisers lose the path inside flattened structs, and refuse `500.0` for an integer.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::ranges::RANGES;
use super::{Error, registry};
use crate::common::text::{describe, quote, unknown_name, whole_number, wrong_literal, wrong_value};
use crate::error_code::ErrorCode;

/// What other engines and services call our fields.
const SYNONYMS: [(&[&str], &str); 8] = [
    (&["fen", "tps"], "position"),
    (&["pgn", "ptn", "psq", "sgf"], "record"),
    (&["difficulty", "skill", "strength"], "level"),
    (&["elo"], "rating"),
    (&["multipv"], "alternatives"),
    (&["movetime", "time", "timeout"], "time_ms"),
    (&["wtime", "btime", "time_left"], "clock"),
    (&["searchmoves"], "only_moves"),
];

pub(super) fn mistyped(name: &str, value: &Value, allowed: &str) -> Error {
    Error::invalid(name, wrong_value(name, value, allowed))
}

/// Says where the value of an unknown field belongs, if that is plain.
fn unknown_field(name: &str, known: &[&str]) -> String {
    let is_named = |other: &str| other.eq_ignore_ascii_case(name);
    let mut rules = registry::GAMES.iter().flat_map(|game| game.spec.rules).map(|rule| rule.name);
    let synonym = SYNONYMS.iter().find(|(names, field)| names.iter().copied().any(is_named) && known.contains(field));
    match (rules.find(|&rule| is_named(rule)), synonym) {
        (Some(rule), _) => format!(r#"{name} is a rule; send it as rules.{rule}, that is inside "rules":{{…}}"#),
        (_, Some((_, field))) => format!("unknown field {name:?}; send it as {field}"),
        _ => unknown_name("field", name, known),
    }
}

/// Declares a request, with the reader of each field after an `=`. That is the only list of its fields: it gives the
/// struct, the reading from JSON, and the names that are known.
macro_rules! request {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $kind:ty = $read:expr,)* }) => {
        $(#[$meta])*
        pub struct $name {
            $($(#[$field_meta])* pub $field: $kind,)*
        }

        impl $name {
            fn read_from(fields: &mut Fields) -> Self {
                Self { $($field: fields.read(stringify!($field), $read),)* }
            }
        }

        impl TryFrom<Value> for $name {
            type Error = Error;

            fn try_from(body: Value) -> Result<Self, Error> {
                Fields::read_all(body, Self::read_from)
            }
        }
    };
}
pub(super) use request;

pub(super) type Name = &'static str;

/// The fields of a body. Those that no reader takes are unknown.
pub(super) struct Fields {
    values: Map<String, Value>,
    known: Vec<Name>,
    first_fault: Option<Error>,
}

impl Fields {
    /// An unknown field is named before any other fault, since a misspelling may be the cause of that too.
    pub fn read_all<T>(body: Value, read: impl FnOnce(&mut Self) -> T) -> Result<T, Error> {
        let Value::Object(values) = body else {
            let detail = format!(r#"the body is {}; it must be an object such as {{"game":"quixo"}}"#, describe(&body));
            return Err(Error::new(ErrorCode::InvalidRequest, detail));
        };
        let mut fields = Self { values, known: Vec::new(), first_fault: None };
        let request = read(&mut fields);
        match fields.values.keys().find(|name| !fields.known.contains(&name.as_str())) {
            Some(name) => Err(Error::invalid(name, unknown_field(name, &fields.known))),
            None => fields.first_fault.map_or(Ok(request), Err),
        }
    }

    /// A field's value. If it has a fault, that is kept for the end.
    pub fn read<T: Default>(&mut self, name: Name, read: impl FnOnce(&mut Self, Name) -> Result<T, Error>) -> T {
        read(self, name).unwrap_or_else(|fault| {
            self.first_fault.get_or_insert(fault);
            T::default()
        })
    }

    /// `null` and `[]` are as good as absent: generated clients write them for the fields that are not set.
    pub fn take(&mut self, name: Name) -> Option<Value> {
        self.known.push(name);
        self.values.get_mut(name).map(Value::take).filter(is_set)
    }
}

pub(super) fn text(fields: &mut Fields, name: Name) -> Result<Option<String>, Error> {
    match fields.take(name) {
        None => Ok(None),
        Some(Value::String(text)) => Ok(Some(text)),
        Some(other) => Err(mistyped(name, &other, "a string")),
    }
}

pub(super) fn flag(fields: &mut Fields, name: Name) -> Result<Option<bool>, Error> {
    let fault = |value| Error::invalid(name, wrong_literal(name, value, "true or false"));
    fields.take(name).as_ref().map(|value| value.as_bool().ok_or_else(|| fault(value))).transpose()
}

/// A whole number in the field's [range](RANGES).
pub(super) fn whole<T: TryFrom<u64>>(fields: &mut Fields, name: Name) -> Result<Option<T>, Error> {
    let range = RANGES.iter().find(|range| range.name == name).expect("every number has a range");
    let Some(value) = fields.take(name) else { return Ok(None) };
    let number = whole_number(&value).and_then(|number| u64::try_from(number).ok());
    let number = number.filter(|number| (range.min..=range.max).contains(number));
    number.and_then(|number| T::try_from(number).ok()).map(Some).ok_or_else(|| range.fault(&value))
}

/// The reader of a field whose shape is `allowed`.
pub(super) fn shaped<T: DeserializeOwned>(allowed: &str) -> impl FnOnce(&mut Fields, Name) -> Result<Option<T>, Error> {
    move |fields, name| {
        fields.take(name).map(|value| T::deserialize(&value).map_err(|_| mistyped(name, &value, allowed))).transpose()
    }
}

/// The reader of an array of objects like `example`. A field that they do not have is refused, or its data would be lost.
pub(super) fn entries<T>(example: &str) -> impl FnOnce(&mut Fields, Name) -> Result<Option<Vec<T>>, Error>
where
    T: DeserializeOwned + Serialize,
{
    let read = |mut value: Value| {
        let given = value.as_object_mut().ok_or("it is no object")?;
        given.retain(|_, value| is_set(value) && *value != "");
        let entry = T::deserialize(&*given).map_err(|fault| format!("{:.100}", fault.to_string()))?;
        let known = json!(entry);
        let unknown = given.keys().find(|key| known.get(key).is_none());
        unknown.map_or(Ok(entry), |key| Err(format!("unknown field {}", quote(key))))
    };
    move |fields, name| {
        let fault = |index: usize, cause: String| {
            let detail = format!("{name}[{index}]: {cause}; an entry is like {example}");
            Error::invalid(name, detail).at(&[name, &index.to_string()])
        };
        match fields.take(name) {
            None => Ok(None),
            Some(Value::Array(values)) => {
                let entries = values.into_iter().enumerate();
                entries
                    .map(|(index, value)| read(value).map_err(|cause| fault(index, cause)))
                    .collect::<Result<_, _>>()
                    .map(Some)
            }
            Some(other) => Err(mistyped(name, &other, &format!("an array of objects like {example}"))),
        }
    }
}

fn is_set(value: &Value) -> bool {
    !value.is_null() && !value.as_array().is_some_and(Vec::is_empty)
}
