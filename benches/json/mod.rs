//! Builds requests.

use serde_json::Value;

/// `base` with the fields of `extra` added.
pub fn with(base: &Value, extra: &Value) -> Value {
    [base, extra].into_iter().filter_map(Value::as_object).flat_map(Clone::clone).collect()
}
