use super::{Phase, Play, card};
use crate::app::screens::parts;
use crate::app::{Navigation, Services, hints};
use crate::games::{Hud, Request};
use crate::gfx::sprites::common::PAUSE;
use crate::input::Layout;
use crate::sim::SEATS;
use crate::text::{common as text, online};
use crate::ui::{Button, FrameAccess, Paint, UiEnvironment, hud, touch_controls};
use egui::{Rect, Ui, Vec2, vec2};

impl Play {
    /// Lays out the field, the HUD and the controls.
    pub(super) fn arrange(
        &mut self,
        environment: &UiEnvironment,
        services: &Services,
        hud: &mut Hud,
        has_camera: bool,
    ) {
        let safe = environment.safe;
        if let Some(places) = self
            .run
            .session
            .panel()
            .and_then(|panel| panel.arrange(safe))
        {
            let pad = Rect::from_min_size(places.field.min, Vec2::splat(1.0));
            self.layout = Layout {
                field: places.field,
                pad,
                hint: places.hint,
                ..self.layout
            };
            return;
        }

        self.layout = if hud.fire_buttons.len() > 1 {
            Layout::for_two(
                safe,
                hud.field_size,
                hud.scheme,
                services.control_preferences(),
            )
        } else if hud.turns || has_camera {
            Layout::filling(safe, hud.field_size, hud.scheme)
                .with_preferences(services.control_preferences(), safe)
        } else {
            Layout::new(safe, hud.field_size, hud.scheme)
                .with_preferences(services.control_preferences(), safe)
        };
        self.layout.has_special = hud
            .fire_buttons
            .iter()
            .any(|button| button.special_icon.is_some());
        self.layout.fires_outside_stick =
            self.layout.has_special && !services.settings().ship_fires_itself;
        hud.field_size = hud.size_for(self.layout.field);
        if has_camera {
            self.layout = self.layout.with_camera(environment.screen, safe);
        }
    }

    pub(super) fn show_opening(&mut self, ui: &mut Ui) -> Option<Navigation> {
        card::show_stakes(&Paint::on(ui), self.layout.field, &self.run);
        let start = Rect::from_center_size(
            self.layout.pad.center(),
            vec2(self.layout.pad.width(), 64.0),
        );
        let button = Button {
            name: "start",
            text: Some(text::START),
            ..parts::PLAY
        };
        if ui.put(start, button).clicked() {
            self.enter(Phase::Countdown);
        }
        if ui
            .put(self.layout.pause, parts::HOME.without_text())
            .clicked()
        {
            return Some(Navigation::Home);
        }
        None
    }

    pub(super) fn show_controls(&mut self, ui: &mut Ui, services: &mut Services, hud: &Hud) {
        let paint = Paint::on(ui);
        let request = match self.run.session.panel() {
            Some(panel) => panel.show(ui),
            None => self.show_standard_controls(ui, hud),
        };
        self.show_zoom_button(ui, services);
        let pace = self.run.session.panel().and_then(|panel| panel.pace());
        self.is_clock_stopped = pace.is_some_and(|pace| pace.is_stopped);
        self.show_ghost_gap(&paint, services);
        ui.with_output(|output| self.run.apply_pending_order(&mut output.feedback));
        self.show_card_or_banner(&paint, hud);
        if matches!(self.phase, Phase::Ready | Phase::Playing) {
            self.show_hint(&paint, services, hud);
        }
        match request {
            Some(Request::Pause) => self.pause_on_request(),
            Some(Request::ToggleSound) => services.toggle_sound(),
            None => {}
        }
    }

    /// Shows the HUD and the touch controls of a game that has no panel of its own.
    fn show_standard_controls(&self, ui: &mut Ui, hud: &Hud) -> Option<Request> {
        let paint = Paint::on(ui);
        hud::show(
            &paint,
            &self.layout,
            &hud.gauges,
            hud.figure,
            self.run.status().score,
        );
        for (seat, &button) in hud.fire_buttons.iter().enumerate().take(SEATS) {
            touch_controls::show(&paint, &self.layout, &self.input, seat, button);
        }
        if ui
            .put(self.layout.pause, Button::icon("pause", PAUSE))
            .clicked()
        {
            return Some(Request::Pause);
        }
        None
    }

    fn show_card_or_banner(&self, paint: &Paint, hud: &Hud) {
        let field = self.layout.uncovered();
        match self.phase {
            Phase::Card | Phase::Countdown if self.is_waiting_for_peer() => {
                card::show_banner(paint, field, paint.translate(online::WAITING), 0.5);
            }
            Phase::Card => card::show(paint, field, &self.run, self.phase_seconds),
            Phase::Countdown => {
                card::show_stakes(paint, field, &self.run);
                card::show_countdown(paint, field, self.phase_seconds);
            }
            _ => {
                if let Some(banner) = &hud.banner {
                    card::show_banner(paint, field, &banner.words, banner.progress);
                }
            }
        }
    }

    fn show_hint(&mut self, paint: &Paint, services: &mut Services, hud: &Hud) {
        let action = self.shot.as_ref().map_or(&[][..], |shot| &shot.action);
        let area = self
            .hints
            .choose_place(&self.layout.hint_places(), action, services.elapsed);
        let seconds_shown = if area.is_some() {
            services.elapsed
        } else {
            0.0
        };
        let stats = &mut services.saves.profile.stats;
        let hint = self
            .hints
            .choose(self.run.setup.game.id, &hud.hints, stats, seconds_shown);
        if let Some(words) = hint
            && let Some(area) = area
        {
            hints::show(paint, area, words);
        }
    }
}
