//! The examples of `how_to_play`.

use crate::common::Lesson;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson::new("goal", "Bba2/bba2/aaaA1/5 b").playing(&["DOWN"]).showing(&["a4"]),
    Lesson::new("moving", "5/1A3/3B1/5 a").playing(&["RIGHT", "LEFT"]).showing(&["c3", "c2"]),
    Lesson::new("crashing", "5/1aa#1/1aA2/2bB1 a").playing(&["RIGHT"]).showing(&["c3", "b2", "c1", "d2"]),
    Lesson::new("room", "4a1/4aB/4Ab/5b a").playing(&["DOWN"]).showing(&["e1"]),
    Lesson::new("together", "5/aA1Bb/5 a")
        .under(r#"{"simultaneous":true}"#)
        .playing(&["RIGHT", "LEFT"])
        .showing(&["c2"]),
    Lesson::new("more", "Cc3/ccaA1/5/bbB2 c")
        .under(r#"{"players":3}"#)
        .playing(&["DOWN"])
        .showing(&["a4", "b4", "a3", "b3"]),
];
