//! The starts of a match's games: read from a file, or played at random and kept if balanced.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use anyhow::{Context, bail, ensure};
use rand::SeedableRng;
use serde_json::Value;

use super::adjudication::judge;
use crate::common::Rng;
use crate::common::text::trim;
use crate::engine::{self, AnyMove, Error, Moves, PositionRequest, Session, State, registry};
use crate::search::RootScore;

/// How far an opening's expected score may be from an even share.
const EVEN: RangeInclusive<f64> = 0.0..=0.15;
const UNEVEN: RangeInclusive<f64> = 0.15..=0.35;
/// Shorter searches spare the full one most of its work: their nodes, and by how much they may miss the range.
const SIEVES: [(u64, f64); 2] = [(300, 0.15), (10_000, 0.05)];
/// Small games run out of balanced openings. After this many misses running, those found are reused.
const MOST_MISSES: usize = 300;

/// Which random openings are kept.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Balance {
    /// This build's search expects about an equal share for the player to move
    Search,
    /// That search gives one side a clear lead, so that fewer games are drawn
    Uneven,
    /// In Tron, the heads are 3 steps apart or more, and their Voronoi territories differ by 16 cells at most
    Territory,
}

/// A position and some legal moves from it.
#[derive(Clone)]
pub(crate) struct Opening {
    pub start: State,
    pub moves: Vec<String>,
}

impl Opening {
    fn new(request: &PositionRequest) -> Result<Self, Error> {
        // Opening the whole request first gives a faulty move its full message.
        engine::open(request)?;
        let mut session = engine::open(&PositionRequest { moves: None, ..request.clone() })?;
        let start = session.state(false);
        let texts = request.moves.as_ref().map(|moves| moves.split(session.as_ref())).unwrap_or_default();
        Ok(Self { start, moves: texts.into_iter().map_while(|text| session.play_text(text).ok()).collect() })
    }

    pub fn of(start: &dyn Session, moves: &[AnyMove]) -> Self {
        Self { start: start.state(false), moves: start.write_line(moves) }
    }

    /// The request for the position after `moves`.
    pub fn request(start: &State, moves: &[String]) -> PositionRequest {
        PositionRequest {
            rules: start.rules.clone(),
            position: Some(start.position.clone()),
            moves: Some(Moves::List(moves.to_vec())),
            ..PositionRequest::new(&start.game)
        }
    }

    pub fn session(&self) -> Box<dyn Session> {
        engine::open(&Self::request(&self.start, &self.moves)).expect("an opening is checked when it is made")
    }
}

/// Reads one opening from each line: moves from `base`, or a request, bare or under the key `request`.
/// Blank lines and those that start with `#` hold none. Requests for other games, or with a rule that
/// contradicts one of `base`, are passed over, so that one file can serve many matches.
pub(crate) fn read(text: &str, base: &PositionRequest) -> anyhow::Result<Vec<Opening>> {
    let mut openings = Vec::new();
    for (line, number) in text.lines().map(trim).zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
    {
        openings.extend(read_line(line, base).with_context(|| format!("line {number}"))?);
    }
    ensure!(!openings.is_empty(), "it has no opening for this game and these rules");
    Ok(openings)
}

fn read_line(line: &str, base: &PositionRequest) -> anyhow::Result<Option<Opening>> {
    let mut request = PositionRequest { moves: Some(Moves::Text(line.to_owned())), ..base.clone() };
    if line.starts_with('{') {
        let mut json: Value = serde_json::from_str(line)?;
        request = PositionRequest::try_from(json.get_mut("request").map(Value::take).unwrap_or(json))?;
        let is_same_game = trim(&request.game).eq_ignore_ascii_case(registry::find(&base.game)?.spec.id);
        let differs = |ours: &Value, theirs: &Value| {
            ours != theirs && (ours.as_f64().is_none() || ours.as_f64() != theirs.as_f64())
        };
        let contradicts = |(name, ours)| request.rules.get(name).is_some_and(|theirs| differs(ours, theirs));
        if !is_same_game || base.rules.iter().any(contradicts) {
            return Ok(None);
        }
        request.rules.extend(base.rules.clone());
    }
    let opening = Opening::new(&request)?;
    ensure!(opening.session().ending().is_none(), "the game is already over");
    Ok(Some(opening))
}

