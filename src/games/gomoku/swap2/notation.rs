//! A position is Gomoku's with one more word, for what its stones do not show.

use super::{Move, Phase, Swap2, swapped};
use crate::common::text::{quote, trim};
use crate::common::{Game, GivenRules, Notation, Player, Refusal, SetupError, Start};
use crate::games::gomoku::Gomoku;
use crate::games::gomoku::rules::OPENING;

/// The phase follows from the number of stones.
const UNSETTLED: &str = "swap2";
const PLACE_TWO: &str = "place_two";
const BLACK_IS: [&str; 2] = ["black=1", "black=2"];
/// `swap` is the word of the Gomocup protocol, and of many players.
const CHOICES: [(&str, Move); 4] =
    [("black", Move::Black), ("white", Move::White), (PLACE_TWO, Move::PlaceTwo), ("swap", Move::Black)];

/// A start without its last word, if that is one of swap2's.
fn split(start: Start<'_>) -> (Start<'_>, Option<&'static str>) {
    let Start::Text(text) = start else { return (start, None) };
    let (rest, last) = trim(text).rsplit_once(char::is_whitespace).unwrap_or_default();
    let word =
        [UNSETTLED, PLACE_TWO, BLACK_IS[0], BLACK_IS[1]].into_iter().find(|word| word.eq_ignore_ascii_case(last));
    (if word.is_some() { Start::Text(rest) } else { start }, word)
}

impl Swap2 {
    /// Whether the rules ask for swap2, or leave it to a position that does.
    pub fn is_meant(start: Start<'_>, rules: &GivenRules) -> bool {
        rules.given(&OPENING).map_or_else(|| split(start).1.is_some(), |choice| choice > 0)
    }
}

/// The phase of the opening that has these stones, unless player 2 has just chosen to place two.
fn phase_by_stones(game: &Gomoku) -> Option<Phase> {
    let stones = game.stones();
    let whites = game.rules.spots().filter(|&spot| game.grid.owner(spot) == Some(Player::SECOND)).count();
    match stones {
        _ if whites != stones / 2 || game.mover.index() != stones % 2 || game.passes > 0 => None,
        0..=2 => Some(Phase::ThreeStones),
        3 => Some(Phase::FirstChoice),
        4 => Some(Phase::TwoStones),
        5 => Some(Phase::SecondChoice),
        _ => None,
    }
}

/// A board's `to_move` is a player, and its stones show the colour to move.
fn from_grid(game: Gomoku, to_move: Player) -> Result<Swap2, SetupError> {
    if to_move.index() > 1 {
        return Err(SetupError::ToMove(format!("to_move is {}, but the game has 2 players", to_move.number())));
    }
    let opening = phase_by_stones(&game).map(|phase| Swap2 { game: game.clone(), phase });
    let phase = Phase::Play { black: swapped(game.mover, to_move) };
    Ok(opening.filter(|opening| opening.to_move() == to_move).unwrap_or(Swap2 { game, phase }))
}

impl Notation for Swap2 {
    fn set_up(start: Start<'_>, rules: &GivenRules) -> Result<Self, SetupError> {
        let (start, word) = split(start);
        let (start, to_move) = match start {
            Start::Grid { rows, to_move } => (Start::Grid { rows, to_move: None }, to_move),
            start => (start, None),
        };
        let game = Gomoku::set_up(start, rules)?;
        let (players, win_length) = (game.rules.players, game.rules.win_length);
        if players != 2 || win_length < 5 {
            let detail =
                format!("opening swap2 needs 2 players and a win_length of 5 or more, not {players} and {win_length}");
            return Err(SetupError::rule(&OPENING, detail));
        } else if let Some(to_move) = to_move {
            return from_grid(game, to_move);
        }
        let black = BLACK_IS.iter().position(|&known| Some(known) == word).map(Player::from_index);
        let phase = match (word, black, phase_by_stones(&game)) {
            (_, Some(black), _) => Phase::Play { black },
            (None, _, None) => Phase::Play { black: Player::FIRST },
            (None | Some(UNSETTLED), _, Some(phase)) => phase,
            (Some(PLACE_TWO), _, Some(Phase::FirstChoice | Phase::TwoStones)) => Phase::TwoStones,
            (Some(word), ..) => {
                return Err(format!(
                    "{} does not fit these stones; once colours are chosen, write black=1 or black=2",
                    quote(word)
                )
                .into());
            }
        };
        Ok(Self { game, phase })
    }

    fn write_position(&self) -> String {
        let word = match self.phase {
            Phase::ThreeStones | Phase::FirstChoice | Phase::SecondChoice => UNSETTLED,
            Phase::TwoStones => PLACE_TWO,
            Phase::Play { black } => BLACK_IS[black.side()],
        };
        format!("{} {word}", self.game.write_position())
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        let choice = CHOICES.iter().find(|choice| choice.0.eq_ignore_ascii_case(text)).map(|choice| choice.1);
        match (choice, self.phase.choices()) {
            (Some(choice), choices) if choices.contains(&choice) => Ok(choice),
            (Some(_), []) => Err(Refusal::new("no_choice")),
            (None, []) => match self.game.read_move(text)? {
                spot if self.allows(spot) => Ok(Move::Stone(spot)),
                _ => Err(Refusal::unreadable()),
            },
            _ => Err(Refusal::new("must_choose")),
        }
    }

    fn write_move(&self, mv: Move) -> String {
        match mv {
            Move::Stone(spot) => self.game.write_move(spot),
            choice => CHOICES.iter().find(|known| known.1 == choice).map_or("", |known| known.0).to_owned(),
        }
    }

    fn split_moves(word: &str) -> Vec<&str> {
        Gomoku::split_moves(word)
    }
}
