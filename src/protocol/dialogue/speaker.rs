//! The engine's side. Commands are obeyed in order, and one that needs the engine waits for the search before it.
//! Searches run on a second thread and input is read on a third, so that `stop` and `quit` are always heard.

use std::io;
use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::{Dialect, go};
use crate::common::text::quote;
use crate::engine::{self, Moves, PositionRequest, Session};
use crate::protocol::{Thinker, lines, say};
use crate::search::Report;

/// Speaks the protocol until `quit` or the end of input.
pub(in crate::protocol) fn speak<D: Dialect>(thinker: Thinker, game: PositionRequest) {
    let stops = Arc::new(AtomicU64::new(0));
    let mut speaker = Speaker::<D> {
        thinker: Arc::new(Mutex::new(thinker)),
        position: Some(game.clone()),
        options: game.clone(),
        game,
        is_game_fresh: false,
        search: None,
        stops_read: stops.clone(),
        stops_obeyed: 0,
        dialect: PhantomData,
    };
    for line in listen(stops) {
        let words: Vec<&str> = line.split_whitespace().collect();
        if let Err(fault) = speaker.obey(words[0], &words[1..]) {
            say(format_args!("info string error: {fault}"));
        }
    }
    speaker.stop();
}

/// The lines before `quit`. Each `stop` is counted as soon as it is read, and so is their end.
fn listen(stops: Arc<AtomicU64>) -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let is = |line: &str, command: &str| line.split_whitespace().next() == Some(command);
        for line in lines(io::stdin().lock()).take_while(|line| !is(line, "quit")) {
            stops.fetch_add(is(&line, "stop").into(), Relaxed);
            let _ = sender.send(line);
        }
        stops.fetch_add(1, Relaxed);
    });
    receiver
}

struct Speaker<D> {
    thinker: Arc<Mutex<Thinker>>,
    /// The rules that each new game starts from.
    options: PositionRequest,
    /// The game and its rules.
    game: PositionRequest,
    /// A new game has been announced, and has had no position yet.
    is_game_fresh: bool,
    /// `None` after a position that was refused, so that no move is given for the one before it.
    position: Option<PositionRequest>,
    search: Option<Search>,
    /// While more have been read than obeyed, one is on its way, and every search before it ends.
    stops_read: Arc<AtomicU64>,
    stops_obeyed: u64,
    dialect: PhantomData<D>,
}

struct Search {
    thread: JoinHandle<()>,
    stop: Arc<AtomicBool>,
    has_limit: bool,
}

impl<D: Dialect> Speaker<D> {
    fn obey(&mut self, command: &str, words: &[&str]) -> Result<(), String> {
        match command {
            "isready" => say("readyok"),
            "stop" => {
                self.stop();
                self.stops_obeyed += 1;
            }
            "setoption" => self.set_option(words)?,
            "position" => self.set_position(words)?,
            "go" => self.go(words).inspect_err(|_| say(format_args!("bestmove {}", D::NO_MOVE)))?,
            _ if command == D::HELLO => self.introduce(),
            _ if command.strip_prefix(D::HELLO) == Some("newgame") => {
                self.change_game(self.options.clone(), |game| D::new_game(game, words))?;
                self.is_game_fresh = true;
            }
            _ => return Err(format!("unknown command {}", quote(command))),
        }
        Ok(())
    }

