mod awards;
mod bindings;
mod clock;
mod gamepads;
mod hints;
mod input;
mod launch;
mod notice;
mod play;
mod rooms;
mod run;
mod saves;
mod scoring;
mod screens;
mod services;
mod sharing;
mod starting;
#[cfg(any(test, reports_state))]
mod state;
#[cfg(test)]
mod tests;
mod transfers;
mod transition;
#[cfg(own_text_field)]
mod typing;

use crate::games::{Ask, Game, Room};
use crate::gfx::Batch;
use crate::input::{Key, Pointer};
use crate::save::crash;
use crate::sim::{Difficulty, Options, SEATS};
use crate::system::System;
use crate::ui::{Overlay, Page, Viewport, theme};
use clock::Clock;
use egui::{Context, Rect};
pub use launch::Launch;
use play::Play;
use services::Services;

const MENU_ANIMATION_SECONDS: f64 = 8.0;
/// egui needs a frame to lay a new screen out and another to answer it.
const FRAMES_TO_SETTLE: u32 = 2;

enum Screen {
    Home,
    Club(screens::club::Club),
    Room(&'static Game, Box<dyn Room>),
    Settings(screens::settings::Settings),
    Replace(&'static Game, Options),
    Setup(&'static Game),
    Scores(&'static Game, &'static str, Difficulty),
    Play(Box<Play>),
}

enum Step {
    To(Screen),
    Ask(Ask),
    #[cfg(own_text_field)]
    Typing(typing::Act),
}

pub struct App {
    services: Services,
    screen: Screen,
    viewport: Viewport,
    clock: Clock,
    pointer: Pointer,
    keys_down: Vec<Key>,
    gamepads: [Option<gamepads::Gamepad>; SEATS],
    field: Batch,
    page: Page,
    is_visible: bool,
    pad_in_play: Option<Rect>,
    idle_seconds: f64,
    screen_seconds: f64,
    unsettled_frames: u32,
}

impl App {
    pub fn new(system: Box<dyn System>, context: &Context, launch: Launch) -> Self {
        theme::install(context);
        let mut services = Services::new(system);
        let screen = launch.first_screen(&mut services);
        Self {
            services,
            screen,
            viewport: Viewport::default(),
            clock: Clock::default(),
            pointer: Pointer::default(),
            keys_down: Vec::new(),
            gamepads: Default::default(),
            field: Batch::default(),
            page: Page::default(),
            is_visible: true,
            pad_in_play: None,
            idle_seconds: 0.0,
            screen_seconds: transition::SECONDS,
            unsettled_frames: FRAMES_TO_SETTLE,
        }
    }

    pub fn move_to(&mut self, context: &Context) {
        theme::install(context);
        self.page.typeface.forget_texture();
    }

    pub fn prepare(&mut self, context: &Context, size: egui::Vec2) -> Vec<egui::Event> {
        let viewport =
            Viewport { size, density: self.services.system.density(), insets: self.services.system.insets() };
        if viewport != self.viewport || context.pixels_per_point() != viewport.pixels_per_point() {
            self.viewport = viewport;
            self.unsettled_frames = FRAMES_TO_SETTLE;
            context.set_pixels_per_point(viewport.pixels_per_point());
        }
        self.pointer.events_for_a_frame()
    }

    pub fn frame(&mut self, context: &Context, now: f64) {
        let elapsed = self.clock.advance_to(now);
        self.idle_seconds += elapsed;
        self.unsettled_frames = self.unsettled_frames.saturating_sub(1);
        crash::suspect(self.game_on_trial());
        self.field.clear();
        let is_calm = self.services.is_calm();
        self.field.is_calm = is_calm;
        let covered = if let Screen::Play(play) = &mut self.screen {
            play.arrange(self.viewport.safe_area())
        } else {
            Rect::ZERO
        };
        self.field.gradient(self.viewport.screen(), covered, theme::SKY);
        let mut page = std::mem::take(&mut self.page);
        let mut overlay = Overlay::begin(
            context,
            &self.viewport,
            &mut page,
            self.services.language(),
            if is_calm { 0.0 } else { self.clock.seconds() },
        );
        self.services.dress(&mut overlay);
        let step = self.show_screen(&mut overlay, elapsed);
        self.show_notices(&mut overlay, elapsed);
        self.screen_seconds = if is_calm { transition::SECONDS } else { self.screen_seconds + elapsed };
        if self.screen_seconds < transition::SECONDS {
            transition::draw(&mut overlay.page.sprites, overlay.screen, self.screen_seconds);
        }
        overlay.end();
        self.page = page;
        match step {
            Some(Step::To(next)) => self.go_to(next),
            Some(Step::Ask(ask)) => self.grant(ask),
            #[cfg(own_text_field)]
            Some(Step::Typing(act)) => self.act_on_typing(act),
            None => {}
        }
        self.collect_news();
        if !self.pointer.is_down() && self.live_play().is_none() {
            self.services.saves.save_changes();
        }
        if self.page.typeface.wants_typed_glyphs()
            && let Some(table) = self.services.system.typed_glyphs()
        {
            self.page.typeface.add_typed_glyphs(table);
            self.wake();
        }

        let feedback = std::mem::take(&mut self.page.feedback);
        if self.is_visible {
            self.services.give(feedback, self.clock.seconds());
        }
        self.tell_the_system_of_play();

        if !self.wants_another_frame() {
            self.clock.rest();
        }
    }

    fn show_screen(&mut self, overlay: &mut Overlay<'_>, elapsed: f64) -> Option<Step> {
        let services = &mut self.services;
        #[cfg(own_text_field)]
        if let Some(typing) = &services.typing {
            return typing.show(overlay).map(Step::Typing);
        }
        let next = match &mut self.screen {
            Screen::Home => screens::home::show(overlay, services),
            Screen::Settings(settings) => settings.show(overlay, services),
            Screen::Club(club) => club.show(overlay, services),
            Screen::Replace(game, setup) => screens::replace::show(overlay, services, *game, setup),
            Screen::Setup(game) => screens::setup::show(overlay, services, *game),
            Screen::Scores(game, board, difficulty) => {
                screens::scores::show(overlay, services, *game, board, difficulty)
            }
            Screen::Play(play) => play.frame(overlay, &mut self.field, services, elapsed),
            Screen::Room(_, room) => {
                return services.with_visitor(|visitor| room.show(overlay, &mut self.field, visitor)).map(Step::Ask);
            }
        };
        next.map(Step::To)
    }

    fn show_notices(&mut self, overlay: &mut Overlay<'_>, elapsed: f64) {
        let is_in_play = self.live_play().is_some();
        if !is_in_play && self.unsettled_frames > 0 && !self.services.notices.is_showing() {
            self.services.announce_an_award();
        }
        if self.services.notices.show(overlay, elapsed, is_in_play) {
            self.unsettled_frames = FRAMES_TO_SETTLE;
        }
    }

    fn live_play(&self) -> Option<&Play> {
        if let Screen::Play(play) = &self.screen { Some(&**play).filter(|play| !play.shows_a_menu()) } else { None }
    }

    pub fn caps_frames(&self) -> bool {
        self.services.saves.profile.dials.is_on(crate::save::Dial::FrameCap)
    }

    fn tell_the_system_of_play(&mut self) {
        let tune = match &self.screen {
            Screen::Play(play) => play.tune(),
            _ => Some(&crate::audio::music::HOME),
        };
        self.services.set_the_scene(tune, self.is_visible);
        let pad =
            self.live_play().map(|play| play.layout(self.viewport.safe_area()).pad * self.viewport.pixels_per_point());
        if std::mem::replace(&mut self.pad_in_play, pad) != pad {
            self.services.system.set_playing(pad);
            self.unsettled_frames = FRAMES_TO_SETTLE;
        }
    }

    fn game_on_trial(&self) -> Option<String> {
        let Screen::Play(play) = &self.screen else { return None };
        play.run.is_suspect().then(|| play.run.slot())
    }

    fn go_to(&mut self, screen: Screen) {
        if matches!(screen, Screen::Home | Screen::Scores(..) | Screen::Club(_) | Screen::Room(..)) {
            self.services.saves.refresh();
        }
        (self.screen, self.screen_seconds) = (screen, 0.0);
        self.page.focus.on = None;
        self.wake();
    }

    fn wake(&mut self) {
        (self.idle_seconds, self.unsettled_frames) = (0.0, FRAMES_TO_SETTLE);
    }

    pub fn wants_another_frame(&self) -> bool {
        let is_moving = match &self.screen {
            Screen::Play(play) if play.phase == play::Phase::Opening => self.idle_seconds < MENU_ANIMATION_SECONDS,
            Screen::Play(play) => play.is_moving(),
            Screen::Scores(..) | Screen::Settings(_) | Screen::Room(..) => false,
            Screen::Home | Screen::Club(_) | Screen::Setup(_) | Screen::Replace(..) => {
                self.idle_seconds < MENU_ANIMATION_SECONDS
            }
        };
        let has_input_left = self.pointer.has_more() || self.page.focus.has_more();
        self.unsettled_frames > 0
            || (self.is_visible
                && (is_moving
                    || self.screen_seconds < transition::SECONDS
                    || has_input_left
                    || self.services.notices.is_showing()))
    }

    pub fn sprites(&self) -> [&Batch; 2] {
        [&self.field, &self.page.sprites]
    }

    #[cfg(fuzzing)]
    pub fn suspended_sessions(&self) -> Vec<Box<dyn crate::games::Session>> {
        let waiting = crate::games::GAMES.iter().flat_map(|game| self.services.saves.all_waiting(game));
        waiting.filter_map(|waiting| waiting.setup.resume(&waiting.run.snapshot)).collect()
    }

    pub const fn viewport(&self) -> Viewport {
        self.viewport
    }
}