/// Up to `count` different openings of `plies` random moves that have this `balance`.
pub(crate) fn generate(
    base: &PositionRequest,
    plies: Option<usize>,
    balance: Balance,
    count: usize,
    seed: u64,
) -> anyhow::Result<Vec<Opening>> {
    let origin = engine::open(base)?;
    ensure!(
        balance != Balance::Territory || origin.lab().has_even_territories().is_some(),
        "{} has no territories to balance; leave out --balance",
        origin.spec().name
    );
    if plies == Some(0) {
        return Ok(vec![Opening::new(base)?]);
    }
    let mut rng = Rng::seed_from_u64(seed);
    let (mut openings, mut seen, mut misses) = (Vec::new(), HashSet::new(), 0);
    while openings.len() < count && misses < MOST_MISSES {
        let (start, moves) = origin.lab().random_opening(plies, base.position.is_none(), &mut rng);
        let opening = Opening::of(start.as_ref(), &moves);
        let session = opening.session();
        if seen.insert(session.state(false).position) && balance.holds_in(session.as_ref()) {
            openings.push(opening);
            misses = 0;
        } else {
            misses += 1;
        }
    }
    if openings.is_empty() {
        bail!(match balance {
            Balance::Uneven => "no random opening is uneven; raise --opening-plies",
            _ => "no random opening is balanced; give --openings, or --opening-plies 0 for the start alone",
        });
    }
    Ok(openings)
}

impl Balance {
    fn holds_in(self, session: &dyn Session) -> bool {
        session.ending().is_none()
            && match self {
                Self::Search => is_lead_within(session, &EVEN),
                Self::Uneven => is_lead_within(session, &UNEVEN),
                Self::Territory => session.lab().has_even_territories() == Some(true),
            }
    }
}

fn is_lead_within(session: &dyn Session, range: &RangeInclusive<f64>) -> bool {
    let passes = |(nodes, slack): (u64, f64)| {
        let lead = match judge(session, nodes) {
            RootScore::Estimate { expected, .. } => (expected - 1.0 / session.players() as f64).abs(),
            RootScore::Draw => 0.0,
            RootScore::Win(_) | RootScore::Loss(_) | RootScore::Out => return false,
        };
        (range.start() - slack..=range.end() + slack).contains(&lead)
    };
    let full = session.lab().nodes_to_balance();
    SIEVES.into_iter().filter(|&(nodes, _)| nodes < full).chain([(full, 0.0)]).all(passes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_mixes_move_lists_and_requests() {
        let text = "\u{feff}# a book\r\nA1-A5 e1e5\r\n\r\n{\"game\":\"jungle\"}\r\n{\"request\":{\"game\":\"quixo\",\"moves\":[\"b1b5\"]}}";
        let moves: Vec<_> =
            read(text, &PositionRequest::new("quixo")).unwrap().into_iter().map(|o| o.moves.join(" ")).collect();
        assert_eq!(moves, ["a1a5 e1e5", "b1b5"]);
    }

    #[test]
    fn a_faulty_line_is_named() {
        let fault = read("a1a5\nc3c5", &PositionRequest::new("quixo")).err().unwrap();
        assert!(format!("{fault:#}").starts_with("line 2: moves: move 1, \"c3c5\", is not legal"), "{fault:#}");
    }

    #[test]
    fn generated_openings_are_distinct_and_follow_the_seed() {
        let book = |seed| generate(&PositionRequest::new("jungle"), Some(4), Balance::Search, 6, seed).unwrap();
        let positions =
            |seed| book(seed).iter().map(|opening| opening.session().state(false).position).collect::<Vec<_>>();
        assert_eq!(positions(1).into_iter().collect::<HashSet<_>>().len(), 6);
        assert_eq!(positions(1), positions(1));
        assert_ne!(positions(1), positions(2));
    }

    #[test]
    fn uneven_openings_favour_one_side_without_deciding_the_game() {
        let book = generate(&PositionRequest::new("jungle"), Some(40), Balance::Uneven, 3, 1).unwrap();
        assert_eq!(book.len(), 3);
        for opening in book {
            let imbalance = judge(opening.session().as_ref(), 10_000).imbalance();
            assert!((0.15..=0.35).contains(&imbalance), "{imbalance} after {:?}", opening.moves);
        }
    }
}
