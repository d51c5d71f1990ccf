//! The games. Each folder holds one game's rules, notation, evaluation and search hooks.

#[cfg(test)]
pub(crate) mod connect_four;
#[cfg(feature = "gomoku")]
pub(crate) mod gomoku;
#[cfg(feature = "jungle")]
pub(crate) mod jungle;
#[cfg(feature = "cli")]
pub(crate) mod lab;
#[cfg(feature = "quixo")]
pub(crate) mod quixo;
#[cfg(feature = "tak")]
pub(crate) mod tak;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(feature = "tron")]
pub(crate) mod tron;

// What the registry asks of a game. Only the program has a lab.
#[cfg(feature = "cli")]
pub(crate) use lab::Lab as Registered;

#[cfg(not(feature = "cli"))]
pub(crate) use crate::analysis::Analysable as Registered;
