//! The examples of `how_to_play`.

use crate::common::Lesson;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson::new("goal", "7/7/2oo3/1xxxx2/2oo3/7/7 x").playing(&["f4"]).showing(&["b4", "c4", "d4", "e4", "f4"]),
    Lesson::new("turns", "7/7/7/7/7/7/7 x").playing(&["d4", "e5"]).showing(&["d4", "e5"]),
    Lesson::new("four", "7/7/2oo3/oxxx3/7/7/7 x").playing(&["e4", "f4"]).showing(&["f4"]),
    Lesson::new("three", "7/7/2oo3/2xx3/7/7/7 x").playing(&["e4", "f4"]).showing(&["b4", "f4"]),
    Lesson::new("fork", "o7o/9/4x4/4x4/2xx5/9/9/9/o7o x").playing(&["e5"]).showing(&["c5", "d5", "e5", "e6", "e7"]),
    Lesson::new("renju", "o7o/9/4x4/4x4/2xx5/9/9/9/o7o x").under(r#"{"variant":"renju"}"#).showing(&["e5"]),
    Lesson::new("swap2", "7/7/7/7/7/7/7 x swap2")
        .under(r#"{"opening":"swap2"}"#)
        .playing(&["d4", "d5", "f3", "white"])
        .showing(&["d4", "d5", "f3"]),
];
