// Writes the playground as static files, on the package that `make wasm` has built.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { generateSW } from "workbox-build";

/** A static host sends no headers of ours. */
const HEAD = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'">
    <meta name="theme-color" content="#0f766e">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icons/180.png">
    `;

/** @param {string} site */
export function copyFiles(site) {
  rmSync(site, { recursive: true, force: true });
  /** @param {string} file */
  const filter = (file) => !/(index\.html|node.*\.js|package\.json|\.md)$/.test(file);
  cpSync("web", `${site}/web`, { recursive: true, filter });
  cpSync("target/npm/package", `${site}/engine`, { recursive: true, filter });
  for (const file of ["backend.js", "offline.js"]) cpSync(`bindings/site/${file}`, `${site}/web/${file}`);
  for (const file of ["manifest.json", "icons"])
    cpSync(`bindings/site/${file}`, `${site}/${file}`, { recursive: true });
  const page = readFileSync("web/index.html", "utf8")
    .replace("<title>", `${HEAD}<title>`)
    .replace('<div id="strips">', '<div id="update"></div>\n    $&')
    .replace("</main>", '$&\n    <footer id="offline" class="quiet"></footer>');
  writeFileSync(`${site}/index.html`, page);
}

/** Each file is listed with its checksum, so the browser stores none that is old, or half uploaded. @param {string} site */
export async function writeServiceWorker(site) {
  /** @param {string} file */
  const checksum = (file) =>
    createHash("sha256")
      .update(readFileSync(`${site}/${file}`))
      .digest("base64");
  const { warnings } = await generateSW({
    globDirectory: site,
    globPatterns: ["**/*"],
    // They are there for the type checker alone.
    globIgnores: ["**/*.d.ts"],
    swDest: `${site}/service-worker.js`,
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    manifestTransforms: [
      (entries) => ({ manifest: entries.map((entry) => ({ ...entry, integrity: `sha256-${checksum(entry.url)}` })) }),
    ],
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const site = "target/site";
  copyFiles(site);
  await writeServiceWorker(site);
  console.log(`The site is in ${site}.`);
}
