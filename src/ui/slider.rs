use super::theme::{self, Skin};
use super::widgets::Pressing;
use super::{Move, Overlay};
use crate::audio::cues;
use crate::sim::Direction;
use egui::{Color32, Rect, Vec2, pos2, vec2};
use std::ops::RangeInclusive;

const KNOB: f32 = 32.0;
const TRACK: f32 = 16.0;

impl Overlay<'_> {
    pub fn slider(&mut self, name: &'static str, rect: Rect, range: RangeInclusive<u32>, value: u32) -> u32 {
        let value = self.slide(name, rect, &range, value);
        let track = self.track(name, rect);
        let knob = knob_at(rect, &range, value);
        self.graded(track.with_max_x(knob.center().x), TRACK, [theme::CHOSEN.top, theme::CHOSEN.bottom]);
        self.knob(knob, theme::CHOSEN.top);
        value
    }

    pub fn spectrum_slider(
        &mut self,
        name: &'static str,
        rect: Rect,
        range: RangeInclusive<u32>,
        value: u32,
        colours: &[Color32],
        colour_of: &dyn Fn(u32) -> Color32,
    ) -> u32 {
        let value = self.slide(name, rect, &range, value);
        let track = self.track(name, rect);
        self.graded(track, track.height(), [colours[0]; 2]);
        self.ramp(track.shrink2(Vec2::X * track.height() / 2.0), colours);
        self.knob(knob_at(rect, &range, value), colour_of(value));
        value
    }

    fn slide(&mut self, name: &'static str, rect: Rect, range: &RangeInclusive<u32>, value: u32) -> u32 {
        let touched = self.touch_area(name, rect);
        let sideways = |step: &mut Move| matches!(step, Move::Towards(direction) if direction.is_horizontal());
        let step = if self.is_focused(name) { self.page.focus.pending.take_if(sideways) } else { None };
        let wanted = match (touched, step) {
            (Some(at), _) => {
                let share = (at.x - rect.left() - KNOB / 2.0) / (rect.width() - KNOB);
                range.start() + (share.clamp(0.0, 1.0) * (range.end() - range.start()) as f32).round() as u32
            }
            (None, Some(Move::Towards(Direction::Left))) => value.saturating_sub(1),
            (None, Some(_)) => value + 1,
            (None, None) => value,
        };
        let new_value = wanted.clamp(*range.start(), *range.end());
        if new_value != value {
            self.page.feedback.play(&cues::NUDGE);
        }
        new_value
    }

    fn track(&mut self, name: &'static str, rect: Rect) -> Rect {
        let groove = Rect::from_center_size(rect.center(), vec2(rect.width(), TRACK + 6.0));
        self.focus_ring(name, groove, TRACK);
        self.panel(groove, TRACK, theme::WELL);
        groove.shrink(4.0)
    }

    fn knob(&mut self, rect: Rect, core: Color32) {
        let skin = Skin { top: theme::PAPER, bottom: theme::MUTED, ..theme::PLAIN };
        let face = self.key_cap(rect.with_max_y(rect.bottom() + 4.0), KNOB, skin, Pressing::default(), 1.0);
        self.graded(face.shrink(6.0), KNOB, [theme::INK; 2]);
        self.graded(face.shrink(7.5), KNOB, [core; 2]);
    }
}

fn knob_at(rect: Rect, range: &RangeInclusive<u32>, value: u32) -> Rect {
    let share = (value - range.start()) as f32 / (range.end() - range.start()) as f32;
    let centre = pos2(rect.left() + KNOB / 2.0 + share * (rect.width() - KNOB), rect.center().y - 1.0);
    Rect::from_center_size(centre, Vec2::splat(KNOB))
}
