//! A game in the terminal. It knows no rules: like any client, it only asks the [`Engine`].

mod command;
mod destination;
mod game_file;
mod review;
mod saving;
mod seat;

use std::io::{BufRead, Write};

use anyhow::Result;

use crate::common::text::trim;
use crate::engine::{
    BestMoveRequest, Engine, GameInfo, GameResult, Language, LegalMove, Moves, PositionRequest, State,
    ValidateMoveRequest,
};
use crate::text::View;
use command::Command;
pub(crate) use destination::{Destination, format_of};
pub(crate) use game_file::{GameFile, GameText};
pub(crate) use review::write_fault;
pub(crate) use seat::{Seat, Thinking};

/// A position that the game has reached.
struct Moment {
    state: State,
    /// The move that led here, and its player.
    last: Option<(u8, LegalMove)>,
    /// That move has changed nothing yet: it waits, unseen, for the rest of its round.
    is_pending: bool,
    /// The hints that are yet to be shown here, the next one last.
    hints: Vec<String>,
}

pub(crate) struct TerminalGame<W> {
    engine: Engine,
    game: GameInfo,
    seats: Vec<Seat>,
    /// How hints are searched.
    thinking: Thinking,
    language: Language,
    start: PositionRequest,
    history: Vec<Moment>,
    resigned: Option<u8>,
    /// The files that `save` has written.
    saved: Vec<String>,
    /// Someone is typing, so the program may wait for them after the game.
    pub is_interactive: bool,
    out: W,
}

impl<W: Write> TerminalGame<W> {
    /// Seats that are not given are a human first, and then the engine, which thinks as `thinking` says
    /// wherever a seat is silent.
    pub fn new(engine: Engine, start: &PositionRequest, seats: Vec<Seat>, thinking: Thinking, out: W) -> Result<Self> {
        let (state, language) =
            (engine.state(&PositionRequest { history: Some(true), ..start.clone() })?, start.language);
        let game = engine.games_in(language).games.into_iter().find(|game| game.id == state.game);
        let game = game.expect("a state names its game");
        let seats = seat::fill(seats, &state, thinking, language)?;
        let history = vec![Moment { state, last: None, is_pending: false, hints: Vec::new() }];
        Ok(Self {
            engine,
            game,
            seats,
            thinking,
            language,
            start: start.clone(),
            history,
            resigned: None,
            saved: Vec::new(),
            is_interactive: false,
            out,
        })
    }

    /// Plays until the game or the input ends.
    pub fn play(&mut self, mut input: impl BufRead) -> Result<()> {
        if self.seats.iter().any(Seat::is_human) {
            let legal = || self.state().legal_moves.iter().flatten().map(|legal| &legal.mv);
            let usual = legal().find(|&mv| self.game.example["moves"][0] == *mv);
            let example = usual.or(legal().next()).cloned().unwrap_or_default();
            self.say("play-welcome", &[("example", &example)])?;
        }
        self.show_board()?;
        while let Some(player) = self.state().to_move.filter(|_| self.resigned.is_none()) {
            if let Some(thinking) = self.seat(player).thinking {
                let reply = self.engine.best_move(&self.request(thinking))?;
                self.advance(player, reply.played, !reply.effects.is_empty(), reply.state)?;
                continue;
            }
            self.offer_choices()?;
            let prompt = self.label(player);
            write!(self.out, "{prompt}> ")?;
            self.out.flush()?;
            let mut line = Vec::new();
            if input.read_until(b'\n', &mut line)? == 0 {
                return Ok(writeln!(self.out)?);
            }
            let line = String::from_utf8_lossy(&line).replace(char::is_control, " ");
            match (trim(&line), Command::read(trim(&line), self.language)) {
                ("", _) => {}
                (_, Some((Command::Quit, _))) => return Ok(()),
                (_, Some((command, argument))) => self.obey(command, argument)?,
                (text, None) => self.try_move(player, text)?,
            }
        }
        self.announce_result()?;
        self.offer_review(input)
    }

    /// After the game, people may still review and save it.
    fn offer_review(&mut self, input: impl BufRead) -> Result<()> {
        if !self.is_interactive || !self.seats.iter().any(Seat::is_human) {
            return Ok(());
        }
        self.say("play-after", &[])?;
        for line in input.split(b'\n') {
            match Command::read(trim(&String::from_utf8_lossy(&line?)), self.language) {
                Some((Command::Quit | Command::Undo | Command::Hint | Command::Resign, _)) | None => break,
                Some((command, argument)) => self.obey(command, argument)?,
            }
        }
        Ok(())
    }

    /// Names the moves where none of them is on the board.
    fn offer_choices(&mut self) -> Result<()> {
        let moves = self.state().legal_moves.as_deref().unwrap_or_default();
        if self.state().details.contains_key("phase") && moves.iter().all(|legal| legal.cells.is_empty()) {
            let moves: Vec<&str> = moves.iter().map(|legal| legal.mv.as_str()).collect();
            self.say("play-choose", &[("moves", &moves.join(", "))])?;
        }
        Ok(())
    }

