//! A bound on the work that the rules do for one request.

use std::time::Duration;

use super::{AnyMove, Error, PositionRequest, Session};
use crate::common::Meter;
use crate::error_code::ErrorCode;

const LONGEST_SLIGHT_FILE: usize = 8 << 10;

/// The most [steps](Meter) and listed moves that a request may cost.
#[derive(Clone, Copy)]
pub(crate) struct WorkLimit(u64);

impl WorkLimit {
    /// Only composed renju boards come near it.
    pub const FULL: Self = Self(45_000);
    /// A review passes over a position that costs more, where a search would soon give up.
    pub const REVIEWED: Self = Self(10_000);
    /// Under a millisecond, and enough for nearly any position of a real game.
    pub const SLIGHT: Self = Self(1_000);

    /// Applies `change` to a game, and checks that this and listing the moves after it are within the limit together.
    /// If they are, the rules have been exact, and any one question about the new position costs no more.
    pub(super) fn apply<T>(
        self,
        session: &mut dyn Session,
        change: impl FnOnce(&mut dyn Session) -> Result<T, Error>,
    ) -> Result<(T, Work), Error> {
        session.meter().inspect(|meter| meter.restart(self.0));
        let result = change(session);
        let moves = if result.is_ok() { session.count_moves() } else { 0 };
        let steps = session.meter().map_or(0, Meter::steps);
        session.meter().inspect(|meter| meter.restart(Meter::UNLIMITED));
        if moves + steps <= self.0 {
            return result
                .map(|value| (value, Work { moves: moves as usize, steps: steps as usize, ..Work::default() }));
        }
        Err(self.refusal())
    }

    /// A long file is no slight work, whatever it holds, and neither are threats.
    pub(super) fn check_request(self, request: &PositionRequest) -> Result<(), Error> {
        let is_long = request.record.as_ref().is_some_and(|text| text.len() > LONGEST_SLIGHT_FILE);
        if is_long || request.threats == Some(true) { self.check_analysis() } else { Ok(()) }
    }

    /// Refuses work that is never slight, such as the solver's, under the limit for slight work.
    pub(super) fn check_analysis(self) -> Result<(), Error> {
        if self.0 <= Self::SLIGHT.0 { Err(self.refusal()) } else { Ok(()) }
    }

    /// Applies `change` to one of several sessions that share this limit, and takes its steps from what is left.
    pub(super) fn share<T>(
        self,
        spent: &mut u64,
        session: &mut dyn Session,
        change: impl FnOnce(&mut dyn Session) -> T,
    ) -> Result<T, Error> {
        session.meter().inspect(|meter| meter.restart(self.0 - *spent));
        let value = change(session);
        *spent += session.meter().map_or(0, Meter::steps);
        if *spent <= self.0 { Ok(value) } else { Err(self.refusal()) }
    }

    /// A short link may unpack to a great many moves.
    pub(super) fn check_moves(self, moves: usize) -> Result<(), Error> {
        if self.0 <= Self::SLIGHT.0 && moves as u64 > self.0 { Err(self.refusal()) } else { Ok(()) }
    }

    fn refusal(self) -> Error {
        let detail = format!("judging the fouls on this board takes over {} steps, which is the limit", self.0);
        Error { is_over_work_limit: true, ..Error::new(ErrorCode::InvalidPosition, detail) }.at(&["position"])
    }

    pub(super) fn play(self, session: &mut dyn Session, mv: AnyMove) -> Result<Work, Error> {
        let play = |session: &mut dyn Session| {
            session.play(mv);
            Ok(())
        };
        Ok(self.apply(session, play)?.1)
    }

    pub(super) fn admits(self, session: &mut dyn Session) -> bool {
        self.apply(session, |_| Ok(())).is_ok()
    }
}

/// What it takes to make a reply: the moves that it lists, the cells of its boards, and the steps of slow rules.
#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub moves: usize,
    pub cells: usize,
    pub steps: usize,
    /// The moves that come with a line and an explanation.
    pub lines: usize,
    pub has_threats: bool,
}

impl Work {
    /// For explanations and threats, which can be cut short.
    pub fn analysis_time(self) -> Duration {
        Duration::from_micros(400 * self.lines as u64 + 10_000 * u64::from(self.has_threats))
    }

    pub fn writing_time(self) -> Duration {
        Duration::from_nanos((1_000 * self.moves + 20 * self.cells + 400 * self.steps + 20_000 * self.lines) as u64)
    }

    pub fn bytes(self) -> usize {
        700 * self.moves + 48 * self.cells + 130 * self.steps + 3_000 * self.lines
    }
}
