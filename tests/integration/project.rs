//! What holds for the project as a whole.

/// From the top down, as `docs/architecture.md` lists them.
const LAYERS: [&str; 18] = [
    "cli",
    "server",
    "api",
    "terminal",
    "text",
    "picture",
    "lab",
    "protocol",
    "engine",
    "games",
    "analysis",
    "search",
    "scheduling",
    "network",
    "tablebase",
    "cpu",
    "common",
    "error_code",
];

#[test]
fn each_module_imports_only_from_those_below_it() {
    let source = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in walkdir::WalkDir::new(&source).into_iter().map(|entry| entry.unwrap().into_path()) {
        let name = file.strip_prefix(&source).unwrap().with_extension("");
        let is_test = name.iter().any(|part| part == "tests" || part == "testing");
        if file.extension().is_none_or(|extension| extension != "rs")
            || is_test
            || ["lib", "main"].map(Some).contains(&name.to_str())
        {
            continue;
        }
        let layer = LAYERS.iter().position(|layer| name.starts_with(layer)).unwrap();
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for above in &LAYERS[..layer] {
            assert!(!code.contains(&format!("crate::{above}::")), "{} imports from {above}", name.display());
        }
    }
}

#[test]
fn the_changelog_and_the_bindings_have_this_version() {
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(include_str!("../../CHANGELOG.md").lines().find_map(|line| line.strip_prefix("## ")), Some(version));
    // A packaged crate has no bindings.
    for manifest in ["bindings/Cargo.toml", "bindings/wasm/package/package.json"] {
        let text = std::fs::read_to_string(format!("{}/{manifest}", env!("CARGO_MANIFEST_DIR")));
        assert!(text.iter().all(|text| text.contains(&format!("\"{version}\""))), "{manifest}");
    }
}
