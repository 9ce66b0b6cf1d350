use crate::Built;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

const LANGUAGES: [&str; 2] = ["en", "ko"];

/// Turns each line of the translations into a constant, so that a missing one fails the build.
pub fn generate(folder: &Path, out: &Path) -> Built<()> {
    let mut files =
        fs::read_dir(folder.join(LANGUAGES[0]))?.map(|file| Ok(file?.file_name())).collect::<Built<Vec<_>>>()?;
    files.sort();
    let mut code = String::new();
    for file in files {
        let file = file.to_string_lossy();
        let mut phrases: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for language in LANGUAGES {
            for line in fs::read_to_string(folder.join(language).join(&*file))?.lines().filter(|line| !line.is_empty())
            {
                let (key, phrase) = line.split_once(" = ").ok_or(format!("{language}/{file}: cannot read '{line}'"))?;
                phrases.entry(key.to_uppercase()).or_default().push(phrase.to_owned());
            }
        }
        writeln!(code, "pub mod {} {{\nuse crate::text::Text;", file.trim_end_matches(".txt"))?;
        for (key, translations) in phrases {
            if translations.len() != LANGUAGES.len() {
                return Err(format!("{file}: {key} must stand once in each of {LANGUAGES:?}").into());
            }
            writeln!(code, "pub const {key}: Text = Text(&{translations:?});")?;
        }
        code.push_str("}\n");
    }
    Ok(fs::write(out.join("text.rs"), code)?)
}
