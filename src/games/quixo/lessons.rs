//! The examples of `how_to_play`.

use crate::common::Lesson;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson::new("goal", "oo3/4o/xxxx1/o4/5 x").playing(&["e3a3"]).showing(&["a3", "b3", "c3", "d3", "e3"]),
    Lesson::new("taking", "x3o/5/2x2/5/o4 x").playing(&["c1c5"]).showing(&["c1"]),
    Lesson::new("pushing", "5/5/1ox1o/5/4x x").playing(&["a3e3"]).showing(&["a3", "b3", "c3", "d3", "e3"]),
    Lesson::new("losing", "oo1oo/2o2/x4/x4/xx3 x").playing(&["c5c1"]).showing(&["a5", "b5", "c5", "d5", "e5"]),
    Lesson::new("draws", "x3o/5/5/5/5 x")
        .playing(&["a5a1", "e5e1", "a1a5", "e1e5", "a5a1", "e5e1", "a1a5", "e1e5"])
        .showing(&["a5", "e5"]),
];
