//! From a request's fields to a checked game in progress.

use serde_json::Value;

use super::reading::TO_MOVE;
use super::registry::{self, Entry};
use super::session::AnyMove;
use super::{Error, ErrorCode, Language, MAX_MOVES, Moves, PositionRequest, Session, WorkLimit};
use crate::game::text::{quote, trim};
use crate::game::{GivenRules, Player, Record, SetupError, Start};

/// Sets up the position that a request names, and plays its moves.
pub(crate) fn open(request: &PositionRequest) -> Result<Box<dyn Session>, Error> {
    replay(request, WorkLimit::FULL, |_, _| ())
}

/// The same, and shows `watch` each move before it is played.
pub(super) fn replay(
    request: &PositionRequest,
    limit: WorkLimit,
    mut watch: impl FnMut(&dyn Session, AnyMove),
) -> Result<Box<dyn Session>, Error> {
    let game = registry::find(&request.game)?;
    let source = position_field(request)?;
    let fault = |error| setup_fault(error, request, source);
    let mut rules = GivenRules::read(&request.rules, game.spec.rules).map_err(fault)?;
    let record = read_record(game, request.record.as_deref(), &mut rules).map_err(|detail| fault(detail.into()))?;
    let start = match (request.position.as_ref().or(record.position.as_ref()), &request.board) {
        (Some(text), _) => Start::Text(text),
        (None, Some(rows)) => {
            let to_move = request.to_move.and_then(|number| Player::from_number(number.into(), Player::MOST));
            Start::Grid { rows, to_move }
        }
        (None, None) => Start::Initial,
    };
    let mut session = (game.set_up)(start, &rules).map_err(fault)?;

    let recorded = MoveField::new("record", record.moves.iter().map(String::as_str).collect(), request.language)?;
    let listed = MoveField::split("moves", request.moves.as_ref(), session.as_ref(), request.language)?;
    let total = recorded.moves.len() + listed.moves.len();
    if total > MAX_MOVES {
        let detail = format!("record and moves have {total} moves together; the most is {MAX_MOVES}");
        return Err(Error::invalid("moves", detail));
    }
    let played = limit.apply(session.as_mut(), |session| {
        for field in [recorded, listed] {
            for index in 0..field.moves.len() {
                let mv = field.read(index, session)?;
                watch(session, mv);
                session.play(mv);
            }
        }
        Ok(())
    });
    played.map_err(|error| if error.is_over_work_limit { error.at(&[source]) } else { error })?;
    Ok(session)
}

/// The one field that gives the position.
fn position_field(request: &PositionRequest) -> Result<&'static str, Error> {
    TO_MOVE.check(request.to_move.map(u64::from))?;
    if request.to_move.is_some() && request.board.is_none() {
        return Err(Error::invalid("to_move", "to_move goes with board only; a position names its own player"));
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
fn read_record(game: &Entry, text: Option<&str>, rules: &mut GivenRules) -> Result<Record, String> {
    let Some(text) = text else { return Ok(Record::default()) };
    let mut record = (game.read_record)(text, rules)?;
    record.rules.retain(|name, _| !rules.mentions(name));
    match GivenRules::read(&record.rules, game.spec.rules) {
        Ok(recorded) => rules.fall_back_on(recorded),
        Err(error) => return Err(error.into_detail()),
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

/// The moves of one request field, still as text.
pub(super) struct MoveField<'a> {
    name: &'static str,
    pub moves: Vec<&'a str>,
    language: Language,
}

impl<'a> MoveField<'a> {
    fn new(name: &'static str, moves: Vec<&'a str>, language: Language) -> Result<Self, Error> {
        if moves.len() > MAX_MOVES {
            return Err(Error::invalid(name, format!("{name} has {} moves; the most is {MAX_MOVES}", moves.len())));
        }
        Ok(Self { name, moves, language })
    }

    pub fn split(
        name: &'static str,
        moves: Option<&'a Moves>,
        session: &dyn Session,
        language: Language,
    ) -> Result<Self, Error> {
        Self::new(name, moves.map(|moves| moves.split(session)).unwrap_or_default(), language)
    }

    /// Reads the move at `index` as a legal one in `session`.
    pub fn read(&self, index: usize, session: &dyn Session) -> Result<AnyMove, Error> {
        let (name, text) = (self.name, self.moves[index]);
        session.read(text).map_err(|refusal| {
            let english = Language::English.explain(session.spec(), &refusal, text).message;
            let detail = format!("{name}: move {}, {}, is not legal. {english}", index + 1, quote(text));
            let reason = Some(Box::new(self.language.explain(session.spec(), &refusal, text)));
            let error = Error { reason, ..Error::new(ErrorCode::IllegalMove, detail) };
            if name == "record" { error.at(&[name]) } else { error.at(&[name, &index.to_string()]) }
        })
    }
}

impl Moves {
    /// Each move's text, cut as the game of `session` writes them.
    pub(crate) fn split(&self, session: &dyn Session) -> Vec<&str> {
        match self {
            Self::List(list) => list.iter().map(String::as_str).collect(),
            Self::Text(text) => text
                .split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | ';'))
                .map(trim)
                .filter(|word| !word.is_empty())
                .flat_map(|word| session.split_moves(word))
                .collect(),
        }
    }
}
