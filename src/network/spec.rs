//! What one model is about: a game, or one size of it.

use std::sync::OnceLock;

use super::conv::ConvNet;
use super::{Linear, Model, TrainingSpec, UNITS_PER_POINT, Weights};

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
    weights: OnceLock<Weights>,
    blank: OnceLock<Model>,
}

/// A [`ModelSpec`] whose model is embedded from `weights/NAME.weights`.
macro_rules! model_spec {
    ($name:literal, $features:expr, $move_features:expr, $training_spec:expr) => {
        $crate::network::ModelSpec::new(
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
            weights: OnceLock::new(),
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

    /// The embedded weights, which are unpacked on first use. Fitting does not need them, so it can replace a file that
    /// a change of features has outdated.
    pub fn weights(&self) -> &Weights {
        self.weights.get_or_init(|| {
            let weights = self.unpack(self.file);
            weights.unwrap_or_else(|fault| panic!("weights/{}.weights must be trained again: {fault}", self.name))
        })
    }

    pub fn model(&self) -> &Model {
        &self.weights().model
    }

    fn unpack(&self, file: &[u8]) -> Result<Weights, String> {
        Weights::from_bytes(file).and_then(|weights| self.check(&weights).map(|()| weights))
    }

    #[cfg(bestmove_external_weights)]
    pub fn is_loaded(&self) -> bool {
        self.weights.get().is_some()
    }

    #[cfg(bestmove_external_weights)]
    pub fn load(&self, file: &[u8]) -> Result<(), String> {
        let weights = self.unpack(file).map_err(|fault| format!("{}.weights: {fault}", self.name))?;
        self.weights.get_or_init(|| weights);
        Ok(())
    }

    /// The model that knows nothing, with which features are extracted.
    pub fn blank(&self) -> &Model {
        self.blank.get_or_init(|| Model::blank(self))
    }

    /// Says why some weights cannot serve, if they cannot.
    pub fn check(&self, weights: &Weights) -> Result<(), String> {
        if weights.name != self.name {
            Err(format!("its weights are for {}, not {}", weights.name.escape_debug(), self.name))
        } else if !self.has_features_of(&weights.model) {
            Err("its weights are for a build with other features".to_owned())
        } else {
            Ok(())
        }
    }

    pub fn has_features_of(&self, model: &Model) -> bool {
        (model.features(), model.linear().policy.len(), matches!(model, Model::Conv(_)))
            == (self.features, self.move_features, self.is_convolutional)
    }
}

impl Model {
    /// The model that knows nothing.
    pub fn blank(spec: &ModelSpec) -> Self {
        if spec.is_convolutional {
            Self::Conv(ConvNet::blank(spec.features))
        } else {
            Self::Linear(Linear { values: vec![0; spec.features], policy: vec![0; spec.move_features] })
        }
    }

    /// The model from which training starts.
    pub fn first_guess(spec: &ModelSpec) -> Self {
        let mut model = Self::blank(spec);
        if let Self::Linear(linear) = &mut model {
            for (feature, points) in (spec.training_spec)().first_guess {
                linear.values[usize::from(feature)] = (points * UNITS_PER_POINT as f32).round() as i16;
            }
        }
        model
    }
}
