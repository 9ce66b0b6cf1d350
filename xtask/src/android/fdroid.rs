use super::library::ARCHITECTURES;
use super::{TARGET_API, pins, version_code};
use crate::tools;
use anyhow::{Result, ensure};
use std::fs;

const RECIPE: &str = "dist/fdroid/metadata/app.pocketarcade.yml";

pub fn write_recipe(repository: &str) -> Result<()> {
    ensure!(repository.starts_with("https://"), "F-Droid takes a repository whose address starts with https://");
    let version = tools::version()?;
    let (code, targets) = (version_code(&version)?.to_string(), ARCHITECTURES.map(|it| it.target).join(" "));
    let variables: String = ["POCKET_ARCADE_SITE", "POCKET_ARCADE_RELAY"]
        .iter()
        .filter_map(|name| Some(format!("{name}={} ", tools::variable(name)?.display())))
        .collect();
    let mut facts = vec![
        ("repository", repository.trim_end_matches('/').trim_end_matches(".git")),
        ("version", &version),
        ("version_code", &code),
        ("api", TARGET_API),
        ("targets", &targets),
        ("variables", &variables),
    ];
    pins::all().for_each(|pin| facts.push(pin));
    tools::write(RECIPE, tools::filled(&fs::read_to_string("android/fdroid.yml")?, &facts))?;
    println!("{RECIPE}");
    Ok(())
}
