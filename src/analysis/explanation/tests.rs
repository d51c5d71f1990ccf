//! Replays what each explanation claims, by brute force and by counts that share no code with the games' own.

mod counts;

use std::collections::BTreeSet;

use serde_json::json;

use super::{FAULTS, Judged, MERITS, explain_better, explain_choice, explain_fault, hints};
use crate::analysis::tests::{in_small_games, played, rank_all, solver, win_of, win_on_turn};
use crate::analysis::threats::rivals;
use crate::analysis::{Analysable, Explanation, Fact};
use crate::common::{Game, Notation, Player, ProvenResult};
use crate::engine::Language;
use crate::engine::registry::GAMES;
use crate::games::gomoku::Gomoku;
use crate::games::jungle::Jungle;
use crate::games::quixo::Quixo;
use crate::games::tak::Tak;
use crate::games::testing::{after, endgames, minimax, position, random_game};
use crate::games::tron::Tron;
use crate::search::{Algorithm, Report, RootScore};

/// An explanation of `own`, which was weighed against `other`.
struct Claim<'a, G: Game> {
    game: &'a G,
    why: &'a Explanation,
    own: &'a Report<G::Move>,
    other: &'a Report<G::Move>,
}

impl<G: Analysable> Claim<'_, G> {
    fn fact(&self, name: &str) -> &Fact {
        &self.why.facts.iter().find(|fact| fact.0 == name).unwrap_or_else(|| panic!("{name} in {:?}", self.why)).1
    }

    fn text(&self, name: &str) -> &str {
        match self.fact(name) {
            Fact::Text(text) => text,
            Fact::Word(word) => word,
            other => panic!("{other:?}"),
        }
    }

    fn named(&self, position: &G) -> G::Move {
        position.read_move(self.text("move")).unwrap()
    }

    /// The moves of a named line, which must begin the line that comes with `report`.
    fn line<'a>(&self, name: &str, report: &'a Report<G::Move>) -> &'a [G::Move] {
        let Fact::Line(moves) = self.fact(name) else { panic!("{name}") };
        let line = &report.line[..moves.len()];
        assert_eq!(after(self.game.clone(), &moves.join(" ")).hash(), played(self.game, line).hash());
        line
    }

    /// Whether a move wins within the stated number of moves. Past brute force, the search's proof must say so.
    fn wins_in_time(&self, position: &G, mv: G::Move, proven_plies: Option<usize>) -> bool {
        let Fact::Count(_, moves) = *self.fact("moves") else { panic!() };
        match moves {
            ..=2 if position.players() == 2 => {
                win_of(&played(position, &[mv]), position.to_move(), 2 * moves - 1).is_some()
            }
            _ => {
                win_of(&played(position, &[mv]), position.to_move(), 0).is_some()
                    || proven_plies.is_some_and(|plies| plies.div_ceil(2) == moves)
            }
        }
    }

    fn holds(&self) -> bool {
        let addition = self.why.addition.as_deref();
        let is_by_measure = self.why.facts.iter().any(|fact| fact.0 == "own")
            && self.why.facts.iter().any(|fact| fact.0 == "line")
            && !self.why.code.ends_with("_stack");
        let holds = if is_by_measure { self.counts_hold() } else { self.tactics_hold() };
        holds && addition.is_none_or(|why| Claim { why, ..*self }.holds())
    }

    fn counts_hold(&self) -> bool {
        let count = |line| counts::of(self.why.code, &played(self.game, line), self.game.to_move());
        let (own, worth) = count(self.line("line", self.own));
        if G::SPEC.merits.contains(&self.why.code) {
            return own == *self.fact("own");
        }
        let (other, better_worth) = count(self.line("better", self.other));
        own == *self.fact("own") && other == *self.fact("other") && worth < better_worth
    }

    fn tactics_hold(&self) -> bool {
        let Self { game, why, own, other } = *self;
        let (me, mv, next) = (game.to_move(), own.line[0], played(game, &own.line[..1]));
        let (is_slow, rivals) = (why.variant == "-slow", rivals(game));
        let win = |score| if let RootScore::Win(plies) = score { Some(plies) } else { None };
        let makes_threat = |position: &G| counts::makes(position, self.named(position), self.text("threat"));
        match (why.code, why.variant) {
            ("wins", _) => win_of(&next, me, 0).is_some(),
            ("forced_win" | "tinue", _) => self.wins_in_time(game, mv, win(own.score)),
            ("forced_foul", _) => next.read_move(self.text("cell")).is_err() && win_of(&next, me, 2).is_some(),
            (threat @ ("four_three" | "double_three" | "open_three"), _) => counts::makes(game, mv, threat),
            ("threatens" | "tak", _) => {
                let again = next.with_turn(me).unwrap();
                win_of(&played(&again, &[self.named(&again)]), me, if is_slow { 2 } else { 0 }).is_some()
            }
            ("delays", "-longer") => {
                matches!(own.score, RootScore::Loss(plies) if *self.fact("moves") == Fact::Count("moves", plies / 2))
            }
            ("avoids_loss", _) => {
                matches!(other.score, RootScore::Loss(_))
                    && !matches!(own.score, RootScore::Loss(_))
                    && self.named(game) == other.line[0]
            }
            ("allows_draw", _) => played(game, self.line("line", own)).ending().is_some_and(|end| end.winner.is_none()),
            ("blocks" | "delays", _) => rivals.iter().any(|position| {
                let rival = position.to_move();
                let is_lost = matches!(own.score, RootScore::Loss(_) | RootScore::Out);
                let is_gone = next.with_turn(rival).is_none_or(|now| now.read_move(self.text("move")).is_err());
                let still_wins = rivals.len() == 1 && win_on_turn(&next, rival, 3).is_some();
                (why.code == "delays" || is_gone || !(is_lost || still_wins))
                    && win_of(position, rival, if rivals.len() == 1 { 3 } else { 1 }).is_some_and(|plies| {
                        position.read_move(self.text("move")).is_ok()
                            && win_of(&played(position, &[self.named(position)]), rival, plies - 1).is_some()
                            && win_on_turn(&next, rival, plies).is_none()
                    })
            }),
            ("only_move", _) => game
                .moves()
                .into_iter()
                .filter(|&other| other != mv)
                .all(|other| game.is_suicidal(other) || win_of(&played(game, &[other]), me.opponent(), 1).is_some()),
            ("missed_win", _) => {
                self.wins_in_time(game, self.named(game), win(other.score)) && win_of(&next, me, 0).is_none()
            }
            ("allows_win", "-at-once") => matches!(minimax(&next, me, 0), Some(ProvenResult::Loss(0))),
            ("allows_win", "-proven" | "-proven-sooner") => matches!(own.score, RootScore::Loss(_)),
            ("allows_win", variant) => {
                let plies = if let RootScore::Loss(plies) = own.score { Some(plies - 1) } else { None };
                let before = game.with_turn(next.to_move()).filter(|_| variant.starts_with("-ignored"));
                self.wins_in_time(&next, self.named(&next), plies)
                    && before.is_none_or(|before| self.wins_in_time(&before, self.named(&before), None))
            }
            ("allows_threat", "-how") if win(other.score).is_some() && !matches!(own.score, RootScore::Loss(_)) => {
                makes_threat(game)
            }
            ("allows_threat", _) => makes_threat(&next),
            ("loses_initiative", _) => makes_threat(game) && game.threat_of(mv).is_none(),
            ("takes_initiative", _) => makes_threat(game) && self.named(game) == mv,
            ("prevents_threat", _) => {
                let worse = played(game, &other.line[..1]);
                makes_threat(&worse) && (next.read_move(self.text("move")).is_err() || !makes_threat(&next))
            }
            ("wasted_threat", _) => {
                let answered = played(game, &own.line[..2]);
                counts::makes(game, mv, game.threat_of(mv).unwrap())
                    && self.named(&next) == own.line[1]
                    && answered.threat_of(own.line[2]).is_none()
            }
            _ => self.board_bears_out(me, &next),
        }
    }

    /// The claims that are one game's own.
    fn board_bears_out(&self, me: Player, next: &G) -> bool {
        let Self { game, why, own, other } = *self;
        let (mv, cell) = (own.line[0], game.touched(own.line[0]).first().copied());
        let takes =
            |position: &G, mv| counts::animal_at(position, position.touched(mv)[1]) == Some(self.text("animal"));
        let takes_freely = |position: &G, mv| takes(position, mv) && counts::takes_for_free(position, mv);
        let ends_in_capture = |report, player| {
            let (&last, line) = self.line("line", report).split_last().unwrap();
            takes(&played(game, line), last) && played(game, line).to_move() == player
        };
        let lead = |game: &G| counts::of("keeps_flats", game, me).1;
        match why.code {
            "wins_piece" => takes_freely(game, mv),
            "hangs_piece" => takes_freely(next, self.named(next)),
            "saves_piece" => {
                let waiting = &rivals(game)[0];
                let is_safe = next.moves().iter().all(|&reply| next.touched(reply)[1] != game.touched(mv)[1]);
                is_safe && takes_freely(waiting, self.named(waiting))
            }
            "loses_piece" => ends_in_capture(own, me.opponent()),
            "keeps_piece" => ends_in_capture(other, me.opponent()),
            "missed_capture" => ends_in_capture(other, me),
            "captures_piece" => ends_in_capture(own, me),
            "gains_flats" => (lead(next) - lead(game)).to_string() == self.text("flats"),
            "flat_race" => (self.text("lead").parse::<f64>().unwrap() - lead(next) as f64).abs() <= 0.5,
            "loses_stack" | "keeps_stack" => {
                let line = self.line("line", if why.code == "loses_stack" { own } else { other });
                let [was, is] =
                    [&line[..line.len() - 1], line].map(|line| counts::stack(&played(game, line), why.cells[0]));
                (was.last(), is.last()) == (Some(&me), Some(&me.opponent()))
                    && *self.fact("own") == Fact::Count("pieces", was.len())
            }
            "idle_wall" | "early_capstone" => {
                next.piece_at(cell.unwrap()).ends_with(if why.code == "idle_wall" { 'S' } else { 'C' })
                    && game.move_facts(other.line[0])["piece"] == "flat"
            }
            "corner_opening" => {
                counts::beside(game, cell.unwrap()).count() == 2 && counts::stack(next, cell.unwrap())[0] != me
            }
            "opens_centrally" => counts::beside(game, cell.unwrap()).count() == 4,
            "poor_opening" => {
                let neighbours = |mv| counts::beside(game, game.touched(mv)[0]).count().to_string();
                (counts::stack(next, cell.unwrap())[0] == me) == (why.variant == "-own")
                    && [neighbours(mv), neighbours(other.line[0])] == [self.text("own"), self.text("other")]
            }
            "far_from_play" => *self.fact("own") == Fact::Count("cells", counts::steps_to_a_stone(game, cell.unwrap())),
            "crashes" => game.is_suicidal(mv),
            "cuts_off" => counts::distances(next, me).len().to_string() == self.text("own"),
            "larger_region" | "smaller_region" => {
                (counts::distances(next, me).len() + 1).to_string() == self.text("own")
            }
            code => panic!("{code} has no check"),
        }
    }
}

