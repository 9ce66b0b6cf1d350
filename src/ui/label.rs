use super::{FrameAccess, Paint, fonts, theme};
use egui::epaint::text::Glyph;
use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, FontId, Galley, Rect, Response, Sense, Ui, Vec2, Widget, pos2, vec2};
use std::sync::Arc;

/// The font is crisp only at whole multiples of this many device pixels. The figures below are in its own pixels.
const EM: f32 = 12.0;
const LINE_HEIGHT: f32 = 16.0;
const CAPITAL_MIDDLE: f32 = 6.5;
const CAPITAL_HEIGHT: f32 = 11.0;
/// Text takes a second row, or the narrow face, before it gets smaller than this.
const MIN_LEGIBLE_POINTS: f32 = 9.0;
const MIN_POINTS_OF_OPTIONAL_TEXT: f32 = 7.9;
pub(super) const FIRST_FULL_WIDTH: char = '\u{2e80}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small = 12,
    Body = 16,
    Title = 24,
    Huge = 32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Overflow {
    Shrink,
    Wrap,
    /// Cuts the text after this many rows, since a player's own words may be of any length.
    Elide(usize),
}

/// One way to set a text.
#[derive(Clone, Copy, Default)]
struct Setting {
    /// The number of device pixels to a pixel of the font.
    multiple: f32,
    wraps: bool,
    is_narrow: bool,
    elides: bool,
}

/// A text that has been laid out in one setting.
struct Typeset {
    setting: Setting,
    galley: Arc<Galley>,
    fits: bool,
}

/// Text in the pixel font, which steps down in size until it fits.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    text: &'a str,
    size: Size,
    colour: Color32,
    align: Align,
    overflow: Overflow,
}

#[cfg(test)]
#[derive(Clone)]
pub struct PaintedText {
    pub words: String,
    pub rows: Vec<Rect>,
    pub colour: Color32,
    pub fits: bool,
}

impl<'a> Label<'a> {
    pub const fn new(text: &'a str, size: Size, colour: Color32) -> Self {
        Self {
            text,
            size,
            colour,
            align: Align::Center,
            overflow: Overflow::Shrink,
        }
    }

