//! What a learner can count on the board: the animals that fall, the way to each den, and the guards of the traps.

use super::animal::Animal;
use super::board::{Jungle, Step};
use super::terrain::{TRAPS, around, cell_at, den_of, steps_between};
use crate::analysis::{Contrast, Difference, Explanation, Fact, Measure, Reading, Replay};
use crate::common::{Game, Notation, Player, Position, set_bits};

/// The worth of each animal. The rat is worth more than its rank, for the water and the elephant.
const ANIMAL_WORTHS: [i32; 8] = [300, 150, 180, 220, 280, 500, 600, 600];
/// The worth of having an animal so many cells from the den, from none.
const NEARNESS_WORTHS: [i32; 10] = [0, 240, 160, 110, 75, 50, 32, 18, 8, 0];
/// Guards matter once an enemy is so near.
const NEAR: usize = 5;
/// Captures are followed for so many plies. The later they come, the less they have to do with the move.
const HORIZONS: [usize; 2] = [4, 6];

pub(super) const MEASURES: [Measure<Jungle>; 5] = [
    Measure {
        fault: "opens_den",
        merit: "shields_den",
        plies: &[2, 4, 6, 8, 12],
        read: |game, player| nearness(game, player.opponent(), -1),
    },
    Measure {
        fault: "slow_advance",
        merit: "nears_den",
        plies: &[1, 2, 4, 6, 8, 12],
        read: |game, player| nearness(game, player, 1),
    },
    Measure { fault: "unguards_trap", merit: "guards_trap", plies: &[1, 2, 4], read: guarded_traps },
    Measure {
        fault: "holds_back",
        merit: "develops",
        plies: &[1, 2, 4, 6, 8],
        read: |game, player| advance_of_the_strong(game, player, 14),
    },
    Measure {
        fault: "yields_ground",
        merit: "holds_ground",
        plies: &[2, 4, 6, 8],
        read: |game, player| advance_of_the_strong(game, player.opponent(), -14),
    },
];

/// How far a player's foremost animal is from the den that it heads for.
fn nearness(game: &Jungle, player: Player, sign: i32) -> Option<Reading> {
    let (leader, den) = (game.leader(player)?, den_of(player.opponent()));
    let steps = steps_between(leader, den);
    let worth = sign * NEARNESS_WORTHS[steps.min(NEARNESS_WORTHS.len() - 1)];
    Some(Reading { worth, shown: Fact::Count("cells", steps), cells: vec![cell_at(leader), cell_at(den)] })
}

/// The player's traps that have one of their animals beside them.
fn guarded_traps(game: &Jungle, player: Player) -> Option<Reading> {
    game.leader(player.opponent()).filter(|&enemy| steps_between(enemy, den_of(player)) <= NEAR)?;
    let (traps, guarded) = (TRAPS[player.side()], around(game.armies[player.side()]));
    let count = (traps & guarded).count_ones() as usize;
    let cells = set_bits(traps).map(cell_at).collect();
    Some(Reading { worth: 35 * count as i32, shown: Fact::Count("traps", count), cells })
}

/// The cells between the den and a player's tiger, lion and elephant together, while all three live.
fn advance_of_the_strong(game: &Jungle, player: Player, worth: i32) -> Option<Reading> {
    let places =
        [Animal::Tiger, Animal::Lion, Animal::Elephant].map(|animal| set_bits(game.place(player, animal)).next());
    let places: Vec<usize> = places.into_iter().collect::<Option<_>>()?;
    let steps: usize = places.iter().map(|&place| steps_between(place, den_of(player.opponent()))).sum();
    let cells = places.into_iter().map(cell_at).collect();
    Some(Reading { worth: -worth * steps as i32, shown: Fact::Count("cells", steps), cells })
}

/// An animal that is taken in a line.
#[derive(Clone, Copy)]
struct Capture {
    /// The moves before it.
    ply: usize,
    animal: Animal,
    /// Whether the animal is that of the player whose move is explained.
    is_loss: bool,
}

impl Capture {
    fn worth(self) -> i32 {
        ANIMAL_WORTHS[self.animal as usize] * if self.is_loss { -1 } else { 1 }
    }

