#!/usr/bin/env bash
# Builds the library under its main combinations of features, and runs the examples without the service.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=e2e/common.sh
source e2e/common.sh
trap tidy EXIT
export CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false

games=tak,gomoku,tron,jungle,quixo
for features in "" ${games//,/ } "$games" server; do
    cargo clippy --quiet --locked --no-default-features --features "$features" --all-targets -- -D warnings
done

cargo tree --locked --no-default-features --features "$games" --edges normal --prefix none >"$scratch/crates"
if grep -E '^(axum|tokio|clap|ureq|mimalloc|utoipa) ' "$scratch/crates"; then
    fail "the engine alone needs these crates"
fi

example() {
    cargo run --quiet --locked --no-default-features --features "$2" --example "$1" >"$scratch/output"
    grep -qE "$3" "$scratch/output" || fail "the example $1 does not print $3"
}
example best_move tak 'expects [0-9]+%'
example play_a_game quixo 'wins|drawn'
example review gomoku 'GM\[4\]'
models=$(grep -aoE '"subject":"[a-z0-9-]+"' target/debug/examples/play_a_game | cut -d'"' -f4 | sort -u | xargs)
[ "$models" = "quixo3 quixo4 quixo5 quixo5-endgame" ] || fail "a program for Quixo holds the weights of: $models"
echo "ok: each feature builds alone, and the examples run"
