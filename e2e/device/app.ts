// What an app's author would write. The test copies it beside the installed package.

import { createEngine, type EngineOptions, Problem, type Schemas } from "bestmove";

export { createEngine, Problem };

export async function playAGame(options: EngineOptions): Promise<Schemas["State"]> {
  const engine = await createEngine(options);
  let state = await engine.state({ game: "tak", rules: { size: 4 } });
  while (!state.outcome) {
    const { move } = await engine.bestMove({ ...state.resume, level: 3 });
    ({ state } = await engine.validateMove({ ...state.resume, move }));
  }
  return state;
}

export const misspelt = async () =>
  // @ts-expect-error
  (await createEngine()).bestMove({ game: "tak", levle: 3 });
