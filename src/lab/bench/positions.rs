//! The positions of `bestmove bench`.

/// A fixed search.
pub(super) struct Benchmark {
    /// The `rules` object, as JSON.
    pub rules: &'static str,
    pub position: &'static str,
    pub depth: u32,
}

/// By game.
pub(super) const BENCHMARKS: &[(&str, &[Benchmark])] = &[
    (
        "quixo",
        &[
            Benchmark { rules: "{}", position: "...../...../...../...../..... x", depth: 14 },
            Benchmark { rules: "{}", position: "x.o.x/.x..o/o.x../x..o./.o..x o", depth: 14 },
            Benchmark { rules: "{}", position: "xoxo./oxo.x/x.xoo/oo.xx/.xoxo x", depth: 16 },
            Benchmark { rules: "{}", position: "xoxxo/xooxo/oxoxx/x..oo/oxxox o", depth: 16 },
        ],
    ),
    (
        "jungle",
        &[
            Benchmark { rules: "{}", position: "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w", depth: 22 },
            Benchmark { rules: "{}", position: "7/1d2c2/l1pw1te/1r5/7/3P1R1/ET1W1L1/1C2D2/7 w", depth: 22 },
            Benchmark { rules: "{}", position: "7/2dc3/3e3/1r4t/7/L4R1/3E3/2C1D2/7 b", depth: 24 },
        ],
    ),
    (
        "tak",
        &[
            Benchmark { rules: "{}", position: "x4,1/x5/x2,1,x2/x2,2,x2/2,x4 1 3", depth: 12 },
            Benchmark {
                rules: r#"{"komi":2}"#,
                position: "2,x3,12,2S/x3,2212C,21211C,x/x,2,2,1,2,1/x2,2,x,2S,1/x3,1,112S,2S/x4,1,x 1 22",
                depth: 10,
            },
            Benchmark {
                rules: r#"{"komi":2}"#,
                position: "2,x5/x2,2,1,x2/x,2,2C,1,1,x/x,2,1C,21,1,x/x2,2,x,1,x/x5,1 2 8",
                depth: 11,
            },
        ],
    ),
    (
        "gomoku",
        &[
            Benchmark { rules: "{}", position: "15/15/15/15/15/8o6/6xo7/7x7/6o1x6/15/15/15/15/15/15 x", depth: 16 },
            Benchmark {
                rules: r#"{"variant":"renju"}"#,
                position: "15/15/15/15/15/7o7/6xox6/7xo6/9x5/15/15/15/15/15/15 o",
                depth: 16,
            },
            Benchmark { rules: r#"{"players":3,"win_length":4}"#, position: "9/9/9/3o5/4x4/4a4/9/9/9 x", depth: 9 },
        ],
    ),
    (
        "tron",
        &[
            Benchmark {
                rules: "{}",
                position: "30/30/30/30/30/7aaaaa18/11a18/11aaaA15/30/30/30/16B13/16b13/16bbbbb9/20bbb7/30/30/30/30/30 a",
                depth: 18,
            },
            Benchmark {
                rules: r#"{"simultaneous":true}"#,
                position: "15/15/15/3aaA9/15/15/6###6/6###6/6###6/15/15/9Bbb3/15/15/15 a",
                depth: 18,
            },
            Benchmark {
                rules: "{}",
                position: "30/30/30/30/30/7aaA11Cc7/22c7/30/30/30/30/30/30/30/20Bbb7/30/30/30/30/30 a",
                depth: 16,
            },
        ],
    ),
];
