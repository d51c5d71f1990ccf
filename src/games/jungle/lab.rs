//! The hooks for matches and training.

use super::board::Jungle;
use crate::games::lab::{Extractor, Lab, NodeExtractor};
use crate::search::Node;
use crate::tablebase::{Probe, Tablebases};

impl Lab for Jungle {
    const IS_SOLVABLE: bool = true;

    fn extractor(&self) -> Option<Box<dyn Extractor>> {
        NodeExtractor::boxed(self.clone())
    }

    fn self_play_tuning(&self) -> &'static str {
        "policy_pruning=3384 policy_pruning_growth=1081 pv_policy_pruning=2012 reverse_futility=57 futility=53 \
        late_moves=4 policy_lmr=12 quiescence=6"
    }

    fn solved_by<'a>(&self, tables: &'a Tablebases) -> Option<Box<dyn Probe<Self> + 'a>> {
        self.tablebase(tables)
    }
}
