#!/usr/bin/env bash
# Builds the Dockerfile and runs the image: with Docker if a daemon answers, and otherwise with buildah.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=e2e/common.sh
source e2e/common.sh

# Optimising and solving take most of the build's time. QUICK_IMAGE=1 leaves out the one, and all but the smallest tables.
build_args=()
solved_size=4
if [ "${QUICK_IMAGE:-}" = 1 ]; then
    build_args=(--build-arg CARGO_PROFILE_RELEASE_OPT_LEVEL=0 --build-arg 'SOLVE_FLAGS=--game quixo --rules {"size":3}')
    solved_size=3
fi

check_tables() {
    local request='{"game":"quixo","rules":{"size":'$solved_size'}}'
    curl -fsS --noproxy '*' "http://$1/best-move" -d "$request" | grep -q '"stopped_by":"table"' || fail "no tables at $1"
}

with_docker() {
    docker build "${build_args[@]}" -t bestmove-e2e .
    container=$(docker run -d -p 127.0.0.1::8001 bestmove-e2e)
    trap 'docker rm -f "$container" >/dev/null; rm -rf "$scratch"' EXIT
    docker logs -f "$container" >"$scratch/log" 2>&1 &
    [ "$(bound_address "$scratch/log")" = 0.0.0.0:8001 ] || fail "the image does not listen on 0.0.0.0:8001"
    check_service "$(docker port "$container" 8001)"
    check_tables "$(docker port "$container" 8001)"
    docker exec "$container" /bestmove health || fail "the health check fails"
    [ "$(docker inspect -f '{{.Config.User}}' "$container")" = 65532:65532 ] || fail "the image runs as root"
    docker stop "$container" >/dev/null
    [ "$(docker inspect -f '{{.State.ExitCode}}' "$container")" = 0 ] || fail "SIGTERM does not stop it cleanly"
}

store() {
    BUILDAH_ISOLATION=chroot buildah --storage-driver vfs --root "$scratch/store" --runroot "$scratch/run" "$@"
}

# The builder image is a skeleton into which this machine's toolchain is mounted, so no registry is needed.
build_without_a_registry() {
    local toolchain skeleton
    toolchain=$(rustc --print sysroot)
    mkdir -p "$scratch/skeleton/tmp"
    for folder in bin lib lib64; do ln -s "usr/$folder" "$scratch/skeleton/$folder"; done
    skeleton=$(store from scratch)
    store copy -q "$skeleton" "$scratch/skeleton" /
    store config --env PATH=/toolchain/bin:/usr/bin --env CARGO_HOME=/cargo --env CARGO_NET_OFFLINE=true "$skeleton"
    store commit -q "$skeleton" builder >/dev/null
    cargo fetch --locked
    store build --format docker --build-arg BUILDER=localhost/builder "${build_args[@]}" -t bestmove \
        -v /usr:/usr:ro -v /etc/alternatives:/etc/alternatives:ro \
        -v "$toolchain:/toolchain:ro" -v "${CARGO_HOME:-$HOME/.cargo}:/cargo" .
}

with_buildah() {
    local container address service
    trap 'rm -rf "$scratch"' EXIT
    build_without_a_registry
    container=$(store from localhost/bestmove)
    setting() { store inspect --type image --format "{{.Docker.Config.$1}}" localhost/bestmove; }
    [ "$(setting Entrypoint) $(setting Cmd)" = '[/bestmove] [serve]' ] || fail "the image does not start the service"
    [ "$(setting Healthcheck.Test)" = '[CMD /bestmove health]' ] || fail "the image has no health check"

    # Without a network of its own, the container takes a free port. The port also tells its process apart.
    store run --env PORT=0 "$container" /bestmove serve >"$scratch/log" 2>&1 &
    runner=$!
    address=$(bound_address "$scratch/log")
    service=$(ss -Hltnp "sport = :${address#*:}" | sed -n 's/.*pid=\([0-9]*\).*/\1/p')
    # shellcheck disable=SC2064 # The id is known now, and local.
    trap "kill $service 2>/dev/null || true; wait; rm -rf '$scratch'" EXIT
    [ "${address%:*}" = 0.0.0.0 ] || fail "the image listens on $address"
    [ "$(stat -c %u "/proc/$service")" = 65532 ] || fail "the image runs as root"
    check_service "127.0.0.1:${address#*:}"
    check_tables "127.0.0.1:${address#*:}"
    store run --env "PORT=${address#*:}" "$container" /bestmove health || fail "the health check fails"
    kill -TERM "$service"
    wait "$runner" || fail "SIGTERM does not stop it cleanly"
    trap 'rm -rf "$scratch"' EXIT
}

if docker info >/dev/null 2>&1; then with_docker; else with_buildah; fi
echo "ok: the image builds, serves on 0.0.0.0 without root, has its tables, and stops cleanly"
