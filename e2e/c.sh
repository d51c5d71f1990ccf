#!/usr/bin/env bash
# Checks the C header, the stack that a call needs and the page alignment, and runs the example against both libraries.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=e2e/common.sh
source e2e/common.sh
trap tidy EXIT

package=(--quiet --locked --manifest-path bindings/Cargo.toml --target-dir target/bindings --package bestmove-c)
cargo test "${package[@]}" --test header --test stack
cargo build "${package[@]}"

library=$PWD/target/bindings/debug
alignments=$(readelf --wide --segments "$library/libbestmove.so" | awk '$1 == "LOAD" { print $NF }' | sort -u)
[ "$alignments" = 0x4000 ] || fail "the shared library is aligned to $alignments, and not to 16 KB"
compile=(cc -Wall -Wextra -Werror -pthread -I bindings/c/include bindings/c/examples/play.c)
"${compile[@]}" "$library/libbestmove.a" -lm -ldl -o "$scratch/static"
"${compile[@]}" -L "$library" -lbestmove -Wl,-rpath,"$library" -o "$scratch/shared"

expected=('^200 \{"move":"h12"' '^200 \{"valid":false.*déjà' '^422 .*"unknown_game"' '^400 .*"malformed_json"' '^200 .*"stopped_by":"shutdown"')
for program in static shared; do
    "$scratch/$program" >"$scratch/log"
    mapfile -t lines <"$scratch/log"
    for index in "${!expected[@]}"; do
        [[ ${lines[index]} =~ ${expected[index]} ]] || fail "line $((index + 1)) of the $program example"
    done
done
echo "ok: the C example runs with either library"
