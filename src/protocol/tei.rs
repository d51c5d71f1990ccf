//! The Tak Engine Interface, in both dialects: `teinewgame 6`, and `teinewgame size 6 halfkomi 4`.

use super::dialogue::{self, Dialect, Driver};
use super::{Protocol, Thinker};
use crate::game::text::{quote, unknown_name};
use crate::{PositionRequest, State, engine};

pub(super) const PROTOCOL: Protocol = Protocol { name: "tei", games: &["tak"], drive: Driver::<Tei>::start };

pub(crate) fn speak(thinker: Thinker) {
    dialogue::speak::<Tei>(thinker, PositionRequest::new("tak"));
}

struct Tei;

impl Dialect for Tei {
    const HELLO: &'static str = "tei";
    const NOTATION: &'static str = "tps";

    fn declare_options() -> Vec<String> {
        vec!["option name HalfKomi type spin default 0 min -20 max 20".to_owned()]
    }

    fn set_option(game: &mut PositionRequest, name: &str, value: &str) -> Result<(), String> {
        let (rule, unit) = match name {
            "size" => ("size", 1.0),
            "halfkomi" => ("komi", 0.5),
            "flats" => ("stones", 1.0),
            "caps" => ("capstones", 1.0),
            _ => return Err(unknown_name("option", name, &["threads", "hash", "size", "halfkomi", "flats", "caps"])),
        };
        let number: i32 =
            value.parse().map_err(|_| format!("{name} is {}; it must be a whole number", quote(value)))?;
        game.rules.insert(rule.to_owned(), (f64::from(number) * unit).into());
        Ok(())
    }

    fn new_game(game: &mut PositionRequest, words: &[&str]) -> Result<(), String> {
        match words {
            [size] => Self::set_option(game, "size", size),
            _ => words
                .chunks(2)
                .try_for_each(|pair| Self::set_option(game, &pair[0].to_lowercase(), pair.get(1).unwrap_or(&""))),
        }
    }

    fn announce(start: &State, declared: &[String]) -> Result<Vec<String>, String> {
        let (size, half_komi) = (&start.rules["size"], (start.rules["komi"].as_f64().unwrap_or(0.0) * 2.0) as i32);
        let mut usual = PositionRequest::new("tak");
        usual.rules.insert("size".into(), size.clone());
        let usual = engine::open(&usual).map_err(|error| error.detail)?.state(false).rules;
        if let Some(rule) =
            ["stones", "capstones", "opening"].into_iter().find(|&rule| start.rules[rule] != usual[rule])
        {
            return Err(format!("the protocol cannot set {rule}"));
        }
        Ok(if declared.iter().any(|name| name == "halfkomi") {
            vec![format!("setoption name HalfKomi value {half_komi}"), format!("teinewgame {size}")]
        } else if half_komi == 0 {
            vec![format!("teinewgame {size}")]
        } else {
            vec![format!("teinewgame size {size} halfkomi {half_komi}")]
        })
    }
}
