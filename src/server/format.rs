//! The forms that a reply can take, and the one that a caller's `Accept` asks for.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::Response;
use serde::Serialize;

use super::negotiation::{self, weight};
use super::problem::{self, Sentence};
use super::replies::{JSON, Written};
use crate::engine::Language;
use crate::text::Readable;

pub(super) const EVENTS: &str = "text/event-stream";
pub(super) const TEXT: &str = "text/plain; charset=utf-8";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Format {
    Json,
    Text(Language),
}

impl Format {
    /// JSON wins a tie, even by a wildcard, since many HTTP libraries name both and read only JSON.
    pub fn of(headers: &HeaderMap) -> Self {
        let text = first_weight(headers, &["text/plain", "text/*", "*/*"]);
        let json = first_weight(headers, &[JSON, problem::CONTENT_TYPE, "application/*", "*/*"]);
        if text > json { Self::Text(negotiation::language(headers)) } else { Self::Json }
    }

    pub fn write<R>(self, request: &R, reply: impl Serialize + Readable<R>) -> Written {
        self.write_or(request, reply, Written::json)
    }

    /// The same for a reply that is not its own JSON.
    pub fn write_or<R, T: Readable<R>>(self, request: &R, reply: T, as_json: fn(T) -> Written) -> Written {
        match self {
            Self::Json => as_json(reply),
            Self::Text(language) => Written { text: reply.text(request, language), content_type: TEXT },
        }
    }
}

/// Whether `Accept` names events, and ranks them above the rest. Some generated clients name all, and read only JSON.
pub(super) fn prefers_events(headers: &HeaderMap) -> bool {
    let [events, json, text] = [EVENTS, JSON, "text/plain"].map(|name| first_weight(headers, &[name]));
    events > json && events >= text
}

fn first_weight(headers: &HeaderMap, names: &[&str]) -> f32 {
    names.iter().find_map(|name| weight(headers, header::ACCEPT, name)).unwrap_or(0.0)
}

/// Turns a problem into a sentence for a caller who reads text.
pub(super) async fn word_problems(request: Request, next: Next) -> Response {
    let (is_text, is_post) = (Format::of(request.headers()) != Format::Json, request.method() == Method::POST);
    let (mut head, mut body) = next.run(request).await.into_parts();
    let sentence = head.extensions.remove::<Sentence>();
    if is_post || sentence.is_some() {
        head.headers.append(header::VARY, header::ACCEPT.into());
    }
    if let Some(Sentence(sentence)) = sentence.filter(|_| is_text) {
        head.headers.remove(header::CONTENT_LENGTH);
        head.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(TEXT));
        // It quotes the caller, so no browser may take it for a page.
        head.headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        body = sentence.into();
    }
    Response::from_parts(head, body)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepting(accept: &str) -> HeaderMap {
        HeaderMap::from_iter([(header::ACCEPT, accept.parse().unwrap())])
    }

    #[test]
    fn events_are_sent_only_when_preferred() {
        for accept in ["text/event-stream", "application/json;q=0.9, Text/Event-Stream", "text/event-stream;q=0.5, */*"]
        {
            assert!(prefers_events(&accepting(accept)), "{accept}");
        }
        for accept in [
            "*/*",
            "application/json, text/event-stream, application/problem+json",
            "text/event-stream; q=0",
            "application/json, text/event-stream;q=0.9",
            "text/plain, text/event-stream;q=0.9",
        ] {
            assert!(!prefers_events(&accepting(accept)), "{accept}");
        }
    }

    #[test]
    fn text_is_sent_only_when_preferred() {
        for accept in ["text/plain", "Text/Plain; charset=utf-8", "text/*", "text/plain, */*; q=0.01"] {
            assert_ne!(Format::of(&accepting(accept)), Format::Json, "{accept}");
        }
        let browser = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";
        for accept in ["", "*/*", "application/json, text/plain, */*", "text/plain, */*", "text/plain;q=0", browser] {
            assert_eq!(Format::of(&accepting(accept)), Format::Json, "{accept}");
        }
    }
}
