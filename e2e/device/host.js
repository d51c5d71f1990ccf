// A plain static host for a folder, under a path prefix, with no special headers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PREFIX = "/some/folder";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Resolves to its address, the files that were asked for, and a way to stop it. `locate` gives the file for a path, so
 * a test can change what is served. Like many hosts, it redirects `index.html` to its folder.
 */
export async function host(folder, locate = (path) => join(folder, path)) {
  const served = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.slice(PREFIX.length);
    if (path === "/index.html") return response.writeHead(308, { Location: `${PREFIX}/` }).end();
    const file = await locate(path.replace(/\/$/, "/index.html"));
    const content = await readFile(file).catch(() => null);
    if (content) served.push(file);
    response.writeHead(content ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(content);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${PREFIX}/`, served, stop };
}
