//! Replies as Python's dictionaries, and problems as exceptions.

use engine::Reply;
use jiter::{PythonParse, map_json_error};
use pyo3::prelude::*;

pub fn answer<'py>(py: Python<'py>, reply: &Reply) -> PyResult<Bound<'py, PyAny>> {
    if reply.status == 200 { parse(py, &reply.body) } else { Err(problem(py, reply)) }
}

pub fn problem(py: Python<'_>, reply: &Reply) -> PyErr {
    let problem = || py.import("bestmove")?.call_method1("Problem", (parse(py, &reply.body)?,));
    problem().map_or_else(|failure| failure, PyErr::from_value)
}

/// Python's own parser would take longer than the engine does over a list of legal moves.
pub fn parse<'py>(py: Python<'py>, json: &str) -> PyResult<Bound<'py, PyAny>> {
    PythonParse::default().python_parse(py, json.as_bytes()).map_err(|fault| map_json_error(json.as_bytes(), &fault))
}
