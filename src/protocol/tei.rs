//! The Tak Engine Interface, in both dialects: `teinewgame 6`, and `teinewgame size 6 halfkomi 4`.

use serde_json::Value;

use super::dialogue::{self, Dialect, Driver};
use super::{Protocol, Thinker, VERSION};
use crate::common::text::{quote, unknown_name};
use crate::engine::{self, PositionRequest, Score, State};
use crate::search::{Report, RootScore};

pub(super) const PROTOCOL: Protocol = Protocol { name: "tei", games: &["tak"], drive: Driver::<Tei>::start };

pub(crate) fn speak(thinker: Thinker) {
    dialogue::speak::<Tei>(thinker, PositionRequest::new("tak"));
}

/// The options that set a number of pieces, each with its rule and its largest value. -1 leaves the usual number.
const PIECES: [(&str, &str, u8); 6] = [
    ("Flats", "stones", 60),
    ("Caps", "capstones", 4),
    ("Flats1", "stones1", 60),
    ("Flats2", "stones2", 60),
    ("Caps1", "capstones1", 4),
    ("Caps2", "capstones2", 4),
];
const MOST_HALF_KOMI: i32 = 20;
const NO_SWAP: &str = "no_swap";

struct Tei;

impl Dialect for Tei {
    const HELLO: &'static str = "tei";
    const NOTATION: &'static str = "tps";
    const NO_MOVE: &'static str = "--";
    /// PTN Ninja sends these for a game with unusual numbers, and never takes them back.
    const OPTIONS_OF_ONE_GAME: &'static [&'static str] = &["flats", "caps", "flats1", "flats2", "caps1", "caps2"];

    fn identify() -> Vec<String> {
        let half_komis: Vec<String> = (-MOST_HALF_KOMI..=MOST_HALF_KOMI).map(|halves| halves.to_string()).collect();
        vec![
            "id name bestmove".to_owned(),
            "id author the bestmove developers".to_owned(),
            format!("id version {VERSION}"),
            format!("size 3 4 5 6 7 8 halfkomi {}", half_komis.join(" ")),
        ]
    }

    fn write_score(report: &Report<String>) -> String {
        let score = match report.score {
            RootScore::Estimate { value, .. } => format!("cp {value}"),
            RootScore::Draw => return format!("score solved draw {} wdl 0 1000 0", report.line.len()),
            RootScore::Win(plies) => format!("solved win {plies}"),
            RootScore::Loss(plies) => format!("solved loss {plies}"),
            RootScore::Out => "solved loss 1".to_owned(),
        };
        let Score { expected, draw, .. } = Score::of(report.score);
        let draws = (1_000.0 * draw).round();
        let wins = (1_000.0 * expected - draws / 2.0).round().clamp(0.0, 1_000.0 - draws);
        format!("score {score} wdl {wins} {draws} {}", 1_000.0 - wins - draws)
    }

    fn declare_options() -> Vec<String> {
        let pieces = PIECES.map(|(name, _, most)| format!("option name {name} type spin default -1 min -1 max {most}"));
        let others = [
            format!("option name HalfKomi type spin default 0 min -{MOST_HALF_KOMI} max {MOST_HALF_KOMI}"),
            "option name DoubleBlackStack type check default false".to_owned(),
            "option name NoSwap type check default false".to_owned(),
        ];
        others.into_iter().chain(pieces).collect()
    }

    fn set_option(game: &mut PositionRequest, name: &str, value: &str) -> Result<(), String> {
        let fault = |allowed: &str| format!("{name} is {}; it must be {allowed}", quote(value));
        let number = || value.parse::<i32>().map_err(|_| fault("a whole number"));
        let (rule, value) = match (name, PIECES.iter().find(|piece| piece.0.eq_ignore_ascii_case(name))) {
            (_, Some(&(_, rule, _))) => (rule, Value::from(Some(number()?).filter(|&count| count != -1))),
            ("size", _) => ("size", number()?.into()),
            ("halfkomi", _) => ("komi", (f64::from(number()?) / 2.0).into()),
            ("doubleblackstack" | "noswap", _) => {
                let is_set: bool = value.to_lowercase().parse().map_err(|_| fault("true or false"))?;
                let opening = if name == "noswap" { NO_SWAP } else { "double_black_stack" };
                // Each of the two options leaves the other's opening alone.
                let other = game.rules.get("opening").filter(|&other| other != opening);
                ("opening", if is_set { opening.into() } else { other.cloned().into() })
            }
            _ => {
                return Err(unknown_name(
                    "option",
                    name,
                    &["threads", "hash", "halfkomi", "doubleblackstack", "noswap", "flats", "caps"],
                ));
            }
        };
        game.rules.insert(rule.to_owned(), value);
        Ok(())
    }

    /// The short form takes its komi from the option, and the long one has none unless it says so.
    fn new_game(game: &mut PositionRequest, words: &[&str]) -> Result<(), String> {
        if let [size] = words {
            return Self::set_option(game, "size", size);
        }
        game.rules.remove("komi");
        words.chunks(2).try_for_each(|pair| Self::set_option(game, &pair[0].to_lowercase(), pair.get(1).unwrap_or(&"")))
    }

    /// PTN Ninja does not say that a game has no swap. Its moves show that once a first stone moves, and so does a
    /// position in which player 1 has placed their own.
    fn implied_option(position: &PositionRequest) -> Option<&'static str> {
        let mut no_swap = position.clone();
        let is_free =
            no_swap.rules.insert("opening".to_owned(), NO_SWAP.into()).is_none_or(|opening| opening.is_null());
        let has_own_stone = || {
            let start =
                engine::open(&PositionRequest { moves: None, ..position.clone() }).map(|start| start.state(false));
            start.is_ok_and(|start| start.position.ends_with(" 2 1") && start.board.concat().concat() == "1")
        };
        (is_free && (engine::open(position).is_err() || has_own_stone()) && engine::open(&no_swap).is_ok())
            .then_some("noswap")
    }

    fn announce(start: &State, declared: &[String]) -> Result<Vec<String>, String> {
        let (size, half_komi) = (&start.rules["size"], (start.rules["komi"].as_f64().unwrap_or(0.0) * 2.0) as i32);
        let mut usual = PositionRequest::new("tak");
        usual.rules.insert("size".into(), size.clone());
        let usual = engine::open(&usual).map_err(|error| error.detail)?.state(false).rules;
        if let Some(rule) = ["stones", "capstones", "stones2", "capstones2", "opening"]
            .into_iter()
            .find(|&rule| start.rules.get(rule) != usual.get(rule))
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