fn judged<M>(report: &Report<M>) -> Judged<'_, M> {
    Judged { line: &report.line, score: report.score }
}

/// Checks all that is said of a position's moves, and adds the codes to `seen`.
fn check_position<G: Analysable>(game: &G, seen: &mut BTreeSet<&'static str>) {
    let ranking = rank_all(game, Algorithm::Auto, 7).into_ranking();
    let best = &ranking[0];
    let mut check = |why: Option<Explanation>, own: &Report<G::Move>, other, codes: [&[&str]; 2]| {
        let why = why?;
        let place = format!("{} then {}: {why:?}", game.write_position(), game.write_move(own.line[0]));
        assert!(codes.concat().contains(&why.code) && Claim { game, why: &why, own, other }.holds(), "{place}");
        let message = Language::English.word(G::SPEC, &why).message;
        assert!(message.ends_with('.') && !message.contains(['{', '_']), "{place}: {message}");
        seen.insert(why.code);
        Some(why)
    };
    for own in &ranking {
        let merit = check(explain_choice(game, judged(own), &mut solver()), own, own, [&MERITS, G::SPEC.merits]);
        let steps =
            hints(game, own.line[0], merit.as_ref()).map(|step| Language::English.phrase(G::SPEC, "hint", &step));
        assert!(steps.iter().all(|step| step.message.ends_with('.')), "{steps:?}");
        assert!(steps[2].cells.first().is_none_or(|cell| steps[1].cells.contains(cell)), "{steps:?}");
        if best.score.is_better_than(own.score) {
            check(explain_fault(game, judged(own), judged(best), &mut solver()), own, best, [&FAULTS, G::SPEC.faults]);
            check(explain_better(game, judged(best), judged(own), &mut solver()), best, own, [&MERITS, G::SPEC.merits]);
        }
    }
}

