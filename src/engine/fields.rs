//! Reads the fields of a JSON object one by one, so that each fault names its field.
//!
//! Derived deserialisers lose the path inside flattened structs, and refuse `500.0` for an integer.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Error, registry};
use crate::common::text::{describe, unknown_name, whole_number, wrong_literal, wrong_value};
use crate::error_code::ErrorCode;

/// What other engines and services call our fields.
const SYNONYMS: [(&[&str], &str); 7] = [
    (&["fen", "tps"], "position"),
    (&["pgn", "ptn", "psq", "sgf"], "record"),
    (&["difficulty", "skill", "strength"], "level"),
    (&["multipv"], "alternatives"),
    (&["movetime", "time", "timeout"], "time_ms"),
    (&["wtime", "btime", "time_left"], "clock"),
    (&["searchmoves"], "only_moves"),
];

/// A field that holds a whole number in a range.
pub(crate) struct Bounded {
    pub name: &'static str,
    pub min: u64,
    pub max: u64,
}

impl Bounded {
    pub fn check(&self, number: Option<u64>) -> Result<Option<u64>, Error> {
        match number {
            Some(number) if !(self.min..=self.max).contains(&number) => Err(self.fault(&number.into())),
            _ => Ok(number),
        }
    }

    fn fault(&self, value: &Value) -> Error {
        Error::invalid(
            self.name,
            wrong_literal(self.name, value, &format!("a whole number from {} to {}", self.min, self.max)),
        )
    }
}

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

pub(super) struct Fields(Map<String, Value>);

impl Fields {
    /// Takes a body that has none but the known fields.
    pub fn new(body: Value, known: &[&[&str]]) -> Result<Self, Error> {
        let Value::Object(fields) = body else {
            let detail = format!(r#"the body is {}; it must be an object such as {{"game":"quixo"}}"#, describe(&body));
            return Err(Error::new(ErrorCode::InvalidRequest, detail));
        };
        match fields.keys().find(|name| !known.iter().any(|group| group.contains(&name.as_str()))) {
            Some(name) => Err(Error::invalid(name, unknown_field(name, &known.concat()))),
            None => Ok(Self(fields).without_unset_lists()),
        }
    }

    /// Dart's generated clients write every field: those not set as `null`, or as `[]` if they are lists.
    fn without_unset_lists(mut self) -> Self {
        if self.0.values().any(Value::is_null) {
            self.0.retain(|_, value| !value.as_array().is_some_and(Vec::is_empty));
        }
        self
    }

    /// A field's value. `null` is as good as absent.
    pub fn take(&mut self, name: &str) -> Option<Value> {
        self.0.get_mut(name).map(Value::take).filter(|value| !value.is_null())
    }

    pub fn text(&mut self, name: &str) -> Result<Option<String>, Error> {
        match self.take(name) {
            None => Ok(None),
            Some(Value::String(text)) => Ok(Some(text)),
            Some(other) => Err(mistyped(name, &other, "a string")),
        }
    }

    pub fn flag(&mut self, name: &str) -> Result<Option<bool>, Error> {
        let fault = |value| Error::invalid(name, wrong_literal(name, value, "true or false"));
        self.take(name).as_ref().map(|value| value.as_bool().ok_or_else(|| fault(value))).transpose()
    }

    /// A field whose shape is `allowed`.
    pub fn shaped<T: DeserializeOwned>(&mut self, name: &str, allowed: &str) -> Result<Option<T>, Error> {
        self.take(name).map(|value| T::deserialize(&value).map_err(|_| mistyped(name, &value, allowed))).transpose()
    }

    pub fn whole<T: TryFrom<u64>>(&mut self, field: &Bounded) -> Result<Option<T>, Error> {
        let Some(value) = self.take(field.name) else { return Ok(None) };
        let number = whole_number(&value).and_then(|number| u64::try_from(number).ok());
        let number = number.filter(|number| (field.min..=field.max).contains(number));
        number.and_then(|number| T::try_from(number).ok()).map(Some).ok_or_else(|| field.fault(&value))
    }
}
