mod dex;
mod kit;
mod library;
mod signing;

use crate::icons;
use crate::tools::{self, Metadata};
use anyhow::{Context, Result, ensure};
use kit::Kit;
use library::ARCHITECTURES;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;
use zip::write::SimpleFileOptions;

pub const APK: &str = "dist/pocket-arcade.apk";
const OLDEST_API: &str = "26";
const TARGET_API: &str = "36";
const LIMIT_AN_ARCHITECTURE: u64 = 5_800_000;
const ADAPTIVE_ICON_SIDE: u32 = 432;

pub fn build() -> Result<()> {
    tools::require_target(ARCHITECTURES[0].target)?;
    let kit = Kit::find()?;
    let metadata = Metadata::for_target(ARCHITECTURES[0].target)?;
    let work = tools::fresh_folder(metadata.target_folder()?.join("apk"))?;
    let mut contents = vec![("classes.dex".to_owned(), dex::build(&kit, &metadata, &work)?)];
    for architecture in &ARCHITECTURES {
        if tools::has_target(architecture.target)? {
            contents.push((
                format!("lib/{}/libpocket_arcade.so", architecture.abi),
                library::build(architecture, &kit, &metadata)?,
            ));
        }
    }
    let (resources, unsigned) = (work.join("resources.apk"), work.join("unsigned.apk"));
    link_resources(&kit, metadata.field_of("pocket-arcade", "version")?, &work, &resources)?;
    pack(&resources, &contents, &unsigned)?;
    fs::create_dir_all("dist")?;
    signing::sign(&kit, &unsigned, APK)?;
    let (bytes, architectures) = (fs::metadata(APK)?.len(), contents.len() as u64 - 1);
    println!("{APK}: {:.2} MB for {architectures} architecture(s), against a target of 4 MB each", bytes as f64 / 1e6);
    ensure!(bytes <= architectures * LIMIT_AN_ARCHITECTURE, "the APK is over its limit of 5.8 MB an architecture");
    Ok(())
}

fn link_resources(kit: &Kit, version: &str, work: &Path, apk: &Path) -> Result<()> {
    let pictures = tools::fresh_folder(work.join("res/mipmap-xxxhdpi"))?;
    fs::write(pictures.join("icon_back.png"), icons::png(&icons::backdrop(ADAPTIVE_ICON_SIDE))?)?;
    fs::write(pictures.join("icon_front.png"), icons::png(&icons::emblem(ADAPTIVE_ICON_SIDE, 60)?)?)?;
    let compiled = [work.join("written.zip"), work.join("drawn.zip")];
    for (folder, output) in ["android/res".into(), work.join("res")].iter().zip(&compiled) {
        tools::run(Command::new(&kit.aapt2).args(["compile", "--dir"]).arg(folder).arg("-o").arg(output))?;
    }
    let manifest_file = work.join("AndroidManifest.xml");
    fs::write(&manifest_file, manifest(&std::env::var("POCKET_ARCADE_SITE").unwrap_or_default()))?;
    let mut link = Command::new(&kit.aapt2);
    link.args(["link", "--manifest"]).arg(&manifest_file).arg("-I").arg(&kit.framework).arg("-o").arg(apk);
    link.args(["--min-sdk-version", OLDEST_API, "--target-sdk-version", TARGET_API, "--version-name", version]);
    tools::run(link.args(["--version-code", &version_code(version)?.to_string()]).args(compiled))
}

/// An app that is built for a site takes that site's links.
fn manifest(site: &str) -> String {
    let address = site.strip_prefix("https://").map(|address| address.split_once('/').unwrap_or((address, "")));
    let links = address.map(|(host, path)| {
        include_str!("../../../android/links.xml").replace("{{host}}", host).replace("{{path}}", path)
    });
    include_str!("../../../android/AndroidManifest.xml").replace("<!-- links -->", &links.unwrap_or_default())
}

/// Android maps these files straight out of the APK, so they are stored whole, and libraries on 16 KB pages.
fn pack(resources: &Path, contents: &[(String, Vec<u8>)], apk: &Path) -> Result<()> {
    let stored = |name: &str| {
        let alignment = if name.ends_with(".so") { 16_384 } else { 4 };
        SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored).with_alignment(alignment)
    };
    let (mut resources, mut archive) =
        (zip::ZipArchive::new(File::open(resources)?)?, zip::ZipWriter::new(File::create(apk)?));
    for index in 0..resources.len() {
        let mut file = resources.by_index(index)?;
        archive.start_file(file.name(), stored(file.name()))?;
        std::io::copy(&mut file, &mut archive)?;
    }
    for (name, bytes) in contents {
        archive.start_file(name, stored(name))?;
        archive.write_all(bytes)?;
    }
    archive.finish()?;
    Ok(())
}

fn version_code(version: &str) -> Result<u32> {
    let parts = version
        .split(['-', '+'])
        .next()
        .unwrap_or_default()
        .split('.')
        .map(|part| part.parse().ok().filter(|&part: &u32| part < 1000));
    parts
        .into_iter()
        .try_fold(0, |code, part| Some(code * 1000 + part?))
        .with_context(|| format!("each part of version {version} must be under 1000"))
}

#[cfg(test)]
mod tests {
    use super::{manifest, version_code};

    #[test]
    fn only_an_app_built_for_a_site_takes_links_and_only_that_sites() {
        assert!(
            manifest("https://example.org/arcade/").contains(r#"host="example.org" android:pathPrefix="/arcade/""#)
        );
        assert!(!manifest("").contains("BROWSABLE"));
    }

    #[test]
    fn the_version_code_rises_with_the_version() {
        assert_eq!(
            ["0.1.0", "0.1.999", "0.2.0", "1.0.3-beta.1"].map(|it| version_code(it).unwrap()),
            [1000, 1999, 2000, 1_000_003]
        );
        assert!(version_code("0.1.1000").is_err());
    }
}
