//! A game from its start, for a request that asks for its history or for a file.

use std::collections::HashSet;

use super::formats;
use crate::common::record::{Annotation, Claim, Header, Ply, Transcript, Writer};
use crate::common::text::{quote, trim, unknown_name};
use crate::common::{GivenRules, Player, Start};
use crate::engine::{AnyMove, Error, GameResult, History, PositionRequest, Resume, Session, State, registry};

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
    let mut names = HashSet::new();
    header.tags = given.into_iter().chain(header.tags).filter(|tag| names.insert(tag.0.to_lowercase())).collect();
    header.result = header.result.filter(|claim| claim.winner.is_none_or(|winner| winner.index() < players));
    if let Some(GameResult { winner, reason }) = &request.result {
        let fault = |detail: String| Error::invalid("result", format!("result: {detail}"));
        let no_player = || fault(format!("winner must be from 1 to {players}, or null for a draw"));
        let winner =
            winner.map(|number| Player::from_number(number.into(), players).ok_or_else(no_player)).transpose()?;
        let reasons = [&Claim::REASONS, session.spec().endings].concat();
        let known = reasons.iter().find(|known| known.eq_ignore_ascii_case(trim(reason)));
        header.result =
            Some(Claim { winner, reason: known.ok_or_else(|| fault(unknown_name("reason", reason, &reasons)))? });
    }
    Ok(header)
}

/// Keeps a game as it is played.
pub(in crate::engine) struct Log {
    start: Resume,
    pub transcript: Transcript,
    wants_history: bool,
    writer: Option<Writer>,
}

impl Log {
    /// `None` if the request asks for nothing that needs one. A file that could not be written is refused here.
    pub fn begin(request: &PositionRequest, session: &dyn Session) -> Result<Option<Self>, Error> {
        if request.history != Some(true) && request.export.is_none() {
            return Ok(None);
        }
        let State { rules, position, board, resume: start, to_move, .. } = session.state(false);
        let game = registry::find(&start.game)?;
        let usual = GivenRules::read(&rules, game.spec.rules).and_then(|rules| (game.set_up)(Start::Initial, &rules));
        let transcript = Transcript {
            game: game.spec.id,
            players: session.players(),
            position: Some(position)
                .filter(|position| !usual.is_ok_and(|usual| usual.state(false).position == *position)),
            first_player: to_move.map_or(Player::FIRST, |number| Player::from_index(usize::from(number) - 1)),
            moves: Vec::new(),
            rules,
            board,
            header: Header::default(),
        };
        let writer = request.export.as_deref().map(|id| find_writer(id, &transcript, session)).transpose()?;
        Ok(Some(Self { start, transcript, wants_history: request.history == Some(true), writer }))
    }

    /// Notes a move that is about to be played.
    pub fn note(&mut self, session: &dyn Session, mv: AnyMove) {
        let ply = |player| Ply { player, text: session.write(mv), annotation: None };
        self.transcript.moves.extend(session.to_move().map(ply));
    }

    pub fn annotate(&mut self, annotations: impl Iterator<Item = Option<Annotation>>) {
        self.transcript.moves.iter_mut().zip(annotations).for_each(|(ply, annotation)| ply.annotation = annotation);
    }

    /// Adds what was asked for to the state of the game's last position.
    pub fn finish(mut self, session: &dyn Session, state: State) -> State {
        let ending = session.ending().map(|ending| Claim { winner: ending.winner, reason: ending.reason });
        let Header { players, tags, result } = &self.transcript.header;
        // Where the board bears a claim out, it also shows the reason.
        let claim = result.map(|claim| ending.filter(|ending| ending.winner == claim.winner).unwrap_or(claim));
        let history = self.wants_history.then(|| History {
            start: self.start,
            moves: self.transcript.moves.iter().map(|ply| ply.text.clone()).collect(),
            movers: self.transcript.moves.iter().map(|ply| ply.player.number().into()).collect(),
            players: players.clone(),
            tags: tags.iter().cloned().collect(),
            result: claim.map(|claim| GameResult::new(claim.winner.map(Player::number), claim.reason)),
        });
        self.transcript.header.result = claim.or(ending);
        State { history, record: self.writer.and_then(|write| write(&self.transcript).ok()), ..state }
    }
}

fn find_writer(id: &str, transcript: &Transcript, session: &dyn Session) -> Result<Writer, Error> {
    let writers = || formats(session.spec()).filter_map(|format| Some((format.id, format.write?)));
    let fault = |cause: String| {
        let fitting: Vec<&str> = writers().filter(|(_, write)| write(transcript).is_ok()).map(|(id, _)| id).collect();
        Error::invalid("export", format!("export: {cause}; use {}", fitting.join(" or ")))
    };
    let (id, write) = writers()
        .find(|(known, _)| known.eq_ignore_ascii_case(trim(id)))
        .ok_or_else(|| fault(format!("{} is not a format that {} is written in", quote(id), session.spec().name)))?;
    write(transcript).map(|_| write).map_err(|part| fault(format!("{id} cannot hold {part}")))
}
