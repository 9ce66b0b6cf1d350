//! A stack of screens, and the services that they share. It runs without a window.

mod awards;
mod bindings;
mod challenges;
mod clock;
mod diagnostics;
mod experience;
mod fonts;
mod gamepads;
mod hints;
mod input;
mod invitations;
mod languages;
mod launch;
mod links;
mod navigation;
mod notice;
mod online_messages;
mod play;
mod quick_losses;
mod race;
mod run;
mod saves;
mod scoring;
mod screen;
mod screens;
mod services;
mod sharing;
mod starting;
#[cfg(any(test, reports_state))]
mod state;
mod storage_warning;
#[cfg(test)]
mod tests;
mod transfers;
mod transition;

use crate::audio::{Intensity, music};
use crate::gfx::Batch;
use crate::input::{DoubleTapGuard, HeldControls, UiEvents};
use crate::net::Connection;
use crate::save::crash;
use crate::sim::MAX_SEATS;
use crate::system::System;
use crate::ui::{Device, FrameAccess, FrameOutput, Paint, UiEnvironment, Viewport, theme};
use clock::Clock;
use egui::{Context, LayerId, Order, Rect, Ui, UiBuilder};
pub use launch::Launch;
use play::Play;
use screen::{Activity, Navigation, Screen, Stack};
use services::Services;

const MENU_ANIMATION_SECONDS: f64 = 8.0;
/// egui needs a frame to lay a new screen out and another before its widgets respond to input.
const FRAMES_TO_SETTLE: u32 = 2;

pub struct App {
    services: Services,
    stack: Stack,
    context: Context,
    output: FrameOutput,
    viewport: Viewport,
    clock: Clock,
    ui_events: UiEvents,
    device: Device,
    /// A finger has pressed the screen, or the mouse has been used to play and not only to press buttons.
    has_been_touched: bool,
    held: HeldControls,
    gamepads: [Option<gamepads::Gamepad>; MAX_SEATS],
    is_visible: bool,
    fonts: fonts::Fonts,
    storage_warning: Option<storage_warning::Warning>,
    double_taps: DoubleTapGuard,
    touch_pad_rect: Option<Rect>,
    idle_seconds: f64,
    screen_seconds: f64,
    unsettled_frames: u32,
}

impl App {
    pub fn new(system: Box<dyn System>, context: &Context, launch: Launch) -> Self {
        let mut app = Self {
            services: Services::new(system),
            stack: Stack::new(Box::new(screens::Home)),
            context: context.clone(),
            output: FrameOutput::default(),
            viewport: Viewport::default(),
            clock: Clock::default(),
            ui_events: UiEvents::default(),
            device: Device::Touch,
            has_been_touched: false,
            held: HeldControls::default(),
            gamepads: Default::default(),
            is_visible: true,
            fonts: fonts::Fonts::default(),
            storage_warning: None,
            double_taps: DoubleTapGuard::default(),
            touch_pad_rect: None,
            idle_seconds: 0.0,
            screen_seconds: 0.0,
            unsettled_frames: FRAMES_TO_SETTLE,
        };
        app.set_egui_context(context);
        let first = launch
            .open(&mut app.services)
            .or_else(|| app.services.resume_stored_invitation())
            .or_else(|| app.services.unseen_result());
        app.navigate(first.map(Navigation::Push));
        app.screen_seconds = transition::DURATION_SECONDS;
        app
    }

    /// Switches to a new egui context, which comes with every new graphics context.
    pub fn set_egui_context(&mut self, context: &Context) {
        theme::install(context);
        self.context = context.clone();
        self.fonts.invalidate();
    }

