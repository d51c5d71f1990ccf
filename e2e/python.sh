#!/usr/bin/env bash
# Installs the wheel outside the checkout, and tests it there beside the service.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=e2e/common.sh
source e2e/common.sh
trap tidy EXIT

wheel=(target/python-wheel/bestmove-*-cp311-abi3-*.whl)
python3 -m venv --without-pip "$scratch/venv"
target/python/bin/pip --python "$scratch/venv/bin/python" install --quiet --no-index "${wheel[@]}"
"$BESTMOVE" solve --tables "$scratch/tables" --game quixo --rules '{"size":3}' >/dev/null 2>&1
"$BESTMOVE" serve --port 0 --threads 1 2>"$scratch/log" &
address=$(bound_address "$scratch/log")

project=$PWD
cp e2e/python/*.py "$scratch"
cd "$scratch"
"$project/target/python/bin/mypy" --strict --python-executable venv/bin/python app.py
PROJECT=$project SERVICE=$address venv/bin/python -m unittest
echo "ok: the wheel plays, reviews and answers as the service does, and every picture is well-formed"
