#!/usr/bin/env bash
# Has schemathesis look for replies that contradict openapi.yaml.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=e2e/common.sh
source e2e/common.sh
trap tidy EXIT

"$BESTMOVE" serve --port 0 --max-time-ms 20 2>"$scratch/log" &
address=$(bound_address "$scratch/log")
project=$PWD
cd "$scratch"
NO_PROXY='*' "$project/target/python/bin/schemathesis" --config-file "$project/e2e/schemathesis.toml" \
    run "$project/openapi.yaml" --url "http://$address"
echo "ok: schemathesis finds nothing"
