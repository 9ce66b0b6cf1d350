use super::Play;
use crate::app::Services;
use crate::games::Ghost;
use crate::gfx::sprites::common::GHOST;
use crate::sim::TICKS_PER_SECOND;
use crate::text::figures;
use crate::ui::theme::{self, GAP};
use crate::ui::{FrameAccess, Paint, Size};
use egui::{Align, Align2, Color32, vec2};

impl Play {
    pub fn ghost(&self, services: &Services) -> Option<Ghost> {
        if !services.settings().ghosts || self.replay.is_some() {
            return None;
        }
        self.run.race.ghost(self.run.status().tick)
    }

    /// Shows by how many seconds the player is ahead of the ghost or behind it.
    pub(super) fn show_ghost_gap(&self, paint: &Paint, services: &Services) {
        if self.ghost(services).is_none() {
            return;
        }
        let Some(ticks) = self.run.race.ticks_behind(self.run.status().tick) else {
            return;
        };
        let tenths = ticks.unsigned_abs() * 10 / u64::from(TICKS_PER_SECOND);
        let sign = if ticks > 0 { '+' } else { '-' };
        let colour = if ticks > 0 { theme::CORAL } else { theme::MINT };
        let badge =
            Align2::CENTER_TOP.align_size_within_rect(vec2(88.0, 22.0), self.layout.uncovered());
        paint.graded(badge, GAP, [theme::INK.gamma_multiply(0.9); 2]);
        paint.icon(
            GHOST,
            badge.left_center() + vec2(13.0, 0.0),
            1.4,
            Color32::WHITE,
        );
        let whole = (tenths / 10).min(999) as u32;
        let seconds = figures::decimal(whole, &(tenths % 10).to_string(), paint.language());
        let words = format!("{sign}{seconds}");
        paint.label(
            badge.with_min_x(badge.left() + 22.0),
            &words,
            Size::Body,
            Align::Center,
            colour,
        );
    }
}
