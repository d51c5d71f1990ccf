//! The UCI-style protocol, for Jungle and, by the `Game` option, Quixo. Each rule is an option too.

use serde_json::Value;

use super::dialogue::{self, Dialect, Driver};
use super::{Protocol, Thinker, VERSION};
use crate::common::text::unknown_name;
use crate::engine::{GameInfo, OptionInfo, PositionRequest, State, registry};
use crate::search::{Report, RootScore};

const GAMES: &[&str] = &["jungle", "quixo"];

pub(super) const PROTOCOL: Protocol = Protocol { name: "uci", games: GAMES, drive: Driver::<Uci>::start };

pub(crate) fn speak(thinker: Thinker) {
    dialogue::speak::<Uci>(thinker, PositionRequest::new(GAMES[0]));
}

struct Uci;

impl Dialect for Uci {
    const HELLO: &'static str = "uci";
    const NOTATION: &'static str = "fen";
    const NO_MOVE: &'static str = "(none)";
    const OPTIONS_OF_ONE_GAME: &'static [&'static str] = &[];

    fn identify() -> Vec<String> {
        vec![format!("id name bestmove {VERSION}"), "id author the bestmove developers".to_owned()]
    }

    fn write_score(report: &Report<String>) -> String {
        match report.score {
            RootScore::Estimate { value, .. } => format!("score cp {value}"),
            RootScore::Draw => "score cp 0".to_owned(),
            RootScore::Out => "score mate -1".to_owned(),
            RootScore::Win(plies) => format!("score mate {}", plies.div_ceil(2)),
            RootScore::Loss(plies) => format!("score mate -{}", plies.div_ceil(2)),
        }
    }

    fn declare_options() -> Vec<String> {
        let mut lines = vec![format!("option name Game type combo default {} var {}", GAMES[0], GAMES.join(" var "))];
        for game in GAMES.iter().filter_map(|id| registry::find(id).ok()) {
            for line in GameInfo::of(game).options.iter().map(declare) {
                if !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    fn set_option(game: &mut PositionRequest, name: &str, value: &str) -> Result<(), String> {
        let value = value.to_lowercase();
        if name != "game" {
            game.rules.insert(name.to_owned(), serde_json::from_str(&value).unwrap_or(Value::String(value)));
        } else if !GAMES.contains(&value.as_str()) {
            return Err(unknown_name("game", &value, GAMES));
        } else if value != game.game {
            *game = PositionRequest::new(value);
        }
        Ok(())
    }

    fn new_game(_: &mut PositionRequest, _: &[&str]) -> Result<(), String> {
        Ok(())
    }

    fn announce(start: &State, declared: &[String]) -> Result<Vec<String>, String> {
        let rules = start.rules.iter().map(|(name, value)| (name.as_str(), plain(value)));
        let options = [("Game", start.game.clone())].into_iter().chain(rules);
        let known = options.filter(|(name, _)| declared.contains(&name.to_lowercase()));
        Ok(known
            .map(|(name, value)| format!("setoption name {name} value {value}"))
            .chain(["ucinewgame".into()])
            .collect())
    }
}

fn declare(option: &OptionInfo) -> String {
    let (kind, range) = match (&option.values, option.minimum.zip(option.maximum)) {
        (Some(values), _) => ("combo", format!(" var {}", values.join(" var "))),
        (_, Some((min, max))) => ("spin", format!(" min {min} max {max}")),
        _ => ("check", String::new()),
    };
    format!("option name {} type {kind} default {}{range}", option.name, plain(&option.default))
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
