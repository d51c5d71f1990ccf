//! The schemas that come from the registry of games.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};
use utoipa::PartialSchema;
use utoipa::openapi::{RefOr, Schema};

use crate::analysis::{FAULTS, MERITS};
use crate::common::Refusal;
use crate::common::record::{Claim, LeftOut};
use crate::engine::registry::{self, Entry, GAMES};
use crate::engine::{GameInfo, OptionInfo};
use crate::games::gomoku::{GomokuDetails, Swap2Details};
use crate::games::jungle::{JungleDetails, JungleMoveFacts};
use crate::games::tak::{TakDetails, TakMoveFacts};
use crate::games::tron::{TronDetails, TronMoveFacts};

pub(super) fn add(schemas: &mut Value) {
    let codes = |common: &[&'static str], of: fn(&Entry) -> &'static [&'static str]| {
        let mut codes: Vec<&str> = common.iter().chain(GAMES.iter().flat_map(of)).copied().collect();
        codes.sort_unstable();
        codes.dedup();
        json!({"type": "string", "enum": codes})
    };
    schemas["GameId"] = json!({"type": "string", "enum": registry::ids()});
    schemas["ReasonCode"] = codes(&Refusal::COMMON, |game| game.spec.refusals);
    schemas["OutcomeCode"] = codes(&[], |game| game.spec.endings);
    schemas["ResultCode"] = codes(&Claim::REASONS, |game| game.spec.endings);
    let faults = GAMES.iter().flat_map(|game| game.spec.faults);
    let explanations: Vec<&str> = faults.chain(&FAULTS).chain(&MERITS).copied().collect();
    schemas["ExplanationCode"] = codes(&explanations, |game| game.spec.merits);
    schemas["LeftOutCode"] = codes(&LeftOut::CODES, |_| &[]);
    let exports: BTreeSet<String> = GAMES.iter().flat_map(|game| GameInfo::of(game).exports).collect();
    schemas["ExportFormat"] = json!({"type": "string", "enum": exports});

    let mut all_options = Map::new();
    for game in GAMES.iter().map(GameInfo::of) {
        let options: Map<_, _> =
            game.options.iter().map(|option| (option.name.clone(), option_schema(option))).collect();
        for (name, schema) in &options {
            widen(all_options.entry(name).or_insert(Value::Null), schema, &game.name);
        }
        schemas[format!("{}Rules", game.name)] =
            json!({"type": "object", "properties": options, "additionalProperties": false});
    }
    let description = "The options of all games. Each game takes its own, and the others must be absent or `null`.";
    schemas["Rules"] = json!({"type": "object", "description": description, "properties": all_options});
    let details = fields_of([
        ("Jungle", JungleDetails::schema()),
        ("Tak", TakDetails::schema()),
        ("Gomoku", GomokuDetails::schema()),
        ("Gomoku", Swap2Details::schema()),
        ("Tron", TronDetails::schema()),
    ]);
    schemas["Details"] = json!({"type": "object", "properties": details});

    // A move's fields are all present in a valid `Validation` only, so there they are optional.
    for name in ["LegalMove", "Validation"] {
        let mut fields = schemas["LegalMove"]["properties"].as_object().cloned().unwrap_or_default();
        fields.extend(fields_of([
            ("Jungle", JungleMoveFacts::schema()),
            ("Tak", TakMoveFacts::schema()),
            ("Tron", TronMoveFacts::schema()),
        ]));
        for (field, schema) in fields {
            schemas[name]["properties"][field] = schema;
        }
    }
}

/// Makes the schema of an option admit what one more game allows.
fn widen(common: &mut Value, own: &Value, game: &str) {
    let earlier = common["description"].as_str().map(|text| format!("{text} ")).unwrap_or_default();
    if common.is_null() {
        *common = own.clone();
    }
    common["description"] = format!("{earlier}{game}: {}", own["description"].as_str().unwrap_or_default()).into();
    if let Some((values, own)) = common.get_mut("enum").and_then(Value::as_array_mut).zip(own["enum"].as_array()) {
        values.retain(|value| !own.contains(value));
        values.extend(own.iter().cloned());
    }
    for (keyword, wider) in [("minimum", i64::min as fn(i64, i64) -> i64), ("maximum", i64::max)] {
        if let Some((common_bound, own_bound)) = common[keyword].as_i64().zip(own[keyword].as_i64()) {
            common[keyword] = wider(common_bound, own_bound).into();
        }
    }
}

fn option_schema(option: &OptionInfo) -> Value {
    let mut schema = json!({
        // As in every field, null leaves the default.
        "type": [option.kind, "null"],
        // Generators take a property with a `default` to be always present, so the default is only described.
        "description": match &option.default {
            Value::Null => option.description.clone(),
            default => format!("{} The default is `{default}`.", option.description),
        },
        "format": option.step.map(|_| "double"),
        "minimum": option.minimum,
        "maximum": option.maximum,
        "multipleOf": option.step,
        "enum": option.values.as_ref().map(|values| values.iter().map(Some).chain([None]).collect::<Vec<_>>()),
    });
    if let Value::Object(keywords) = &mut schema {
        keywords.retain(|_, value| !value.is_null());
    }
    schema
}

/// The properties of one schema of each game, each marked with its game.
fn fields_of<const N: usize>(schemas: [(&str, RefOr<Schema>); N]) -> Map<String, Value> {
    let mut fields = Map::new();
    for (game, own) in schemas {
        for (name, mut schema) in json!(own)["properties"].as_object().cloned().unwrap_or_default() {
            let description = schema["description"].as_str().unwrap_or_default();
            schema["description"] = format!("{game} only. {description}").into();
            fields.insert(name, schema);
        }
    }
    fields
}
