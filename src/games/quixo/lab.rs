//! The hooks for matches and training.

use super::board::Quixo;
use crate::games::lab::{Extractor, Lab, NodeExtractor};
use crate::search::Node;
use crate::tablebase::{Probe, Tablebases};

impl Lab for Quixo {
    const IS_SOLVABLE: bool = true;

    fn extractor(&self) -> Option<Box<dyn Extractor>> {
        NodeExtractor::boxed(self.clone())
    }

    fn self_play_tuning(&self) -> &'static str {
        "policy_pruning=3091 policy_pruning_growth=991 pv_policy_pruning=1080 reverse_futility=26 late_moves=5 lmr=26"
    }

    fn solved_by<'a>(&self, tables: &'a Tablebases) -> Option<Box<dyn Probe<Self> + 'a>> {
        self.tablebase(tables)
    }
}
