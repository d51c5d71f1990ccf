//! The weights, and their fixed-point scales.

use super::ModelSpec;
use super::conv::ConvNet;

/// An evaluation of this many points makes the odds of a win e to 1.
pub(crate) const POINTS_PER_LOGIT: i32 = 200;
/// A move whose policy logit is this much higher is e times as likely to be the best.
pub(crate) const POLICY_SCALE: i32 = 1_000;
/// The weights that add to the evaluation are in these fractions of a point.
pub(crate) const UNITS_PER_POINT: i32 = 16;
/// 1.0 inside the network. Both its layers are clipped between 0 and this.
pub(crate) const ONE: i16 = 1 << ONE_BITS;
pub(super) const ONE_BITS: i32 = 10;

/// The widths of the network's two layers.
pub(crate) const HIDDEN: usize = 64;
pub(crate) const SECOND: usize = 16;

/// The first layer's sums, or what one feature adds to them. Sums wrap, so any order of updates gives the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Row(pub [i16; HIDDEN]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Nnue {
    pub(super) rows: Vec<Row>,
    /// For each pair of first-layer units, their two weights into each second-layer unit.
    pub(super) pairs: Box<[[[i16; 2]; SECOND]; HIDDEN / 2]>,
    pub biases: [i16; SECOND],
    pub outputs: [i16; SECOND],
}

impl Nnue {
    /// No sum of the second layer overflows with weights up to this.
    pub const LARGEST_WEIGHT: i16 = 8 * ONE;

    /// `weights` holds each second-layer unit's inputs.
    pub fn new(
        rows: impl Iterator<Item = [i16; HIDDEN]>,
        weights: &[[i16; HIDDEN]; SECOND],
        biases: [i16; SECOND],
        outputs: [i16; SECOND],
    ) -> Self {
        let weight =
            |unit: usize, input: usize| weights[unit][input].clamp(-Self::LARGEST_WEIGHT, Self::LARGEST_WEIGHT);
        let pair = |first: usize| std::array::from_fn(|unit| [weight(unit, first), weight(unit, first + 1)]);
        let pairs = Box::new(std::array::from_fn(|index| pair(2 * index)));
        Self { rows: rows.map(Row).collect(), pairs, biases, outputs }
    }

    /// What each feature adds to the first layer's sums.
    pub fn rows(&self) -> impl Iterator<Item = [i16; HIDDEN]> {
        self.rows.iter().map(|row| row.0)
    }

    /// The inverse of what [`new`](Self::new) does to `weights`.
    pub fn weights(&self) -> [[i16; HIDDEN]; SECOND] {
        std::array::from_fn(|unit| std::array::from_fn(|input| self.pairs[input / 2][unit][input % 2]))
    }
}

/// All that is learned about one [`ModelSpec`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Model {
    /// That of its [`ModelSpec`].
    pub name: String,
    /// The commands that made it.
    pub made_by: Vec<String>,
    /// What each feature adds to the evaluation.
    pub weights: Vec<i16>,
    /// What each feature of a move adds to its policy logit.
    pub move_weights: Vec<i16>,
    pub network: Option<Nnue>,
    /// Where there is one, it does the work of all the above.
    pub conv: Option<Box<ConvNet>>,
}

impl Model {
    /// The model from which training starts.
    pub fn first_guess(spec: &ModelSpec) -> Self {
        let mut model = Self::blank(spec);
        for (feature, points) in (spec.training_spec)().first_guess {
            model.weights[usize::from(feature)] = (points * UNITS_PER_POINT as f32).round() as i16;
        }
        model
    }

    #[inline(always)]
    pub fn conv_net(&self) -> &ConvNet {
        self.conv.as_deref().expect("a model is checked against its subject")
    }

    /// Stands in for a model in a game that has none.
    pub fn none() -> &'static Self {
        static NONE: Model = Model {
            name: String::new(),
            made_by: Vec::new(),
            weights: Vec::new(),
            move_weights: Vec::new(),
            network: None,
            conv: None,
        };
        &NONE
    }

    /// The model that knows nothing.
    pub fn blank(spec: &ModelSpec) -> Self {
        Self {
            name: spec.name.to_owned(),
            made_by: Vec::new(),
            weights: vec![0; spec.features],
            move_weights: vec![0; spec.move_features],
            network: None,
            conv: spec.is_convolutional.then(|| ConvNet::from_numbers(spec.features, &[])),
        }
    }
}

/// The share of a win that an evaluation promises, where `scale` points make the odds e to 1. Each game's
/// scale is the one that `bestmove match --calibration` finds best.
pub(crate) fn logistic(value: i32, scale: f64) -> f64 {
    share_of_win(value, scale, 2)
}

/// The same among any number of players, who each have an equal share at 0.
pub(crate) fn share_of_win(value: i32, scale: f64, players: usize) -> f64 {
    1.0 / (1.0 + (players - 1) as f64 * libm::exp(-f64::from(value) / scale))
}
