//! Tests of the built program, through real sockets and pipes.

mod best_move;
mod commands;
mod errors;
mod gomoku;
mod matches;
mod mutations;
mod routes;
mod solve;
mod support;
mod tak;
mod tron;
mod uci;
