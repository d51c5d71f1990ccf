//! A number for the four shapes through a cell, whichever axis each lies on.

use super::shapes::Shape;

/// The shapes up to a closed four, with [`Shape::Dead`] counted as [`Shape::One`].
const LEVELS: usize = Shape::Four as usize;
/// The combinations of four of those.
const ORDINARY: usize = choose(LEVELS + 3, 4);

#[derive(Clone, Copy, Default)]
pub(super) struct Pattern(u16);

impl Pattern {
    pub const COUNT: usize = ORDINARY + 3 * LEVELS;

    /// `shapes` has the strongest first. Beside a decisive shape, only the next one counts.
    pub fn of(shapes: [Shape; 4]) -> Self {
        let [a, b, c, d] = shapes.map(|shape| (shape as usize).saturating_sub(1));
        let index = match a.checked_sub(LEVELS) {
            Some(decisive) => ORDINARY + decisive * LEVELS + b.min(LEVELS - 1),
            None => choose(a + 3, 4) + choose(b + 2, 3) + choose(c + 1, 2) + d,
        };
        Self(index as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Some shapes that give each pattern.
    pub fn examples() -> Vec<[Shape; 4]> {
        let mut examples = vec![[Shape::Dead; 4]; Self::COUNT];
        for shapes in Shape::crossings().rev() {
            if shapes.is_sorted_by(|left, right| left >= right) {
                examples[Self::of(shapes).index()] = shapes;
            }
        }
        examples
    }
}

const fn choose(from: usize, count: usize) -> usize {
    match count {
        0 => 1,
        _ => choose(from.saturating_sub(1), count - 1) * from / count,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_is_a_pattern() {
        for (index, shapes) in Pattern::examples().into_iter().enumerate() {
            assert_eq!(Pattern::of(shapes).index(), index);
        }
    }
}
