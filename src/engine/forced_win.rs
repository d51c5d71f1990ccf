//! A request for a forced win, and its reply.

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::ranges::{Bounded, MAX_PLIES, PLAYER};
use super::session::AnyMove;
use super::task::{Asked, DEFAULT_TIME, ResolvedLimits, Task, Watcher};
use super::work::Work;
use super::{Engine, Error, ForcedWinRequest, SearchInfo, Session, WorkLimit, cost, registry, setup};
use crate::analysis::{WinBy, WinSought};
use crate::common::Player;
use crate::error_code::ErrorCode;
use crate::search::solver::{Answer, Verdict};
use crate::search::{Algorithm, Loan};

/// Whether a player can force a win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ForcedWin {
    /// The player who is to win.
    pub player: u8,
    /// What was proved.
    pub result: WinResult,
    /// With a win, the most moves of all players that it takes.
    #[cfg_attr(feature = "server", schema(required))]
    pub plies: Option<u32>,
    /// Whether it is proved that no win of this kind is quicker.
    pub is_shortest: bool,
    /// The win to the end of the game, against the longest defence that was found. Empty without a win.
    pub line: Vec<String>,
    /// Winning first moves, the quickest first. Without `all_moves` there is at most one.
    pub moves: Vec<WinningMove>,
    /// Whether it is proved that no move outside `moves` wins.
    pub has_all_moves: bool,
    /// The work behind the answer. No win is as short as its `depth`.
    pub search: SearchInfo,
}

/// The answer to the question of a forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum WinResult {
    /// There is one.
    Win,
    /// There is none of that kind and length.
    None,
    /// The limits were reached first.
    Unknown,
}

/// The first move of a forced win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct WinningMove {
    /// The move.
    #[serde(rename = "move")]
    pub mv: String,
    /// The most moves of all players that its win takes, itself included.
    pub plies: u32,
}

pub(crate) struct ForcedWinTask {
    /// With the player to move.
    session: Box<dyn Session>,
    player: Player,
    sought: WinSought,
    resolved: ResolvedLimits,
    reply: Work,
}

impl Task for ForcedWinTask {
    type Request = ForcedWinRequest;
    type Progress = ForcedWin;
    type Reply = ForcedWin;

    fn resolve_limits(engine: &Engine, request: &ForcedWinRequest, arrival: Instant) -> Result<ResolvedLimits, Error> {
        let ForcedWinRequest { time_ms, nodes, threads, .. } = *request;
        let asked =
            Asked { time_ms, clock: None, default_time: DEFAULT_TIME, depth: None, nodes, threads, seed: Some(0) };
        ResolvedLimits::new(engine, registry::find(&request.position.game)?.spec.id, arrival, &asked, |limits| limits)
    }

    fn prepare(request: &ForcedWinRequest, resolved: ResolvedLimits, limit: WorkLimit) -> Result<Self, Error> {
        let max_plies = MAX_PLIES.check(request.max_plies.map(u64::from))?.map(|plies| plies as usize);
        let given = setup::replay(&request.position, limit, |_, _| ())?.session;
        let mover = given.to_move().ok_or_else(|| setup::game_over(given.as_ref()))?;
        let sought =
            WinSought { by: request.by.unwrap_or_default(), max_plies, all_moves: request.all_moves == Some(true) };
        check_kind(given.as_ref(), sought.by)?;
        let player = read_player(request.player, given.players())?.unwrap_or(mover);
        let no_turn = || Error::invalid("player", format!("player {} cannot be given the turn here", player.number()));
        let mut session = given.with_turn(player).ok_or_else(no_turn)?;
        let work = limit.apply(session.as_mut(), |_| Ok(()))?.1;
        if session.to_move().is_none() {
            return Err(Error::invalid("player", format!("player {} would have no move", player.number())));
        }
        let reply = Work { moves: if sought.all_moves { work.moves } else { 0 }, lines: 1, ..work };
        let cost = cost::of_nodes(resolved.limits.nodes, session.node_cost());
        let resolved = resolved.leaving_time_for(reply).costing(cost);
        Ok(Self { session, player, sought, resolved, reply })
    }

    fn resolved(&self) -> &ResolvedLimits {
        &self.resolved
    }

    fn working_bytes(&self, _table_bytes: usize) -> usize {
        self.reply.bytes()
    }

    fn run(self, engine: &Engine, table: &Loan, watcher: Watcher<'_, ForcedWin>) -> Result<ForcedWin, Error> {
        let (task, hear) = (&self, watcher.progress);
        let progress = move |answer: &Answer| hear.map_or((), |hear| hear(task.reply(answer)));
        let settings = engine.settings(&self.resolved, table, watcher.control);
        Ok(self.reply(&self.session.forced_win(self.sought, settings, &progress)))
    }
}

impl ForcedWinTask {
    fn reply(&self, answer: &Answer) -> ForcedWin {
        let Answer { is_shortest, has_all_moves, safe_plies, nodes, threads, stopped_by, .. } = *answer;
        let (result, plies) = match answer.verdict {
            Verdict::Win(plies) => (WinResult::Win, Some(plies as u32)),
            Verdict::NoWin => (WinResult::None, None),
            Verdict::Unknown => (WinResult::Unknown, None),
        };
        let line: Vec<AnyMove> = answer.line.iter().copied().map(AnyMove::from_code).collect();
        let winning =
            |&(code, plies)| WinningMove { mv: self.session.write(AnyMove::from_code(code)), plies: plies as u32 };
        ForcedWin {
            player: self.player.number(),
            result,
            plies,
            is_shortest,
            line: self.session.write_line(&line),
            moves: answer.moves.iter().map(winning).collect(),
            has_all_moves,
            search: self.resolved.info(Algorithm::ProofNumber, safe_plies as u32, nodes, threads, stopped_by),
        }
    }
}

fn read_player(number: Option<u8>, players: usize) -> Result<Option<Player>, Error> {
    let number = Bounded { max: players as u64, ..PLAYER }.check(number.map(u64::from))?;
    Ok(number.map(|number| Player::from_index(number as usize - 1)))
}

fn check_kind(session: &dyn Session, by: WinBy) -> Result<(), Error> {
    match session.kinds_of_win() {
        kinds if kinds.contains(&by) => Ok(()),
        [] => Err(Error::new(ErrorCode::InvalidPosition, "nobody can force a win before the colours are chosen")),
        [_] => Err(Error::invalid("by", "this game has no threats to keep to; use any")),
        _ => Err(Error::invalid("by", "fours are Gomoku's; use threats or any")),
    }
}
