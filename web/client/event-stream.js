/**
 * Reads server-sent events whose data is JSON. `EventSource` is no use here, as it cannot POST.
 *
 * @param {ReadableStream<Uint8Array>} body
 * @returns {AsyncGenerator<{ name: string, data: any }>}
 */
export async function* readEvents(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unfinished + decoder.decode(chunk.value, { stream: true })).split(/\r?\n\r?\n/);
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      const data = field(block, "data");
      // A heartbeat is a comment, with neither name nor data.
      yield { name: field(block, "event"), data: data ? JSON.parse(data) : null };
    }
  }
}

/** @param {string} block @param {string} name */
function field(block, name) {
  const lines = block.split(/\r?\n/).filter((line) => line.startsWith(`${name}:`));
  return lines.map((line) => line.slice(name.length + 1).trim()).join("\n");
}
