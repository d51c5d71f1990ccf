//! The tournament path, for two players and five in a row.
//!
//! Each empty cell knows what a stone of either colour would make there: a [`shapes::Shape`] along each
//! axis, and from those a [`classes::Class`]. A move updates only the cells on its four lines.

mod classes;
mod features;
mod inputs;
mod lines;
mod pattern;
mod shapes;
mod state;
mod summary;
mod tactics;
mod zone;

pub(super) use classes::Class;
pub(super) use features::MODEL;
pub(super) use state::Five;
