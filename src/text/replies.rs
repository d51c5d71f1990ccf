//! Each route's reply as plain text.

use anstream::adapter::strip_str;

use super::table::{say_plies, say_score, table};
use super::{View, review};
use crate::common::text::one_line;
use crate::engine::{
    self, Alternative, BestMove, BestMoveRequest, ForcedWin, ForcedWinRequest, Language, PictureRequest,
    PositionRequest, Puzzle, PuzzleRequest, Review, ReviewRequest, Scene, SearchInfo, State, ValidateMoveRequest,
    Validation, WinResult,
};

/// A reply to a request of type `R`, which a person can read.
pub(crate) trait Readable<R> {
    fn lines(&self, request: &R, language: Language) -> Vec<String>;

    /// Without colours, since the reader may be a file.
    fn text(&self, request: &R, language: Language) -> String {
        let lines = strip_str(&self.lines(request, language).join("\n")).to_string();
        lines.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

/// The board, and what there is to say of it.
fn position(view: &View<'_>) -> Vec<String> {
    let View { state, language, .. } = view;
    let mut lines = [vec![view.board(&[])], view.reserves(), view.warnings()].concat();
    lines.extend(view.result().or_else(|| Some(view.say_of(state.to_move?, "text-to-move", &[]))));
    for threat in state.threats.iter().flatten() {
        lines.push(view.say_of(threat.player, "text-threat", &[("move", &threat.mv)]));
        lines.extend(moves("text-defences", &threat.defences, *language));
    }
    lines.push(language.say("text-position", &[("position", &state.position)]));
    lines
}

/// What a request may ask for beside any position.
fn extras(view: &View<'_>, request: &PositionRequest) -> Vec<String> {
    let history = view.state.history.iter().filter_map(|history| moves("text-history", &history.moves, view.language));
    let mut lines: Vec<String> = history.collect();
    if request.legal_moves == Some(true) && view.state.outcome.is_none() {
        lines.push(view.language.say("text-legal-moves", &[]));
        lines.extend(view.legal_moves());
    }
    lines.extend(file(view.state.record.as_ref()));
    lines
}

fn file(record: Option<&String>) -> Option<String> {
    record.map(|record| format!("\n{record}"))
}

fn moves(message: &str, moves: &[String], language: Language) -> Option<String> {
    (!moves.is_empty()).then(|| language.say(message, &[("moves", &moves.join(" "))]))
}

fn work(search: &SearchInfo, language: Language) -> String {
    let [depth, nodes, time] = [search.depth.into(), search.nodes, search.time_ms].map(|count| count.to_string());
    language.say("text-search", &[("depth", &depth), ("nodes", &nodes), ("time", &time)])
}

impl Readable<PositionRequest> for State {
    fn lines(&self, request: &PositionRequest, language: Language) -> Vec<String> {
        let view = View::of(self, language);
        [position(&view), extras(&view, request)].concat()
    }
}

impl Readable<PictureRequest> for Scene {
    fn lines(&self, _: &PictureRequest, language: Language) -> Vec<String> {
        position(&View::of(&self.state, language))
    }
}

impl Readable<ValidateMoveRequest> for Validation {
    fn lines(&self, request: &ValidateMoveRequest, language: Language) -> Vec<String> {
        let legal = self.played.iter().map(|played| language.say("text-legal", &[("move", &played.mv)]));
        let illegal = self.reason.iter().map(|it| language.say("text-illegal", &[("reason", &one_line(&it.message))]));
        legal.chain(illegal).chain([String::new()]).chain(self.state.lines(&request.position, language)).collect()
    }
}

impl Readable<BestMoveRequest> for BestMove {
    fn lines(&self, request: &BestMoveRequest, language: Language) -> Vec<String> {
        let view = View::of(&self.state, language);
        let mut lines = vec![view.say_of(self.player, "play-moved", &[("move", &self.played.mv)])];
        lines.extend(self.explanation.iter().map(|why| why.message.clone()));
        lines.push(language.say("text-score", &[("score", &say_score(self.score, language))]));
        lines.extend(moves("text-line", &self.line, language));
        lines.push(work(&self.search, language));
        for (hint, step) in self.hints.iter().flatten().zip(1_u8..) {
            lines.push(language.say("play-hint", &[("step", &step.to_string()), ("hint", &hint.message)]));
        }
        if let Some(advice) = self.advice {
            let draw = if advice.accept_draw { "text-accept-draw" } else { "text-play-on" };
            lines.push(language.say(if advice.resign { "text-resign" } else { draw }, &[]));
        }
        if !self.alternatives.is_empty() {
            let row = |other: &Alternative| {
                let why = other.explanation.as_ref().map(|why| why.message.clone()).unwrap_or_default();
                [other.played.mv.clone(), say_score(other.score, language), other.line.join(" "), why]
            };
            lines.push(String::new());
            lines.extend(table(["alternative", "score", "line", "why"], self.alternatives.iter().map(row), language));
        }
        [lines, vec![String::new()], position(&view), extras(&view, &request.position)].concat()
    }
}

impl Readable<ReviewRequest> for Review {
    fn lines(&self, request: &ReviewRequest, language: Language) -> Vec<String> {
        let view = View::of(&self.state, language);
        let mut lines = review::lines(self, &view);
        lines.push(String::new());
        lines.extend([position(&view), extras(&view, &request.position)].concat());
        lines.extend(file(self.record.as_ref().filter(|_| self.state.record.is_none())));
        lines
    }
}

impl Readable<ForcedWinRequest> for ForcedWin {
    fn lines(&self, request: &ForcedWinRequest, language: Language) -> Vec<String> {
        let state = engine::open(&request.position).expect("it has just been searched").state(false);
        let view = View::of(&state, language);
        let answer = match self.result {
            WinResult::Win => "text-forced-win",
            WinResult::None => "text-no-forced-win",
            WinResult::Unknown => "text-unsolved",
        };
        let plies = say_plies(self.plies.unwrap_or(0), language);
        let mut lines = vec![view.say_of(self.player, answer, &[("plies", &plies)])];
        lines.extend(moves("text-line", &self.line, language));
        let winning: Vec<String> = self.moves.iter().map(|winning| winning.mv.clone()).collect();
        lines.extend(moves("text-winning-moves", &winning, language).filter(|_| request.all_moves == Some(true)));
        [lines, vec![work(&self.search, language), String::new()], position(&view)].concat()
    }
}

impl Readable<PuzzleRequest> for Puzzle {
    fn lines(&self, _: &PuzzleRequest, language: Language) -> Vec<String> {
        let (difficulty, plies) = (self.difficulty.to_string(), say_plies(self.plies, language));
        let title = language.say("text-puzzle", &[("id", &self.id), ("difficulty", &difficulty), ("plies", &plies)]);
        let mut lines = [vec![title, String::new()], position(&View::of(&self.state, language))].concat();
        lines.push(String::new());
        lines.extend(moves("text-solution", &self.line, language));
        lines
    }
}
