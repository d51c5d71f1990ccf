// Whatever a person does, the file that they save is the game that they played.

import assert from "node:assert/strict";
import { it } from "node:test";
import fc from "fast-check";
import { forget } from "./driver.js";

/** No two are neighbours, so no game ends by itself. */
const CELLS = [..."acegikmo"].flatMap((column) => [1, 3, 5, 7, 9, 11, 13, 15].map((row) => column + row));

/** The game as its players would tell it. `ply` is the position that they look at in play. */
class Model {
  moves = [];
  ply = 0;
  isStudying = false;
  hasResigned = false;

  constructor(hasEngine) {
    this.hasEngine = hasEngine;
  }

  get free() {
    return CELLS.filter((cell) => !this.moves.includes(cell));
  }
}

/** Lets the engine answer, if it is its turn. It is held to the first free cell. */
async function settle(model, ui) {
  model.ply = model.moves.length;
  if (!model.hasEngine || model.hasResigned || model.ply % 2 === 0) return;
  model.ply = model.moves.push(model.free[0]);
  await ui.moves(model.ply);
}

async function toPlay(model, ui) {
  await ui.press("Play");
  if (model.isStudying) model.ply = model.moves.length;
  model.isStudying = false;
}

async function toStudy(model, ui) {
  await ui.press("Study");
  model.isStudying = true;
}

async function takeBack(model, ui, button, ply) {
  await ui.press(button);
  model.moves.length = ply;
  await settle(model, ui);
}

const ACTIONS = {
  async move(model, ui, choice) {
    await toPlay(model, ui);
    const cell = model.free[choice];
    await ui.click(cell);
    if (model.hasResigned || model.ply < model.moves.length) return;
    model.moves.push(cell);
    await settle(model, ui);
  },
  async undo(model, ui) {
    await toPlay(model, ui);
    const back = model.hasEngine && model.ply % 2 === 0 ? 2 : 1;
    if (model.ply > 0 && !model.hasResigned) await takeBack(model, ui, "Undo", model.ply - back);
  },
  async stepBack(model, ui) {
    await toPlay(model, ui);
    if (model.ply === 0) return;
    await ui.press("One move back");
    model.ply--;
  },
  async leaveEarlierPosition(model, ui, choice) {
    if (model.isStudying || model.ply === model.moves.length) return;
    if (choice % 2 && !model.hasResigned) return takeBack(model, ui, "Take back to here", model.ply);
    await ui.press("Back to the game");
    model.ply = model.moves.length;
  },
  async sideLine(model, ui, choice) {
    await toStudy(model, ui);
    await ui.page.keyboard.press(["End", ",", "Home"][choice % 3]);
    await ui.click(model.free[choice]);
  },
  async engineLine(model, ui) {
    await toStudy(model, ui);
    await ui.press("Lines");
    await ui.page.locator("#lines button").first().dispatchEvent("click");
    await ui.press("Lines");
  },
  async resign(model, ui, choice) {
    if (choice > 0 || model.hasResigned || model.moves.length < 3) return;
    await toPlay(model, ui);
    await ui.press("Resign");
    await ui.press(model.moves.length % 2 ? "White resigns" : "Black resigns");
    model.hasResigned = true;
    model.ply = model.moves.length;
  },
  async otherGame(_, ui) {
    await ui.press("Quixo");
    await ui.press("Gomoku");
  },
  reload: (_, ui) => ui.page.reload(),
  // A game with no moves is not stored.
  returnLater: (model, ui) => model.moves.length > 0 && ui.page.goto(ui.page.url().split("#")[0]),
};

const step = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), "move", "move", "move", "undo"), fc.nat(3));

export function randomTests(open) {
  for (const rival of ["human", "1"]) {
    it(`saves the game that was played after random actions, against ${rival}`, async (t) => {
      const ui = await open(t, `game=gomoku&seats=human+${rival}`);
      const start = ui.page.url();
      await ui.page.route("**/best-move", (route) => {
        const request = route.request().postDataJSON();
        if (!request.level) return route.continue();
        return ui
          .pieces()
          .then((pieces) =>
            route.continue({ postData: { ...request, only_moves: [CELLS.find((cell) => !pieces[cell])] } }),
          );
      });
      const property = fc.asyncProperty(fc.array(step, { minLength: 18, maxLength: 18 }), async (steps) => {
        await forget(ui.page);
        await ui.page.goto(start);
        const model = new Model(rival !== "human");
        for (const [name, choice] of steps) {
          await ui.idle();
          await ACTIONS[name](model, ui, choice);
        }
        const { moves, result } = await ui.savedHistory("gomoku");
        assert.deepEqual([moves, result?.reason], [model.moves, model.hasResigned ? "resignation" : undefined]);
      });
      await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 4), endOnFailure: true });
    });
  }
}
