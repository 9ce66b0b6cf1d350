//! Draws the field, with the ghost and the predicted state over it.

use super::{Phase, Play};
use crate::app::Services;
use crate::games::Overlay;
use crate::gfx::Canvas;
use crate::net::Connection;
use crate::sim::TICKS_PER_SECOND;
use crate::ui::Paint;
use egui::{Ui, Vec2};

impl Play {
    pub(super) fn overlay(&self, services: &Services) -> Overlay<'_> {
        let predicted_state = self
            .connection
            .as_ref()
            .and_then(Connection::predicted_state);
        Overlay {
            predicted_state: predicted_state.map(|state| &**state),
            ghost: self.ghost(services),
        }
    }

    pub(super) fn draw_field(&self, ui: &Ui, services: &Services, size: Vec2) {
        let overlay = self.overlay(services);
        let draw = |canvas: &mut Canvas<'_>| {
            if self.phase == Phase::Opening
                && let Some(draw_opening) = self.run.setup.mode.opening
            {
                let tick = (self.phase_seconds * f64::from(TICKS_PER_SECOND)) as u32;
                draw_opening(canvas, tick);
            } else {
                self.run
                    .session
                    .draw(overlay, canvas, self.ticker.progress());
            }
        };
        let paint = Paint::on(ui);
        match &self.shot {
            Some(shot) => paint.full_screen_field(
                size,
                shot.projection,
                &self.covers(&paint.environment),
                draw,
            ),
            None => paint.field(self.layout.field, size, draw),
        }
    }
}
