//! Rule options. One table for each game drives the checking of requests, `/games` and the OpenAPI document.

use serde_json::{Map, Value};

use super::text::{trim, unknown_name, whole_number, wrong_literal, wrong_value};

/// One option of a game.
pub(crate) struct RuleSpec {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: RuleKind,
}

pub(crate) enum RuleKind {
    Flag {
        default: bool,
    },
    /// A `default` of `None` depends on other options.
    Whole {
        min: usize,
        max: usize,
        default: Option<usize>,
    },
    /// A multiple of one half, at most `limit` from 0, which is the default.
    Halves {
        limit: i64,
    },
    /// The first value is the default.
    Choice(&'static [&'static str]),
}

impl RuleSpec {
    pub const fn flag(name: &'static str, default: bool, about: &'static str) -> Self {
        Self { name, about, kind: RuleKind::Flag { default } }
    }

    pub const fn whole(name: &'static str, range: [usize; 2], default: Option<usize>, about: &'static str) -> Self {
        Self { name, about, kind: RuleKind::Whole { min: range[0], max: range[1], default } }
    }

    pub const fn halves(name: &'static str, limit: i64, about: &'static str) -> Self {
        Self { name, about, kind: RuleKind::Halves { limit } }
    }

    pub const fn choice(name: &'static str, values: &'static [&'static str], about: &'static str) -> Self {
        Self { name, about, kind: RuleKind::Choice(values) }
    }

    pub const fn repetition_draw(default: bool) -> Self {
        Self::flag(
            "repetition_draw",
            default,
            "The third occurrence of a position, with the same player to move, draws.",
        )
    }

    /// This option with a value, as [`Game::rules`](super::Game::rules) lists it.
    pub fn is(&self, value: impl Into<Value>) -> (&'static str, Value) {
        (self.name, value.into())
    }

    /// This choice with the value at `index`.
    pub fn is_choice(&self, index: usize) -> (&'static str, Value) {
        match self.kind {
            RuleKind::Choice(values) => self.is(values[index]),
            _ => unreachable!("{} is not a choice", self.name),
        }
    }

    /// Checks a value and encodes it as a number: a flag as 0 or 1, a choice as its index.
    fn read(&self, value: &Value) -> Result<i64, String> {
        let (encoded, allowed) = match self.kind {
            RuleKind::Flag { .. } => (value.as_bool().map(i64::from), "true or false".to_owned()),
            RuleKind::Whole { min, max, .. } => (
                whole_number(value).filter(|number| (min as i64..=max as i64).contains(number)),
                format!("a whole number from {min} to {max}"),
            ),
            RuleKind::Halves { limit } => (
                value
                    .as_f64()
                    .and_then(|number| whole_number(&(number * 2.0).into()))
                    .filter(|halves| (-2 * limit..=2 * limit).contains(halves)),
                format!("from -{limit} to {limit}, in halves"),
            ),
            RuleKind::Choice(values) => {
                let index = |text: &str| values.iter().position(|known| known.eq_ignore_ascii_case(trim(text)));
                (value.as_str().and_then(index).map(|index| index as i64), format!("one of: {}", values.join(", ")))
            }
        };
        let fault = if matches!(self.kind, RuleKind::Choice(_)) { wrong_value } else { wrong_literal };
        encoded.ok_or_else(|| fault(self.name, value, &allowed))
    }

    fn encoded_default(&self) -> i64 {
        match self.kind {
            RuleKind::Flag { default } => i64::from(default),
            RuleKind::Whole { default, .. } => default.unwrap_or(0) as i64,
            RuleKind::Halves { .. } | RuleKind::Choice(_) => 0,
        }
    }
}

/// Why a game cannot start as asked.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum SetupError {
    Rule { name: String, detail: String },
    Position(String),
    ToMove(String),
}

impl SetupError {
    pub fn into_detail(self) -> String {
        let (Self::Rule { detail, .. } | Self::Position(detail) | Self::ToMove(detail)) = self;
        detail
    }

    pub fn rule(rule: &RuleSpec, detail: String) -> Self {
        Self::Rule { name: rule.name.to_owned(), detail }
    }
}

impl From<String> for SetupError {
    fn from(detail: String) -> Self {
        Self::Position(detail)
    }
}

/// The options that a request gave, each within its range.
#[derive(Debug, Default)]
pub(crate) struct GivenRules(Vec<(&'static str, i64)>);

impl GivenRules {
    pub fn read(given: &Map<String, Value>, specs: &[RuleSpec]) -> Result<Self, SetupError> {
        let mut rules = Vec::new();
        // A generated client may send the options of all games, with null for those that are not set.
        for (name, value) in given.iter().filter(|(_, value)| !value.is_null()) {
            let fault = |detail| SetupError::Rule { name: name.clone(), detail };
            let Some(spec) = specs.iter().find(|spec| spec.name == name) else {
                let known: Vec<&str> = specs.iter().map(|spec| spec.name).collect();
                return Err(fault(unknown_name("rule", name, &known)));
            };
            rules.push((spec.name, spec.read(value).map_err(fault)?));
        }
        Ok(Self(rules))
    }

    /// Adds options that count only where these are silent.
    pub fn fall_back_on(&mut self, others: Self) {
        self.0.extend(others.0);
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.0.iter().any(|&(given, _)| given == name)
    }

    fn encoded(&self, spec: &RuleSpec) -> Option<i64> {
        self.0.iter().find(|(name, _)| *name == spec.name).map(|&(_, value)| value)
    }

    /// A whole number, if it was given.
    pub fn given(&self, spec: &RuleSpec) -> Option<usize> {
        self.encoded(spec).map(|value| value as usize)
    }

    pub fn whole(&self, spec: &RuleSpec) -> usize {
        self.encoded(spec).unwrap_or_else(|| spec.encoded_default()) as usize
    }

    /// Twice the value of an option that goes in halves.
    pub fn halves(&self, spec: &RuleSpec) -> i32 {
        self.encoded(spec).unwrap_or(0) as i32
    }

    pub fn flag(&self, spec: &RuleSpec) -> bool {
        self.whole(spec) != 0
    }

    /// The entry of `meanings` that stands where the chosen value does in the option's list.
    pub fn choice<T: Copy, const N: usize>(&self, spec: &RuleSpec, meanings: [T; N]) -> T {
        meanings[self.whole(spec)]
    }

    /// Checks a length measured on the board against the option that also sets it.
    pub fn agree(&self, spec: &RuleSpec, measured: usize) -> Result<usize, SetupError> {
        let name = spec.name;
        if let RuleKind::Whole { min, max, .. } = spec.kind
            && !(min..=max).contains(&measured)
        {
            return Err(format!("the board's {name} is {measured}; it must be from {min} to {max}").into());
        }
        match self.given(spec) {
            Some(given) if given != measured => {
                Err(SetupError::rule(spec, format!("{name} is {given}, but the position's {name} is {measured}")))
            }
            _ => Ok(measured),
        }
    }
}
