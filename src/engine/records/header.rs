//! The names, tags and result that a request gives, over those of its file.

use std::collections::HashSet;

use crate::common::Player;
use crate::common::record::{Claim, Header, Tags};
use crate::common::text::{quote, trim, unknown_name};
use crate::engine::{Error, GameResult, PositionRequest, Session};

const MOST_TAGS: usize = 100;
const LONGEST_TAG_NAME: usize = 40;

/// A file's header, with what the request says in its place.
pub(in crate::engine) fn read_header(
    request: &PositionRequest,
    mut header: Header,
    session: &dyn Session,
) -> Result<Header, Error> {
    let players = session.players();
    if let Some(names) = &request.players {
        if names.len() > players {
            return Err(Error::invalid(
                "players",
                format!("players has {} names, but the game has {players}", names.len()),
            ));
        }
        header.players.clone_from(names);
    }
    header.players.resize(players, String::new());
    let given = request.tags.clone().unwrap_or_default();
    let is_name = |name: &str| {
        (1..=LONGEST_TAG_NAME).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    };
    if let Some(name) = given.keys().find(|name| !is_name(name)) {
        let detail =
            format!("tags has {}; a name is up to {LONGEST_TAG_NAME} ASCII letters, digits and _", quote(name));
        return Err(Error::invalid("tags", detail));
    } else if given.len() > MOST_TAGS {
        return Err(Error::invalid("tags", format!("tags has {} entries; the most is {MOST_TAGS}", given.len())));
    }
    if request.result.is_some() {
        header.reopen();
    }
    let mut names = HashSet::new();
    let given: Tags = given.into_iter().filter(|tag| names.insert(tag.0.to_lowercase())).collect();
    header.tags =
        given.into_iter().chain(header.tags.into_iter().filter(|tag| !names.contains(&tag.0.to_lowercase()))).collect();
    header.result = header.result.filter(|claim| claim.winner.is_none_or(|winner| winner.index() < players));
    let claim = request.result.as_ref().map(|result| read_result(result, session)).transpose();
    header.result = claim.map_err(|detail| Error::invalid("result", format!("result: {detail}")))?.or(header.result);
    Ok(header)
}

fn read_result(GameResult { winner, reason }: &GameResult, session: &dyn Session) -> Result<Claim, String> {
    let players = session.players();
    let no_player = || format!("winner must be from 1 to {players}, or null for a draw");
    let winner = winner.map(|number| Player::from_number(number.into(), players).ok_or_else(no_player)).transpose()?;
    let reasons = [&Claim::REASONS, session.spec().endings].concat();
    let known = reasons.iter().find(|known| known.eq_ignore_ascii_case(trim(reason)));
    let reason = *known.ok_or_else(|| unknown_name("reason", reason, &reasons))?;
    let is_seen = !Claim::REASONS.contains(&reason);
    match session.ending() {
        Some(ending) if ending.winner != winner || (is_seen && ending.reason != reason) => {
            let shown =
                ending.winner.map_or("a draw".to_owned(), |winner| format!("a win for player {}", winner.number()));
            Err(format!("the board contradicts it, with {shown} by {}; leave it out", ending.reason))
        }
        None if is_seen => Err(format!("the board shows no {reason}; use one of: {}", Claim::REASONS.join(", "))),
        _ => Ok(Claim { winner, reason }),
    }
}
