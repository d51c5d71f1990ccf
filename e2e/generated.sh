#!/usr/bin/env bash
# Generates clients with openapi-generator. The Python one plays, and the others' models must hold their fields.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=e2e/common.sh
source e2e/common.sh
trap tidy EXIT

generate() {
    target/python/bin/openapi-generator-cli generate -i openapi.yaml -g "$1" -o "$scratch/$1" "${@:2}" \
        >"$scratch/log" 2>&1 || fail "no $1 client can be generated"
}

# Checks that each model matches a pattern for a field or a constant, and that requests can carry rules and moves.
check_models() {
    local empty
    empty=$(grep -rLE "$2" "$1" || true)
    [ -z "$empty" ] || fail "these classes are empty: $empty"
    for field in "${@:3}"; do
        grep -rqF "$field" "$1" || fail "no model in $1 has $field"
    done
}

generate kotlin --global-property models,modelDocs=false,modelTests=false
check_models "$scratch/kotlin/src" '@Json\(name = ' 'val moves: kotlin.collections.List<kotlin.String>?' 'val komi:' \
    'val outcome: Outcome?' 'val proven: Proven?'
generate dart --global-property models,modelDocs=false,modelTests=false
check_models "$scratch/dart/lib" "json\[r'|\(r'[a-z]" 'List<String>? moves' 'double? komi' 'Outcome? outcome'

generate python --package-name bestmove_client
"$BESTMOVE" serve --port 0 --threads 1 2>"$scratch/log" &
PYTHONPATH=$scratch/python target/python/bin/python e2e/client/client.py "http://$(bound_address "$scratch/log")" ||
    fail "the Python client does not play"
echo "ok: the Python client plays every game, and no Kotlin or Dart class is empty"
