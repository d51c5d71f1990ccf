//! The examples of `how_to_play`.

use crate::common::Lesson;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson::new("goal", "l6/3W3/7/7/7/7/7/7/7 w").playing(&["d8d9"]).showing(&["d9"]),
    Lesson::new("moving", "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w").playing(&["g3g4"]).showing(&["g3", "g4"]),
    Lesson::new("ranks", "6l/7/7/7/3c3/3D3/7/7/7 w").playing(&["d4d5"]).showing(&["d4", "d5"]),
    Lesson::new("rat", "6l/7/e6/R6/7/7/7/7/7 w").playing(&["a6a7"]).showing(&["a6", "a7"]),
    Lesson::new("water", "6t/7/7/7/5r1/7/1L3T1/7/7 w").playing(&["b3b7"]).showing(&["b3", "b7", "f5"]),
    Lesson::new("traps", "6l/7/7/7/7/7/7/2Ce3/7 w").playing(&["c2d2"]).showing(&["c1", "d2", "e1"]),
    Lesson::new("draws", "l6/7/7/7/7/7/7/7/6L w")
        .playing(&["g1g2", "a9a8", "g2g1", "a8a9", "g1g2", "a9a8", "g2g1", "a8a9"])
        .showing(&["g1", "a9"]),
];
