#![warn(unused_crate_dependencies)]

mod android;
mod art;
mod bench;
mod c_compiler;
mod desktop;
mod font;
mod icons;
mod ios;
mod libraries;
mod listing;
mod music;
mod outline;
mod relay;
mod serve;
#[path = "../../../src/audio/synth/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the app shares it")]
mod synth;
mod tools;
#[path = "../../../src/build/translations.rs"]
#[allow(dead_code, reason = "the build script shares it")]
mod translations;
mod web;

use anyhow::{Result, bail};
use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask TASK

  web                     build the site in dist/web
  web --serve [--port N]  build it, and serve it on this machine only, with a relay on the next port
  web --serve --lan       serve both to the local network too, and print a QR code for phones
  android                 build and sign dist/pocket-arcade.apk
  android --arm64         the same for arm64 alone, which is quicker
  android --x86_64        the same for x86_64 alone, which an emulator runs
  android --unsigned      stop at dist/pocket-arcade-unsigned.apk
  fdroid REPOSITORY APK   write F-Droid's recipe for the repository at that address and its signed APK
  ios                     build the iOS app under dist
  desktop                 build the program, and pack it for this system's menus under dist
  desktop SYSTEM PROGRAM  pack a program that is already built, for linux, macos or windows
  listing [--check]       write the stores' words in fastlane/metadata, from assets/text
  listing --pictures      take the stores' screenshots in a browser
  art [--check]           redraw assets/atlas from assets/sprites
  font                    cut assets/font down to the glyphs that assets/text uses
  music FOLDER            write each piece in assets/music as a WAV file
  libraries [--check]     list the libraries and their licences, for the About screen
  pictures                renew tests/golden
  checksums               renew each game's checksums.json, for a new mode or a raised RULES_VERSION
  bench                   print the figures that the docs quote";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<&str>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    let starting_folder = std::env::current_dir()?;
    std::env::set_current_dir(tools::root())?;
    match arguments {
        ["web"] => web::build(),
        ["web", options @ ..] => {
            let address = serve::address(options)?;
            web::build()?;
            serve::serve(web::SITE, address)
        }
        ["android", options @ ..] => android::build(options),
        ["fdroid", repository, apk] => android::fdroid::write_recipe(repository, apk.as_ref()),
        ["desktop"] => desktop::build(),
        ["desktop", system, program] => desktop::pack(system, program.as_ref()),
        ["listing"] => listing::write_words(),
        ["listing", "--check"] => listing::check_words(),
        ["listing", "--pictures"] => listing::take_pictures(),
        ["ios"] => ios::build(),
        ["art"] => art::write(),
        ["art", "--check"] => art::check(),
        ["libraries"] => libraries::write(),
        ["libraries", "--check"] => libraries::check(),
        ["music", folder] => music::write_all(&starting_folder.join(folder)),
        ["font"] => font::subset(),
        ["pictures"] => tools::run(
            tools::cargo()
                .args(["test", "--lib", "golden_pictures"])
                .env("RENEW_PICTURES", "1"),
        ),
        ["checksums"] => tools::run(
            tools::cargo()
                .args(["test", "--lib", "app::tests::checksums"])
                .env("RENEW_CHECKSUMS", "1"),
        ),
        ["bench"] => bench::print_all(),
        ["--help" | "-h" | "help"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("cannot do '{}'\n{USAGE}", arguments.join(" ")),
    }
}
