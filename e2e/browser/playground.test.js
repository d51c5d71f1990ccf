// One browser and one service for all the tests, since starting them is most of the cost.

import { describe } from "node:test";
import { analysisTests } from "./analysis.js";
import { usePlayground } from "./driver.js";
import { gameTests } from "./games.js";
import { loadingTests } from "./loading.js";
import { troubleTests } from "./trouble.js";

describe("the playground", () => {
  const open = usePlayground();
  describe("games", () => gameTests(open));
  describe("analysis", () => analysisTests(open));
  describe("loading", () => loadingTests(open));
  describe("trouble", () => troubleTests(open));
});
