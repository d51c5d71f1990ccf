// Installs the npm package from its tarball, outside the checkout.

import { execFile } from "node:child_process";
import { mkdtemp, readdir, realpath, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

export const run = promisify(execFile);

/** Resolves to the folder of a new app that has the package. */
export async function installPackage() {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "bestmove-")));
  const tarball = (await readdir("target/npm")).find((name) => name.endsWith(".tgz"));
  await writeFile(join(folder, "package.json"), '{"type":"module"}');
  await run("npm", ["install", "--offline", "--no-audit", resolve("target/npm", tarball)], { cwd: folder });
  return folder;
}
