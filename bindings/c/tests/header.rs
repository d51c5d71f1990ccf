use std::fs;

#[test]
fn the_committed_header_is_current() {
    let mut config = cbindgen::Config::default();
    config.header = Some("/* bestmove's C interface. It is generated from bindings/c/src/lib.rs. */".into());
    (config.language, config.style) = (cbindgen::Language::C, cbindgen::Style::Both);
    (config.include_guard, config.cpp_compat) = (Some("BESTMOVE_H".into()), true);
    (config.no_includes, config.sys_includes) = (true, vec!["stdint.h".into()]);
    let mut header = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate().unwrap().write(&mut header);
    if std::env::var_os("UPDATE_HEADER").is_some() {
        fs::write("include/bestmove.h", &header).unwrap();
    }
    assert!(fs::read("include/bestmove.h").unwrap() == header, "run this test again with UPDATE_HEADER=1");
}
