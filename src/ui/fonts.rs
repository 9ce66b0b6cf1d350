use egui::{Context, FontData, FontDefinitions, FontFamily};
use std::borrow::Cow;

/// Galmuri's bold runs the strokes of dense syllables together, so Hangul takes the regular weight.
const SAID: [&[u8]; 2] =
    [include_bytes!("../../assets/font/latin.ttf"), include_bytes!("../../assets/font/hangul.ttf")];

/// `typed` holds the syllables that the app never says, but a player may type.
pub fn install(context: &Context, typed: Option<Cow<'static, [u8]>>) {
    let mut fonts = FontDefinitions::empty();
    for (name, font) in ["latin", "hangul", "typed"].into_iter().zip(SAID.map(Cow::Borrowed).into_iter().chain(typed)) {
        fonts.font_data.insert(name.to_owned(), FontData { font, index: 0, tweak: Default::default() }.into());
        fonts.families.entry(FontFamily::Proportional).or_default().push(name.to_owned());
    }
    context.set_fonts(fonts);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lacking(typed: Option<Cow<'static, [u8]>>, text: &str) -> String {
        let context = Context::default();
        install(&context, typed);
        _ = context.run(Default::default(), |_| {});
        let is_missing =
            |&letter: &char| !context.fonts(|fonts| fonts.has_glyph(&egui::FontId::proportional(12.0), letter));
        text.chars().filter(|letter| !letter.is_control()).filter(is_missing).collect()
    }

    #[test]
    fn the_first_download_has_every_translations_glyphs_and_the_typed_font_has_the_rest() {
        let mut said = String::new();
        for language in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text")).unwrap() {
            for file in std::fs::read_dir(language.unwrap().path()).unwrap() {
                said += &std::fs::read_to_string(file.unwrap().path()).unwrap();
            }
        }
        assert_eq!(lacking(None, &(said + "뽕")), "뽕", "run `cargo xtask font`");
        assert_eq!(lacking(Some(include_bytes!("../../assets/font/typed.ttf").into()), "뽕é🙂"), "🙂");
    }
}
