//! Describes a position and its moves to the model.

use super::board::Quixo;
use super::endgame::describe_bands;
use super::features::{BLANKS, CUBES, LANE, LINE};
use super::geometry::{MOST_LINES, Push};
use crate::common::Position;
use crate::network::{Evaluator, MoveSink};

impl Quixo {
    #[inline(always)]
    pub(super) fn blanks(&self) -> usize {
        self.geometry.size.pow(2) - (self.own.cubes | self.other.cubes).count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn estimate(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let (own, other) = (self.own.cubes, self.other.cubes);
        let has_bands = evaluator.features() > CUBES.end();
        let mut writer = evaluator.describe(self.mover.side());
        for (line, &pattern) in self.geometry.patterns(own, other)[..MOST_LINES].iter().enumerate() {
            writer.mark(LINE.at([line, pattern.into()]));
        }
        writer.mark(CUBES.at([own.count_ones() as usize, other.count_ones() as usize]));
        if has_bands {
            describe_bands(own, &mut writer);
        }
        writer.value()
    }

    #[inline(always)]
    pub(super) fn list_pushes(&self, list: &mut impl MoveSink<Push>) {
        let (geometry, own, other) = (self.geometry, self.own.cubes, self.other.cubes);
        let (patterns, blanks) = (geometry.patterns(own, other), self.blanks());
        self.for_each_move(
            #[inline(always)]
            |push| {
                let pattern = patterns[usize::from(geometry.line_of[push.index()]) % patterns.len()];
                list.push_with_features(
                    push,
                    [LANE.at([push.index(), pattern.into()]), BLANKS.at([blanks, self.takes_blank(push).into()])],
                );
            },
        );
    }
}
