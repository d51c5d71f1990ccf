//! Tests of the built program, through real sockets and pipes.

mod access;
mod best_move;
mod commands;
mod connections;
mod costly;
mod errors;
mod gomoku;
mod hints;
mod levels;
mod matches;
mod mutations;
mod observability;
mod parsers;
mod play;
mod records;
mod review;
mod routes;
mod solve;
mod streams;
mod support;
mod tables;
mod tak;
mod train;
mod tron;
mod uci;
