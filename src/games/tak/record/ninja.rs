//! Links to PTN Ninja, whose path is PTN: packed by lz-string, or only percent-encoded.

use percent_encoding::percent_decode_str;

use super::{lz_string, ptn};
use crate::common::record::{Format, Record, Source, link};
use crate::common::text::trim;

pub(super) const LINK: Format = Format {
    first_game: link::first_game,
    ..Format::new("link", "a link to PTN Ninja", |text| path(text).is_some(), read)
};

/// As much as a request may hold.
const LONGEST_PTN: usize = 256 << 10;

fn path(text: &str) -> Option<&str> {
    link::path_on("ptn.ninja", text)
}

fn read(source: &Source<'_>) -> Result<Record, String> {
    let path = path(trim(source.text)).unwrap_or_default();
    if path.starts_with("s/") || path.starts_with("game/") {
        let advice = "open it, and send the PTN or the full link";
        return Err(format!("this is a short link, which holds no game, and nothing is fetched; {advice}"));
    }
    // A link may end a sentence, and the sites on which it is shared add a query.
    let path = path.split('&').next().unwrap_or_default().trim_end_matches('.');
    let path = path.rsplit_once('?').filter(|(_, query)| query.contains('=')).map_or(path, |(path, _)| path);
    let text = percent_decode_str(path).decode_utf8();
    let text = text.map_err(|_| "the link's text is not UTF-8")?;
    let text = if text.is_empty() || text.contains(['[', '.']) {
        text.into_owned()
    } else {
        // Mail wraps long links, and forms turn a plus into a space.
        let packed = text.replace('\n', "").replace(' ', "+");
        lz_string::decompress(&packed, LONGEST_PTN)
            .ok_or_else(|| format!("the link is cut short or damaged, or holds over {} KiB", LONGEST_PTN >> 10))?
    };
    (ptn::FORMAT.read)(&Source { text: &text.replace("\r\n", "\n"), first_line: 1, ..*source })
}
