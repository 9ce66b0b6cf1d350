mod choices;
mod phases;

use super::clock::Ticker;
use super::hints::Hints;
use super::run::Run;
use super::screens::{card, help, pause, result};
use super::{Screen, Services};
use crate::audio::music::Tune;
use crate::audio::{Feedback, cues};
use crate::input::{self, InputState, Key, Layout, Touch};

use crate::games::Request;
use crate::gfx::sprites::common::PAUSE;
use crate::gfx::{Batch, Canvas};
use crate::sim::{Outcome, TICKS_PER_SECOND};
use crate::ui::{Button, Overlay, hud, theme, touch_controls};
use egui::Rect;

const BARED_BY_A_SHAKE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Card,
    Countdown,
    Playing,
    Ending,
    Result { answerable: bool },
}

pub struct Play {
    pub run: Run,
    pub input: InputState,
    pub phase: Phase,
    pub is_paused: bool,
    pub help_page: Option<usize>,
    hints: Hints,
    comfort: input::Comfort,
    speed_percent: u32,
    places: Option<crate::games::PanelPlaces>,
    phase_seconds: f64,
    quiet_seconds: f64,
    ticker: Ticker,
    origin: Option<Screen>,
}

impl Play {
    pub fn new(run: Run) -> Self {
        let (input, ticker) = (InputState::default(), Ticker::default());
        let phase = if run.setup.game.opening.is_some() { Phase::Opening } else { Phase::Card };
        Self {
            run,
            input,
            phase,
            is_paused: false,
            phase_seconds: 0.0,
            quiet_seconds: 0.0,
            ticker,
            origin: None,
            help_page: None,
            hints: Hints::default(),
            comfort: Default::default(),
            speed_percent: 100,
            places: None,
        }
    }

    pub fn trial(mut run: Run, origin: Screen) -> Self {
        run.is_a_trial = true;
        Self { origin: Some(origin), ..Self::new(run) }
    }

    pub fn way_out(&mut self) -> Screen {
        self.origin.take().unwrap_or(Screen::Home)
    }

    pub fn resumed(run: Run) -> Self {
        match run.status().outcome {
            Outcome::Playing => Self { phase: Phase::Countdown, is_paused: true, ..Self::new(run) },
            _ => Self { phase: Phase::Result { answerable: true }, ..Self::new(run) },
        }
    }

    pub fn arrange(&mut self, safe: Rect) -> Rect {
        self.places = self.run.session.panel().and_then(|panel| panel.arrange(safe));
        self.layout(safe).field
    }

    pub fn layout(&self, safe: Rect) -> Layout {
        let hud = self.hud();
        let (size, scheme) = (hud.field_size, hud.scheme);
        let usual = if hud.triggers.len() > 1 {
            Layout::for_two(safe, size, scheme)
        } else {
            Layout::new(safe, size, scheme).suited_to(self.comfort, safe)
        };
        self.places.map(|it| it.field).map_or(usual, |field| Layout {
            field,
            pad: Rect::from_min_size(field.min, egui::Vec2::splat(1.0)),
            score: field,
            ..usual
        })
    }

    fn hud(&self) -> crate::games::Hud {
        self.run.session.hud(Default::default())
    }

