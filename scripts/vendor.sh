#!/usr/bin/env bash
# Copies the playground's libraries from node_modules, so that building the service needs no Node.
set -euo pipefail
cd "$(dirname "$0")/.."

into=${1:-web/vendor}
mkdir -p "$into"
grep -v '^//# sourceMappingURL' node_modules/lit-html/lit-html.js >"$into/lit-html.js"
cp node_modules/lit-html/LICENSE "$into/lit-html.LICENSE"
echo 'export * from "lit-html";' >"$into/lit-html.d.ts"
mkdir -p "$into/fluent"
cp node_modules/@fluent/bundle/esm/*.js "$into/fluent"
echo 'export * from "@fluent/bundle";' >"$into/fluent/index.d.ts"
# Its package names the licence, and has no copy of it.
{ printf '@fluent/bundle, by Mozilla\n\n' && cat LICENSE-APACHE; } >"$into/fluent/LICENSE"
