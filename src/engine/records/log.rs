//! A game from its start, for a request that asks for its history or for a file.

use std::collections::BTreeMap;

use super::check::{Checker, Dropped};
use super::{formats, lists};
use crate::common::record::{Claim, LeftOut, Line, Record, Transcript, Tree, Writer};
use crate::common::text::{quote, trim, unknown_name};
use crate::common::{GivenRules, Player, Start};
use crate::engine::{
    AnyMove, Assessment, Error, GameResult, History, PositionRequest, Resume, Session, State, WorkLimit, registry,
};

pub(in crate::engine) struct Log {
    start: Resume,
    transcript: Transcript,
    dropped: Vec<Dropped>,
    wants_history: bool,
    writer: Option<Writer>,
}

impl Log {
    pub fn is_wanted(request: &PositionRequest) -> bool {
        request.history == Some(true) || request.export.is_some()
    }

    /// `record` holds the whole game from `start`. `forfeit` is the move by which the file's game was lost. A
    /// file that could not be written is refused here, before any search.
    pub fn new(
        request: &PositionRequest,
        mut start: Box<dyn Session>,
        record: Record,
        forfeit: Option<Dropped>,
        limit: WorkLimit,
    ) -> Result<Self, Error> {
        let State { rules, position, board, resume, to_move, .. } =
            limit.apply(start.as_mut(), |start| Ok(start.state(false)))?.0;
        let game = registry::find(&resume.game)?;
        let usual = GivenRules::read(&rules, game.spec.rules).and_then(|rules| (game.set_up)(Start::Initial, &rules));
        let Record { mut tree, header, assumed_rules, .. } = record;
        let assumed_rules = request.assumed_rules.clone().unwrap_or(assumed_rules);
        if let Some(name) = assumed_rules.iter().find(|name| !rules.contains_key(*name)) {
            let known: Vec<&str> = rules.keys().map(String::as_str).collect();
            return Err(Error::invalid(
                "assumed_rules",
                format!("assumed_rules: {}", unknown_name("rule", name, &known)),
            ));
        }
        let (players, mut checker) = (start.players(), Checker::new(limit, request.language));
        checker.dropped.extend(forfeit);
        annotate(&mut tree, request, |tree| checker.check(tree, start))?;
        let transcript = Transcript {
            game: game.spec.id,
            position: Some(position)
                .filter(|position| !usual.is_ok_and(|usual| usual.state(false).position == *position)),
            first_player: to_move.map_or(Player::FIRST, |number| Player::from_index(usize::from(number) - 1)),
            rules,
            assumed_rules,
            players,
            board,
            tree,
            header,
        };
        let writer = request.export.as_deref().map(|id| find_writer(id, &transcript)).transpose()?;
        Ok(Self {
            start: resume,
            transcript,
            dropped: checker.dropped,
            wants_history: request.history == Some(true),
            writer,
        })
    }

    /// Notes a move that is about to be played, which voids any result that was claimed.
    pub fn note(&mut self, session: &dyn Session, mv: AnyMove) {
        let Transcript { tree, header, .. } = &mut self.transcript;
        let id = tree.push(session.write(mv), 0);
        tree[id].player = session.to_move().unwrap_or(Player::FIRST);
        header.reopen();
    }

    /// Takes an entry for each move. Where one is unreviewed, an earlier review stands.
    pub fn add_review(&mut self, review: impl Iterator<Item = Assessment>) {
        let tree = &mut self.transcript.tree;
        for (id, entry) in tree.main_line().into_iter().zip(review) {
            tree[id].note.review = lists::judgement(entry).or(tree[id].note.review.take());
        }
    }

    /// Adds what was asked for to the state of the game's last position.
    pub fn finish(self, session: &dyn Session, state: State) -> State {
        let Self { start, mut transcript, dropped, wants_history, writer } = self;
        let ending = session.ending().map(|ending| Claim { winner: ending.winner, reason: ending.reason });
        // Where the board bears a claim out, it also shows the reason.
        let claim = transcript
            .header
            .result
            .map(|claim| ending.filter(|ending| ending.winner == claim.winner).unwrap_or(claim));
        let mut left_out = LeftOut::default();
        left_out.add_if(!dropped.is_empty(), "illegal_moves");
        left_out.add_if(claim.zip(ending).is_some_and(|(claim, ending)| claim != ending), "result");
        transcript.header.result = ending.or(claim);
        let record = writer.and_then(|write| write(&transcript, &mut left_out).ok());
        State {
            history: wants_history.then(|| history(start, transcript, claim, dropped)),
            left_out: record.as_ref().map(|_| left_out.codes()),
            record,
            ..state
        }
    }
}

/// Puts the request's lists in place of the file's, and has the moves checked.
fn annotate(
    tree: &mut Tree,
    request: &PositionRequest,
    check: impl FnOnce(&mut Tree) -> Result<(), Error>,
) -> Result<(), Error> {
    let set_notes = |tree: &mut Tree, lines: &[Line]| {
        request.notes.iter().try_for_each(|notes| lists::set_notes(tree, lines, notes))
    };
    request.review.iter().try_for_each(|review| lists::set_review(tree, review))?;
    // Notes go by the request's own variations, or else by those that a history would give.
    if let Some(variations) = &request.variations {
        let lines = lists::set_variations(tree, variations)?;
        set_notes(tree, &lines).and_then(|()| check(tree))
    } else {
        check(tree)?;
        let lines = tree.lines();
        set_notes(tree, &lines)
    }
}

fn history(start: Resume, transcript: Transcript, claim: Option<Claim>, dropped: Vec<Dropped>) -> History {
    let Transcript { tree, header, assumed_rules, .. } = transcript;
    let (moves, lines) = (tree.main_line(), tree.lines());
    History {
        start,
        moves: moves.iter().map(|&id| tree[id].text.clone()).collect(),
        movers: moves.iter().map(|&id| tree[id].player.number().into()).collect(),
        players: header.players,
        // The first of repeated tags stays.
        tags: BTreeMap::from_iter(header.tags.into_iter().rev()),
        result: claim.map(|claim| GameResult::new(claim.winner.map(Player::number), claim.reason)),
        assumed_rules,
        variations: lists::variations(&tree, &lines),
        notes: lists::notes(&tree, &lines),
        review: lists::review(&tree),
        illegal_moves: lists::illegal_moves(&tree, &lines, dropped),
    }
}

fn find_writer(id: &str, transcript: &Transcript) -> Result<Writer, Error> {
    let spec = registry::find(transcript.game)?.spec;
    let writers = || formats(spec).filter_map(|format| Some((format.id, format.write?)));
    let try_out = |write: Writer| write(transcript, &mut LeftOut::default());
    let fault = |cause: String| {
        let fitting: Vec<&str> = writers().filter(|&(_, write)| try_out(write).is_ok()).map(|(id, _)| id).collect();
        Error::invalid("export", format!("export: {cause}; use {}", fitting.join(" or ")))
    };
    let (id, write) = writers()
        .find(|(known, _)| known.eq_ignore_ascii_case(trim(id)))
        .ok_or_else(|| fault(format!("{} is not a format that {} is written in", quote(id), spec.name)))?;
    try_out(write).map(|_| write).map_err(|part| fault(format!("{id} cannot hold {part}")))
}
