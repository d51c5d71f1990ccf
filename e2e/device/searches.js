// Seeded requests that every build must answer alike.

import assert from "node:assert/strict";

const GAMES = [
  ["quixo", {}],
  ["quixo", { size: 4 }],
  ["jungle", {}],
  ["tak", {}],
  ["tak", { size: 6, komi: 2 }],
  ["tak", { size: 8 }],
  ["gomoku", {}],
  ["gomoku", { variant: "renju" }],
  ["gomoku", { opening: "swap2" }],
  ["gomoku", { players: 3, win_length: 4, size: 9 }],
  ["tron", {}],
  ["tron", { width: 12, height: 9, players: 3 }],
  ["tron", { width: 40, height: 30, simultaneous: true }],
];
const METHODS = [{}, { algorithm: "mcts" }, { alternatives: 2 }, { level: 4 }];

/** A reply without what depends on the clock. */
const timeless = ({ search, ...reply }) => ({ ...reply, search: { ...search, time_ms: 0 } });

/** Searches an opening and a middlegame under each set of rules with two engines, and returns how many searches that was. */
export async function assertSameSearches(left, right, nodes) {
  let count = 0;
  async function both(method, request) {
    const replies = await Promise.all([left, right].map((engine) => engine[method]({ ...request, threads: 1 })));
    assert.deepEqual(timeless(replies[0]), timeless(replies[1]), JSON.stringify(request));
    count++;
  }
  for (const [game, rules] of GAMES) {
    const moves = [];
    for (const plies of [2, 16]) {
      while (moves.length < plies) {
        const { move, state } = await left.bestMove({ game, rules, moves, level: 2, seed: 1, time_ms: 30_000 });
        if (state.outcome) break;
        moves.push(move);
      }
      // Tron's nodes take far longer.
      const limit = { nodes: game === "tron" ? nodes / 10 : nodes, seed: plies };
      for (const method of METHODS) await both("bestMove", { game, rules, moves, ...limit, ...method });
    }
    await both("review", { game, rules, moves: moves.slice(0, 4), nodes: nodes / 2 });
  }
  return count;
}
