//! A self-play game, and its bytes: a row of LEB128 numbers, as `docs/training.md` lists them.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::common::Player;
use crate::engine::MAX_BODY_BYTES;

/// A share of a win, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share(u16);

impl Share {
    /// With two flags beside it, a share still fits in two bytes.
    const WHOLE: u16 = 4_000;

    pub fn new(share: f32) -> Self {
        Self((share.clamp(0.0, 1.0) * f32::from(Self::WHOLE)).round() as u16)
    }

    pub fn get(self) -> f32 {
        f32::from(self.0) / f32::from(Self::WHOLE)
    }

    fn read(number: u32) -> Option<Self> {
        (number <= Self::WHOLE.into()).then_some(Self(number as u16))
    }
}

/// Sets one player's share of a win. With two players that settles the other's too.
pub(crate) fn revise(shares: &mut [f32], player: Player, share: f32) {
    if shares.len() == 2 {
        shares.fill(1.0 - share);
    }
    shares[player.index()] = share;
}

/// Moves are their [codes](crate::common::MoveCode).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SelfPlayGame {
    /// Its place in its run, from 0.
    pub number: u32,
    /// An index into its run's rules.
    pub rules: u32,
    /// Where it starts, unless that is the usual start under its rules.
    pub position: Option<String>,
    /// Random moves, which have no scores.
    pub opening: Vec<u32>,
    /// Each player's result, or what they expected where the game was cut off.
    pub results: Vec<Share>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// What the mover expected from the best move.
    pub score: Share,
    pub mv: u32,
    /// Whether `mv` is an exploration move, and so not the best.
    pub is_exploration: bool,
    pub side: Option<SidePosition>,
}

/// The position after a poor move that was not played, such as a search meets at most of its nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SidePosition {
    pub mv: u32,
    pub best_reply: u32,
    /// What the next player expected from that reply.
    pub score: Share,
}

impl SelfPlayGame {
    /// The positions that have a score.
    pub fn positions(&self) -> usize {
        self.turns.iter().map(|turn| 1 + usize::from(turn.side.is_some())).sum()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (position, mut bytes) = (self.position.as_deref().map(deflate).unwrap_or_default(), Vec::new());
        write_numbers(&mut bytes, [self.number, self.rules, position.len() as u32]);
        bytes.extend(position);
        write_numbers(&mut bytes, [self.opening.len() as u32].into_iter().chain(self.opening.iter().copied()));
        let results = self.results.iter().map(|result| result.0.into());
        write_numbers(&mut bytes, [self.results.len() as u32].into_iter().chain(results));
        for turn in &self.turns {
            let flags = 2 * u32::from(turn.side.is_some()) + u32::from(turn.is_exploration);
            write_numbers(&mut bytes, [4 * u32::from(turn.score.0) + flags, turn.mv]);
            write_numbers(
                &mut bytes,
                turn.side.iter().flat_map(|side| [side.mv, side.best_reply, side.score.0.into()]),
            );
        }
        bytes
    }

    /// `None` if the bytes are no game.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let bytes = &mut bytes;
        let (number, rules, length) = (read_number(bytes)?, read_number(bytes)?, read_number(bytes)?);
        let position = if length == 0 { None } else { Some(inflate(bytes.split_off(..length as usize)?)?) };
        let opening = (0..read_number(bytes)?).map(|_| read_number(bytes)).collect::<Option<_>>()?;
        let results = (0..read_number(bytes)?).map(|_| Share::read(read_number(bytes)?)).collect::<Option<_>>()?;
        let mut turns = Vec::new();
        while !bytes.is_empty() {
            let (head, mv) = (read_number(bytes)?, read_number(bytes)?);
            let side = if head & 2 == 0 {
                None
            } else {
                let (mv, best_reply) = (read_number(bytes)?, read_number(bytes)?);
                Some(SidePosition { mv, best_reply, score: Share::read(read_number(bytes)?)? })
            };
            turns.push(Turn { score: Share::read(head / 4)?, mv, is_exploration: head & 1 != 0, side });
        }
        Some(Self { number, rules, position, opening, results, turns })
    }
}

pub(super) fn write_numbers(bytes: &mut Vec<u8>, numbers: impl IntoIterator<Item = u32>) {
    for number in numbers {
        leb128::write::unsigned(bytes, number.into()).expect("a vector takes any bytes");
    }
}

pub(super) fn read_number(bytes: &mut &[u8]) -> Option<u32> {
    leb128::read::unsigned(bytes).ok()?.try_into().ok()
}

/// A Tron start is hundreds of empty cells.
fn deflate(text: &str) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}

fn inflate(bytes: &[u8]) -> Option<String> {
    std::io::read_to_string(DeflateDecoder::new(bytes).take(MAX_BODY_BYTES as u64)).ok()
}
