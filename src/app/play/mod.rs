//! The screen of a run, from its first card to its result.

mod camera;
mod card;
mod controls;
mod ending;
mod field;
mod ghost;
mod goal;
mod held_parts;
mod leave;
mod online;
mod pause;
mod phases;
mod picker;
mod podium;
mod presses;
mod recap;
mod replay;
mod result;
mod result_buttons;
mod scene;
mod tally;

use super::clock::Ticker;
use super::hints::Hints;
use super::run::Run;
use super::screens::parts;
use super::{Activity, Navigation, Screen, Services};
use crate::audio::Feedback;
use crate::audio::Intensity;
use crate::audio::music::{self, Music};
use crate::games::{SceneMoment, ScreenEvent, Unlock};
use crate::gfx::Camera;
use crate::input::{InputState, Layout, Scheme, StrayPressGuard};
use crate::net::Connection;
use crate::sim::Outcome;
use crate::text::common as text;
use crate::ui::theme::TARGET;
use crate::ui::{Button, FrameAccess, LayoutHelpers, menu};
use camera::Shot;
use egui::{Pos2, Rect, Ui, Vec2};
use replay::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// A mode's title animation, which waits for Start.
    Opening,
    /// The choice of a card. Its buttons are disabled for a moment at first.
    Picker {
        accepts_input: bool,
    },
    Scene(SceneMoment),
    /// The level's title card.
    Card,
    Countdown,
    /// The first move starts the clock.
    Ready,
    Playing,
    /// The field plays on for a moment before the picker or the result.
    Ending,
    Result {
        accepts_input: bool,
    },
}

pub struct Play {
    pub run: Run,
    pub input: InputState,
    /// `input` has been emptied, and lacks whatever the player is still holding.
    pub was_input_released: bool,
    pub stray_presses: StrayPressGuard,
    pub is_paused: bool,
    /// The pause menu is asking whether to end the run, after Restart or, online, after Leave.
    is_asking_to_end: bool,
    /// Where Restart was pressed.
    asked_from: Pos2,
    /// The layout of the last frame.
    pub layout: Layout,
    phase: Phase,
    phase_seconds: f64,
    hints: Hints,
    ticker: Ticker,
    music: Option<Music>,
    /// The `speed` of the last frame's HUD.
    speed: f32,
    unlocks: Vec<Unlock>,
    camera: Camera,
    /// What the camera showed in the last frame, in a game that has one.
    pub shot: Option<Shot>,
    /// The camera follows, or will once the level has opened.
    is_following: bool,
    follows_two_players: bool,
    is_clock_stopped: bool,
    /// The number of players at this device.
    local_players: usize,
    connection: Option<Connection>,
    /// The replay, which is shown instead of the result while the player watches it.
    replay: Option<Replay>,
}

impl Play {
    pub fn new(run: Run) -> Self {
        let phase = if run.has_offer() {
            Phase::Picker {
                accepts_input: true,
            }
        } else if run.setup.mode.opening.is_some() {
            Phase::Opening
        } else if let Some(scene) = run
            .setup
            .scene(SceneMoment::BeforeLevel(run.setup.common.level))
        {
            Phase::Scene(scene.moment)
        } else {
            Phase::Card
        };
        Self {
            phase,
            run,
            input: InputState::default(),
            was_input_released: true,
            stray_presses: StrayPressGuard::default(),
            is_paused: false,
            is_asking_to_end: false,
            asked_from: Pos2::ZERO,
            layout: Layout::new(Rect::ZERO, Vec2::splat(1.0), Scheme::Pad),
            phase_seconds: 0.0,
            hints: Hints::default(),
            ticker: Ticker::default(),
            music: None,
            speed: 1.0,
            unlocks: Vec::new(),
            camera: Camera::default(),
            shot: None,
            is_following: false,
            follows_two_players: false,
            is_clock_stopped: false,
            local_players: 1,
            connection: None,
            replay: None,
        }
    }

    fn restarted(run: Run) -> Self {
        let mut play = Self::new(run);
        if play.run.setup.mode.starts_on_first_move {
            play.phase = Phase::Ready;
        } else if matches!(play.phase, Phase::Scene(_)) {
            play.phase = Phase::Card;
        }
        play
    }

