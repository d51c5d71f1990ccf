//! How a played line differs from a better one. A game lists what can be measured in a position, and both lines are
//! replayed to see where they part most.

use super::remarks::{Difference, Explanation, Fact};
use crate::common::{Cell, Game, Player};

/// Lines are replayed so far.
const LONGEST_LINE: usize = 24;
/// A smaller difference is not worth a sentence.
const LEAST_WEIGHT: i32 = 3;
/// Without a worse move to compare it with, a move must gain so much.
const LEAST_GAIN: i32 = 25;

/// Something that can be counted on the board.
pub(crate) struct Measure<G> {
    /// The codes for a move that does worse by it, and better.
    pub fault: &'static str,
    pub merit: &'static str,
    /// After how many moves the lines are compared, in rising order.
    pub plies: &'static [usize],
    /// For a player in an unfinished game. `None` where it does not matter.
    pub read: fn(&G, Player) -> Option<Reading>,
}

pub(crate) struct Reading {
    /// To the player, in the units of a [`Difference`]. It follows from `shown` alone.
    pub worth: i32,
    pub shown: Fact,
    pub cells: Vec<Cell>,
}

/// A line with its positions.
pub(crate) struct Replay<'a, G: Game> {
    pub moves: &'a [G::Move],
    /// The first is the one before any move.
    pub positions: Vec<G>,
}

impl<'a, G: Game> Replay<'a, G> {
    pub(super) fn new(start: &G, moves: &'a [G::Move]) -> Self {
        let (moves, mut positions) = (&moves[..moves.len().min(LONGEST_LINE)], vec![start.clone()]);
        for (ply, &mv) in moves.iter().enumerate() {
            positions.push(positions[ply].clone());
            positions[ply + 1].play(mv);
        }
        Self { moves, positions }
    }

    /// Each move, with the position in which it is made.
    pub fn steps(&self) -> impl Iterator<Item = (&G, G::Move)> {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    /// The first so many moves.
    pub fn written(&self, plies: usize) -> Fact {
        Fact::Line(self.steps().take(plies).map(|(position, mv)| position.write_move(mv)).collect())
    }

    fn read(&self, measure: &Measure<G>, plies: usize) -> Option<Reading> {
        let position = self.positions.get(plies).filter(|position| position.ending().is_none())?;
        (measure.read)(position, self.positions[0].to_move())
    }
}

pub(crate) struct Contrast<'a, G: Game> {
    pub game: &'a G,
    pub played: Replay<'a, G>,
    pub better: Replay<'a, G>,
}

impl<'a, G: Game> Contrast<'a, G> {
    pub fn new(game: &'a G, played: &'a [G::Move], better: &'a [G::Move]) -> Self {
        Self { game, played: Replay::new(game, played), better: Replay::new(game, better) }
    }

    /// What each of the measures shows, where the played line does worse.
    pub fn measured(&self, measures: &[Measure<G>]) -> impl Iterator<Item = Difference> {
        measures.iter().filter_map(|measure| self.by(measure))
    }

    fn by(&self, measure: &Measure<G>) -> Option<Difference> {
        let read = |&plies: &usize| Some((plies, self.played.read(measure, plies)?, self.better.read(measure, plies)?));
        let mut readings: Vec<(usize, Reading, Reading)> = measure.plies.iter().filter_map(read).collect();
        let gap = |index: usize| readings.get(index).map(|(_, played, better)| better.worth - played.worth);
        // Where a move could have changed the count and has not, the gap comes from the replies.
        let is_direct = measure.plies[0] > 1 || gap(0).is_some_and(|first| first > 0 && readings[0].0 == 1);
        // A gap counts for less if it shows late or indirectly, and for little if it closes again.
        let weigh = |index: usize| {
            let lasts = gap(index + 1).is_none_or(|next| next > 0);
            let divisor = (1 + readings[index].0 as i32) * if lasts { 1 } else { 3 } * if is_direct { 1 } else { 2 };
            3 * gap(index).unwrap_or(0) / divisor
        };
        let weights: Vec<i32> = (0..readings.len()).map(weigh).collect();
        let weight = weights.iter().copied().max().filter(|&weight| weight >= LEAST_WEIGHT)?;
        // A short line is easier to follow.
        let (plies, played, better) = readings.swap_remove(weights.iter().position(|&own| 5 * own >= 2 * weight)?);
        let fault = stated(measure.fault, played, self.played.written(plies))
            .with_fact("other", better.shown.clone())
            .with_fact("better", self.better.written(plies));
        let merit = is_direct.then(|| stated(measure.merit, better, self.better.written(plies)));
        Some(Difference { weight, fault, merit })
    }

    /// Who gets to make the threats. `threat_of` names the one that a move makes.
    pub fn initiative(&self, threat_of: fn(&G, G::Move) -> Option<&'static str>) -> Option<Difference> {
        let (game, played, better) = (self.game, &self.played, &self.better);
        let made = |line: &Replay<'_, G>, ply: usize| {
            let (position, mv) = line.steps().nth(ply).filter(|_| game.players() == 2)?;
            Some((mv, threat_of(position, mv)?))
        };
        let naming = |code, position: &G, (mv, threat): (G::Move, &'static str)| {
            Explanation::of_move(code, position, mv).with_fact("threat", Fact::Word(threat))
        };
        let (weight, fault, merit) = match (made(played, 0), made(played, 1), made(better, 0)) {
            (None, Some(reply), Some(attack)) => {
                let fault = naming("allows_threat", &played.positions[1], reply).worded("-first");
                (140, fault.with("best", game.write_move(attack.0)), Some(naming("takes_initiative", game, attack)))
            }
            (None, None, Some(attack)) => {
                (80, naming("loses_initiative", game, attack), Some(naming("takes_initiative", game, attack)))
            }
            (_, Some(reply), None) if !Self::still_threatens(&better.positions[1], reply.0, threat_of) => {
                let position = &played.positions[1];
                (110, naming("allows_threat", position, reply), Some(naming("prevents_threat", position, reply)))
            }
            (Some(_), _, None) if played.moves.len() > 2 && made(played, 2).is_none() => {
                let answer = Explanation::of_move("wasted_threat", &played.positions[1], played.moves[1]);
                (if made(played, 1).is_some() { 120 } else { 70 }, answer, None)
            }
            _ => return None,
        };
        Some(Difference { weight, fault, merit })
    }

    fn still_threatens(position: &G, mv: G::Move, threat_of: fn(&G, G::Move) -> Option<&'static str>) -> bool {
        position.moves().contains(&mv) && threat_of(position, mv).is_some()
    }
}

/// What a move gains most, by the measures that show after one move.
pub(crate) fn greatest_gain<G: Game>(game: &G, mv: G::Move, measures: &[Measure<G>]) -> Option<Explanation> {
    let moves = [mv];
    let line = Replay::new(game, &moves);
    let gains = measures.iter().filter(|measure| measure.plies[0] == 1).filter_map(|measure| {
        let (before, after) = (line.read(measure, 0)?, line.read(measure, 1)?);
        Some((after.worth - before.worth, measure.merit, after)).filter(|gain| gain.0 >= LEAST_GAIN)
    });
    gains.max_by_key(|gain| gain.0).map(|(_, code, reading)| stated(code, reading, line.written(1)))
}

fn stated(code: &'static str, reading: Reading, line: Fact) -> Explanation {
    Explanation::new(code, reading.cells).with_fact("own", reading.shown).with_fact("line", line)
}
