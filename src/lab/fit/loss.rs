//! The losses, each with its gradient.

#[inline(always)]
pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The value loss: the cross-entropy of a logit's sigmoid against a share of a win. Returns it and its gradient.
#[inline(always)]
pub(super) fn value_loss(logit: f32, target: f32) -> (f32, f32) {
    (logit.max(0.0) - logit * target + (-logit.abs()).exp().ln_1p(), sigmoid(logit) - target)
}

/// The policy loss: the cross-entropy of the logits' softmax against the `best` one. Each logit is replaced by its
/// gradient.
#[inline(always)]
pub(super) fn policy_loss(logits: &mut [f32], best: usize) -> f32 {
    /// Smaller odds would give gradients that fade into subnormal numbers, which are slow.
    const LOWEST_LOGIT: f32 = -20.0;
    // With the maximum subtracted, no exponential can overflow.
    let maximum = logits.iter().copied().fold(f32::MIN, f32::max);
    let (shortfall, mut total) = (maximum - logits[best], 0.0);
    for logit in logits.iter_mut() {
        *logit = if *logit - maximum < LOWEST_LOGIT { 0.0 } else { (*logit - maximum).exp() };
        total += *logit;
    }
    logits.iter_mut().for_each(|odds| *odds /= total);
    logits[best] -= 1.0;
    shortfall + total.ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_policy_loss_depends_only_on_the_differences_between_logits() {
        for offset in [0.0, 500.0, -500.0] {
            let mut logits = [offset + 3_f32.ln(), offset];
            assert!((policy_loss(&mut logits, 1) - 4_f32.ln()).abs() < 1e-4);
            assert!((logits[0] - 0.75).abs() < 1e-4 && (logits[1] + 0.75).abs() < 1e-4, "{logits:?}");
        }
    }
}
