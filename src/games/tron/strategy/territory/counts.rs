//! Measures of a territory, brought to the small counts that a network takes.

const LARGEST_COUNT: i32 = 16;

/// A lead means less where more is yet to be settled. This is its factor, in 256ths.
#[derive(Clone, Copy)]
pub(crate) struct LeadWeight(i32);

impl LeadWeight {
    #[inline(always)]
    pub fn of(cells_in_play: i32) -> Self {
        Self(256 * 400 / (cells_in_play + 200))
    }

    #[inline(always)]
    pub fn times(self, lead: i32) -> i32 {
        lead * self.0 / 256
    }
}

#[inline(always)]
pub(crate) fn small(count: i32) -> i32 {
    count.clamp(-LARGEST_COUNT, LARGEST_COUNT)
}

/// A small count for a number of cells, which tells few cells apart more finely than many.
#[inline(always)]
pub(crate) fn root(cells: i32) -> i32 {
    small((cells as f32).sqrt() as i32)
}
