//! Answers `GET /board.svg`, with the headers that let caches keep a picture and browsers trust it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::queries::in_either_lane;
use super::{Service, body, link, negotiation};
use crate::engine::{Error, PictureRequest, Query};
use crate::picture::Picture;
use crate::scheduling::Control;

pub(super) async fn answer(service: &Service, query: &str, headers: &HeaderMap) -> Result<Response, Error> {
    let (query, language) = (Arc::<str>::from(query), negotiation::language(headers));
    let attempt = |lane, limit| {
        let query = query.clone();
        service.workers.run(lane, move |_| {
            let mut request = PictureRequest::try_from(link::body_of(&query)?)?;
            request.position.language = language;
            let svg = Picture::of(&request.answer(limit, Control::NONE)?).svg;
            Ok((tag_of(&svg), svg))
        })
    };
    let (tag, svg) = in_either_lane(body::lane_for(query.len()), attempt).await?;
    // A shared cache must not hand out what needs a key.
    let audience = if service.policy.api_keys.is_empty() { "public" } else { "private" };
    // The tag is weak, since compression changes the bytes.
    let caching = [(header::CACHE_CONTROL, format!("{audience}, max-age=86400")), (header::ETAG, format!("W/{tag}"))];
    let mut known = headers.get_all(header::IF_NONE_MATCH).iter().filter_map(|tags| tags.to_str().ok());
    if known.any(|tags| tags == "*" || tags.contains(&tag)) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let kind = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    Ok((kind, caching, svg).into_response())
}

fn tag_of(svg: &str) -> String {
    let mut hasher = DefaultHasher::new();
    svg.hash(&mut hasher);
    format!("\"{:016x}\"", hasher.finish())
}
