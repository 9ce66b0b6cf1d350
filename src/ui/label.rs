use super::{PageAccess, Paint, theme};
use egui::epaint::text::Glyph;
use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, FontId, Galley, Rect, Response, Sense, Ui, Vec2, Widget, pos2, vec2};
use std::sync::Arc;

/// The font is crisp only at whole multiples of this many device pixels. The figures below are in its own pixels.
const EM: f32 = 12.0;
const LINE: f32 = 16.0;
const CAPITAL_MIDDLE: f32 = 6.5;
const CAPITAL_HEIGHT: f32 = 11.0;
const FIRST_HANGUL: char = 'ㄱ';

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
    /// A player's own words may be of any length.
    Elide(usize),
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
        Self { text, size, colour, align: Align::Center, overflow: Overflow::Shrink }
    }

    pub const fn heading(text: &'a str) -> Self {
        Self::new(text, Size::Body, theme::MUTED).align(Align::LEFT)
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn wrap(self) -> Self {
        Self { overflow: Overflow::Wrap, ..self }
    }

    pub const fn elide(self, most_rows: usize) -> Self {
        Self { overflow: Overflow::Elide(most_rows), ..self }
    }

    fn multiple(&self, size: Size, paint: &Paint) -> f32 {
        (size as u32 as f32 * paint.surroundings.text_scale * paint.surroundings.pixels_per_point / EM).round().max(1.0)
    }

    /// Only Hangul is given its colour here, so that it alone shows in the second strike.
    fn galley(&self, paint: &Paint, multiple: f32, room: Vec2, may_elide: bool) -> Arc<Galley> {
        let density = paint.surroundings.pixels_per_point;
        let font = FontId::proportional(EM * multiple / density);
        let mut job = LayoutJob { halign: self.align, ..LayoutJob::default() };
        let mut rest = self.text;
        while let Some(is_hangul) = rest.chars().next().map(|first| first >= FIRST_HANGUL) {
            let (run, later) = rest.split_at(rest.find(|it| (it >= FIRST_HANGUL) != is_hangul).unwrap_or(rest.len()));
            job.append(
                run,
                0.0,
                TextFormat::simple(font.clone(), if is_hangul { self.colour } else { Color32::PLACEHOLDER }),
            );
            rest = later;
        }
        match self.overflow {
            Overflow::Elide(most_rows) if may_elide => {
                let rows = most_rows.min(1 + ((room.y * density / multiple - CAPITAL_HEIGHT) / LINE) as usize);
                (job.wrap.max_width, job.wrap.max_rows, job.wrap.break_anywhere) = (room.x, rows, true);
            }
            Overflow::Shrink | Overflow::Elide(1) => {}
            _ => job.wrap.max_width = room.x,
        }
        if !self.text.is_ascii() && !paint.painter.fonts(|fonts| fonts.has_glyphs(&font, &self.text.replace('\n', "")))
        {
            paint.page(|page| page.lacks_a_glyph = true);
        }
        paint.painter.layout_job(job)
    }

    /// Returns the place that the text takes.
    pub fn paint(&self, paint: &Paint, rect: Rect) -> Rect {
        if !paint.can_show(rect) {
            return rect;
        }
        let density = paint.surroundings.pixels_per_point;
        let smallest = if matches!(self.overflow, Overflow::Elide(_)) { (density * 0.9).ceil() } else { 1.0 };
        let mut multiple = self.multiple(self.size, paint);
        let (galley, fits) = loop {
            let is_the_last_try = multiple <= smallest;
            let mut galley = self.galley(paint, multiple, rect.size(), false);
            let fits = |galley: &Galley| {
                let height = (LINE * galley.rows.len().saturating_sub(1) as f32 + CAPITAL_HEIGHT) * multiple / density;
                galley.size().x <= rect.width() + 1.0
                    && height <= rect.height()
                    && (is_the_last_try || !breaks_a_word(galley))
            };
            if is_the_last_try && !fits(&galley) {
                galley = self.galley(paint, multiple, rect.size(), true);
            }
            if is_the_last_try || fits(&galley) {
                break (galley.clone(), fits(&galley));
            }
            multiple -= 1.0;
        };
        let pixel = multiple / density;
        let above_the_middle = (CAPITAL_MIDDLE + LINE * galley.rows.len().saturating_sub(1) as f32 / 2.0) * pixel;
        let anchor = pos2(rect.left() + rect.width() * self.align.to_factor(), rect.center().y - above_the_middle);
        if self.size as u32 >= Size::Title as u32 && self.colour.r() > 80 {
            paint.painter.galley_with_override_text_color(
                anchor + vec2(0.0, pixel),
                galley.clone(),
                Color32::from_black_alpha(140),
            );
        }
        paint.painter.galley(anchor, galley.clone(), self.colour);
        // Hangul is set in a lighter weight, so it is struck twice, half a pixel apart, to match the rest.
        if multiple >= 2.0 && self.text.contains(|letter| letter >= FIRST_HANGUL) {
            paint.painter.galley(
                anchor + vec2((multiple / 2.0).floor() / density, 0.0),
                galley.clone(),
                Color32::TRANSPARENT,
            );
        }
        #[cfg(test)]
        {
            let ink = |row: &egui::epaint::text::Row| {
                row.rect.with_max_y(row.rect.top() + EM * pixel).translate(anchor.to_vec2())
            };
            let rows =
                galley.rows.iter().map(ink).filter(|&row| paint.painter.clip_rect().contains_rect(row)).collect();
            let words =
                if galley.elided { galley.rows.iter().map(|row| row.text()).collect() } else { self.text.to_owned() };
            paint.page(|page| page.texts.push(PaintedText { words, rows, colour: self.colour, fits }));
        }
        #[cfg(not(test))]
        let _ = fits;
        galley.rect.translate(anchor.to_vec2())
    }
}

fn breaks_a_word(galley: &Galley) -> bool {
    let is_a_letter = |glyph: Option<&Glyph>| glyph.is_some_and(|glyph| glyph.chr.is_ascii_alphabetic());
    galley.rows.windows(2).any(|rows| {
        !rows[0].ends_with_newline && is_a_letter(rows[0].glyphs.last()) && is_a_letter(rows[1].glyphs.first())
    })
}

impl Widget for Label<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (paint, room) = (Paint::on(ui), ui.available_size());
        let natural = self.galley(&paint, self.multiple(self.size, &paint), room, false).size();
        let most = if self.overflow == Overflow::Wrap && !ui.layout().vertical_justify() {
            vec2(room.x, f32::INFINITY)
        } else {
            vec2(room.x, room.y.max(LINE))
        };
        let (id, rect) = ui.allocate_space(natural.min(most).max(Vec2::ZERO));
        self.paint(&paint, rect);
        ui.interact(rect, id, Sense::hover())
    }
}

impl Paint {
    pub fn label(&self, rect: Rect, text: &str, size: Size, align: Align, colour: Color32) -> Rect {
        Label::new(text, size, colour).align(align).paint(self, rect)
    }

    pub fn paragraph(&self, rect: Rect, text: &str, size: Size, colour: Color32) {
        Label::new(text, size, colour).wrap().paint(self, rect);
    }
}
