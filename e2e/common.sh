# shellcheck shell=bash
# Shared by the end-to-end scripts: a scratch folder, and checks of a service that logs to a file.

scratch=$(mktemp -d)
BESTMOVE=${BESTMOVE:-target/debug/bestmove}

# Ends the script's background jobs, and removes the scratch folder.
tidy() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$scratch"
}

fail() {
    echo "FAILED: $*" >&2
    [ ! -f "$scratch/log" ] || cat "$scratch/log" >&2
    exit 1
}

# Prints the address that a service has logged to a file, once it has.
bound_address() {
    for _ in $(seq 300); do
        sed -n 's|.*listening on http://\([^"]*\).*|\1|p' "$1" | grep . && return
        sleep 0.1
    done
    fail "the service did not start"
}

# Checks that the service at an address plays and serves its API browser.
check_service() {
    local request='{"game":"gomoku","position":"xx./oo./..."}'
    curl -fsS --noproxy '*' "http://$1/best-move" -d "$request" | grep -q '"move":"c3"' || fail "no winning move from $1"
    curl -fsS --noproxy '*' -o /dev/null "http://$1/docs/swagger-ui-bundle.js" || fail "no API browser at $1"
}
