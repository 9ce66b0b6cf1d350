use super::theme::{self, GAP, RADIUS, Skin, TARGET};
use super::{Control, Move, Overlay, Size, columns, cut_top};
use crate::audio::cues;
use crate::gfx::Sprite;
use crate::gfx::blend;
use crate::text::Text;
use egui::{Align, Color32, CursorIcon, Rect, Sense, pos2, vec2};

const LIP: f32 = 4.0;
const ICON_ROOM: f32 = 30.0;

#[derive(Clone, Copy)]
pub struct Button {
    pub name: &'static str,
    pub text: Option<Text>,
    pub icon: Option<Sprite>,
    pub skin: Skin,
}

impl Button {
    pub const fn new(name: &'static str, text: Text) -> Self {
        Self { name, text: Some(text), icon: None, skin: theme::PLAIN }
    }

    pub const fn icon(name: &'static str, icon: Sprite) -> Self {
        Self { name, text: None, icon: Some(icon), skin: theme::PLAIN }
    }

    pub const fn with_icon(self, icon: Sprite) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub const fn chosen_if(self, is_chosen: bool) -> Self {
        if is_chosen { self.skin(theme::CHOSEN) } else { self }
    }

    pub const fn skin(self, skin: Skin) -> Self {
        Self { skin, ..self }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Pressing {
    pub activated: bool,
    pub down: bool,
    pub lit: bool,
}

impl Overlay<'_> {
    pub const ONE_OF_HEIGHT: f32 = 24.0 + TARGET;

    pub fn pressable(&mut self, control: Control) -> Pressing {
        let Some(response) = self.sense(control, Sense::CLICK) else { return Pressing::default() };
        let focused = self.is_focused(control.name);
        let by_key = focused && self.page.focus.pending.take_if(|step| *step == Move::Activate).is_some();
        if response.hovered() {
            self.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let activated = response.clicked() || by_key;
        if activated {
            self.page.feedback.play(&cues::PRESS);
        }
        Pressing { activated, down: response.is_pointer_button_down_on(), lit: response.hovered() }
    }

    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        let (is_pressed, face) = self.blank_button(rect, button.name, button.skin);
        self.caption(face, button);
        is_pressed
    }

    pub fn blank_button(&mut self, rect: Rect, name: &'static str, skin: Skin) -> (bool, Rect) {
        let pressing = self.pressable(Control { is_default: skin == theme::PRIMARY, ..self.control(name, rect) });
        self.focus_ring(name, rect, RADIUS);
        (pressing.activated, self.key_cap(rect, RADIUS, skin, pressing, if self.enabled { 1.0 } else { 0.5 }))
    }

    pub fn card(&mut self, name: &'static str, panel: Rect, pressable: Rect, is_default: bool) -> bool {
        let pressing = self.pressable(Control { is_default, ..self.control(name, pressable) });
        self.focus_ring(name, panel, RADIUS);
        if pressing.lit {
            self.glow(panel, RADIUS, theme::PLAIN.top.gamma_multiply(0.6), 10.0);
        }
        self.panel(panel, RADIUS, if pressing.down { theme::WELL } else { theme::PANEL });
        pressing.activated
    }

    pub fn one_of(&mut self, rect: &mut Rect, heading: Text, choices: &[Button], chosen: usize) -> Option<usize> {
        let title = cut_top(rect, Self::ONE_OF_HEIGHT - TARGET - 4.0, 4.0);
        self.label(title, self.say(heading), Size::Body, Align::LEFT, theme::MUTED);
        self.tabs(cut_top(rect, TARGET, GAP), choices, chosen)
    }

    pub fn tabs(&mut self, row: Rect, choices: &[Button], chosen: usize) -> Option<usize> {
        let cells = columns(row, choices.len(), GAP / 2.0).zip(choices).enumerate();
        cells.fold(None, |pressed, (index, (cell, choice))| {
            self.button(cell, choice.chosen_if(index == chosen)).then_some(index).or(pressed)
        })
    }

    pub fn choose<T: Copy>(&mut self, answers: &[(Rect, Button, T)]) -> Option<T> {
        answers
            .iter()
            .fold(None, |chosen, &(rect, button, answer)| self.button(rect, button).then_some(answer).or(chosen))
    }

    pub fn key_cap(&mut self, rect: Rect, radius: f32, skin: Skin, pressing: Pressing, opacity: f32) -> Rect {
        let sunk = if pressing.down { LIP - 1.0 } else { 0.0 };
        let face = rect.with_max_y(rect.bottom() - LIP).translate(vec2(0.0, sunk));
        let shine = if pressing.lit { 0.14 } else { 0.0 };
        let shade = |colour: Color32, light: f32| blend(colour, Color32::WHITE, light).gamma_multiply(opacity);
        if pressing.lit {
            self.glow(rect, radius, skin.top.gamma_multiply(0.5 * opacity), 10.0);
        }
        self.rim(rect.with_min_y(face.top() + LIP), radius, [shade(skin.edge, 0.0); 2], LIP);
        self.rim(face, radius, [shade(skin.top, 0.3), shade(skin.bottom, shine)], 1.5);
        self.graded(face.shrink(1.5), radius - 1.5, [shade(skin.top, shine), shade(skin.bottom, shine)]);
        face
    }

    pub fn focus_ring(&mut self, name: &'static str, rect: Rect, radius: f32) {
        if self.page.focus.visible && self.is_focused(name) {
            self.glow(rect.expand(3.0), radius + 3.0, theme::PAPER.gamma_multiply(0.3), 8.0);
            self.graded(rect.expand(3.0), radius + 3.0, [theme::PAPER; 2]);
            self.graded(rect.expand(1.0), radius + 1.0, [theme::INK; 2]);
        }
    }

    fn caption(&mut self, face: Rect, button: Button) {
        let colour = button.skin.content.gamma_multiply(if self.enabled { 1.0 } else { 0.5 });
        let icon_room = if button.icon.is_some() { ICON_ROOM } else { 0.0 };
        let mut icon_centre = face.center();
        if let Some(text) = button.text {
            let size = if face.height() >= 52.0 { Size::Title } else { Size::Body };
            let room = face.shrink2(vec2(if face.width() > 110.0 { GAP } else { GAP / 2.0 }, 0.0));
            let words =
                self.label(room.with_min_x(room.left() + icon_room), self.say(text), size, Align::Center, colour);
            icon_centre = pos2(words.left() - icon_room / 2.0 - 2.0, face.center().y);
        }
        if let Some(icon) = button.icon {
            self.icon(icon, icon_centre, 2.0, colour);
        }
    }
}
