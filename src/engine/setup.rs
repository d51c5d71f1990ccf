//! From a request's fields to a checked game in progress.

use serde_json::Value;

use super::move_field::MoveField;
use super::ranges::{RECORD_GAME, TO_MOVE};
use super::records::{self, Dropped, Log};
use super::registry::{self, Entry};
use super::session::AnyMove;
use super::{Error, MAX_MOVES, Outcome, PositionRequest, Session, State, WorkLimit};
use crate::common::record::{Claim, Record, link};
use crate::common::text::trim;
use crate::common::{GivenRules, Player, SetupError, Start};
use crate::error_code::ErrorCode;
use crate::search::solver::SolverBudget;

/// The position that a request names, and what its reply is to say of the game so far.
pub(super) struct Opened {
    pub session: Box<dyn Session>,
    pub log: Option<Log>,
    pub lists_legal_moves: bool,
    pub lists_threats: bool,
}

impl Opened {
    pub fn play(&mut self, mv: AnyMove, limit: WorkLimit) -> Result<(), Error> {
        self.log.iter_mut().for_each(|log| log.note(self.session.as_ref(), mv));
        limit.play(self.session.as_mut(), mv).map(drop)
    }

    /// Its threats are left out if even the wins in one cannot be found within the budget.
    pub fn into_state(self, budget: SolverBudget<'_>) -> State {
        let threats = self.lists_threats.then(|| self.session.threats(budget)).flatten();
        let state = State { threats, ..self.session.state(self.lists_legal_moves) };
        self.log.into_iter().fold(state, |state, log| log.finish(self.session.as_ref(), state))
    }
}

/// The refusal to search a finished game.
pub(super) fn game_over(session: &dyn Session) -> Error {
    let outcome = session.ending().map(|ending| Box::new(Outcome::of(ending)));
    Error { outcome, ..Error::new(ErrorCode::GameOver, "the game is over, so there is no move") }
}

/// Sets up the position that a request names, and plays its moves.
pub(crate) fn open(request: &PositionRequest) -> Result<Box<dyn Session>, Error> {
    Ok(replay(request, WorkLimit::FULL, |_, _| ())?.session)
}

/// A position, and the move that was played in it.
#[cfg(feature = "cli")]
type Turn = (Box<dyn Session>, Option<AnyMove>);

/// Each position of a request's game.
#[cfg(feature = "cli")]
pub(crate) fn positions(request: &PositionRequest) -> Result<Vec<Turn>, Error> {
    let mut positions = Vec::new();
    let last = replay(request, WorkLimit::FULL, |session, mv| positions.push((session.fork(), Some(mv))))?.session;
    positions.push((last, None));
    Ok(positions)
}

/// Sets a game up as [`open`] does, and shows `watch` each move before it is played.
pub(super) fn replay(
    request: &PositionRequest,
    limit: WorkLimit,
    mut watch: impl FnMut(&dyn Session, AnyMove),
) -> Result<Opened, Error> {
    let source = position_field(request)?;
    let (mut session, mut record) = set_up(request, source, limit).map_err(|error| {
        let cause = wrong_kind(request).filter(|_| error.code == ErrorCode::InvalidPosition);
        cause.map_or(error, |cause| setup_fault(cause.to_owned().into(), request, source))
    })?;
    let recorded = MoveField::of_record(&record, request.language)?;
    let listed = MoveField::split("moves", request.moves.as_ref(), session.as_ref(), request.language)?;
    let total = recorded.moves.len() + listed.moves.len();
    if total > MAX_MOVES {
        let detail = format!("record and moves have {total} moves together; the most is {MAX_MOVES}");
        return Err(Error::invalid("moves", detail));
    }
    let start = Log::is_wanted(request).then(|| session.fork());
    let mut forfeit = None;
    let played = limit.apply(session.as_mut(), |session| {
        let mut play = |session: &mut dyn Session, mv| {
            watch(session, mv);
            session.play(mv);
        };
        for index in 0..recorded.moves.len() {
            match recorded.read(index, session) {
                Err(Error { reason: Some(reason), .. })
                    if index + 1 == recorded.moves.len() && record.forfeits.contains(&reason.code.as_str()) =>
                {
                    forfeit = session.to_move().map(|loser| (loser, reason.message));
                }
                mv => play(session, mv?),
            }
        }
        (0..listed.moves.len()).try_for_each(|index| listed.read(index, session).map(|mv| play(session, mv)))
    });
    let at_source = |error: Error| if error.is_over_work_limit { error.at(&[source]) } else { error };
    played.map_err(at_source)?;
    let forfeit = forfeit.map(|(loser, message)| forfeit_by(&mut record, loser, message));
    if !listed.moves.is_empty() {
        record.header.reopen();
    }
    record.header = records::read_header(request, record.header, session.as_ref())?;
    let log = start.map(|start| {
        listed.moves.iter().for_each(|&text| _ = record.tree.push(text, 0));
        Log::new(request, start, record, forfeit, limit).map_err(at_source)
    });
    Ok(Opened {
        session,
        log: log.transpose()?,
        lists_legal_moves: request.legal_moves != Some(false),
        lists_threats: request.threats == Some(true),
    })
}