    /// Returns the events that egui should have for the coming frame.
    pub fn prepare(&mut self, size: egui::Vec2) -> Vec<egui::Event> {
        self.services.update_language();
        if self.fonts.install(&self.context, self.services.language()) {
            self.unsettled_frames = FRAMES_TO_SETTLE;
        }
        let mut viewport = Viewport {
            size,
            density: self.services.system.density(),
            insets: self.services.system.insets(),
        };
        self.prepare_diagnostics(&mut viewport);
        self.storage_warning = self.choose_storage_warning();
        if self.storage_warning.is_some() {
            viewport.insets[1] += storage_warning::HEIGHT * viewport.pixels_per_point();
        }
        if viewport != self.viewport
            || self.context.pixels_per_point() != viewport.pixels_per_point()
        {
            self.viewport = viewport;
            self.unsettled_frames = FRAMES_TO_SETTLE;
            self.context
                .set_pixels_per_point(viewport.pixels_per_point());
        }
        if self.live_play().is_some() {
            self.ui_events.drop_keys();
        }
        self.ui_events.take_frame_events()
    }

    pub fn frame(&mut self, now: f64) {
        self.services.now = now;
        self.services.elapsed = self.clock.advance_to(now);
        self.idle_seconds += self.services.elapsed;
        self.unsettled_frames = self.unsettled_frames.saturating_sub(1);
        self.mark_crash_suspect();
        self.stack.update_covered_screens(&mut self.services);
        let navigation = self.show();
        self.restore_held_controls();
        self.navigate(navigation);
        if self.output.was_back_pressed {
            self.go_back();
        }
        if self.output.was_language_pressed {
            self.open_language_list();
        }
        self.services.track_connection(self.stack.connection());
        self.poll_system();
        if !self.ui_events.is_down() && self.live_play().is_none() {
            self.services.saves.save_changes();
        }
        self.fetch_missing_glyphs();
        let feedback = std::mem::take(&mut self.output.feedback);
        if self.is_visible {
            self.services.play_feedback(feedback, self.clock.seconds());
        }
        self.update_system();
        if !self.wants_another_frame() {
            self.clock.pause();
        }
    }

    /// Records which saved run, if any, a crash in this frame should be blamed on.
    fn mark_crash_suspect(&self) {
        let suspect = self
            .stack
            .top_as::<Play>()
            .filter(|play| play.run.is_suspect());
        crash::suspect(suspect.map(|play| play.run.key.slot()));
    }

    fn show(&mut self) -> Option<Navigation> {
        let environment = self.environment();
        let is_motion_reduced = self.services.is_motion_reduced();
        self.output.below.is_motion_reduced = is_motion_reduced;
        self.output.key_names = bindings::key_names(self.services.settings(), environment.language);
        let output = std::mem::take(&mut self.output);
        output.move_into_context(&self.context, environment);
        self.context.with_output(|output| {
            output
                .below
                .gradient(environment.screen, Rect::ZERO, theme::SKY)
        });
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(environment.screen);
        let mut ui = Ui::new(self.context.clone(), self.stack.id(), builder);
        let navigation = self.stack.top_mut().show(&mut ui, &mut self.services);
        if let Some(warning) = self.storage_warning {
            storage_warning::show(&mut ui, &mut self.services, warning);
        }
        drop(ui);
        self.show_notices();
        self.show_diagnostics();
        self.output = FrameOutput::take_from_context(&self.context);
        self.show_transition(environment.screen, is_motion_reduced);
        navigation
    }

    fn show_transition(&mut self, screen: Rect, is_motion_reduced: bool) {
        if is_motion_reduced {
            self.screen_seconds = transition::DURATION_SECONDS;
        } else {
            self.screen_seconds += self.services.elapsed;
        }
        if self.screen_seconds < transition::DURATION_SECONDS {
            transition::draw(&mut self.output.above, screen, self.screen_seconds);
        }
    }

