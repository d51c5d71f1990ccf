//! Aligns the shared library to 16 KB pages, as Android requires. Older NDKs align it to 4 KB.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = var("TARGET").unwrap_or_default();
    // It is harmless on x86-64 Linux, where the tests can check it. Linux on Arm has 64 KB already.
    if target.contains("android") || target.starts_with("x86_64-unknown-linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,max-page-size=16384");
    }
}