    #[cfg(any(test, reports_state))]
    pub fn displayed_session(&self) -> &dyn crate::games::Session {
        self.replay
            .as_ref()
            .map_or(&*self.run.session, Replay::session)
    }

    pub fn resumed(run: Run, services: &mut Services) -> Self {
        match run.status().outcome {
            Outcome::Playing if run.has_offer() => Self::new(run),
            Outcome::Playing if run.setup.mode.starts_on_first_move && run.status().tick == 0 => {
                Self::new(run)
            }
            Outcome::Playing => Self {
                phase: Phase::Countdown,
                is_paused: true,
                ..Self::new(run)
            },
            _ => {
                let mut play = Self {
                    phase: Phase::Result {
                        accepts_input: true,
                    },
                    ..Self::new(run)
                };
                if play.ending_scene().is_some() {
                    play.phase = Phase::Scene(SceneMoment::Ending);
                } else {
                    play.settle_result(services);
                }
                play
            }
        }
    }

    pub fn music(&self) -> Option<Music> {
        if self.is_stopped() {
            return None;
        }
        match self.phase {
            Phase::Scene(SceneMoment::Ending) => Some(music::ENDING.at(Intensity::Danger)),
            Phase::Result { .. } if self.is_won() => Some(music::VICTORY.at(Intensity::Danger)),
            Phase::Card | Phase::Ending | Phase::Result { .. } => None,
            Phase::Playing => self.music,
            _ => self.music.map(|music| music.tune.at(Intensity::Calm)),
        }
    }

    fn is_won(&self) -> bool {
        let summary = self.run.session.summary(Default::default());
        summary.is_won(self.run.status().outcome)
    }

    fn is_stopped(&self) -> bool {
        self.is_paused || self.is_interrupted_online()
    }

    const fn can_pause(&self) -> bool {
        !matches!(self.phase, Phase::Opening | Phase::Result { .. })
    }

    pub fn shows_menu(&self) -> bool {
        self.is_stopped()
            || matches!(
                self.phase,
                Phase::Opening
                    | Phase::Scene(_)
                    | Phase::Picker {
                        accepts_input: true
                    }
                    | Phase::Result {
                        accepts_input: true
                    }
            )
    }

    pub fn pause(&mut self) {
        self.is_paused = self.can_pause();
        if matches!(self.phase, Phase::Playing | Phase::Countdown) {
            self.enter(Phase::Countdown);
        }
        self.release_input();
    }

