//! Rewrites schemas as flat objects. Generators of clients turn `allOf`, `oneOf` and `anyOf` into classes that are
//! empty, or that drop fields.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

pub(super) fn flatten(schemas: &mut Value) {
    let originals = schemas.clone();
    let mut nullable = BTreeSet::new();
    for schema in schemas.as_object_mut().into_iter().flat_map(Map::values_mut) {
        if schema["allOf"].is_array() {
            *schema = merged(schema, &originals);
        }
        let required = schema["required"].as_array().cloned().unwrap_or_default();
        for (name, property) in schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten() {
            // An optional reference is written as one of it and null.
            if let Some(reference) = property.get_mut("oneOf").map(|choices| choices[0].take()) {
                nullable.extend(name_of(&reference).filter(|_| required.contains(&json!(name))).map(str::to_owned));
                *property = reference;
            }
        }
    }
    // Where a reply holds null, the schema referred to admits it.
    for name in nullable {
        let schema = &mut schemas[name];
        schema["type"] = json!([schema["type"], "null"]);
        schema.get_mut("enum").and_then(Value::as_array_mut).into_iter().for_each(|values| values.push(Value::Null));
    }
}

fn merged(schema: &Value, schemas: &Value) -> Value {
    let (mut required, mut properties) = (Vec::new(), Map::new());
    for part in schema["allOf"].as_array().into_iter().flatten() {
        let part = name_of(part).map_or(part, |name| &schemas[name]);
        required.extend(part["required"].as_array().cloned().unwrap_or_default());
        properties.extend(part["properties"].as_object().cloned().unwrap_or_default());
    }
    json!({"type": "object", "description": schema["description"], "required": required, "properties": properties})
}

fn name_of(reference: &Value) -> Option<&str> {
    reference["$ref"].as_str()?.strip_prefix("#/components/schemas/")
}
