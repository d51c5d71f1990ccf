//! What a person can type besides a move.

use std::io::Write;

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::{Moment, TerminalGame, Thinking};
use crate::engine::{BestMoveRequest, Language, PositionRequest};
use crate::text::View;

#[derive(Clone, Copy)]
pub(super) enum Command {
    Help,
    Rules,
    Board,
    Reserves,
    Moves,
    Hint,
    Review,
    Undo,
    Position,
    Save,
    Resign,
    Quit,
}

/// Each command with its English words. The first is also its name in the catalogues.
const COMMANDS: [(Command, &[&str]); 12] = [
    (Command::Help, &["help", "?"]),
    (Command::Rules, &["rules"]),
    (Command::Board, &["board"]),
    (Command::Reserves, &["reserves"]),
    (Command::Moves, &["moves", "legal", "legal moves"]),
    (Command::Hint, &["hint"]),
    (Command::Review, &["review"]),
    (Command::Undo, &["undo"]),
    (Command::Position, &["position"]),
    (Command::Save, &["save"]),
    (Command::Resign, &["resign"]),
    (Command::Quit, &["quit", "exit"]),
];
const HINTS: usize = 3;

impl Command {
    /// The command, and for `save` the file that follows it.
    pub fn read(text: &str, language: Language) -> Option<(Self, &str)> {
        let find = |text: &str| {
            let text = text.to_lowercase();
            let is_meant = |words: &[&str]| {
                words.contains(&text.as_str()) || language.say(&format!("command-{}", words[0]), &[]) == text
            };
            COMMANDS.iter().find(|(_, words)| is_meant(words)).map(|&(command, _)| command)
        };
        match text.split_once(char::is_whitespace) {
            Some((word, file)) if matches!(find(word), Some(Self::Save)) => {
                Some((Self::Save, file.trim().trim_matches(['"', '\''])))
            }
            _ => Some((find(text)?, "")),
        }
    }
}

impl<W: Write> TerminalGame<W> {
    pub(super) fn obey(&mut self, command: Command, argument: &str) -> Result<()> {
        match command {
            Command::Help => self.show_help(),
            Command::Board => self.show_board(),
            Command::Reserves => match self.view().reserves() {
                lines if lines.is_empty() => self.say("play-no-reserves", &[]),
                lines => self.write_lines(lines),
            },
            Command::Moves => self.write_lines(self.view().legal_moves()),
            Command::Rules => self.show_rules(),
            Command::Hint => self.show_hint(),
            Command::Review => self.review(),
            Command::Undo => self.undo(),
            Command::Position => {
                // A later position would give a waiting move away.
                let shown = self.history.iter().rfind(|moment| !moment.is_pending);
                Ok(shown.into_iter().try_for_each(|moment| writeln!(self.out, "{}", moment.state.position))?)
            }
            Command::Save => self.save_as(argument),
            Command::Resign => {
                self.resigned = self.state().to_move;
                Ok(())
            }
            Command::Quit => Ok(()),
        }
    }

    fn show_help(&mut self) -> Result<()> {
        for (_, words) in COMMANDS {
            let [word, effect] =
                ["", "-does"].map(|part| self.language.say(&format!("command-{}{part}", words[0]), &[]));
            writeln!(self.out, "  {word}{} {effect}", " ".repeat(12_usize.saturating_sub(word.width())))?;
        }
        let key = self.language.find(&format!("play-key-{}", self.game.id), &[]);
        Ok(key.into_iter().try_for_each(|key| writeln!(self.out, "{key}"))?)
    }

    /// Each section, with its example before the moves that it tells of.
    fn show_rules(&mut self) -> Result<()> {
        for section in &self.game.how_to_play {
            let (rules, position) = (section.rules.clone(), Some(section.position.clone()));
            let example =
                self.engine.state(&PositionRequest { rules, position, ..PositionRequest::new(&self.game.id) })?;
            let board = View::of(&example, self.language).board(&section.cells);
            writeln!(self.out, "\n{}\n{}\n\n{board}", section.title, section.text)?;
        }
        Ok(())
    }

    /// Each request in one position gives a step more away.
    fn show_hint(&mut self) -> Result<()> {
        let mut hints = self.now().hints.clone();
        if hints.is_empty() {
            let request = self.request(Thinking { level: None, ..self.thinking });
            let reply = self.engine.best_move(&BestMoveRequest { hints: Some(true), ..request })?;
            hints = reply.hints.into_iter().flatten().rev().map(|hint| hint.message).collect();
        }
        let (hint, step) = (hints.pop().unwrap_or_default(), (HINTS - hints.len()).to_string());
        self.history.last_mut().into_iter().for_each(|moment| moment.hints.clone_from(&hints));
        self.say("play-hint", &[("step", &step), ("hint", &hint)])
    }

    /// Goes back to the last position in which a person was to move.
    fn undo(&mut self) -> Result<()> {
        let is_for_human = |moment: &Moment| moment.state.to_move.is_some_and(|player| self.seat(player).is_human());
        match self.history[..self.history.len() - 1].iter().rposition(is_for_human) {
            Some(index) => {
                self.history.truncate(index + 1);
                self.show_board()
            }
            None => self.say("play-no-undo", &[]),
        }
    }
}
