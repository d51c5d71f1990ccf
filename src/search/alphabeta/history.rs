//! The history heuristic: quiet moves that have caused cutoffs are tried earlier elsewhere.

const LIMIT: i32 = 8192;

pub(super) struct History(Vec<i16>);

impl History {
    pub fn new(slots: usize) -> Self {
        Self(vec![0; slots])
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> i32 {
        self.0[slot].into()
    }

    #[inline(always)]
    pub fn reward(&mut self, slot: usize, depth: i32) {
        self.adjust(slot, Self::bonus(depth));
    }

    #[inline(always)]
    pub fn penalise(&mut self, slot: usize, depth: i32) {
        self.adjust(slot, -Self::bonus(depth));
    }

    #[inline(always)]
    fn bonus(depth: i32) -> i32 {
        (depth * 120).min(1200)
    }

    /// History gravity: moves a record towards the limit by a share of the distance left, so old results fade.
    #[inline(always)]
    fn adjust(&mut self, slot: usize, change: i32) {
        let old = self.get(slot);
        self.0[slot] = (old + change - old * change.abs() / LIMIT) as i16;
    }
}
