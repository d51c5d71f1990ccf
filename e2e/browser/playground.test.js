// One browser and one service for all the tests, since starting them is most of the cost.

import { describe } from "node:test";
import { analysisTests } from "./analysis.js";
import { coachTests } from "./coach.js";
import { usePlayground } from "./driver.js";
import { gameTests } from "./games.js";
import { keepingTests } from "./keeping.js";
import { languageTests } from "./languages.js";
import { lineTests } from "./line.js";
import { loadingTests } from "./loading.js";
import { phoneTests } from "./phone.js";
import { puzzleTests } from "./puzzles.js";
import { randomTests } from "./random.js";
import { reviewTests } from "./review.js";
import { treeTests } from "./tree.js";
import { tronTests } from "./tron.js";
import { troubleTests } from "./trouble.js";

describe("the playground", () => {
  const open = usePlayground();
  describe("games", () => gameTests(open));
  describe("tron", () => tronTests(open));
  describe("the tree", () => treeTests(open));
  describe("review and saving", () => reviewTests(open));
  describe("the game's line", () => lineTests(open));
  describe("random actions", () => randomTests(open));
  describe("keeping games", () => keepingTests(open));
  describe("the coach", () => coachTests(open));
  describe("puzzles", () => puzzleTests(open));
  describe("languages", () => languageTests(open));
  describe("phones", () => phoneTests(open));
  describe("analysis", () => analysisTests(open));
  describe("loading", () => loadingTests(open));
  describe("trouble", () => troubleTests(open));
});
