/**
 * Reads server-sent events whose data is JSON, until `hear` returns something. `EventSource` is no use here, as it
 * cannot POST.
 *
 * @template T
 * @param {Response} response @param {(name: string, data: any) => T | undefined} hear
 * @returns {Promise<T | undefined>}
 */
export async function readEvents(response, hear) {
  const read = textReader(response);
  let unfinished = "";
  for (let text = await read(); text !== null; text = await read()) {
    const blocks = (unfinished + text).split(/\r?\n\r?\n/);
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      const data = field(block, "data");
      // A heartbeat is a comment, with neither name nor data.
      const result = hear(field(block, "event"), data ? JSON.parse(data) : null);
      if (result !== undefined) return result;
    }
  }
}

/** Each call gives the next part of the body, or null at its end. @param {Response} response */
function textReader(response) {
  // React Native has a body only once it is whole.
  if (!response.body?.getReader || !globalThis.TextDecoder) {
    const parts = [response.text()];
    return async () => parts.pop() ?? null;
  }
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  return async () => {
    const { done, value } = await reader.read();
    return done ? null : decoder.decode(value, { stream: true });
  };
}

/** @param {string} block @param {string} name */
function field(block, name) {
  const lines = block.split(/\r?\n/).filter((line) => line.startsWith(`${name}:`));
  return lines.map((line) => line.slice(name.length + 1).trim()).join("\n");
}