    fn introduce(&mut self) {
        D::identify().iter().for_each(say);
        let (threads, megabytes) = (self.thinker().threads(), Thinker::DEFAULT_MEGABYTES);
        say(format_args!("option name Threads type spin default {threads} min 1 max {}", Thinker::MOST_THREADS));
        say(format_args!("option name Hash type spin default {megabytes} min 1 max {}", Thinker::MOST_MEGABYTES));
        say(format_args!("option name MultiPV type spin default 1 min 1 max {}", Thinker::MOST_LINES));
        D::declare_options().iter().for_each(say);
        say(format_args!("{}ok", D::HELLO));
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), String> {
        let ["name", name, "value", value @ ..] = words else {
            return Err("write setoption name NAME value VALUE".to_owned());
        };
        let (name, value) = (name.to_lowercase(), value.join(" "));
        let number = |most: usize| {
            let number = value.parse().ok().filter(|number| (1..=most).contains(number));
            number.ok_or_else(|| format!("{name} is {}; it must be from 1 to {most}", quote(&value)))
        };
        match name.as_str() {
            "threads" => self.thinker().set_threads(number(Thinker::MOST_THREADS)?),
            "multipv" => self.thinker().alternatives = number(Thinker::MOST_LINES)? - 1,
            "hash" => self.thinker().set_megabytes(number(Thinker::MOST_MEGABYTES)?)?,
            _ => {
                self.change_game(self.game.clone(), |game| D::set_option(game, &name, &value))?;
                if !(self.is_game_fresh && D::OPTIONS_OF_ONE_GAME.contains(&name.as_str())) {
                    D::set_option(&mut self.options, &name, &value)?;
                }
            }
        }
        Ok(())
    }

    /// Changes the game or its rules, if the result is valid, and goes to its start.
    fn change_game(
        &mut self,
        mut game: PositionRequest,
        change: impl FnOnce(&mut PositionRequest) -> Result<(), String>,
    ) -> Result<(), String> {
        change(&mut game)?;
        open(&game)?;
        self.thinker().new_game();
        (self.position, self.game) = (Some(game.clone()), game);
        Ok(())
    }

    fn set_position(&mut self, words: &[&str]) -> Result<(), String> {
        (self.position, self.is_game_fresh) = (None, false);
        let mut parts = words.splitn(2, |&word| word == "moves");
        let position = match parts.next().unwrap_or_default() {
            ["startpos"] => None,
            [word, text @ ..] if *word == D::NOTATION => Some(text.join(" ")),
            _ => return Err(format!("write position startpos, or position {} TEXT, then any moves", D::NOTATION)),
        };
        let moves = parts.next().map(|moves| Moves::Text(moves.join(" ")));
        let mut request = PositionRequest { position, moves, ..self.game.clone() };
        if let Some(option) = D::implied_option(&request) {
            say(format_args!("info string this game is taken to have {option}"));
            self.change_game(self.game.clone(), |game| D::set_option(game, option, "true"))?;
            request.rules.clone_from(&self.game.rules);
        }
        open(&request)?;
        self.position = Some(request);
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Result<(), String> {
        self.wait();
        let began = Instant::now();
        let session = open(self.position.as_ref().ok_or("the last position was refused")?)?;
        let go = go::read(words, session.to_move().ok_or("the game is over")?, began)?;
        let stop = Arc::new(AtomicBool::new(false));
        let (thinker, stopped) = (self.thinker.clone(), stop.clone());
        let (stops_read, stops_obeyed) = (self.stops_read.clone(), self.stops_obeyed);
        let thread = thread::spawn(move || {
            let inform = |report: &Report<String>| say(go::info::<D>(report, began.elapsed()));
            let stopped = || stopped.load(Relaxed) || stops_read.load(Relaxed) > stops_obeyed;
            let report = lock(&thinker).think(session.as_ref(), go.limits, &stopped, Some(&inform));
            inform(&report);
            while go.is_infinite && !stopped() {
                thread::park();
            }
            say(format_args!("bestmove {}", report.line[0]));
        });
        self.search = Some(Search { thread, stop, has_limit: go.has_limit() });
        Ok(())
    }

    fn stop(&mut self) {
        if let Some(search) = self.search.take() {
            search.stop.store(true, Relaxed);
            search.thread.thread().unpark();
            let _ = search.thread.join();
        }
    }

    /// Lets a search finish, or stops one that never would.
    fn wait(&mut self) {
        match self.search.take_if(|search| search.has_limit) {
            Some(search) => drop(search.thread.join()),
            None => self.stop(),
        }
    }

    fn thinker(&mut self) -> MutexGuard<'_, Thinker> {
        self.wait();
        lock(&self.thinker)
    }
}

fn lock(thinker: &Mutex<Thinker>) -> MutexGuard<'_, Thinker> {
    thinker.lock().unwrap_or_else(PoisonError::into_inner)
}

fn open(request: &PositionRequest) -> Result<Box<dyn Session>, String> {
    engine::open(request).map_err(|error| error.detail)
}
