//! The command line.

mod accuracy;
mod batch;
mod bench;
mod calibrate;
mod call;
mod completions;
mod conditions;
mod datagen;
mod engine;
mod files;
mod fit;
mod health;
mod language;
mod learning;
mod matches;
mod ordered;
mod perft;
mod picture;
mod play;
mod position;
mod puzzles;
mod review;
mod serve;
mod signals;
mod solve;
mod tables;
mod train;
mod tune;

use std::ffi::OsString;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

/// Finds the best move, and judges any move, in Tak, Gomoku, Tron, Jungle and Quixo.
#[derive(Parser)]
#[command(name = "bestmove", version)]
enum Command {
    /// Run the HTTP service
    Serve(serve::Args),
    /// Exit with 0 if the local service is ready
    Health(health::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Answer requests from standard input, a line of JSON each, as the service would
    Call(call::Args),
    /// Print a position as an SVG picture
    Picture(picture::Args),
    /// Review every game in some files
    Review(review::Args),
    /// Find puzzles in game files or in self-play, or verify the built-in ones
    Puzzles(puzzles::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Run fixed searches, and print their nodes and speed
    Bench(bench::Args),
    /// Speak an engine protocol on standard input and output
    Engine(engine::Args),
    /// Play engines against each other, and rate them
    Match(Box<matches::Args>),
    /// Measure a game's levels, ratings, `expected` and `draw`, and print what to update
    Calibrate(Box<calibrate::Args>),
    /// Count the moves by which engines spoil a result that tablebases hold
    Accuracy(accuracy::Args),
    /// Write tablebases, and print their totals
    Solve(solve::Args),
    /// Play games against itself, and keep them to learn from
    Datagen(datagen::Args),
    /// Learn a game's evaluation and move ordering from kept games
    Fit(fit::Args),
    /// Learn from scratch, in short rounds of datagen, fit and a match
    Train(train::Args),
    /// Tune the search's parameters by self-play
    Tune(tune::Args),
}

/// Runs the `bestmove` program with this process's arguments.
pub fn run_command_line() -> ExitCode {
    let result = match Command::parse_from(arguments()) {
        Command::Serve(args) => args.run(),
        Command::Health(args) => args.run(),
        Command::Play(args) => args.run(),
        Command::Call(args) => args.run(),
        Command::Picture(args) => args.run(),
        Command::Review(args) => args.run(),
        Command::Puzzles(args) => args.run(),
        Command::Completions(args) => args.run(),
        Command::Perft(args) => args.run(),
        Command::Bench(args) => args.run(),
        Command::Engine(args) => args.run(),
        Command::Match(args) => args.run(),
        Command::Calibrate(args) => args.run(),
        Command::Accuracy(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Datagen(args) => args.run(),
        Command::Fit(args) => args.run(),
        Command::Train(args) => args.run(),
        Command::Tune(args) => args.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wanted, as with `| head`.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Gomocup's managers start a program whose name begins with `pbrain-`, and give it no arguments.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if let [program] = &arguments[..]
        && Path::new(program)
            .file_name()
            .is_some_and(|name| name.to_ascii_lowercase().as_encoded_bytes().starts_with(b"pbrain-"))
    {
        arguments.extend(["engine", "gomocup"].map(OsString::from));
    }
    arguments
}

/// Sends the log to standard error, for a person to read.
fn log_plainly(level: tracing::Level) {
    let logs = tracing_subscriber::fmt().with_max_level(level).without_time().with_target(false);
    logs.with_writer(io::stderr).with_ansi(io::stderr().is_terminal()).init();
}
