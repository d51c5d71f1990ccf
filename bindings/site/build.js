// Writes the playground to target/site as static files, on the package that `make wasm` has built.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";

const SITE = "target/site";
/** A static host sends no headers of ours. */
const HEAD = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'">
    <link rel="manifest" href="manifest.json">
    `;

rmSync(SITE, { recursive: true, force: true });
/** @param {string} file */
const filter = (file) => !/(index\.html|node.*\.js|package\.json|\.md)$/.test(file);
cpSync("web", `${SITE}/web`, { recursive: true, filter });
cpSync("target/npm/package", `${SITE}/engine`, { recursive: true, filter });
cpSync("bindings/site/backend.js", `${SITE}/web/backend.js`);
cpSync("bindings/site/manifest.json", `${SITE}/manifest.json`);
const page = readFileSync("web/index.html", "utf8");
writeFileSync(
  `${SITE}/index.html`,
  page.replace("<title>", `${HEAD}<title>`).replace(/<a href="docs">.*<\/a>/, "<span></span>"),
);

const entries = readdirSync(SITE, { recursive: true, encoding: "utf8" });
const files = entries.filter((file) => statSync(`${SITE}/${file}`).isFile() && !file.endsWith(".d.ts")).sort();
const hash = createHash("sha256");
for (const file of files) hash.update(file).update(readFileSync(`${SITE}/${file}`));
const constants = `const FILES = ${JSON.stringify(files)};\nconst VERSION = "${hash.digest("hex").slice(0, 16)}";\n`;
writeFileSync(`${SITE}/service-worker.js`, constants + readFileSync("bindings/site/service-worker.js", "utf8"));
console.log(`The site is in ${SITE}.`);