    pub fn toggle_pause(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.toggle_pause();
        } else if self.is_paused {
            self.is_paused = false;
        } else {
            self.pause_on_request();
        }
    }

    /// Shows the button that leads home or, from a trial, back to the editor.
    fn show_exit_button(&mut self, ui: &mut Ui, is_enabled: bool) -> Option<Navigation> {
        let mut button = if self.run.is_trial {
            Button {
                text: Some(text::EDIT),
                ..menu::BACK
            }
        } else {
            parts::HOME
        };
        if ui.available_width() < 2.0 * TARGET {
            button = button.without_text();
        }
        if !ui.fill(button.enabled_if(is_enabled)).clicked() {
            return None;
        }
        if self.must_confirm_leaving() {
            self.is_asking_to_end = true;
            None
        } else if self.run.is_trial {
            Some(Navigation::Pop)
        } else {
            Some(Navigation::Home)
        }
    }

    /// Does all of a frame's work that is not drawing: the network, the simulation and saving.
    fn update(&mut self, ui: &Ui, services: &mut Services) {
        ui.with_output(|output| self.poll_connection(services, &mut output.feedback));
        if !self.is_paused {
            ui.with_output(|output| {
                self.advance(services, &mut output.feedback, output.environment.device)
            });
        }
        if let Some(connection) = &mut self.connection {
            connection.send();
        }
        let is_stopped = self.is_stopped();
        if is_stopped {
            self.release_input();
        }
        let has_a_question = if self.connection.is_some() {
            self.must_confirm_leaving()
        } else {
            is_stopped
        };
        if !has_a_question {
            self.is_asking_to_end = false;
        }
        self.update_stray_presses(services.now);
        let is_picking = matches!(self.phase, Phase::Picker { .. });
        self.run.save_if_due(services, is_stopped || is_picking);
        if is_stopped || !matches!(self.phase, Phase::Result { .. }) {
            self.replay = None;
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match self.phase {
            Phase::Opening => "opening",
            Phase::Scene(_) => "scene",
            Phase::Picker { .. } => "picker",
            Phase::Card => "card",
            Phase::Countdown => "countdown",
            Phase::Ready | Phase::Playing | Phase::Ending => "play",
            Phase::Result { .. } if self.replay.is_some() => "watch",
            Phase::Result { .. } => "result",
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        if let Some(navigation) = self.follow_other_windows(services) {
            return Some(navigation);
        }
        self.update(ui, services);
        let is_stopped = self.is_stopped();
        if let Some(replay) = &mut self.replay {
            (self.layout.field, self.shot) =
                replay.show(ui, services, &mut self.run, self.is_following);
            return None;
        }
        let mut hud = self.run.session.hud(services.settings(), ui.language());
        let target = self
            .run
            .session
            .camera_target(self.overlay(services), self.ticker.progress());
        self.arrange(&ui.environment(), services, &mut hud, target.is_some());
        self.music = Some(hud.music);
        self.speed = hud.speed;
        self.local_players = hud.fire_buttons.len();
        self.aim_camera(ui, services, target);
        if let Phase::Picker { accepts_input } = self.phase
            && let Some(offer) = self.run.session.offer(ui.language())
        {
            if is_stopped {
                return self.show_pause(ui, services);
            }
            return self.show_picker(ui, services, &offer, accepts_input);
        }
        if let Phase::Scene(moment) = self.phase
            && let Some(scene) = self.run.setup.scene(moment)
            && !is_stopped
        {
            self.show_scene(ui, services, scene);
            return None;
        }
        self.draw_field(ui, services, hud.field_size);
        if is_stopped || self.is_asking_to_end {
            return self.show_pause(ui, services);
        }
        match self.phase {
            Phase::Opening => self.show_opening(ui),
            Phase::Result { accepts_input } => self.show_result(ui, services, accepts_input),
            _ => {
                self.show_controls(ui, services, &hud);
                None
            }
        }
    }

    fn handle_event(
        &mut self,
        event: ScreenEvent<'_>,
        services: &mut Services,
    ) -> Option<Navigation> {
        match event {
            ScreenEvent::Back if self.replay.is_some() => self.replay = None,
            ScreenEvent::Back if self.is_asking_to_end => self.is_asking_to_end = false,
            ScreenEvent::Back if self.has_connection_ended() => return None,
            ScreenEvent::Back if self.must_confirm_leaving() => self.is_asking_to_end = true,
            ScreenEvent::Back if self.is_paused => {
                self.run.save_if_due(services, true);
                return Some(Navigation::Pop);
            }
            ScreenEvent::Back if self.can_pause() => self.pause(),
            ScreenEvent::Touch(touch) if !self.shows_menu() => {
                self.input.touch(touch, &self.layout, services.now);
            }
            _ => return None,
        }
        Some(Navigation::Stay)
    }

    fn close(&mut self, services: &mut Services) {
        self.leave_result(services);
    }

    fn activity(&self) -> Activity {
        if self.stray_presses.is_refusing() {
            return Activity::Busy;
        }
        if let Some(replay) = &self.replay {
            return if replay.is_moving() {
                Activity::Busy
            } else {
                Activity::Still
            };
        }
        match self.phase {
            Phase::Opening
            | Phase::Ready
            | Phase::Picker {
                accepts_input: true,
            } if !self.is_paused => Activity::Animated,
            Phase::Scene(_) if !self.is_paused => Activity::Busy,
            Phase::Playing if self.is_clock_stopped => Activity::Animated,
            Phase::Result { .. }
                if self.phase_seconds < tally::COUNTING_SECONDS + result::CONFETTI_SECONDS =>
            {
                Activity::Busy
            }
            _ if self.shows_menu() => Activity::Still,
            _ => Activity::Busy,
        }
    }

    fn connection(&self) -> Option<&Connection> {
        self.connection.as_ref()
    }

    fn update_while_covered(&mut self, services: &mut Services) {
        self.poll_connection(services, &mut Feedback::default());
        if let Some(connection) = &mut self.connection {
            connection.send();
        }
    }
}
