use super::Overlay;
use egui::emath::GuiRounding;
use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Galley, Pos2, Rect, pos2, vec2};
use std::sync::Arc;

/// The font is crisp only at whole multiples of this many device pixels.
const EM_PIXELS: f32 = 12.0;
const CAPITAL_MIDDLE: f32 = 6.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small = 12,
    Body = 16,
    Title = 24,
    Huge = 32,
}

impl Overlay<'_> {
    /// One line, as large as `size` allows and `rect` holds. Returns the place that it took.
    pub fn label(&mut self, rect: Rect, text: &str, size: Size, align: Align, colour: Color32) -> Rect {
        let (galley, pixel) = self.fitted(text, size, rect, f32::INFINITY);
        let left = align.align_size_within_range(galley.size().x, rect.x_range()).min;
        let place = Rect::from_min_size(pos2(left, rect.center().y - CAPITAL_MIDDLE * pixel), galley.size());
        let corner = place.min.round_to_pixels(self.pixels_per_point());
        if size as u32 >= Size::Title as u32 && colour.r() > 80 {
            self.ink(corner + vec2(0.0, pixel), galley.clone(), pixel, Color32::from_black_alpha(140));
        }
        self.ink(corner, galley, pixel, colour);
        place
    }

    pub fn paragraph(&mut self, rect: Rect, text: &str, size: Size, colour: Color32) {
        let (galley, pixel) = self.fitted(text, size, rect, rect.width());
        let top = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect).center_top();
        self.ink(top.round_to_pixels(self.pixels_per_point()), galley, pixel, colour);
    }

    /// Hangul is set in a lighter weight, so it is struck twice, half a pixel apart, to match the rest.
    fn ink(&mut self, corner: Pos2, galley: Arc<Galley>, pixel: f32, colour: Color32) {
        let density = self.pixels_per_point();
        let overstrike = ((pixel * density).round() / 2.0).floor() / density;
        if overstrike > 0.0 && galley.text().contains(|letter: char| ('가'..='힣').contains(&letter)) {
            self.ui.painter().galley(corner + vec2(overstrike, 0.0), galley.clone(), colour);
        }
        self.ui.painter().galley(corner, galley, colour);
    }

    fn fitted(&mut self, text: &str, size: Size, rect: Rect, wrap_at: f32) -> (Arc<Galley>, f32) {
        let density = self.pixels_per_point();
        let mut multiple = (size as u32 as f32 * density / EM_PIXELS).round().max(1.0);
        loop {
            let pixel = multiple / density;
            let mut job = LayoutJob::simple(
                text.to_owned(),
                FontId::proportional(EM_PIXELS * pixel),
                Color32::PLACEHOLDER,
                wrap_at,
            );
            job.halign = if wrap_at.is_finite() { Align::Center } else { Align::LEFT };
            let galley = self.ui.painter().layout_job(job);
            let fits = galley.size().x <= rect.width() + 0.5 && galley.size().y - 5.0 * pixel <= rect.height();
            if fits || multiple <= 1.0 {
                self.page.clipped_text.extend((!fits).then(|| text.to_owned()));
                return (galley, pixel);
            }
            multiple -= 1.0;
        }
    }
}
