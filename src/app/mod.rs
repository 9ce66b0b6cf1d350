mod clock;
mod input;
mod launch;
mod notice;
mod play;
mod run;
mod saves;
mod screens;
mod shell;
mod starting;
#[cfg(any(test, target_arch = "wasm32"))]
mod state;
#[cfg(test)]
mod tests;

use crate::controls::{Key, Pointer};
use crate::games::Game;
use crate::gfx::Batch;
use crate::platform::System;
use crate::save::crash;
use crate::sim::{Difficulty, Setup};
use crate::ui::{Overlay, Page, Viewport, theme};
use clock::Clock;
use egui::{Context, Rect};
pub use launch::Launch;
use play::Play;
use shell::Shell;

const MENU_ANIMATION_SECONDS: f64 = 8.0;
/// egui needs a frame to lay a new screen out and another to answer it.
const FRAMES_TO_SETTLE: u32 = 2;

enum Screen {
    Home,
    Settings,
    Replace(&'static dyn Game, Setup),
    Setup(&'static dyn Game),
    Scores(&'static dyn Game, &'static str, Difficulty),
    Play(Box<Play>),
}

/// The whole app, with no window: events go in, and a frame leaves sprites and egui's output.
pub struct App {
    shell: Shell,
    screen: Screen,
    viewport: Viewport,
    clock: Clock,
    pointer: Pointer,
    keys_down: Vec<Key>,
    field: Batch,
    page: Page,
    is_visible: bool,
    pad_in_play: Option<Rect>,
    idle_seconds: f64,
    unsettled_frames: u32,
}

impl App {
    pub fn new(system: Box<dyn System>, context: &Context, launch: Launch) -> Self {
        theme::install(context);
        let mut shell = Shell::new(system);
        let screen = launch.first_screen(&mut shell);
        Self {
            shell,
            screen,
            viewport: Viewport::default(),
            clock: Clock::default(),
            pointer: Pointer::default(),
            keys_down: Vec::new(),
            field: Batch::default(),
            page: Page::default(),
            is_visible: true,
            pad_in_play: None,
            idle_seconds: 0.0,
            unsettled_frames: FRAMES_TO_SETTLE,
        }
    }

    /// For when the graphics context has been lost, and egui's with it.
    pub fn move_to(&mut self, context: &Context) {
        theme::install(context);
        self.page.typeface.forget_texture();
    }

    /// Takes the measure of the screen, and returns the events that egui must be given for this frame.
    pub fn prepare(&mut self, context: &Context, size: egui::Vec2) -> Vec<egui::Event> {
        let viewport = Viewport { size, density: self.shell.system.density(), insets: self.shell.system.insets() };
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
        let covered = if let Screen::Play(play) = &mut self.screen {
            play.arrange(self.viewport.safe_area())
        } else {
            Rect::ZERO
        };
        self.field.gradient(self.viewport.screen(), covered, theme::SKY);
        let mut overlay =
            Overlay::begin(context, &self.viewport, &mut self.page, self.shell.language(), self.clock.seconds());
        overlay.is_muted = self.shell.saves.profile.settings.muted;
        let next = match &mut self.screen {
            Screen::Home => screens::home::show(&mut overlay, &mut self.shell),
            Screen::Settings => screens::settings::show(&mut overlay, &mut self.shell),
            Screen::Replace(game, setup) => screens::replace::show(&mut overlay, &mut self.shell, *game, setup),
            Screen::Setup(game) => screens::setup::show(&mut overlay, &mut self.shell, *game),
            Screen::Scores(game, board, difficulty) => {
                screens::scores::show(&mut overlay, &self.shell, *game, board, difficulty)
            }
            Screen::Play(play) => play.frame(&mut overlay, &mut self.field, &mut self.shell, elapsed),
        };
        if !self.pointer.is_down() {
            self.shell.saves.save_changes();
        }
        self.shell.collect_news();
        self.shell.notices.show(&mut overlay, elapsed);
        overlay.end();
        if self.page.typeface.wants_typed_glyphs()
            && let Some(table) = self.shell.system.typed_glyphs()
        {
            self.page.typeface.add_typed_glyphs(table);
            self.wake();
        }
        if let Some(next) = next {
            self.go_to(next);
        }
        let feedback = std::mem::take(&mut self.page.feedback);
        if self.is_visible {
            self.shell.give(feedback, self.clock.seconds());
        }
        self.tell_the_system_of_play();

        if !self.wants_another_frame() {
            self.clock.rest();
        }
    }

    fn tell_the_system_of_play(&mut self) {
        let pad = match &self.screen {
            Screen::Play(play) if !play.shows_a_menu() => {
                Some(play.layout(self.viewport.safe_area()).pad * self.viewport.pixels_per_point())
            }
            _ => None,
        };
        if std::mem::replace(&mut self.pad_in_play, pad) != pad {
            self.shell.system.set_playing(pad);
        }
    }

    fn game_on_trial(&self) -> Option<&'static str> {
        let Screen::Play(play) = &self.screen else { return None };
        play.run.is_on_trial().then(|| play.run.game.id())
    }

    fn go_to(&mut self, screen: Screen) {
        if matches!(screen, Screen::Home | Screen::Scores(..)) {
            self.shell.saves.refresh();
        }
        self.screen = screen;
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
            Screen::Scores(..) | Screen::Settings => false,
            Screen::Home | Screen::Setup(_) | Screen::Replace(..) => self.idle_seconds < MENU_ANIMATION_SECONDS,
        };
        let has_input_left = self.pointer.has_more() || self.page.focus.has_more();
        self.unsettled_frames > 0
            || (self.is_visible && (is_moving || has_input_left || self.shell.notices.is_showing()))
    }

    /// The sprites that lie below egui's output, and those that lie above it.
    pub fn sprites(&self) -> [&Batch; 2] {
        [&self.field, &self.page.sprites]
    }

    #[cfg(fuzzing)]
    pub fn suspended_sessions(&self) -> Vec<Box<dyn crate::games::Session>> {
        crate::games::GAMES
            .iter()
            .filter_map(|game| saves::restore(&self.shell.saves.waiting(*game)?.suspended))
            .collect()
    }

    pub const fn viewport(&self) -> Viewport {
        self.viewport
    }
}