    fn view(&self) -> View<'_> {
        View::new(self.state(), self.seats.iter().map(Seat::shown_name).collect(), self.language)
    }

    fn label(&self, player: u8) -> String {
        self.view().label(player)
    }

    /// Among more than two players, a resignation leaves no winner.
    fn winner_by_resignation(&self) -> Option<u8> {
        self.resigned.filter(|_| self.seats.len() == 2).map(|loser| 3 - loser)
    }

    fn now(&self) -> &Moment {
        self.history.last().expect("the start is never taken back")
    }

    fn state(&self) -> &State {
        &self.now().state
    }

    fn seat(&self, player: u8) -> &Seat {
        &self.seats[usize::from(player) - 1]
    }

    fn position(&self) -> PositionRequest {
        let resume = self.state().resume.clone();
        PositionRequest {
            rules: resume.rules,
            position: Some(resume.position),
            moves: Some(Moves::List(resume.moves)),
            language: self.language,
            ..PositionRequest::new(resume.game)
        }
    }

    /// The whole game, without any move that waits in secret for the rest of its round.
    fn game_so_far(&self) -> PositionRequest {
        let shown = self.history.iter().rposition(|moment| !moment.is_pending).unwrap_or(0);
        let moves = self.history[..=shown].iter().filter_map(|moment| Some(moment.last.as_ref()?.1.mv.clone()));
        let result = self.winner_by_resignation().map(|winner| GameResult::new(Some(winner), "resignation"));
        PositionRequest { moves: Some(Moves::List(moves.collect())), result, ..self.start.clone() }
    }

    fn request(&self, thinking: Thinking) -> BestMoveRequest {
        let Thinking { level, algorithm, time_ms, seed } = thinking;
        BestMoveRequest { level, algorithm, time_ms, seed, ..BestMoveRequest::new(self.position()) }
    }

    fn try_move(&mut self, player: u8, text: &str) -> Result<()> {
        let reply = self.engine.validate_move(&ValidateMoveRequest::new(self.position(), text))?;
        match reply.played {
            Some(played) => {
                self.advance(player, played, reply.effects.is_some_and(|effects| !effects.is_empty()), reply.state)
            }
            None => Ok(writeln!(self.out, "{}", reply.reason.map(|reason| reason.message).unwrap_or_default())?),
        }
    }

    fn advance(&mut self, player: u8, played: LegalMove, has_effects: bool, state: State) -> Result<()> {
        let is_pending = !has_effects && state.rules.get("simultaneous").is_some_and(|rule| rule == true);
        self.history.push(Moment { state, last: Some((player, played)), is_pending, hints: Vec::new() });
        if is_pending {
            return self.say_of(player, "play-chosen", &[]);
        }
        let waited = self.history.iter().rev().skip(1).take_while(|moment| moment.is_pending).count();
        let round = &self.history[self.history.len() - 1 - waited..];
        for (mover, played) in round.iter().filter_map(|moment| moment.last.clone()).collect::<Vec<_>>() {
            self.say_of(mover, "play-moved", &[("move", &played.mv)])?;
        }
        self.show_board()?;
        self.write_lines(self.view().warnings())
    }

    fn show_board(&mut self) -> Result<()> {
        let Moment { state, last, is_pending, .. } = self.now();
        let last = last.as_ref().filter(|_| !is_pending).map(|(_, played)| &played.cells);
        let marked = state.outcome.as_ref().map(|outcome| &outcome.cells).or(last);
        let board = self.view().board(marked.map_or(&[], Vec::as_slice));
        writeln!(self.out, "\n{board}")?;
        self.write_lines(self.view().reserves())
    }

    fn announce_result(&mut self) -> Result<()> {
        if let Some(loser) = self.resigned {
            self.say_of(loser, "play-resigned", &[])?;
            let ending = self.language.say("ending-resignation", &[]);
            let winner = self.winner_by_resignation();
            return winner.map_or(Ok(()), |winner| self.say_of(winner, "play-won", &[("ending", &ending)]));
        }
        self.write_lines(self.view().result())
    }

    fn write_lines(&mut self, lines: impl IntoIterator<Item = String>) -> Result<()> {
        Ok(lines.into_iter().try_for_each(|line| writeln!(self.out, "{line}"))?)
    }

    fn say(&mut self, message: &str, facts: &[(&str, &str)]) -> Result<()> {
        Ok(writeln!(self.out, "{}", self.language.say(message, facts))?)
    }

    fn say_of(&mut self, player: u8, message: &str, facts: &[(&str, &str)]) -> Result<()> {
        self.write_lines([self.view().say_of(player, message, facts)])
    }
}
