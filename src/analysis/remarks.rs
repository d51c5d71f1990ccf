//! What is said of a move, before it is put into a language.

use crate::common::{Cell, Game};

/// A code, and what its message in the catalogues needs.
#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub code: &'static str,
    /// Added to the code, for the name of the message.
    pub variant: &'static str,
    pub cells: Vec<Cell>,
    pub facts: Vec<(&'static str, Fact)>,
    /// A lesser point, which gets a sentence after this one's.
    pub addition: Option<Box<Self>>,
}

/// What fills a gap in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// The same in every language, as a move is.
    Text(String),
    /// An animal or a kind of threat, by its name in the catalogues.
    Word(&'static str),
    /// A unit, and how many.
    Count(&'static str, usize),
    /// The player's number of something, against the opponent's.
    Tally(usize, usize),
    /// Moves from the position in which the explained one is made.
    Line(Vec<String>),
}

impl Explanation {
    pub fn new(code: &'static str, cells: Vec<Cell>) -> Self {
        Self { code, variant: "", cells, facts: Vec::new(), addition: None }
    }

    /// One that names a move in a position, and shows its cells.
    pub fn of_move<G: Game>(code: &'static str, position: &G, mv: G::Move) -> Self {
        Self::new(code, position.touched(mv)).with("move", position.write_move(mv))
    }

    pub fn with(self, name: &'static str, text: impl ToString) -> Self {
        self.with_fact(name, Fact::Text(text.to_string()))
    }

    pub fn with_fact(mut self, name: &'static str, fact: Fact) -> Self {
        self.facts.push((name, fact));
        self
    }

    /// Says how many of the winner's moves a win of so many plies takes.
    pub fn with_length(self, plies: usize) -> Self {
        self.with_fact("moves", Fact::Count("moves", plies.div_ceil(2)))
    }

    pub fn worded(self, variant: &'static str) -> Self {
        Self { variant, ..self }
    }

    pub fn and(self, addition: Option<Self>) -> Self {
        Self { addition: addition.map(Box::new), ..self }
    }
}

/// What is known of a move that is no fault, when its game is asked for a remark.
#[derive(Clone, Copy)]
pub(crate) enum Situation<M> {
    ForcedWin {
        plies: usize,
    },
    /// Unless it is answered, `mv` wins within `plies`.
    Threat {
        mv: M,
        plies: usize,
    },
    Quiet,
}

pub(crate) struct MoveContext<'a, G: Game> {
    pub line: &'a [G::Move],
    pub after: &'a G,
    pub situation: Situation<G::Move>,
}

/// One way in which a move is worse than another.
pub(crate) struct Difference {
    /// About 100 is as much as the initiative.
    pub weight: i32,
    /// Said of the worse move.
    pub fault: Explanation,
    /// Said of the better one.
    pub merit: Option<Explanation>,
}