    pub fn tune(&self) -> Option<&'static Tune> {
        let is_heard = !self.is_paused && matches!(self.phase, Phase::Opening | Phase::Countdown | Phase::Playing);
        is_heard.then(|| self.hud().tune)
    }

    pub const fn can_pause(&self) -> bool {
        !matches!(self.phase, Phase::Opening | Phase::Result { .. })
    }

    const fn shows_a_result(&self) -> bool {
        matches!(self.phase, Phase::Result { .. })
    }

    pub fn shows_a_menu(&self) -> bool {
        self.is_paused || matches!(self.phase, Phase::Opening | Phase::Result { answerable: true })
    }

    pub fn is_moving(&self) -> bool {
        !self.shows_a_menu()
            || (self.shows_a_result() && self.phase_seconds < result::COUNTING_SECONDS + result::CONFETTI_SECONDS)
    }

    pub fn pause(&mut self) {
        self.is_paused = self.can_pause();
        if matches!(self.phase, Phase::Playing | Phase::Countdown) {
            self.enter(Phase::Countdown);
        }
        self.input = InputState::default();
    }

    pub fn toggle_pause(&mut self) {
        self.help_page = None;
        if self.is_paused { self.is_paused = false } else { self.pause() }
    }

    pub fn touch(&mut self, touch: Touch, safe: Rect, now: f64) {
        if touch.phase == input::Phase::Began {
            self.quiet_seconds = 0.0;
        }
        if !self.shows_a_menu() {
            self.input.touch(touch, &self.layout(safe), now);
        }
    }

    pub fn key_down(&mut self, key: Key, is_repeat: bool, feedback: &mut Feedback) {
        if self.phase == Phase::Playing && (!is_repeat || matches!(key, Key::Arrow(_) | Key::Wasd(_))) {
            self.run.session.panel().into_iter().for_each(|panel| panel.key(key));
            self.run.give_order(feedback);
        }
        self.quiet_seconds = 0.0;
        self.input.key_down(key, self.hud().triggers.len());
    }

    pub fn frame(
        &mut self,
        overlay: &mut Overlay<'_>,
        field: &mut Batch,
        services: &mut Services,
        elapsed: f64,
    ) -> Option<Screen> {
        (self.comfort, self.speed_percent) = (services.comfort(), services.saves.profile.dials.speed_percent());
        if !self.is_paused {
            let was_counting = self.phase_seconds < result::COUNTING_SECONDS;
            self.advance(&mut overlay.page.feedback, elapsed);
            if self.shows_a_result()
                && was_counting
                && self.phase_seconds >= result::COUNTING_SECONDS
                && self.run.standing(services).is_a_triumph
            {
                overlay.page.feedback.play(&cues::RECORD);
            }
        }
        self.run.save_if_due(services, self.is_paused);

        let layout = self.layout(overlay.safe);
        field.gradient(
            layout.field.expand(2.0),
            layout.field.shrink(BARED_BY_A_SHAKE),
            [theme::PANEL.edge, theme::WELL.edge],
        );
        let session = &self.run.session;
        let mut canvas = Canvas::covering(field, layout.field, self.hud().field_size);
        match self.run.setup.game.opening.filter(|_| self.phase == Phase::Opening) {
            Some(draw) => draw(&mut canvas, (self.phase_seconds * f64::from(TICKS_PER_SECOND)) as u32),
            None => session.draw(&mut canvas, self.ticker.progress()),
        }
        let choice = match self.phase {
            _ if self.help_page.is_some() => {
                self.help_page = help::show(overlay, self.run.setup.game, self.help_page?);
                None
            }
            _ if self.is_paused => pause::show(overlay, services, &self.run),
            Phase::Opening => card::show_opening(overlay, &layout),
            Phase::Result { answerable } => result::show(overlay, services, &self.run, self.phase_seconds, answerable),
            _ => {
                if self.phase == Phase::Playing {
                    let (hints, stats) = (self.hud().hints, &mut services.saves.profile.stats);
                    if let Some(words) = self.hints.choose(self.run.setup.game.id, &hints, stats, elapsed) {
                        let focus = &overlay.page.focus;
                        let words = words[usize::from(focus.visible) + usize::from(focus.visible && focus.is_on_a_pad)]
                            .with(overlay.language, &[&overlay.key_names.fire]);
                        let place = super::hints::place(&layout, self.places.map(|it| it.hint));
                        overlay.graded(place, theme::RADIUS, [theme::INK.gamma_multiply(0.85); 2]);
                        overlay.paragraph(
                            place.shrink2(egui::vec2(4.0, 1.0)),
                            &words,
                            crate::ui::Size::Body,
                            theme::MINT,
                        );
                    }
                }
                match self.show_controls(overlay, &layout)? {
                    Request::Pause => self.pause(),
                    Request::ToggleSound => services.toggle_sound(),
                    Request::SwitchLanguage => services.switch_language(),
                }
                None
            }
        };
        self.follow(choice?, services, &mut overlay.page.feedback)
    }

    fn show_controls(&mut self, overlay: &mut Overlay<'_>, layout: &Layout) -> Option<Request> {
        overlay.page.focus.on = None;
        let request = if let Some(panel) = self.run.session.panel() {
            panel.show(overlay)
        } else {
            self.show_usual_controls(overlay, layout)
        };
        self.run.give_order(&mut overlay.page.feedback);
        let session = &self.run.session;
        match self.phase {
            Phase::Card => card::show(overlay, layout.field, &self.run, self.phase_seconds),
            Phase::Countdown => card::show_countdown(overlay, layout.field, self.phase_seconds),
            _ => session
                .hud(overlay.language)
                .banner
                .into_iter()
                .for_each(|(words, progress)| card::show_banner(overlay, layout.field, &words, progress)),
        }
        request
    }

    fn show_usual_controls(&self, overlay: &mut Overlay<'_>, layout: &Layout) -> Option<Request> {
        let hud = self.hud();
        hud::show(overlay, layout, self.run.status().score, &hud.gauges);
        (0..hud.triggers.len())
            .for_each(|seat| touch_controls::show(overlay, layout, &self.input, seat, hud.triggers[seat]));
        overlay.button(layout.pause, Button::icon("pause", PAUSE)).then_some(Request::Pause)
    }
}
