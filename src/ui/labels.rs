use super::Overlay;
use super::typeface::CELL;
use egui::emath::GuiRounding;
use egui::{Align, Color32, Pos2, Rect, Vec2, pos2, vec2};

/// The font is crisp only at whole multiples of this many device pixels.
const EM_PIXELS: f32 = 12.0;
const LINE: f32 = CELL as f32;
const CAPITAL_MIDDLE: f32 = 8.5;
const CAPITAL_HEIGHT: f32 = 11.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small = 12,
    Body = 16,
    Title = 24,
    Huge = 32,
}

type Line<'a> = (&'a str, f32);

impl Overlay<'_> {
    pub fn label(&mut self, rect: Rect, text: &str, size: Size, align: Align, colour: Color32) -> Rect {
        let width = self.width_of(text);
        let pixel = self.fitting_pixel(text, size, rect, &mut |_, _| (width, 1));
        let left = align.align_size_within_range(width * pixel, rect.x_range()).min;
        let place =
            Rect::from_min_size(pos2(left, rect.center().y - CAPITAL_MIDDLE * pixel), vec2(width, LINE) * pixel);
        if size as u32 >= Size::Title as u32 && colour.r() > 80 {
            self.ink(place.min + vec2(0.0, pixel), text, pixel, Color32::from_black_alpha(140));
        }
        self.ink(place.min, text, pixel, colour);
        place
    }

    /// A player's own words, which may be of any length, end in an ellipsis where they would not fit.
    pub fn elided(&mut self, text: &str, width: f32, size: Size) -> String {
        let pixel = (size as u32 as f32 * self.density / EM_PIXELS).round().max(1.0) / self.density;
        let (room, ellipsis) = (width / pixel, self.width_of("…"));
        let (mut taken, mut kept) = (0.0, "");
        for (index, letter) in text.char_indices() {
            if taken + ellipsis <= room {
                kept = &text[..index];
            }
            taken += self.page.typeface.glyph(letter).advance;
            if taken > room {
                return format!("{kept}…");
            }
        }
        text.to_owned()
    }

    pub fn paragraph(&mut self, rect: Rect, text: &str, size: Size, colour: Color32) {
        let mut lines = Vec::new();
        let pixel = self.fitting_pixel(text, size, rect, &mut |overlay, pixel| {
            lines = overlay.wrapped(text, rect.width() / pixel);
            (lines.iter().fold(0.0, |widest, line| line.1.max(widest)), lines.len())
        });
        let first = rect.center().y - (CAPITAL_MIDDLE + LINE * (lines.len() - 1) as f32 / 2.0) * pixel;
        for (row, (line, width)) in lines.into_iter().enumerate() {
            self.ink(
                pos2(rect.center().x - width * pixel / 2.0, first + row as f32 * LINE * pixel),
                line,
                pixel,
                colour,
            );
        }
    }

    fn width_of(&mut self, text: &str) -> f32 {
        text.chars().map(|letter| self.page.typeface.glyph(letter).advance).sum()
    }

    fn wrapped<'t>(&mut self, mut text: &'t str, room: f32) -> Vec<Line<'t>> {
        let mut lines = Vec::new();
        loop {
            let (mut width, mut last_space) = (0.0, None);
            let overflow = text.char_indices().find(|&(index, letter)| {
                last_space = if letter == ' ' { Some(index) } else { last_space };
                width += self.page.typeface.glyph(letter).advance;
                index > 0 && width > room
            });
            let (line, rest) = text.split_at(overflow.map_or(text.len(), |(index, _)| last_space.unwrap_or(index)));
            lines.push((line, self.width_of(line)));
            text = rest.trim_start();
            if text.is_empty() {
                return lines;
            }
        }
    }

    fn fitting_pixel(
        &mut self,
        #[cfg_attr(not(test), allow(unused_variables, reason = "only tests keep the words"))] text: &str,
        size: Size,
        rect: Rect,
        measure: &mut dyn FnMut(&mut Self, f32) -> (f32, usize),
    ) -> f32 {
        #[cfg(test)]
        self.page.words.push(text.to_owned());
        let mut multiple = (size as u32 as f32 * self.text_scale * self.density / EM_PIXELS).round().max(1.0);
        loop {
            let pixel = multiple / self.density;
            let (width, lines) = measure(self, pixel);
            let height = LINE * (lines - 1) as f32 + CAPITAL_HEIGHT;
            let fits = width * pixel <= rect.width() + 0.5 && height * pixel <= rect.height();
            if fits || multiple <= 1.0 {
                #[cfg(test)]
                self.page.clipped_text.extend((!fits).then(|| text.to_owned()));
                return pixel;
            }
            multiple -= 1.0;
        }
    }

    /// Hangul is set in a lighter weight, so it is struck twice, half a pixel apart, to match the rest.
    fn ink(&mut self, corner: Pos2, text: &str, pixel: f32, colour: Color32) {
        let overstrike = ((pixel * self.density).round() / 2.0).floor() / self.density;
        let mut place = Rect::from_min_size(corner.round_to_pixels(self.density), Vec2::splat(LINE * pixel));
        for letter in text.chars() {
            let glyph = self.page.typeface.glyph(letter);
            self.quad(&place, &glyph.texels, colour);
            if overstrike > 0.0 && letter >= 'ㄱ' {
                self.quad(&place.translate(vec2(overstrike, 0.0)), &glyph.texels, colour);
            }
            place.min.x += glyph.advance * pixel;
            place.max.x += glyph.advance * pixel;
        }
        #[cfg(test)]
        if self.enabled && colour.is_opaque() {
            self.page.inks.push((
                Rect::from_min_max(corner + vec2(0.0, 3.0 * pixel), place.min + vec2(0.0, 14.0 * pixel)),
                colour,
                text.to_owned(),
            ));
        }
    }
}
