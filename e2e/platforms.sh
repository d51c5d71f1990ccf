#!/usr/bin/env bash
# Builds for aarch64 and compares its searches under qemu, and checks the engine for macOS and Windows.
# It needs Debian's gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user, and Rust's three targets below.
# ARM_RUST and DESKTOP_RUST may name the bin folders of other Rusts that have them.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=e2e/common.sh
source e2e/common.sh
trap tidy EXIT

for target in aarch64-apple-darwin x86_64-pc-windows-msvc; do
    PATH=${DESKTOP_RUST:+$DESKTOP_RUST:}$PATH cargo check --locked --manifest-path bindings/Cargo.toml \
        --target-dir target/desktop --package bestmove-c --target "$target"
done

arm=aarch64-unknown-linux-gnu
PATH=${ARM_RUST:+$ARM_RUST:}$PATH CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    cargo build --locked --release --ignore-rust-version --target-dir target/arm --target "$arm"
cargo build --locked --release

qemu=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
program=target/arm/$arm/release/bestmove
signature() { "$@" bench --quick | tail -n 1 | grep -oE '[0-9]+ nodes '; }
native=$(signature target/release/bestmove)
[ "$(signature "${qemu[@]}" "$program")" = "$native" ] || fail "the bench signature on Arm is not $native"

BESTMOVE=target/release/bestmove node e2e/device/compare.js 20000
BESTMOVE=$program BESTMOVE_RUNNER=${qemu[*]} node e2e/device/compare.js 20000
echo "ok: Arm, WebAssembly and this machine search alike, with ${native}in the bench"