#[test]
fn every_explanation_is_true() {
    fn check<G: Analysable>(start: &G, games: u64) -> BTreeSet<&'static str> {
        // The last positions are mostly decided, so only earlier ones show what a quiet move does.
        let early = (0..games).flat_map(|seed| random_game(start, seed).into_iter().step_by(2).take(6));
        let mut seen = BTreeSet::new();
        let positions = endgames(start, games).chain(early.filter(|game| game.ending().is_none()));
        positions.for_each(|game| check_position(&game, &mut seen));
        seen
    }
    let gomoku = |variant, moves| after(position::<Gomoku>(json!({"size": 9, "variant": variant}), ""), moves);
    let larger = [
        check(&gomoku("freestyle", "e5 e6 f5 d5 f7 f4"), 1),
        check(&gomoku("renju", "e5 f6 d6 f4 f5 g5 d4 c3"), 1),
        check(&position::<Quixo>(json!({"size": 4}), ""), 2),
        check(&position::<Jungle>(json!({}), "l5t/1d3c1/r1p1w1e/7/7/3L3/E1W1P1R/1C3D1/T6 w"), 1),
        check(&position::<Tron>(json!({"width": 8, "height": 7}), ""), 2),
    ];
    let mut seen: BTreeSet<&str> = in_small_games!(check).into_iter().chain(larger).flatten().collect();
    // What random games seldom come to.
    for moves in ["", "e5", "e5 a1 f5 a3 g5 d5 h6 a9 h7 i1"] {
        check_position(&gomoku("freestyle", moves), &mut seen);
    }
    check_position(
        &after(position::<Gomoku>(json!({"variant": "renju"}), ""), "h8 g6 f6 g5 f7 g4 h7 a1 g2"),
        &mut seen,
    );
    check_position(&position::<Tak>(json!({}), "x,1,1,1,2/x5/x5/x4,2/x4,2 1 4"), &mut seen);
    check_position(&position::<Tron>(json!({"allow_crash": true}), "Aa3/5/3bB a"), &mut seen);
    let own = GAMES.iter().flat_map(|game| game.spec.merits.iter().chain(game.spec.faults));
    let unseen: BTreeSet<_> = own.chain(&MERITS).chain(&FAULTS).filter(|code| !seen.contains(*code)).collect();
    // A search of so few nodes may not come to every code, but the checks above must not be idle.
    assert!(unseen.len() <= 4, "{unseen:?}");
}

#[test]
fn renju_s_forced_foul_is_named() {
    let game = after(position::<Gomoku>(json!({"variant": "renju"}), ""), "h8 g6 f6 g5 f7 g4 h7 a1 g2");
    let line = [game.read_move("g3").unwrap()];
    let why = explain_choice(&game, Judged { line: &line, score: RootScore::UNKNOWN }, &mut solver()).unwrap();
    assert_eq!((why.code, why.cells[0].to_string().as_str()), ("forced_foul", "g7"));
}
