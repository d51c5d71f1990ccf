//! The fixed-point scales of evaluations and logits.

/// An evaluation of this many points makes the odds of a win e to 1.
pub(crate) const POINTS_PER_LOGIT: i32 = 200;
/// A move whose policy logit is this much higher is e times as likely to be the best.
pub(crate) const POLICY_SCALE: i32 = 1_000;
/// The weights that add to the evaluation are in these fractions of a point.
pub(crate) const UNITS_PER_POINT: i32 = 16;

/// The share of a win that an evaluation promises, where `scale` points make the odds e to 1. Each game's
/// scale is the one that `bestmove match --calibration` finds best.
pub(crate) fn logistic(value: i32, scale: f64) -> f64 {
    share_of_win(value, scale, 2)
}

/// The same among any number of players, who each have an equal share at 0.
pub(crate) fn share_of_win(value: i32, scale: f64, players: usize) -> f64 {
    1.0 / (1.0 + (players - 1) as f64 * libm::exp(-f64::from(value) / scale))
}
