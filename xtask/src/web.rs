use crate::tools::{self, Metadata};
use crate::translations::Translation;
use crate::{font, icons, listing};
use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

pub const SITE: &str = "dist/web";
const TARGET: &str = "wasm32-unknown-unknown";
const BROTLI_TARGET: usize = 600_000;
const GZIP_TARGET: usize = 750_000;
/// The site is over its targets, as docs/performance.md says. These keep it from growing unnoticed.
const BROTLI_LIMIT: usize = 885_000;
const GZIP_LIMIT: usize = 1_135_000;
const FETCHED_LATER: &str = ".bin";
const OWN_SCRIPTS: [&str; 9] = [
    "device.js",
    "gamepads.js",
    "graphics.js",
    "history.js",
    "sockets.js",
    "sound.js",
    "storage.js",
    "transfer.js",
    "start.js",
];

pub fn build() -> Result<()> {
    tools::require_target(TARGET)?;
    tools::run(tools::cargo_for_publishing(TARGET).env("CARGO_PROFILE_SMALL_OPT_LEVEL", "z").args([
        "build",
        "--locked",
        "--bin",
        "pocket-arcade",
        "--example",
        "decoder",
        "--profile",
        "small",
        "--target",
        TARGET,
    ]))?;
    let site = tools::fresh_folder(SITE)?;
    let (mut brotli_bytes, mut gzip_bytes) = (0, 0);
    for (name, contents) in files(&Metadata::for_target(TARGET)?)? {
        let packed = [brotli(&contents)?, gzip(&contents)?];
        if !name.ends_with(FETCHED_LATER) {
            (brotli_bytes, gzip_bytes) = (brotli_bytes + packed[0].len(), gzip_bytes + packed[1].len());
        }
        for (ending, packed) in ["br", "gz"].into_iter().zip(packed).filter(|_| !name.ends_with(".png")) {
            fs::write(site.join(format!("{name}.{ending}")), packed)?;
        }
        fs::write(site.join(name), contents)?;
    }
    for (way, bytes, target) in [("brotli", brotli_bytes, BROTLI_TARGET), ("gzip", gzip_bytes, GZIP_TARGET)] {
        println!("{SITE}: {} KB after {way}, against a target of {} KB", bytes / 1000, target / 1000);
    }
    ensure!(brotli_bytes <= BROTLI_LIMIT && gzip_bytes <= GZIP_LIMIT, "the site has grown past its limit");
    Ok(())
}

/// The program's files carry the version in their names, so that no cache can mix two versions.
fn files(metadata: &Metadata) -> Result<Vec<(String, Vec<u8>)>> {
    let built = metadata.target_folder()?.join(TARGET).join("small");
    let program = fs::read(built.join("pocket-arcade.wasm"))?;

    let translations = listing::translations()?;
    let page = fs::read_to_string("web/index.html")?
        .replace("{{phrases}}", &page_phrases(&translations)?)
        .replace("{{loader}}", &fs::read_to_string("web/page/loader.js")?)
        .replace("{{logo}}", &BASE64_STANDARD.encode(icons::logo(1)?))
        .replace("{{site}}", &tools::site())
        .replace("{{bytes}}", &program.len().to_string());
    let mut files: Vec<(String, Vec<u8>)> = vec![
        ("app-{{version}}.wasm".into(), program),
        ("app-{{version}}.js".into(), app_script(metadata)?.into()),
        ("typed-{{version}}.bin".into(), fs::read("assets/font/typed.ttf")?),
        ("decoder-{{version}}.bin".into(), fs::read(built.join("examples/decoder.wasm"))?),
        ("app.webmanifest".into(), fs::read("web/app.webmanifest")?),
        ("icon-192.png".into(), icons::icon(192, 84)?),
        ("icon-512.png".into(), icons::icon(512, 70)?),
    ];
    let mut on_demand = vec![("typed-han-{{version}}.bin".into(), fs::read("assets/font/typed-han.ttf")?)];
    for translation in &translations[1..] {
        on_demand.push((translation.code.clone() + "-{{version}}.bin", translation.pack(Path::new(font::FOLDER))?));
    }
    let names = |files: &[(String, Vec<u8>)]| files.iter().map(|(name, _)| &**name).collect::<Vec<&str>>().join(" ");
    let lists = [("files", &*names(&files)), ("on demand", &names(&on_demand))];
    let worker = tools::filled(&fs::read_to_string("web/worker.js")?, &lists);
    files.extend(on_demand);
    let mut hasher = DefaultHasher::new();
    (&files, &page, &worker).hash(&mut hasher);
    let stamp = |text: &str| text.replace("{{version}}", &format!("{:016x}", hasher.finish()));
    files.iter_mut().for_each(|(name, _)| *name = stamp(name));
    files.extend([("index.html".into(), stamp(&page).into()), ("worker.js".into(), stamp(&worker).into())]);
    files.push(("font-licence.txt".into(), fs::read("assets/font/OFL.txt")?));
    files.push(("privacy.html".into(), privacy_page()?.into()));
    Ok(files)
}

fn page_phrases(translations: &[Translation]) -> Result<String> {
    let phrases: BTreeMap<&str, BTreeMap<&str, &str>> =
        translations.iter().map(|it| (it.code.as_str(), it.phrases_in("page").collect())).collect();
    Ok(serde_json::to_string(&phrases)?.replace('<', "\\u003c"))
}

fn privacy_page() -> Result<String> {
    let mut page = fs::read_to_string("web/plain-page.html")?;
    pulldown_cmark::html::push_html(&mut page, pulldown_cmark::Parser::new(&fs::read_to_string("docs/privacy.md")?));
    Ok(page)
}

fn app_script(metadata: &Metadata) -> Result<String> {
    let borrowed: [PathBuf; 2] = [
        metadata.folder_of("miniquad")?.join("js/gl.js"),
        metadata.folder_of("sapp-jsutils")?.join("js/sapp_jsutils.js"),
    ];
    let paths = borrowed.into_iter().chain(OWN_SCRIPTS.map(|name| Path::new("web/page").join(name)));
    paths.map(|path| Ok(fs::read_to_string(path)? + "\n")).collect()
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut packed, &Default::default())?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
