//! The engine for JavaScript. `package/` runs this in a worker.
#![cfg(target_family = "wasm")]

use std::sync::LazyLock;

use engine::{Call, Engine, Language};
use wasm_bindgen::prelude::*;

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::default);

#[wasm_bindgen]
extern "C" {
    pub type Listener;

    #[wasm_bindgen(method)]
    fn progress(this: &Listener, json: &str);
}

/// The name of the weights that a request still needs, if any.
#[wasm_bindgen(js_name = missingWeights)]
pub fn missing_weights(route: &str, body: &str) -> Option<String> {
    Call::new(route, body.as_bytes()).missing_weights().map(str::to_owned)
}

/// Loads those weights.
#[wasm_bindgen(js_name = loadWeights)]
pub fn load_weights(route: &str, body: &str, file: &[u8]) -> Result<(), JsError> {
    Call::new(route, body.as_bytes()).load_weights(file).map_err(|fault| JsError::new(&fault))
}

/// Returns the reply as JSON, or throws the problem.
#[wasm_bindgen]
pub fn call(route: &str, body: &str, language: &str, listener: Option<Listener>) -> Result<String, String> {
    let progress = listener.map(|listener| move |json: &str| listener.progress(json));
    let mut call = Call::new(route, body.as_bytes());
    call.language = Language::negotiate(language);
    call.progress = progress.as_ref().map(|progress| progress as _);
    let reply = ENGINE.call(call);
    if reply.status == 200 { Ok(reply.body) } else { Err(reply.body) }
}
