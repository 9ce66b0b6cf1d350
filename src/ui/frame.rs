//! What every widget reads during a frame, and what it reports back.

use super::Paint;
use crate::audio::{Feedback, Sound};
use crate::gfx::Batch;
use crate::text::{Language, Text};
use egui::{Context, Id, Key, Rect, Response, Ui};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Touch,
    Keyboard,
    Pad,
}

/// What every widget needs to know of this frame.
#[derive(Clone, Copy)]
pub struct UiEnvironment {
    pub language: Language,
    pub screen: Rect,
    pub safe: Rect,
    pub pixels_per_point: f32,
    /// The clock of a menu's moving pictures.
    pub seconds: f64,
    pub text_scale: f32,
    pub device: Device,
    pub is_muted: bool,
    /// Outside a menu the keys belong to the game, and no widget has the focus.
    pub is_menu: bool,
}

impl Default for UiEnvironment {
    fn default() -> Self {
        Self {
            language: Language::default(),
            screen: Rect::ZERO,
            safe: Rect::ZERO,
            pixels_per_point: 1.0,
            seconds: 0.0,
            text_scale: 1.0,
            device: Device::Touch,
            is_muted: false,
            is_menu: true,
        }
    }
}

#[derive(Clone, Default)]
pub struct KeyNames {
    pub steer: String,
    pub fire: String,
    pub mute: String,
    pub zoom: &'static str,
}

/// Something in view that can be pressed.
#[derive(Clone, Debug)]
pub struct Control {
    pub name: String,
    pub rect: Rect,
    /// `None` for a control that egui only draws, and whose touches the screen reads itself.
    pub widget: Option<Id>,
}

/// A widget that can take the keyboard's focus.
#[derive(Clone, Copy)]
pub(super) struct FocusStop {
    id: Id,
    takes_first_focus: bool,
}

/// What a frame makes beside egui's own output. It lies in egui's memory meanwhile, where any widget can reach it.
#[derive(Clone, Default)]
pub struct FrameOutput {
    pub environment: UiEnvironment,
    pub key_names: KeyNames,
    /// The sprites that are drawn below egui.
    pub below: Batch,
    /// The sprites that are drawn above egui.
    pub above: Batch,
    pub controls: Vec<Control>,
    pub feedback: Feedback,
    pub was_back_pressed: bool,
    pub was_language_pressed: bool,
    pub missing_letters: String,
    /// The screen is drawn upside down, for a player across the table. Touches must then be turned for egui.
    pub is_upside_down: bool,
    pub(super) can_scroll: bool,
    pub(super) focus_stops: Vec<FocusStop>,
    pub(super) meshes: super::figure::MeshCache,
    last_focus: Option<Id>,
    #[cfg(test)]
    pub texts: Vec<super::label::PaintedText>,
}

impl FrameOutput {
    pub fn move_into_context(mut self, context: &Context, environment: UiEnvironment) {
        self.below.clear();
        self.above.clear();
        self.controls.clear();
        self.focus_stops.clear();
        self.missing_letters.clear();
        self.meshes.begin_frame();
        self.was_back_pressed = false;
        self.was_language_pressed = false;
        self.can_scroll = false;
        self.is_upside_down = false;
        self.environment = environment;
        #[cfg(test)]
        self.texts.clear();
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    pub fn take_from_context(context: &Context) -> Self {
        let output: Self = context
            .data_mut(|data| data.remove_temp(Id::NULL))
            .unwrap_or_default();
        super::theme::set_thumb_tolerance(context, output.can_scroll);
        // Tab from the last widget leaves none in focus until the next frame.
        if !context.input(|input| input.key_pressed(Key::Tab)) {
            output.ensure_focus(context);
        }
        output
    }

    fn ensure_focus(&self, context: &Context) {
        let stops = if self.environment.is_menu {
            &self.focus_stops[..]
        } else {
            &[]
        };
        context.memory_mut(|memory| {
            if stops.iter().any(|stop| memory.has_focus(stop.id)) {
                return;
            }
            let preferred = stops.iter().find(|stop| stop.takes_first_focus);
            match preferred.or(stops.first()) {
                Some(stop) => memory.request_focus(stop.id),
                None => memory.stop_text_input(),
            }
        });
    }
}

pub trait FrameAccess {
    /// `action` must not call egui, which is locked meanwhile.
    fn with_output<T>(&self, action: impl FnOnce(&mut FrameOutput) -> T) -> T;

    fn environment(&self) -> UiEnvironment {
        self.with_output(|output| output.environment)
    }

    fn language(&self) -> Language {
        self.environment().language
    }

    fn translate(&self, text: Text) -> &'static str {
        text.translate(self.language())
    }

    fn play(&self, sound: &'static Sound) {
        self.with_output(|output| output.feedback.play(sound));
    }

    /// Reports a control whose fingers the screen reads itself.
    fn report_control(&self, name: String, rect: Rect) {
        self.with_output(|output| {
            output.controls.push(Control {
                name,
                rect,
                widget: None,
            })
        });
    }
}

impl FrameAccess for Context {
    fn with_output<T>(&self, action: impl FnOnce(&mut FrameOutput) -> T) -> T {
        self.data_mut(|data| action(data.get_temp_mut_or_default(Id::NULL)))
    }
}

impl FrameAccess for Ui {
    fn with_output<T>(&self, action: impl FnOnce(&mut FrameOutput) -> T) -> T {
        self.ctx().with_output(action)
    }

    fn play(&self, sound: &'static Sound) {
        if !self.is_sizing_pass() {
            self.ctx().play(sound);
        }
    }
}

impl FrameAccess for Paint {
    fn with_output<T>(&self, action: impl FnOnce(&mut FrameOutput) -> T) -> T {
        self.painter.ctx().with_output(action)
    }

    fn environment(&self) -> UiEnvironment {
        self.environment
    }
}

/// Reports a widget under its public name, and returns whether it should show that it has the focus.
pub(super) fn register(ui: &Ui, name: &str, response: &Response, takes_first_focus: bool) -> bool {
    if !response.enabled() {
        return false;
    }
    let id = response.id;
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let is_in_view = ui.clip_rect().expand(0.5).contains_rect(response.rect);
    let uses_keys = ui.environment().device != Device::Touch;
    let had_focus = ui.with_output(|output| output.last_focus == Some(id));
    ui.with_output(|output| {
        output.focus_stops.push(FocusStop {
            id,
            takes_first_focus,
        });
        if is_in_view {
            output.controls.push(Control {
                name: name.to_owned(),
                rect: response.rect,
                widget: Some(id),
            });
        }
        if has_focus {
            output.last_focus = Some(id);
        }
    });
    if has_focus && !had_focus && uses_keys {
        response.scroll_to_me(None);
    }
    has_focus && uses_keys
}
