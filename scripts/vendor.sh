#!/usr/bin/env bash
# Copies the playground's view library from node_modules, so that building the service needs no Node.
set -euo pipefail
cd "$(dirname "$0")/.."

into=${1:-web/vendor}
mkdir -p "$into"
grep -v '^//# sourceMappingURL' node_modules/lit-html/lit-html.js >"$into/lit-html.js"
cp node_modules/lit-html/LICENSE "$into/lit-html.LICENSE"
echo 'export * from "lit-html";' >"$into/lit-html.d.ts"
