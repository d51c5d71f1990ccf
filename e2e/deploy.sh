#!/usr/bin/env bash
# Validates the Compose and Kubernetes files, with no daemon, cluster or network. COMPOSE may name the Compose program.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=e2e/common.sh
source e2e/common.sh
trap tidy EXIT

read -ra compose <<<"${COMPOSE:-docker compose}"
REPLICAS=3 "${compose[@]}" -f deploy/compose.yaml config >"$scratch/compose"
grep -q 'replicas: 3' "$scratch/compose" || fail "REPLICAS does not set the number of replicas"
target/python/bin/kubernetes-validate --strict deploy/kubernetes.yaml

# HAProxy 3.2 refuses this, and the older one that Debian has does not.
shared=$(awk '/^(resolvers|frontend|backend|listen) / { print $2 }' deploy/haproxy.cfg | sort | uniq -d)
[ -z "$shared" ] || fail "two sections of haproxy.cfg are named $shared"
echo "ok: the Compose and Kubernetes files are valid"
