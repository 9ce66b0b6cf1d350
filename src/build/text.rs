//! Generates a pack for each language, and a name in Rust for each phrase, so that a wrong key or value fails the build.

use crate::{Built, translations};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

/// A value with one of these names is text. `$date` is a day, and any other is a number.
const TEXT_VALUES: &[&str] = &[
    "address", "choices", "contact", "damage", "day", "delay", "enemy", "folder", "fraction",
    "frame", "full", "game", "health", "highest", "key", "keys", "low", "lowest", "mine", "month",
    "name", "option", "place", "rate", "spell", "time", "tower", "value", "words", "year", "yours",
];

pub fn generate(folder: &Path, fonts: &Path, out: &Path) -> Built<()> {
    let all = translations::read_all(folder)?;
    let mut locales = String::new();
    let mut packs = String::new();
    for translation in &all {
        let code = &translation.code;
        fs::write(out.join(format!("{code}.bin")), translation.pack(fonts)?)?;
        let own_name = translation.translate("formats", "language_name")?;
        write!(
            locales,
            "LocaleNames {{ code: {code:?}, own_name: {own_name:?} }},"
        )?;
        write!(packs, "include_bytes!(\"{code}.bin\"),")?;
    }
    let mut modules: BTreeMap<&str, String> = BTreeMap::new();
    for (index, ((file, key), values)) in all[0].keys().enumerate() {
        modules
            .entry(file)
            .or_default()
            .push_str(&item_for_phrase(index, key, values));
    }
    let mut code = String::new();
    writeln!(code, "const LOCALES: &[LocaleNames] = &[{locales}];")?;
    writeln!(code, "const PACKS: &[&[u8]] = &[{packs}];")?;
    for (file, items) in modules {
        writeln!(code, "pub mod {file} {{\nuse crate::text::Text;\n{items}}}")?;
    }
    Ok(fs::write(out.join("text.rs"), code)?)
}

/// A phrase with no value is a constant, and any other is a function. Several values come in a struct with their names.
fn item_for_phrase(index: usize, key: &str, values: &[String]) -> String {
    let mut item = String::new();
    let parameter = match values {
        [] => {
            return format!(
                "pub const {}: Text = Text::new({index});\n",
                key.to_uppercase()
            );
        }
        [value] => format!("{value}: {}", type_of(value, "")),
        _ => {
            let has_text = values
                .iter()
                .any(|value| TEXT_VALUES.contains(&value.as_str()));
            let lifetime = if has_text { "<'a>" } else { "" };
            let name = camel_case(key);
            let fields: Vec<String> = values
                .iter()
                .map(|value| format!("pub {value}: {}", type_of(value, "'a ")))
                .collect();
            item = format!("pub struct {name}{lifetime} {{ {} }}\n", fields.join(", "));
            format!("{name} {{ {} }}: {name}", values.join(", "))
        }
    };
    let count = if values.iter().any(|value| value == translations::COUNT) {
        translations::COUNT
    } else {
        "0"
    };
    let arguments = values.join(", &");
    item + &format!(
        "pub fn {key}(language: crate::text::Language, {parameter}) -> String {{ \
         Text::new({index}).format(language, {count}, &[&{arguments}]) }}\n"
    )
}

fn type_of(value: &str, lifetime: &str) -> String {
    if TEXT_VALUES.contains(&value) {
        format!("&{lifetime}str")
    } else if value == "date" {
        "crate::sim::Day".to_owned()
    } else {
        "u32".to_owned()
    }
}

fn camel_case(key: &str) -> String {
    let mut name = String::new();
    for word in key.split('_') {
        let mut letters = word.chars();
        name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        name.extend(letters);
    }
    name
}