    pub const fn heading(text: &'a str) -> Self {
        Self::new(text, Size::Body, theme::MUTED).align(Align::LEFT)
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn wrap(self) -> Self {
        Self {
            overflow: Overflow::Wrap,
            ..self
        }
    }

    pub const fn elide(self, max_rows: usize) -> Self {
        Self {
            overflow: Overflow::Elide(max_rows),
            ..self
        }
    }

    fn multiple(&self, size: Size, paint: &Paint) -> f32 {
        (size as u32 as f32 * paint.environment.text_scale * paint.environment.pixels_per_point
            / EM)
            .round()
            .max(1.0)
    }

    fn preferred_setting(&self, paint: &Paint) -> Setting {
        let wraps = !matches!(self.overflow, Overflow::Shrink | Overflow::Elide(1));
        Setting {
            multiple: self.multiple(self.size, paint),
            wraps,
            ..Setting::default()
        }
    }

    /// Only light letters are given their colour here, so that they alone show when the text is drawn a second time.
    fn galley(&self, paint: &Paint, setting: Setting, room: Vec2) -> Arc<Galley> {
        let pixel = setting.multiple / paint.environment.pixels_per_point;
        let font = FontId::new(
            EM * pixel,
            if setting.is_narrow {
                fonts::NARROW
            } else {
                fonts::USUAL
            },
        );
        let mut job = LayoutJob {
            halign: self.align,
            ..LayoutJob::default()
        };
        let mut rest = self.text;
        let mut leading_space = 0.0;
        while let Some(first) = rest.chars().next() {
            let ends_run = |letter: char| is_light(letter) != is_light(first);
            let (run, later) = rest.split_at(rest.find(ends_run).unwrap_or(rest.len()));
            let colour = if is_light(first) {
                self.colour
            } else {
                Color32::PLACEHOLDER
            };
            let extra_letter_spacing = if is_light_latin(first) && !setting.is_narrow {
                pixel
            } else {
                0.0
            };
            let format = TextFormat {
                extra_letter_spacing,
                ..TextFormat::simple(font.clone(), colour)
            };
            job.append(run, leading_space, format);
            leading_space = extra_letter_spacing;
            rest = later;
        }
        if setting.elides
            && let Overflow::Elide(max_rows) = self.overflow
        {
            let rows_that_fit = 1 + ((room.y / pixel - CAPITAL_HEIGHT) / LINE_HEIGHT) as usize;
            job.wrap.max_width = room.x;
            job.wrap.max_rows = max_rows.min(rows_that_fit);
            job.wrap.break_anywhere = true;
        } else if setting.wraps {
            job.wrap.max_width = room.x;
        }
        paint.painter.layout_job(job)
    }

    /// Steps the text down in size until it fits. If it never does, returns the last resort.
    fn fitted(&self, paint: &Paint, room: Vec2) -> Typeset {
        let density = paint.environment.pixels_per_point;
        let smallest = if matches!(self.overflow, Overflow::Elide(_)) {
            (density * 0.9).ceil()
        } else {
            1.0
        };
        let smallest_legible = smallest.max((density * MIN_LEGIBLE_POINTS / EM).ceil());
        let mut setting = self.preferred_setting(paint);
        loop {
            let found = if setting.multiple <= smallest_legible {
                self.fit_by_any_means(paint, setting, room)
            } else {
                self.fit_as_is(paint, setting, room)
            };
            if let Some(typeset) = found {
                return typeset;
            }
            if setting.multiple <= smallest {
                setting.is_narrow = self.overflow != Overflow::Wrap;
                setting.elides = true;
                return self.typeset(paint, setting, room);
            }
            setting.multiple -= 1.0;
        }
    }

    fn fit_as_is(&self, paint: &Paint, setting: Setting, room: Vec2) -> Option<Typeset> {
        let typeset = self.typeset(paint, setting, room);
        if !typeset.fits || breaks_word(&typeset.galley) || strands_character(&typeset.galley) {
            return None;
        }
        Some(typeset)
    }

    /// Tries more rows and then the narrow face, at one size.
    fn fit_by_any_means(&self, paint: &Paint, setting: Setting, room: Vec2) -> Option<Typeset> {
        let wrap_choices: &[bool] = if self.overflow == Overflow::Shrink {
            &[false, true]
        } else {
            &[setting.wraps]
        };
        for is_narrow in [false, true] {
            for &wraps in wrap_choices {
                let typeset = self.typeset(
                    paint,
                    Setting {
                        wraps,
                        is_narrow,
                        ..setting
                    },
                    room,
                );
                if typeset.fits && !breaks_word(&typeset.galley) {
                    return Some(typeset);
                }
            }
        }
        None
    }

    fn typeset(&self, paint: &Paint, setting: Setting, room: Vec2) -> Typeset {
        let galley = self.galley(paint, setting, room);
        let font_pixels = LINE_HEIGHT * galley.rows.len().saturating_sub(1) as f32 + CAPITAL_HEIGHT;
        let height = font_pixels * setting.multiple / paint.environment.pixels_per_point;
        let fits = galley.size().x <= room.x + 1.0 && height <= room.y;
        Typeset {
            setting,
            galley,
            fits,
        }
    }

    fn report_missing_letters(&self, paint: &Paint) {
        let font = FontId::new(EM / paint.environment.pixels_per_point, fonts::USUAL);
        let is_missing = |&letter: &char| {
            !letter.is_ascii() && !paint.painter.fonts(|fonts| fonts.has_glyph(&font, letter))
        };
        for letter in self.text.chars().filter(is_missing) {
            paint.with_output(|output| output.missing_letters.push(letter));
        }
    }

    /// Paints the text only if it fits at a legible size, and returns whether it does.
    pub fn paint_if_legible(&self, paint: &Paint, rect: Rect) -> bool {
        let typeset = self.fitted(paint, rect.size());
        let points = typeset.setting.multiple * EM / paint.environment.pixels_per_point;
        let is_legible =
            typeset.fits && !breaks_word(&typeset.galley) && points >= MIN_POINTS_OF_OPTIONAL_TEXT;
        if is_legible {
            self.paint(paint, rect);
        }
        is_legible
    }

    /// Returns the place that the text takes.
    pub fn paint(&self, paint: &Paint, rect: Rect) -> Rect {
        if !paint.can_show(rect) {
            return rect;
        }
        self.report_missing_letters(paint);
        let density = paint.environment.pixels_per_point;
        let typeset = self.fitted(paint, rect.size());
        let galley = &typeset.galley;
        let multiple = typeset.setting.multiple;
        let pixel = multiple / density;
        let above_middle = (CAPITAL_MIDDLE
            + LINE_HEIGHT * galley.rows.len().saturating_sub(1) as f32 / 2.0)
            * pixel;
        let anchor = pos2(
            rect.left() + rect.width() * self.align.to_factor(),
            rect.center().y - above_middle,
        );
        let has_shadow = matches!(self.size, Size::Title | Size::Huge) && self.colour.r() > 80;
        if has_shadow {
            paint.painter.galley_with_override_text_color(
                anchor + vec2(0.0, pixel),
                galley.clone(),
                Color32::from_black_alpha(140),
            );
        }
        paint.painter.galley(anchor, galley.clone(), self.colour);
        let overdraw_offset = if self.text.contains(is_light_latin) {
            multiple
        } else {
            (multiple / 2.0).floor()
        };
        if overdraw_offset >= 1.0 && !typeset.setting.is_narrow && self.text.contains(is_light) {
            paint.painter.galley(
                anchor + vec2(overdraw_offset / density, 0.0),
                galley.clone(),
                Color32::TRANSPARENT,
            );
        }
        #[cfg(test)]
        self.report_to_tests(paint, &typeset, anchor);
        galley.rect.translate(anchor.to_vec2())
    }

    #[cfg(test)]
    fn report_to_tests(&self, paint: &Paint, typeset: &Typeset, anchor: egui::Pos2) {
        let galley = &typeset.galley;
        let pixel = typeset.setting.multiple / paint.environment.pixels_per_point;
        let ink = |row: &egui::epaint::text::Row| {
            row.rect
                .with_max_y(row.rect.top() + EM * pixel)
                .translate(anchor.to_vec2())
        };
        let rows = galley
            .rows
            .iter()
            .map(ink)
            .filter(|&row| paint.painter.clip_rect().contains_rect(row))
            .collect();
        let words = if galley.elided {
            galley.rows.iter().map(|row| row.text()).collect()
        } else {
            self.text.to_owned()
        };
        let is_address = self.text.split(' ').any(|word| word.chars().count() > 24);
        let is_cut = galley.elided || breaks_word(galley);
        let text = PaintedText {
            words,
            rows,
            colour: self.colour,
            fits: typeset.fits && (is_address || !is_cut),
        };
        paint.with_output(|output| output.texts.push(text));
    }
}

/// Whether the bold face lacks a letter, or runs its strokes together. Such letters are set light and drawn twice:
/// half a pixel apart, or a whole one among bold Latin letters.
fn is_light(letter: char) -> bool {
    letter >= FIRST_FULL_WIDTH || (letter > 'ÿ' && letter.is_alphabetic())
}

fn is_light_latin(letter: char) -> bool {
    ('Ā'..='ɏ').contains(&letter)
}

/// Chinese and Japanese break anywhere, which can leave the end of a short name alone on a row.
fn strands_character(galley: &Galley) -> bool {
    let [_, last_row] = &galley.rows[..] else {
        return false;
    };
    matches!(last_row.glyphs[..], [glyph] if glyph.chr >= FIRST_FULL_WIDTH)
}

fn breaks_word(galley: &Galley) -> bool {
    let is_letter = |glyph: Option<&Glyph>| {
        glyph.is_some_and(|glyph| glyph.chr.is_alphanumeric() && glyph.chr < FIRST_FULL_WIDTH)
    };
    galley.rows.windows(2).any(|rows| {
        !rows[0].ends_with_newline
            && is_letter(rows[0].glyphs.last())
            && is_letter(rows[1].glyphs.first())
    })
}

impl Widget for Label<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let paint = Paint::on(ui);
        let room = ui.available_size();
        let natural = self
            .galley(&paint, self.preferred_setting(&paint), room)
            .size();
        let max_size = if self.overflow == Overflow::Wrap && !ui.layout().vertical_justify() {
            vec2(room.x, f32::INFINITY)
        } else {
            vec2(room.x, room.y.max(LINE_HEIGHT))
        };
        let (id, rect) = ui.allocate_space(natural.min(max_size).max(Vec2::ZERO));
        self.paint(&paint, rect);
        ui.interact(rect, id, Sense::hover())
    }
}

impl Paint {
    pub fn label(&self, rect: Rect, text: &str, size: Size, align: Align, colour: Color32) -> Rect {
        Label::new(text, size, colour)
            .align(align)
            .paint(self, rect)
    }

    pub fn paragraph(&self, rect: Rect, text: &str, size: Size, colour: Color32) {
        Label::new(text, size, colour).wrap().paint(self, rect);
    }
}