    fn stated(self, code: &'static str, line: &Replay<'_, Jungle>) -> Explanation {
        let (position, step) = (&line.positions[self.ply], line.moves[self.ply]);
        let cell = position.touched(step)[1];
        let remark = Explanation::new(code, vec![cell]).with("cell", cell).with("move", position.write_move(step));
        remark.with_fact("animal", Fact::Word(self.animal.name())).with_fact("line", line.written(self.ply + 1))
    }
}

/// The captures of a line, but for a last one that could be taken back.
fn captures(line: &Replay<'_, Jungle>, horizon: usize) -> Vec<Capture> {
    let plies = line.moves.len().min(horizon);
    let capture = |(ply, (position, step)): (usize, (&Jungle, Step))| {
        let victim = position.piece(step.to()).filter(|_| ply + 1 < plies || position.takes_for_free(step))?;
        Some(Capture { ply, animal: victim.animal(), is_loss: victim.owner() == line.positions[0].mover })
    };
    line.steps().take(plies).enumerate().filter_map(capture).collect()
}

pub(super) fn material(contrast: &Contrast<'_, Jungle>) -> impl Iterator<Item = Difference> {
    HORIZONS.into_iter().filter_map(|horizon| material_within(contrast, horizon))
}

/// The animal that the played line loses and the better one keeps, or else the one that only the better line wins.
fn material_within(Contrast { played, better, .. }: &Contrast<'_, Jungle>, horizon: usize) -> Option<Difference> {
    let (in_played, in_better) = (captures(played, horizon), captures(better, horizon));
    let balance = |captures: &[Capture]| captures.iter().map(|capture| capture.worth()).sum::<i32>();
    let weight = Some(balance(&in_better) - balance(&in_played)).filter(|&gap| gap > 0)? * 16 / horizon.pow(2) as i32;
    let greatest = |own: &[Capture], other: &[Capture], is_loss: bool| {
        let is_shared = |it: &Capture| other.iter().any(|other| (other.animal, other.is_loss) == (it.animal, is_loss));
        own.iter().copied().filter(|it| it.is_loss == is_loss && !is_shared(it)).max_by_key(|it| it.worth().abs())
    };
    let (loss, gain) = (greatest(&in_played, &in_better, true), greatest(&in_better, &in_played, false));
    // A later gain is mostly one that the opponent chooses to allow.
    let gain = gain.filter(|gain| gain.ply <= 2);
    let (fault, merit) = match (loss, gain) {
        (Some(loss), _) if gain.is_none_or(|gain| gain.worth() <= -loss.worth()) => {
            let fault = match greatest(&in_played, &in_better, false) {
                Some(price) => {
                    let trade = loss.stated("loses_piece", played).worded("-trade");
                    let whole = played.written(price.ply.max(loss.ply) + 1);
                    trade.with_fact("other", Fact::Word(price.animal.name())).with_fact("trade", whole)
                }
                None if in_played[0].ply == 1
                    && loss.ply == 1
                    && played.positions[1].takes_for_free(played.moves[1]) =>
                {
                    loss.stated("hangs_piece", played)
                }
                None => loss.stated("loses_piece", played),
            };
            let kept = Explanation { cells: Vec::new(), ..loss.stated("keeps_piece", played) };
            (fault, gain.filter(|gain| gain.ply == 0).map_or(kept, |gain| gain.stated("captures_piece", better)))
        }
        (_, gain) => (gain?.stated("missed_capture", better), gain?.stated("captures_piece", better)),
    };
    Some(Difference { weight, fault, merit: Some(merit) })
}

impl Jungle {
    pub(super) fn captures_on(&self, cell: usize) -> impl Iterator<Item = Step> {
        self.moves().into_iter().filter(move |step| step.to() == cell)
    }

    /// Whether a move captures, and its piece cannot be taken in return.
    pub(super) fn takes_for_free(&self, step: Step) -> bool {
        let mut after = self.clone();
        after.play(step);
        self.piece(step.to()).is_some() && after.captures_on(step.to()).next().is_none()
    }
}
