use crate::tools::{self, Metadata};
use crate::{icons, pack};
use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

pub const SITE: &str = "dist/web";
const TARGET: &str = "wasm32-unknown-unknown";
const BUDGET_BYTES: usize = 550_000;
const FETCHED_LATER: &str = ".bin";
const OWN_SCRIPTS: [&str; 8] =
    ["device.js", "gamepads.js", "graphics.js", "history.js", "sound.js", "storage.js", "transfer.js", "start.js"];

pub fn build() -> Result<()> {
    tools::require_target(TARGET)?;
    tools::run(tools::cargo_for_publishing(TARGET).args([
        "build",
        "--locked",
        "--bin",
        "pocket-arcade",
        "--profile",
        "small",
        "--target",
        TARGET,
    ]))?;
    let site = tools::fresh_folder(SITE)?;
    let (mut bytes, mut later) = (0, 0);
    for (name, contents) in files(&Metadata::for_target(TARGET)?)? {
        *(if name.ends_with(FETCHED_LATER) { &mut later } else { &mut bytes }) += gzip(&contents)?.len();
        fs::write(site.join(name), contents)?;
    }
    let [first, allowed, later] = [bytes, BUDGET_BYTES, later].map(|count| count / 1000);
    println!("{SITE}: {first} KB gzipped, of {allowed} KB allowed, and {later} KB of glyphs that can wait");
    ensure!(bytes <= BUDGET_BYTES, "the site is over its budget");
    Ok(())
}

/// The program's files carry the version in their names, so that no cache can mix two versions.
fn files(metadata: &Metadata) -> Result<Vec<(String, Vec<u8>)>> {
    let program = pack::packed(&fs::read(metadata.target_folder()?.join(TARGET).join("small/pocket-arcade.wasm"))?)?;
    let unpacker = script("web/page/unpack.js")?;
    let page = fs::read_to_string("web/index.html")?
        .replace("{{loader}}", &(unpacker.clone() + &script("web/page/loader.js")?))
        .replace("{{logo}}", &BASE64_STANDARD.encode(icons::logo(1)?))
        .replace("{{bytes}}", &program.len().to_string());
    let mut files: Vec<(String, Vec<u8>)> = vec![
        ("app-{{version}}.wasm".into(), program),
        ("app-{{version}}.js".into(), app_script(metadata)?.into()),
        ("glyphs-{{version}}.bin".into(), fs::read("assets/font/typed.ttf")?),
        ("app.webmanifest".into(), fs::read("web/app.webmanifest")?),
        ("icon-192.png".into(), icons::icon(192, 84)?),
        ("icon-512.png".into(), icons::icon(512, 70)?),
    ];
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let worker = unpacker + &script("web/worker.js")?.replace("{{files}}", &names.join(" "));
    let mut hasher = DefaultHasher::new();
    (&files, &page, &worker).hash(&mut hasher);
    let stamp = |text: &str| text.replace("{{version}}", &format!("{:016x}", hasher.finish()));
    files.iter_mut().for_each(|(name, _)| *name = stamp(name));
    files.extend([("index.html".into(), stamp(&page).into()), ("worker.js".into(), stamp(&worker).into())]);
    files.push(("font-licence.txt".into(), fs::read("assets/font/OFL.txt")?));
    Ok(files)
}

fn app_script(metadata: &Metadata) -> Result<String> {
    let borrowed: [PathBuf; 2] = [
        metadata.folder_of("miniquad")?.join("js/gl.js"),
        metadata.folder_of("sapp-jsutils")?.join("js/sapp_jsutils.js"),
    ];
    borrowed.into_iter().chain(OWN_SCRIPTS.map(|name| Path::new("web/page").join(name))).map(script).collect()
}

fn script(path: impl AsRef<Path>) -> Result<String> {
    let is_a_comment =
        |line: &str| line.starts_with("//") || (line.starts_with("/*") && line.find("*/") == Some(line.len() - 2));
    let text = fs::read_to_string(path)?;
    Ok(text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_a_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect())
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
