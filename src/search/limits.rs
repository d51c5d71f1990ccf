//! When a search must stop.

use web_time::Instant;

/// The first limit reached ends the search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub deadline: Option<Instant>,
    /// Under a game clock, the time after which no deeper iteration starts.
    pub soft_deadline: Option<Instant>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// In self-play, the nodes after which alpha-beta starts no deeper iteration.
    pub soft_nodes: Option<u64>,
    pub threads: usize,
}

impl Limits {
    /// One thread that never stops.
    pub const NONE: Self =
        Self { deadline: None, soft_deadline: None, depth: None, nodes: None, soft_nodes: None, threads: 1 };

    pub fn has_time(self) -> bool {
        self.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }

    /// Whether a tree search would get so many samples. A depth says nothing of that.
    pub fn allows_samples(self, samples: u64) -> bool {
        self.depth.is_none() && self.nodes.is_none_or(|nodes| nodes >= samples)
    }

    /// What is left after a search of `nodes`, if anything.
    pub fn after(self, nodes: u64) -> Option<Self> {
        let nodes = self.nodes.map(|limit| limit.saturating_sub(nodes));
        (self.has_time() && nodes != Some(0)).then_some(Self { nodes, ..self })
    }

    /// The same, but always with at least one node.
    pub fn without(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.map(|limit| limit.saturating_sub(nodes).max(1)), ..self }
    }

    /// One of so many equal parts of the time and nodes from now on.
    pub fn part(self, parts: usize) -> Self {
        let now = Instant::now();
        let deadline = self.deadline.map(|deadline| now + deadline.saturating_duration_since(now) / parts as u32);
        Self { deadline, nodes: self.nodes.map(|nodes| (nodes / parts as u64).max(1)), ..self }
    }

    /// These limits, with no more than so many nodes.
    pub fn at_most(self, nodes: u64) -> Self {
        Self { nodes: Some(self.nodes.map_or(nodes, |limit| limit.min(nodes))), ..self }
    }
}
