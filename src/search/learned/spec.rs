//! What one model is about: a game, or one size of it.

use std::sync::OnceLock;

use super::{Model, TrainingSpec};

pub(crate) struct ModelSpec {
    pub name: &'static str,
    pub features: usize,
    pub move_features: usize,
    pub training_spec: fn() -> TrainingSpec,
    /// Whether the features hold for more than two players.
    pub is_multiplayer: bool,
    /// Whether the features are those of cells, for a [convolutional network](super::conv).
    pub is_convolutional: bool,
    file: &'static [u8],
    model: OnceLock<Model>,
    blank: OnceLock<Model>,
}

/// A [`ModelSpec`] whose model is embedded from `weights/NAME.weights`.
macro_rules! model_spec {
    ($name:literal, $features:expr, $move_features:expr, $training_spec:expr) => {
        $crate::search::learned::ModelSpec::new(
            $name,
            [$features, $move_features],
            $training_spec,
            if cfg!(bestmove_external_weights) {
                &[]
            } else {
                include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/", $name, ".weights"))
            },
        )
    };
}
pub(crate) use model_spec;

impl ModelSpec {
    pub const fn new(
        name: &'static str,
        sizes: [usize; 2],
        training_spec: fn() -> TrainingSpec,
        file: &'static [u8],
    ) -> Self {
        let [features, move_features] = sizes;
        Self {
            name,
            features,
            move_features,
            training_spec,
            is_multiplayer: false,
            is_convolutional: false,
            file,
            model: OnceLock::new(),
            blank: OnceLock::new(),
        }
    }

    pub const fn multiplayer(mut self) -> Self {
        self.is_multiplayer = true;
        self
    }

    pub const fn convolutional(mut self) -> Self {
        self.is_convolutional = true;
        self
    }

    /// The embedded model, which is unpacked on first use. Training does not need it, so it can replace one that a
    /// change of features has outdated.
    pub fn model(&self) -> &Model {
        self.model.get_or_init(|| {
            let model = self.unpack(self.file);
            model.unwrap_or_else(|fault| panic!("weights/{}.weights must be trained again: {fault}", self.name))
        })
    }

    fn unpack(&self, file: &[u8]) -> Result<Model, String> {
        Model::from_bytes(file).and_then(|model| self.check(&model).map(|()| model))
    }

    #[cfg(bestmove_external_weights)]
    pub fn is_loaded(&self) -> bool {
        self.model.get().is_some()
    }

    #[cfg(bestmove_external_weights)]
    pub fn load(&self, file: &[u8]) -> Result<(), String> {
        let model = self.unpack(file).map_err(|fault| format!("{}.weights: {fault}", self.name))?;
        self.model.get_or_init(|| model);
        Ok(())
    }

    /// The model that knows nothing, with which features are extracted.
    pub(super) fn blank(&self) -> &Model {
        self.blank.get_or_init(|| Model::blank(self))
    }

    /// Says why a model cannot serve, if it cannot.
    pub fn check(&self, model: &Model) -> Result<(), String> {
        if model.name != self.name {
            Err(format!("its weights are for {}, not {}", model.name.escape_debug(), self.name))
        } else if (model.weights.len(), model.move_weights.len(), model.conv.is_some())
            != (self.features, self.move_features, self.is_convolutional)
        {
            Err("its weights are for a build with other features".to_owned())
        } else {
            Ok(())
        }
    }
}
