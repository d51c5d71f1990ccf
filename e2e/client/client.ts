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

    /** Answers the first legal move with the engine's, for some rounds, and reviews the game. */
    async playAndReview(game: Schemas["GameId"], rounds: number) {
      let state = unwrap(await client.POST("/state", { body: { game } }));
      const moves: string[] = [];
      for (let round = 0; round < rounds; round++) {
        const move = state.legal_moves?.[0].move ?? "";
        const judged = unwrap(await client.POST("/validate-move", { body: { ...state.resume, move } }));
        const answer = unwrap(await client.POST("/best-move", { body: { ...judged.state.resume, level: 2 } }));
        moves.push(move, answer.move);
        state = answer.state;
      }
      const review = unwrap(await client.POST("/review", { body: { game, moves, time_ms: 200 } }));
      const reviewed = review.moves.map(({ move, score }): [string, number] => [move, score.expected]);
      return { moves, position: state.position, reviewed, reviewedPosition: review.state.position };
    },

    /** The types refuse what the service refuses. */
    async playUnknownGame() {
      // @ts-expect-error: chess is not a game of the service.
      return unwrap(await client.POST("/state", { body: { game: "chess" } }));
    },
  };
}
