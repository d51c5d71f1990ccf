//! What the writers of tagged text share.

use crate::common::Player;
use crate::common::record::{Claim, Header, LeftOut, Tags};

const LONGEST_COLUMN: usize = 80;

/// The header's tags, without `Termination` and those that a format writes from the game itself.
pub(crate) fn other_tags(header: &Header, reserved: &[&str], left_out: &mut LeftOut) -> Tags {
    let is_reserved = |name: &str| reserved.iter().any(|reserved| reserved.eq_ignore_ascii_case(name));
    left_out.add_if(header.tags.iter().any(|tag| is_reserved(&tag.0)), "tags");
    let is_other = |name: &str| !is_reserved(name) && !name.eq_ignore_ascii_case(Header::TERMINATION);
    header.tags.iter().filter(|tag| is_other(&tag.0)).cloned().collect()
}

/// The value of `Termination`: a reason such as a resignation, or else the file's own words.
pub(crate) fn termination(header: &Header) -> Option<&str> {
    header.result.and_then(Claim::unseen_reason).or(header.tag(Header::TERMINATION))
}

/// As in `1-0`, with `win` for the winner.
pub(crate) fn write_result(winner: Option<Player>, players: usize, win: &str) -> String {
    let scores =
        |winner: Player| (0..players).map(|index| if index == winner.index() { win } else { "0" }).collect::<Vec<_>>();
    winner.map_or_else(|| "1/2-1/2".to_owned(), |winner| scores(winner).join("-"))
}

/// Joins words into lines of a readable length.
pub(crate) fn wrap(words: impl IntoIterator<Item = String>, space: &str) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for word in words {
        if column > 0 {
            let is_full = column + space.len() + word.len() > LONGEST_COLUMN;
            text += if is_full { "\n" } else { space };
            column = if is_full { 0 } else { column + space.len() };
        }
        column += word.len();
        text += &word;
    }
    text + "\n"
}
