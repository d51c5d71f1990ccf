//! For a build without embedded weights, which fetches those that a request turns out to need.

use super::Call;
use crate::engine::{self, BestMoveRequest, ForcedWinRequest, ReviewRequest};
use crate::network::ModelSpec;

impl Call<'_> {
    /// The name of a file in `weights/` that must be loaded before this call, if there still is one.
    pub fn missing_weights(&self) -> Option<&'static str> {
        self.missing_model().map(|spec| spec.name)
    }

    /// Loads the file that [`missing_weights`](Self::missing_weights) names, for all later calls.
    ///
    /// # Errors
    /// If it is damaged, or is not that file.
    pub fn load_weights(&self, file: &[u8]) -> Result<(), String> {
        self.missing_model().map_or(Ok(()), |spec| spec.load(file))
    }

    /// A faulty request needs none, since it is refused before its search.
    fn missing_model(&self) -> Option<&'static ModelSpec> {
        let position = match self.route_name() {
            "best-move" => BestMoveRequest::try_from(self.json().ok()?).ok()?.position,
            "forced-win" => ForcedWinRequest::try_from(self.json().ok()?).ok()?.position,
            "review" => ReviewRequest::try_from(self.json().ok()?).ok()?.position,
            _ => return None,
        };
        engine::open(&position).ok()?.models().into_iter().find(|spec| !spec.is_loaded())
    }
}
