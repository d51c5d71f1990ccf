/** The routes that run a search. */
export const SEARCHES = ["best-move", "forced-win", "review"];
