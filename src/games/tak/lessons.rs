//! The examples of `how_to_play`.

use crate::common::Lesson;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson::new("goal", "x5/2,2,x,2,x/1,1,1,x2/x,2,1,1,x/x5 1 6")
        .playing(&["e2"])
        .showing(&["a3", "b3", "c3", "c2", "d2", "e2"]),
    Lesson::new("opening", "x5/x5/x5/x5/x5 1 1").playing(&["a1", "e5"]).showing(&["a1", "e5"]),
    Lesson::new("pieces", "x5/x,1,1S,1C,x/x5/x,2,2S,2C,x/x5 1 4").showing(&["b4", "c4", "d4"]),
    Lesson::new("stacks", "x5/x5/121,x,2,x2/x5/2,x4 1 5").playing(&["3a3>12"]).showing(&["a3", "b3", "c3"]),
    Lesson::new("walls", "x5/x5/x,1C,2S,x2/x5/2,x3,1 1 3").playing(&["b3>"]).showing(&["b3", "c3"]),
    Lesson::new("flats", "1,2,1/2,1,2S/1,2,x 1 5").playing(&["c1"]).showing(&["a3", "c3", "b2", "a1", "c1"]),
    Lesson::new("tak", "x5/2,2,2,x2/1,1,1,x2/x5/x5 1 4").playing(&["d3", "e3"]).showing(&["e3"]),
];
