//! A game in progress. Its calls are too short to gain from releasing the GIL.

use engine::{Language, PositionRequest};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::replies::{parse, problem};

#[pyclass]
pub struct Game(engine::Game);

impl Game {
    pub fn new(py: Python<'_>, body: &str, language: Language) -> PyResult<Self> {
        let body: Value =
            body.parse().map_err(|fault| PyValueError::new_err(format!("a field is not JSON: {fault}")))?;
        let game = PositionRequest::try_from(body).and_then(|mut position| {
            position.language = language;
            engine::Game::new(&position)
        });
        Ok(Self(game.map_err(|error| problem(py, &error.into()))?))
    }
}

#[pymethods]
impl Game {
    fn legal_moves(&self) -> Vec<String> {
        self.0.legal_moves()
    }

    fn play(&mut self, py: Python<'_>, mv: &str) -> PyResult<()> {
        self.0.play(mv).map_err(|error| problem(py, &error.into()))
    }

    fn to_move(&self) -> Option<u8> {
        self.0.to_move()
    }

    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        parse(py, &json!(self.0.outcome()).to_string())
    }

    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        parse(py, &serde_json::to_string(&self.0.state()).expect("a state is plain data"))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }
}
