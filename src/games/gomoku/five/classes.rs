//! What the four shapes through a cell add up to: a class for tactics, and a pattern for the model.

use std::sync::LazyLock;

use super::pattern::Pattern;
use super::shapes::Shape;
use crate::common::Player;

const LOWER_HALVES: u32 = 0x0f0f_0f0f;

/// One colour's shapes through a cell, in the lower half of a byte for each axis.
#[derive(Clone, Copy, Default)]
pub(super) struct Shapes(u32);

impl Shapes {
    #[inline(always)]
    pub fn with(self, axis: usize, shape: Shape) -> Self {
        Self(self.0 & !(0xff << (8 * axis)) | (shape as u32) << (8 * axis))
    }

    #[inline(always)]
    pub fn along(self, axis: usize) -> Shape {
        Shape::ALL[usize::from(self.0.to_le_bytes()[axis]).min(Shape::ALL.len() - 1)]
    }

    #[inline(always)]
    fn index(self) -> usize {
        usize::from((self.0 | self.0 >> 12) as u16)
    }
}

/// Both colours' shapes through a cell. The first colour's are in the upper halves.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct ShapePairs(u32);

impl ShapePairs {
    #[inline(always)]
    pub fn with(self, axis: usize, [first, second]: [Shape; 2]) -> Self {
        Self(self.0 & !(0xff << (8 * axis)) | ((first as u32) << 4 | second as u32) << (8 * axis))
    }

    #[inline(always)]
    pub fn of(self, owner: Player) -> Shapes {
        Shapes(self.0 >> (4 - 4 * owner.side()) & LOWER_HALVES)
    }

    /// A byte for each axis, with the player's shape in its upper half.
    #[inline(always)]
    pub fn seen_by(self, player: Player) -> [u8; 4] {
        (self.of(player).0 << 4 | self.of(player.opponent()).0).to_le_bytes()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::games::gomoku) enum Class {
    /// Also every cell that is taken.
    #[default]
    Dead,
    /// Too weak to be worth a search.
    Idle,
    /// Builds something without forcing.
    Useful,
    Three,
    DoubleThree,
    /// A four with nothing to follow it.
    BareFour,
    /// A four that also builds along another axis.
    Four,
    FourThree,
    /// An open four or two fours: five follows whatever the reply.
    Unstoppable,
    Five,
    /// For black in renju: a foul by its shapes, which only the rules can confirm.
    Suspect,
}

pub(super) const CLASSES: usize = Class::Suspect as usize + 1;

#[derive(Clone, Copy, Default)]
pub(super) struct Rating {
    pub class: Class,
    pub pattern: Pattern,
}

pub(super) struct RatingTable(Box<[Rating; 1 << 16]>);

impl RatingTable {
    /// The table for a colour that is free, or that is bound by renju's fouls.
    pub fn of(is_restricted: bool) -> &'static Self {
        static TABLES: [LazyLock<RatingTable>; 2] =
            [LazyLock::new(|| RatingTable::new(false)), LazyLock::new(|| RatingTable::new(true))];
        &TABLES[usize::from(is_restricted)]
    }

    fn new(is_restricted: bool) -> Self {
        let mut table = vec![Rating::default(); 1 << 16];
        for shapes in Shape::crossings() {
            let packed = (0..4).fold(Shapes::default(), |packed, axis| packed.with(axis, shapes[axis]));
            table[packed.index()] = rate(shapes, is_restricted);
        }
        Self(table.into_boxed_slice().try_into().unwrap_or_else(|_| unreachable!("it has that length")))
    }

    #[inline(always)]
    pub fn get(&self, shapes: Shapes) -> Rating {
        self.0[shapes.index()]
    }
}

fn rate(mut shapes: [Shape; 4], is_restricted: bool) -> Rating {
    shapes.sort_unstable_by(|left, right| right.cmp(left));
    let pattern = Pattern::of(shapes);
    // Tactics do not ask how wide an open shape is.
    let shapes = shapes.map(|shape| match shape {
        Shape::WideTwo => Shape::OpenTwo,
        Shape::WideThree => Shape::OpenThree,
        shape => shape,
    });
    let open_threes = shapes.iter().filter(|&&shape| shape == Shape::OpenThree).count();
    let [best, second, ..] = shapes;
    let class = match (best, second) {
        _ if shapes.contains(&Shape::Five) => Class::Five,
        _ if is_restricted && (best == Shape::Foul || second >= Shape::Four || open_threes >= 2) => Class::Suspect,
        (Shape::OpenFour, _) | (_, Shape::Four) => Class::Unstoppable,
        (Shape::Four, Shape::OpenThree) => Class::FourThree,
        (Shape::Four, Shape::OpenTwo | Shape::Three) => Class::Four,
        (Shape::Four, _) => Class::BareFour,
        (_, Shape::OpenThree) => Class::DoubleThree,
        (Shape::OpenThree, _) => Class::Three,
        (Shape::OpenTwo | Shape::Three, _) => Class::Useful,
        (Shape::Dead, _) => Class::Dead,
        _ => Class::Idle,
    };
    Rating { class, pattern }
}
