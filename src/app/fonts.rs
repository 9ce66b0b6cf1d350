use crate::system::{Download, Extra, System};
use crate::text::{Language, Locale};
use crate::ui;
use egui::Context;

const SECONDS_BETWEEN_TRIES: f64 = 5.0;

/// Keeps egui's fonts in step with the language, and with the letters that players have typed.
#[derive(Default)]
pub struct Fonts {
    installed_for: Option<Locale>,
    downloaded: Vec<DownloadedFont>,
    next_try: f64,
}

struct DownloadedFont {
    extra: Extra,
    bytes: &'static [u8],
}

impl Fonts {
    pub const fn invalidate(&mut self) {
        self.installed_for = None;
    }

    /// Returns whether the fonts have changed.
    pub fn install(&mut self, context: &Context, language: Language) -> bool {
        if self.installed_for == Some(language.locale()) {
            return false;
        }
        self.installed_for = Some(language.locale());
        ui::install_fonts(
            context,
            language,
            self.downloaded.iter().map(|font| font.bytes),
        );
        true
    }

    pub fn fetch_for_letters(&mut self, letters: &str, system: &mut dyn System, now: f64) {
        for letter in letters.chars() {
            let extra = if ('一'..='鿿').contains(&letter) {
                Extra::TypedHan
            } else {
                Extra::TypedLetters
            };
            if now < self.next_try || self.downloaded.iter().any(|font| font.extra == extra) {
                continue;
            }
            match system.fetch(extra) {
                Download::Pending => {}
                Download::Failed | Download::Outdated => {
                    self.next_try = now + SECONDS_BETWEEN_TRIES
                }
                Download::Done(bytes) => {
                    self.downloaded.push(DownloadedFont { extra, bytes });
                    self.invalidate();
                }
            }
        }
    }

    pub const fn need_install(&self) -> bool {
        self.installed_for.is_none()
    }
}
