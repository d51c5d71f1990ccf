#!/usr/bin/env bash
# Runs two replicas behind HAProxy with the shipped configuration, on loopback, and kills one under load.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=e2e/common.sh
source e2e/common.sh
trap tidy EXIT
PATH=$PATH:/usr/sbin
readonly CLIENTS=8 REQUESTS=15 LIMIT=400

call() { curl -sS --noproxy '*' --max-time 20 "$@"; }
metric() { call "http://$1/metrics" | sed -n "s/^bestmove_$2 //p"; }
await() {
    for _ in $(seq 200); do
        "${@:2}" && return
        sleep 0.05
    done
    fail "$1"
}
is_searching() { [ "$(metric "$1" searches_in_flight)" -gt 0 ]; }
is_idle() { ! is_searching "$1"; }
is_checked() { call "http://$1/metrics" | grep -q 'route="/readyz"'; }

# As in a container network, the replicas share a port and a name. Each process has an address of its own.
"$BESTMOVE" serve --host 127.0.0.2 --port 0 --threads 1 --log-format text 2>"$scratch/first" &
doomed=$!
first=$(bound_address "$scratch/first")
port=${first#*:}
"$BESTMOVE" serve --host 127.0.0.3 --port "$port" --threads 1 --log-format text 2>"$scratch/second" &
survivor=$!
second=$(bound_address "$scratch/second")
proxy=127.0.0.5:$port
dnsmasq --keep-in-foreground --conf-file=/dev/null --pid-file= --no-resolv --no-hosts --bind-interfaces \
    --listen-address=127.0.0.4 --port="$port" --local=// --host-record=bestmove,127.0.0.2 --host-record=bestmove,127.0.0.3 &
LISTEN=$proxy SERVICE=bestmove:$port NAME_SERVER=127.0.0.4:$port RATE_LIMIT=$LIMIT \
    haproxy -db -f deploy/haproxy.cfg >"$scratch/log" 2>&1 &
await "the proxy does not find the first replica" is_checked "$first"
await "the proxy does not find the second replica" is_checked "$second"
check_service "$proxy"

# A client that gives up after one second of a long search has had progress, and frees its replica.
call -N --max-time 1 -H 'Accept: text/event-stream' "http://$proxy/best-move" -d '{"game":"tak","time_ms":30000}' \
    >"$scratch/stream" 2>/dev/null || true
grep -q '^event: progress' "$scratch/stream" || fail "the proxy buffers streams"
call --max-time 0.5 "http://$proxy/best-move" -d '{"game":"tak","time_ms":30000}' 2>/dev/null || true
await "a search outlives its client" is_idle "$first"
await "a search outlives its client" is_idle "$second"

# The proxy's own errors are problem replies too.
exec 3<>"/dev/tcp/${proxy%:*}/$port"
printf 'POST /state HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n' >&3
sleep 0.2
printf 'not a chunk\r\n' >&3
reply=$(cat <&3)
# HAProxy 3.2.0 closes the connection instead.
[[ $reply == *'"code":"malformed_request"'* || (-z $reply && $(haproxy -v) == *"version 3."*) ]] ||
    fail "the proxy's 400 is not a problem reply"
exec 3<&-

clients=()
for client in $(seq $CLIENTS); do
    call -o /dev/null -w '%{stderr}%{http_code}\n' -d '{"game":"jungle","time_ms":200}' \
        "http://$proxy/best-move?request=[1-$REQUESTS]" >/dev/null 2>"$scratch/statuses.$client" &
    clients+=($!)
done
await "the first replica gets no load" is_searching "$first"
disown $doomed
kill -KILL $doomed
wait "${clients[@]}" || fail "a request broke off: $(cat "$scratch"/statuses.*)"
statuses=$(sort "$scratch"/statuses.* | uniq -c | xargs)
[ "$statuses" = "$((CLIENTS * REQUESTS)) 200" ] || fail "requests failed when a replica died: $statuses"

call "http://$proxy/healthz?request=[1-$LIMIT]" >/dev/null
refusal=$(call -i -H 'Origin: https://games.example' "http://$proxy/state" -d '{"game":"tak"}')
for part in '^HTTP/1.1 429' '"code":"rate_limited"' '^access-control-allow-origin: [*]' '^retry-after: ' '^x-request-id: .'; do
    grep -qi "$part" <<<"$refusal" || fail "a refusal lacks $part: $refusal"
done
call -f -o /dev/null -X OPTIONS -H 'Origin: https://games.example' -H 'Access-Control-Request-Method: POST' \
    "http://$proxy/state" || fail "the rate limit refuses a preflight"

# From another address, since this one is over its limit.
kill $survivor
wait $survivor
refusal=$(call --interface 127.0.0.6 "http://$proxy/state" -d '{"game":"tak"}')
[[ $refusal == *'"code":"overloaded","detail":"no replica'* ]] || fail "the proxy's 503 is not a problem reply: $refusal"
echo "ok: the proxy streams, hides the death of a replica, and limits the rate readably"
