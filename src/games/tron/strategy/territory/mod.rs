//! Measures of the cells that a player can reach, which all the evaluations share.

pub(crate) mod chambers;
pub(crate) mod counts;
pub(crate) mod exposure;
pub(crate) mod paths;
pub(crate) mod voronoi;
pub(crate) mod worth;
