#!/usr/bin/env bash
# Installs the program from the packaged crate and from a git URL, and runs each copy from an empty folder.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=e2e/common.sh
source e2e/common.sh
service=
trap '[ -z "$service" ] || kill "$service"; rm -rf "$scratch"' EXIT

# Packaging is at stake here, not speed, so the installs take the dependencies that the tests have built.
export CARGO_TARGET_DIR=$PWD/target CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false

check_install() {
    cargo install --debug --locked --force --root "$scratch/installed" "$@"
    rm -rf "$scratch"/bestmove-*
    (cd "$(mktemp -d -p "$scratch")" && exec "$scratch/installed/bin/bestmove" serve --port 0) >"$scratch/log" 2>&1 &
    service=$!
    check_service "$(bound_address "$scratch/log")"
    kill "$service"
    wait "$service"
    service=
    rm "$scratch/log"
}

cargo package --locked --no-verify --allow-dirty
tar -xzf "$CARGO_TARGET_DIR/package/bestmove-$(cargo pkgid | sed 's/.*[#@]//').crate" -C "$scratch"
check_install --path "$scratch"/bestmove-*
check_install --git "file://$PWD" --rev "$(git rev-parse HEAD)" bestmove

# The lines of docs/library.md, each in a new project beside the checkout.
ln -s "$PWD" "$scratch/bestmove"
grep '^cargo add ' docs/library.md | while read -r line; do
    rm -rf "$scratch/app"
    cargo new --quiet --vcs none "$scratch/app"
    (cd "$scratch/app" && bash -c "$line" 2>/dev/null && cargo tree --quiet --depth 1 | grep ' bestmove v') ||
        fail "this does not add the library: $line"
done
echo "ok: the packaged crate and the git URL both install and serve, and the docs' lines add the library"
