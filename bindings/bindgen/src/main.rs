//! Writes the JavaScript around a WebAssembly module. wasm-bindgen's own program would have to be installed at exactly
//! the version in `Cargo.lock`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else { bail!("usage: MODULE FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("bestmove").web(true)?;
    bindgen.typescript(true).remove_name_section(true).omit_default_module_path(true).generate(folder)
}