    fn environment(&self) -> UiEnvironment {
        let settings = self.services.settings();
        let text_scale = settings.text_size.row().scale;
        UiEnvironment {
            language: self.services.language(),
            screen: self.viewport.screen(),
            safe: self.viewport.safe_area(),
            pixels_per_point: self.viewport.pixels_per_point(),
            seconds: if self.services.is_motion_reduced() {
                0.0
            } else {
                self.clock.seconds()
            },
            text_scale,
            device: self.device_to_show(),
            is_muted: settings.muted,
            is_menu: self.live_play().is_none(),
        }
    }

    /// A mouse works the menus as a finger does, but whoever has one plays with the keys.
    fn device_to_show(&self) -> Device {
        let has_only_a_mouse = !self.services.expects_touch && !self.has_been_touched;
        if self.device == Device::Touch && has_only_a_mouse && self.live_play().is_some() {
            Device::Keyboard
        } else {
            self.device
        }
    }

    fn show_notices(&mut self) {
        let is_in_play = self.live_play().is_some();
        let has_just_changed = self.unsettled_frames > 0;
        if !is_in_play && has_just_changed && !self.services.notices.is_showing() {
            self.services.announce_next_award();
        }
        let paint = Paint::with(
            self.context
                .layer_painter(LayerId::new(Order::Tooltip, "notices".into())),
        );
        let has_expired = self
            .services
            .notices
            .show(&paint, self.services.elapsed, is_in_play);
        if has_expired {
            self.unsettled_frames = FRAMES_TO_SETTLE;
        }
        if let Some(play) = self.stack.top_as::<Play>() {
            play.explain_refused_presses(&paint);
        }
    }

    fn fetch_missing_glyphs(&mut self) {
        self.fonts.fetch_for_letters(
            &self.output.missing_letters,
            &mut *self.services.system,
            self.clock.seconds(),
        );
        if self.fonts.need_install() {
            self.wake();
        }
    }

    /// The run on top of the stack, unless a menu covers it.
    fn live_play(&self) -> Option<&Play> {
        self.stack
            .top_as::<Play>()
            .filter(|play| !play.shows_menu())
    }

    pub fn caps_frame_rate(&self) -> bool {
        self.services.settings().frame_cap
    }

    fn update_system(&mut self) {
        let music = self
            .stack
            .top_as::<Play>()
            .map_or(Some(music::HOME.at(Intensity::Action)), Play::music);
        self.services
            .update_audio_and_orientation(music, self.is_visible);
        let pad = self
            .live_play()
            .map(|play| play.layout.pad * self.viewport.pixels_per_point());
        if self.touch_pad_rect != pad {
            self.touch_pad_rect = pad;
            self.services.system.set_playing(pad);
            self.unsettled_frames = FRAMES_TO_SETTLE;
        }
    }

    fn wake(&mut self) {
        self.idle_seconds = 0.0;
        self.unsettled_frames = FRAMES_TO_SETTLE;
    }

    pub fn wants_another_frame(&self) -> bool {
        let is_moving = match self.stack.top().activity() {
            Activity::Still => false,
            Activity::Animated => self.idle_seconds < MENU_ANIMATION_SECONDS,
            Activity::Busy => true,
        };
        let is_changing = self.screen_seconds < transition::DURATION_SECONDS
            || self.services.notices.is_showing();
        let is_egui_busy = self.ui_events.has_more() || self.context.has_requested_repaint();
        let is_online = self.stack.connection().is_some_and(Connection::is_active);
        self.unsettled_frames > 0
            || (self.is_visible && (is_moving || is_online || is_changing || is_egui_busy))
    }

    /// Returns the sprites to draw below egui, and those to draw above it.
    pub const fn sprites(&self) -> [&Batch; 2] {
        [&self.output.below, &self.output.above]
    }

    #[cfg(fuzzing)]
    pub fn suspended_sessions(&self) -> Vec<Box<dyn crate::games::Session>> {
        let games = self.services.saves.games().iter();
        games
            .filter_map(|saved| saved.setup.resume(&saved.run.snapshot))
            .collect()
    }

    pub const fn viewport(&self) -> Viewport {
        self.viewport
    }
}
