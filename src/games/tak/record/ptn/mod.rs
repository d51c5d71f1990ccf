//! PTN files, as players save them and PTN Ninja reads them.

mod read;
mod write;

use crate::common::RuleSpec;
use crate::common::record::Format;
use crate::common::record::tagged::{self, Dialect};
use crate::games::tak::rules::{CAPSTONES, OWN_CAPSTONES, OWN_STONES, STONES};

pub(super) const FORMAT: Format = Format {
    own_tags: &RULE_TAGS,
    first_game: |text| tagged::first_game(text, Dialect::Ptn),
    write: Some(write::write),
    ..Format::new("ptn", "PTN", read::fits, read::read)
};

const RULE_TAGS: [&str; 10] = ["Size", "Komi", "TPS", "Opening", "Flats", "Flats1", "Flats2", "Caps", "Caps1", "Caps2"];
const NAME_TAGS: [&str; 2] = ["Player1", "Player2"];

/// Each tag for a sort of piece, with its rule for both players and those for each.
const PIECES: [(&str, RuleSpec, [RuleSpec; 2]); 2] =
    [("Flats", STONES, OWN_STONES), ("Caps", CAPSTONES, OWN_CAPSTONES)];
