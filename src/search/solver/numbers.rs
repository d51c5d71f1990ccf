//! What is known of one question about one position.

/// The indices of the two numbers. The attacker wants the first to be 0, and the defender the second.
pub(super) const PROOF: usize = 0;
pub(super) const DISPROOF: usize = 1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Numbers {
    /// About the work that it would take to prove the win, and to disprove it. Once one is 0, the other is infinite.
    pub work: [f32; 2],
    /// A win takes at most so many plies. After a disproof, none takes so many or fewer.
    pub plies: u16,
    /// A disproof may count on a return to the line's position at this ply, from 1. It then holds on this line only.
    pub cycle: u16,
}

impl Numbers {
    pub const NEVER: u16 = u16::MAX;
    pub const NO_CYCLE: u16 = u16::MAX;
    /// There is no win of any length.
    pub const HOPELESS: Self = Self::failed(Self::NEVER as usize);
    /// The line is too long to follow. That ends it as a disproof does, but proves nothing.
    pub const CUT_OFF: Self = Self { cycle: 0, ..Self::HOPELESS };

    pub const fn open(work: [f32; 2]) -> Self {
        Self { work, plies: 0, cycle: Self::NO_CYCLE }
    }

    pub const fn won(plies: usize) -> Self {
        Self { plies: plies as u16, ..Self::open([0.0, f32::INFINITY]) }
    }

    pub const fn failed(plies: usize) -> Self {
        Self { plies: plies as u16, ..Self::open([f32::INFINITY, 0.0]) }
    }

    #[inline(always)]
    pub fn is_won(self) -> bool {
        self.work[PROOF] == 0.0
    }

    #[inline(always)]
    pub fn has_failed(self) -> bool {
        self.work[DISPROOF] == 0.0
    }

    #[inline(always)]
    pub fn reaches(self, thresholds: [f32; 2]) -> bool {
        self.work[PROOF] >= thresholds[PROOF] || self.work[DISPROOF] >= thresholds[DISPROOF]
    }

    /// The same as seen from the position before.
    #[inline(always)]
    pub fn a_ply_earlier(self) -> Self {
        Self { plies: self.plies.saturating_add(1), ..self }
    }
}