/// The first position, and the file if there is one.
fn set_up(request: &PositionRequest, source: &str, limit: WorkLimit) -> Result<(Box<dyn Session>, Record), Error> {
    let game = registry::find(&request.game)?;
    let fault = |error| setup_fault(error, request, source);
    let mut rules = GivenRules::read(&request.rules, game.spec.rules).map_err(fault)?;
    limit.check_request(request)?;
    let record = read_record(game, request, &mut rules)?;
    let start = match (request.position.as_ref().or(record.position.as_ref()), &request.board) {
        (Some(text), _) => Start::Text(text),
        (None, Some(rows)) => {
            let to_move = request.to_move.and_then(|number| Player::from_number(number.into(), Player::MOST));
            Start::Grid { rows, to_move }
        }
        (None, None) => Start::Initial,
    };
    Ok(((game.set_up)(start, &rules).map_err(fault)?, record))
}

/// Names what is often pasted in place of a game, where a parser's message would only puzzle.
fn wrong_kind(request: &PositionRequest) -> Option<&'static str> {
    if request.position.as_ref().is_some_and(|text| link::is_link(trim(text))) {
        Some("this is a link; send one that holds a game as record, or else the position that it leads to")
    } else {
        let is_binary = request.position.as_ref().or(request.record.as_ref())?.contains('\0');
        is_binary.then_some("this is not text; a picture or a packed file cannot be read")
    }
}

/// Ends a record before its last move, which has lost the game by not being legal.
fn forfeit_by(record: &mut Record, loser: Player, message: String) -> Dropped {
    let dropped = Dropped::of(&record.tree, record.tree.end(), message);
    record.tree.take_back();
    record.header.result = Some(Claim { winner: Some(loser.opponent()), reason: Claim::FORFEIT });
    dropped
}

/// The one field that gives the position.
fn position_field(request: &PositionRequest) -> Result<&'static str, Error> {
    TO_MOVE.check(request.to_move.map(u64::from))?;
    if request.to_move.is_some() && request.board.is_none() {
        return Err(Error::invalid("to_move", "to_move goes with board only; a position names its own player"));
    }
    RECORD_GAME.check(request.record_game.map(u64::from))?;
    if request.record_game.is_some() && request.record.is_none() {
        return Err(Error::invalid("record_game", "record_game goes with record only"));
    }
    let fields = [
        ("position", request.position.is_some()),
        ("board", request.board.is_some()),
        ("record", request.record.is_some()),
    ];
    let mut given = fields.into_iter().filter(|&(_, is_given)| is_given).map(|(name, _)| name);
    match (given.next(), given.next()) {
        (Some(first), Some(second)) => {
            Err(Error::invalid(second, format!("{first} and {second} are both given; send one of them")))
        }
        (first, _) => Ok(first.unwrap_or("position")),
    }
}

/// Reads a game file, whose rules count where the request's are silent.
fn read_record(game: &Entry, request: &PositionRequest, rules: &mut GivenRules) -> Result<Record, Error> {
    let Some(text) = &request.record else { return Ok(Record::default()) };
    let mut record = records::read(game.spec, text, request.record_game.map(|number| number as usize), rules)?;
    record.rules.retain(|name, _| !rules.mentions(name));
    match GivenRules::read(&record.rules, game.spec.rules) {
        Ok(recorded) => rules.fall_back_on(recorded),
        Err(error) => return Err(setup_fault(error.into_detail().into(), request, "record")),
    }
    Ok(record)
}

fn setup_fault(error: SetupError, request: &PositionRequest, source: &str) -> Error {
    match error {
        // A rule that the request did not give came from its file.
        SetupError::Rule { name, detail }
            if request.record.is_some() && request.rules.get(&name).is_none_or(Value::is_null) =>
        {
            setup_fault(detail.into(), request, source)
        }
        SetupError::ToMove(detail) => Error::invalid("to_move", detail),
        SetupError::Rule { name, detail } => {
            Error::new(ErrorCode::InvalidRules, format!("rules: {detail}")).at(&["rules", &name])
        }
        SetupError::Position(detail) => {
            Error::new(ErrorCode::InvalidPosition, format!("{source}: {detail}")).at(&[source])
        }
    }
}
