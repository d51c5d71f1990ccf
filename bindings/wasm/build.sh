#!/usr/bin/env bash
# Builds the npm package in target/npm. WASM_RUST may name the bin folder of another Rust that has the target.
set -euo pipefail
cd "$(dirname "$0")/../.."

bindings=(--locked --manifest-path bindings/Cargo.toml)
package=target/npm/package

PATH=${WASM_RUST:+$WASM_RUST:}$PATH \
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128 -C link-arg=-zstack-size=4194304 --cfg bestmove_external_weights" \
    cargo "${1:-build}" "${bindings[@]}" --target-dir target/wasm --release --package bestmove-wasm \
    --target wasm32-unknown-unknown "${@:2}"
[ $# = 0 ] || exit 0

rm -rf target/npm
mkdir -p target/npm
cp -r bindings/wasm/package "$package"
cp -r weights web/client LICENSE-* "$package"
cargo run "${bindings[@]}" --target-dir target --package bestmove-bindgen -- \
    target/wasm/wasm32-unknown-unknown/release/bestmove_wasm.wasm "$package"
rm "$package/bestmove_bg.wasm.d.ts"
npx openapi-typescript openapi.yaml --output "$package/schema.d.ts"

# Each address is written out, since that is how a bundler finds a file.
{
    echo 'export const MODULE = new URL("./bestmove_bg.wasm", import.meta.url);'
    echo '/** @type {Record<string, URL>} */'
    echo 'export const WEIGHTS = {'
    for file in weights/*.weights; do
        echo "  \"$(basename "$file" .weights)\": new URL(\"./$file\", import.meta.url),"
    done
    echo '};'
} >"$package/assets.js"

# The worker as one text, from which a page can start another while it is offline.
grep -hv '^import ' "$package"/{bestmove,answer,browser-worker}.js |
    node --print '"export default " + JSON.stringify(fs.readFileSync(0, "utf8")) + ";"' >"$package/worker-source.js"

npm pack --silent "./$package" --pack-destination target/npm
