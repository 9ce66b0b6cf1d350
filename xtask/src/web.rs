use crate::tools::{self, Metadata};
use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use std::fs;
use std::io::Write;

pub const SITE: &str = "dist/web";
const TARGET: &str = "wasm32-unknown-unknown";
const BUDGET_BYTES: usize = 550_000;

pub fn build() -> Result<()> {
    tools::require_target(TARGET)?;
    tools::run(tools::cargo().args([
        "build",
        "--locked",
        "--bin",
        "pocket-arcade",
        "--profile",
        "web",
        "--target",
        TARGET,
    ]))?;
    let metadata = Metadata::for_target(TARGET)?;
    let site = tools::fresh_folder(SITE)?;
    fs::copy(metadata.target_folder()?.join(TARGET).join("web/pocket-arcade.wasm"), site.join("app.wasm"))?;
    fs::copy("web/index.html", site.join("index.html"))?;
    let scripts = [
        metadata.folder_of("miniquad")?.join("js/gl.js"),
        metadata.folder_of("sapp-jsutils")?.join("js/sapp_jsutils.js"),
        "web/glue.js".into(),
    ];
    let script =
        scripts.iter().map(|path| Ok(without_padding(&fs::read_to_string(path)?))).collect::<Result<String>>()?;
    fs::write(site.join("app.js"), script)?;
    let bytes = gzipped_bytes()?;
    println!("{SITE}: {} KB gzipped, of {} KB allowed", bytes / 1000, BUDGET_BYTES / 1000);
    ensure!(bytes <= BUDGET_BYTES, "the site is over its budget");
    Ok(())
}

fn without_padding(script: &str) -> String {
    let is_a_comment = |line: &str| line.starts_with("//") || (line.starts_with("/**") && line.ends_with("*/"));
    script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_a_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

pub fn gzipped_bytes() -> Result<usize> {
    fs::read_dir(SITE)?.map(|file| Ok(gzip(&fs::read(file?.path())?)?.len())).sum()
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
