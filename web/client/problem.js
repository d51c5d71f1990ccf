/** A request that failed. `body` is the problem reply; `status` is 0 if no answer came. */
export class Problem extends Error {
  name = "Problem";

  /**
   * @param {{ status: number, detail: string, code?: string, pointer?: string, [field: string]: any }} body
   * @param {string | null} [retryAfter]
   */
  constructor(body, retryAfter) {
    super(body.detail);
    this.status = body.status;
    this.code = body.code;
    this.body = body;
    this.retryAfter = Number(retryAfter) || null;
  }
}
