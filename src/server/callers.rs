//! What a caller is known by: an API key, or a web origin.

use std::str::FromStr;

use crate::common::text::trim;

/// A secret. It has no `Debug` or `Display`, so that it cannot reach a log.
pub(crate) struct ApiKey(pub(super) Box<[u8]>);

impl ApiKey {
    pub fn new(text: &str) -> Result<Self, &'static str> {
        match trim(text) {
            "" => Err("an API key is empty; to serve without keys, give none"),
            key if key.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Self(key.as_bytes().into())),
            _ => Err("an API key has a space or a character outside ASCII, which a header cannot carry"),
        }
    }
}

/// A web origin as browsers write it, or `*`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin(pub(super) String);

impl FromStr for Origin {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = trim(text).trim_end_matches('/').to_ascii_lowercase();
        let is_host = |host: &str| {
            !host.is_empty() && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:[]".contains(&byte))
        };
        match text.split_once("://") {
            Some(("http", host)) if is_host(host) => Ok(Self(text.trim_end_matches(":80").to_owned())),
            Some(("https", host)) if is_host(host) => Ok(Self(text.trim_end_matches(":443").to_owned())),
            Some((_, host)) if is_host(host) => Ok(Self(text)),
            None if text == "*" || text == "null" => Ok(Self(text)),
            _ => Err("write a scheme and a host with no path or wildcard, such as https://games.example".to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_read_as_a_browser_would_send_it() {
        for (typed, sent) in [
            (" HTTPS://Games.Example/ ", "https://games.example"),
            ("https://games.example:443", "https://games.example"),
            ("http://localhost:8080", "http://localhost:8080"),
            ("capacitor://localhost", "capacitor://localhost"),
        ] {
            assert_eq!(typed.parse(), Ok(Origin(sent.to_owned())));
        }
        for typed in ["games.example", "https://games.example/play", "https://*.example", ""] {
            assert!(typed.parse::<Origin>().is_err(), "{typed}");
        }
    }
}
