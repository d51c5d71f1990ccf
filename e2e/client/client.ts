// A client whose every request and reply is checked against types generated from openapi.yaml.

import createClient from "openapi-fetch";
import type { components, paths } from "./bestmove.js";

type Schemas = components["schemas"];

function unwrap<Reply>({ data, error }: { data?: Reply; error?: Schemas["Problem"] }): Reply {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

export function connect(baseUrl: string) {
  // Naming the media types leaves out the event streams, which would make a reply possibly a string.
  const client = createClient<paths, "application/json" | "application/problem+json">({ baseUrl });

  return {
    async games(): Promise<Schemas["GameId"][]> {
      return unwrap(await client.GET("/games")).games.map(({ id }) => id);
    },

    /** Answers the first legal move with the engine's, to the end or for some rounds, and reviews the game. */
    async playAndReview(game: Schemas["GameId"], rules: Schemas["Rules"], rounds: number) {
      let state = unwrap(await client.POST("/state", { body: { game, rules } }));
      const moves: string[] = [];
      while (!state.outcome && moves.length < 2 * rounds) {
        const move = state.legal_moves?.[0].move ?? "";
        const played =
          moves.length % 2 === 0
            ? unwrap(await client.POST("/validate-move", { body: { ...state.resume, move } }))
            : unwrap(await client.POST("/best-move", { body: { ...state.resume, level: 2 } }));
        moves.push(played.move ?? "");
        state = played.state;
      }
      const review = unwrap(await client.POST("/review", { body: { game, rules, moves, time_ms: 200 } }));
      const reviewed = review.moves.map(({ move, score }): [string, number] => [move, score.expected]);
      return { moves, state, reviewed, reviewedState: review.state };
    },

    /** The types refuse what the service refuses. */
    async playUnknownGame() {
      // @ts-expect-error: chess is not a game of the service.
      return unwrap(await client.POST("/state", { body: { game: "chess" } }));
    },
  };
}
