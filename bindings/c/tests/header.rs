use std::fs;

#[test]
fn the_committed_header_is_current() {
    let config = cbindgen::Config {
        header: Some("/* bestmove's C interface. It is generated from bindings/c/src/lib.rs. */".into()),
        language: cbindgen::Language::C,
        style: cbindgen::Style::Both,
        include_guard: Some("BESTMOVE_H".into()),
        cpp_compat: true,
        no_includes: true,
        sys_includes: vec!["stdint.h".into()],
        ..Default::default()
    };
    let mut header = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate().unwrap().write(&mut header);
    if std::env::var_os("UPDATE_HEADER").is_some() {
        fs::write("include/bestmove.h", &header).unwrap();
    }
    assert!(fs::read("include/bestmove.h").unwrap() == header, "run this test again with UPDATE_HEADER=1");
}
