//! How features are numbered.

use arrayvec::ArrayVec;

/// A fact about a position or a move, as an index into a model's weights.
pub(crate) type Feature = u16;

/// The feature that every position has once.
pub(crate) const BIAS: Feature = 0;

pub(crate) type MoveFeatures = ArrayVec<Feature, 12>;

/// A feature and how often a position has it, in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input(u32);

impl Input {
    pub const BLANK: Self = Self(0);

    #[inline(always)]
    pub const fn new(feature: Feature, count: i32) -> Self {
        Self((count as u32) << 16 | feature as u32)
    }

    #[inline(always)]
    pub const fn feature(self) -> Feature {
        self.0 as Feature
    }

    #[inline(always)]
    pub const fn count(self) -> i16 {
        (self.0 >> 16) as i16
    }

    #[inline(always)]
    pub(super) const fn negated(self) -> Self {
        Self::new(self.feature(), -(self.count() as i32))
    }
}

/// A run of features, laid out as an array with `N` coordinates. Each block follows the one before.
#[derive(Clone, Copy)]
pub(crate) struct Block<const N: usize> {
    first: usize,
    shape: [usize; N],
}

impl<const N: usize> Block<N> {
    pub const fn first(shape: [usize; N]) -> Self {
        Self { first: BIAS as usize + 1, shape }
    }

    /// For things that are numbered like features, but have no bias among them.
    pub const fn from_zero(shape: [usize; N]) -> Self {
        Self { first: 0, shape }
    }

    pub const fn then<const M: usize>(self, shape: [usize; M]) -> Block<M> {
        Block { first: self.end(), shape }
    }

    /// The number of features up to and including this block.
    pub const fn end(self) -> usize {
        let (mut length, mut axis) = (1, 0);
        while axis < N {
            length *= self.shape[axis];
            axis += 1;
        }
        assert!(self.first + length <= Feature::MAX as usize);
        self.first + length
    }

    /// The feature at these coordinates. The last value of each stands for all greater ones.
    #[inline(always)]
    pub fn at(self, coordinates: [usize; N]) -> Feature {
        let (mut offset, mut axis) = (0, 0);
        while axis < N {
            offset = offset * self.shape[axis] + coordinates[axis].min(self.shape[axis] - 1);
            axis += 1;
        }
        (self.first + offset) as Feature
    }

    /// Every feature, with its coordinates.
    pub(super) fn features(self) -> impl Iterator<Item = (Feature, [usize; N])> {
        (self.first..self.end()).map(move |feature| {
            let (mut coordinates, mut rest) = ([0; N], feature - self.first);
            for (coordinate, length) in coordinates.iter_mut().zip(self.shape).rev() {
                (*coordinate, rest) = (rest % length, rest / length);
            }
            (feature as Feature, coordinates)
        })
    }
}
