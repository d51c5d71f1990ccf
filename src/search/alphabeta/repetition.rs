//! Repetition detection: finds the positions that count as a draw by repetition.
//!
//! These are the positions that the game has already seen twice, and those on the current line: if a
//! cycle is best once, it is best for ever. A proof never passes through either, so it survives the rule.

const FILTER_SLOTS: usize = 1 << 12;

pub(super) struct RepetitionStack {
    keys: Vec<u64>,
    /// How many of the keys fall in each slot. Nearly every look-up ends here.
    filter: Box<[u16; FILTER_SLOTS]>,
}

impl RepetitionStack {
    pub fn new(drawing: &[u64], root: u64) -> Self {
        let mut path = Self { keys: Vec::with_capacity(super::MAX_PLY), filter: Box::new([0; FILTER_SLOTS]) };
        drawing.iter().chain([&root]).for_each(|&key| path.push(key));
        path
    }

    #[inline(always)]
    pub fn contains(&self, key: u64) -> bool {
        self.filter[key as usize % FILTER_SLOTS] != 0 && self.keys.contains(&key)
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64) {
        self.filter[key as usize % FILTER_SLOTS] += 1;
        self.keys.push(key);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.filter[key as usize % FILTER_SLOTS] -= 1;
        }
    }
}
