//! Writes the JavaScript glue for a compiled module.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen::run_cli(std::env::args_os())?;
    Ok(())
}
