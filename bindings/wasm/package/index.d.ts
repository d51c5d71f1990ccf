import type { components } from "./schema.js";

/** Every type of the HTTP API, by its name in openapi.yaml. */
export type Schemas = components["schemas"];

export interface EngineOptions {
  /** The address of a service. Without it, the engine runs on this device. */
  url?: string | URL | null;
  /** For a service that has keys. */
  apiKey?: string;
  /**
   * How long a service may stay silent, beyond a search's own time, before the call fails with status 0. The default is
   * 10000.
   */
  timeoutMs?: number;
  /** The language of reasons and explanations, as in Accept-Language. The default is the browser's. */
  language?: string;
}

export interface CallOptions {
  /** Stops the work. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface SearchOptions<Progress> extends CallOptions {
  onProgress?: (progress: Progress) => void;
}

export interface Engine {
  games(options?: CallOptions): Promise<Schemas["Games"]>;
  state(request: Schemas["PositionRequest"], options?: CallOptions): Promise<Schemas["State"]>;
  validateMove(request: Schemas["ValidateMoveRequest"], options?: CallOptions): Promise<Schemas["Validation"]>;
  bestMove(
    request: Schemas["BestMoveRequest"],
    options?: SearchOptions<Schemas["SearchProgress"]>,
  ): Promise<Schemas["BestMove"]>;
  review(
    request: Schemas["ReviewRequest"],
    options?: SearchOptions<Schemas["ReviewProgress"]>,
  ): Promise<Schemas["Review"]>;
  forcedWin(
    request: Schemas["ForcedWinRequest"],
    options?: SearchOptions<Schemas["ForcedWin"]>,
  ): Promise<Schemas["ForcedWin"]>;
  puzzle(request: Schemas["PuzzleRequest"], options?: CallOptions): Promise<Schemas["Puzzle"]>;
  picture(request: Schemas["PictureRequest"], options?: CallOptions): Promise<Schemas["Picture"]>;
  /** Stops all calls, and frees the engine's memory. An idle engine does not keep Node running. */
  close(): void;
}

/** What a refused call rejects with. */
export class Problem extends Error {
  private constructor();
  /** The HTTP status, or 0 if the service or the weights could not be reached. */
  readonly status: number;
  readonly code?: Schemas["Problem"]["code"];
  readonly body: Partial<Schemas["Problem"]>;
  /** The seconds that a busy service asks to wait. */
  readonly retryAfter: number | null;
}

export function createEngine(options?: EngineOptions): Promise<Engine>;
