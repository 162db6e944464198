//! Writes the JavaScript glue for the binding. As a library call, it shares the binding's lockfile
//! and so always matches its version.

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let [_, module, folder, name] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: fewest-bindgen MODULE.wasm FOLDER NAME");
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name(&name.to_string_lossy())
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
