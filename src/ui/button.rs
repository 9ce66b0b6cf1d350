use super::frame::register;
use super::theme::{self, GAP, RADIUS, Skin, TARGET};
use super::{FrameAccess, Paint, Size};
use crate::audio::cues;
use crate::gfx::Sprite;
use crate::text::Text;
use egui::{
    Align, Color32, CursorIcon, Id, Pos2, Rect, Response, Sense, Ui, Vec2, Widget, pos2, vec2,
};

const ICON_ROOM: f32 = 30.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct PressState {
    pub down: bool,
    pub lit: bool,
}

/// What the player is doing to a widget in this frame.
struct Interaction {
    response: Response,
    pressing: PressState,
    shows_focus: bool,
}

/// Takes a thumb's width each way, or as much more as the layout gives.
fn allocate(ui: &mut Ui) -> Rect {
    let (_, rect) = ui.allocate_space(Vec2::splat(TARGET));
    rect
}

fn interact(
    ui: &Ui,
    name: &str,
    rect: Rect,
    is_enabled: bool,
    takes_first_focus: bool,
) -> Interaction {
    // A sizing pass must not take the id, and with it the focus and the presses, of the widget that is shown.
    let id = if ui.is_sizing_pass() {
        ui.unique_id().with(name)
    } else {
        Id::new(name)
    };
    if !is_enabled {
        return Interaction {
            response: ui.interact(rect, id, Sense::hover()),
            pressing: PressState::default(),
            shows_focus: false,
        };
    }
    let response = ui
        .interact(rect, id, Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    if response.clicked() {
        ui.play(&cues::PRESS);
    }
    let is_dragging = ui.input(|input| input.pointer.is_decidedly_dragging());
    let pressing = PressState {
        down: response.is_pointer_button_down_on() && !is_dragging,
        lit: response.hovered() && !is_dragging,
    };
    let shows_focus = register(ui, name, &response, takes_first_focus);
    Interaction {
        response,
        pressing,
        shows_focus,
    }
}

#[derive(Clone, Copy)]
pub struct AreaTouch {
    pub at: Pos2,
    /// The player has just lifted the finger. A cancelled touch ends without this.
    pub is_lifted: bool,
}

/// Returns the finger that began in this area, even if it has since left it.
pub fn touch_area(ui: &Ui, name: &str, rect: Rect) -> Option<AreaTouch> {
    let response = ui.interact(rect, Id::new(name), Sense::CLICK | Sense::DRAG);
    register(ui, name, &response, false);
    Some(AreaTouch {
        at: response.interact_pointer_pos()?,
        is_lifted: ui.input(|input| input.pointer.any_released() && input.pointer.has_pointer()),
    })
}

/// A raised key, whose face the caller paints in the colour that it is given.
pub struct KeyButton<'a> {
    pub name: &'a str,
    pub skin: Skin,
    pub is_enabled: bool,
    /// A border around the drawn key that also counts as pressing it.
    pub margin: f32,
    pub face: &'a dyn Fn(&Paint, Rect, Color32),
}

impl<'a> KeyButton<'a> {
    pub const fn new(name: &'a str, skin: Skin, face: &'a dyn Fn(&Paint, Rect, Color32)) -> Self {
        Self {
            name,
            skin,
            is_enabled: true,
            margin: 0.0,
            face,
        }
    }
}

impl Widget for KeyButton<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let rect = allocate(ui);
        let paint = Paint::on(ui);
        let Interaction {
            response,
            pressing,
            shows_focus,
        } = interact(
            ui,
            self.name,
            rect,
            self.is_enabled,
            self.skin == theme::PRIMARY,
        );
        let rect = rect.shrink(self.margin);
        if shows_focus {
            paint.focus_ring(rect, RADIUS);
        }
        let opacity = if self.is_enabled { 1.0 } else { 0.5 };
        let face = paint.key_cap(rect, RADIUS, self.skin, pressing, opacity);
        (self.face)(&paint, face, self.skin.content.gamma_multiply(opacity));
        response
    }
}

#[derive(Clone, Copy)]
pub struct Button<'a> {
    /// The button's name in the published state.
    pub name: &'a str,
    pub text: Option<Text>,
    pub icon: Option<Sprite>,
    pub skin: Skin,
    pub is_enabled: bool,
}

impl<'a> Button<'a> {
    pub const fn new(name: &'a str, text: Text) -> Self {
        Self {
            name,
            text: Some(text),
            icon: None,
            skin: theme::PLAIN,
            is_enabled: true,
        }
    }

    pub const fn icon(name: &'a str, icon: Sprite) -> Self {
        Self {
            name,
            text: None,
            icon: Some(icon),
            skin: theme::PLAIN,
            is_enabled: true,
        }
    }

    pub const fn with_icon(self, icon: Sprite) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub const fn without_icon(self) -> Self {
        Self { icon: None, ..self }
    }

    pub const fn without_text(self) -> Self {
        Self { text: None, ..self }
    }

    pub const fn chosen_if(self, is_chosen: bool) -> Self {
        if is_chosen {
            self.skin(theme::CHOSEN)
        } else {
            self
        }
    }

    pub const fn skin(self, skin: Skin) -> Self {
        Self { skin, ..self }
    }

    pub const fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn paint_caption(&self, paint: &Paint, face: Rect, colour: Color32) {
        let icon_room = if self.icon.is_some() { ICON_ROOM } else { 0.0 };
        let mut icon_centre = face.center();
        if let Some(text) = self.text {
            let size = if face.height() >= 52.0 {
                Size::Title
            } else {
                Size::Body
            };
            let padding = if face.width() > 110.0 { GAP } else { GAP / 2.0 };
            let room = face.shrink2(vec2(padding, 0.0));
            let words = paint.label(
                room.with_min_x(room.left() + icon_room),
                paint.translate(text),
                size,
                Align::Center,
                colour,
            );
            icon_centre = pos2(words.left() - icon_room / 2.0 - 2.0, face.center().y);
        }
        if let Some(icon) = self.icon {
            paint.icon(icon, icon_centre, 2.0, colour);
        }
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let face =
            |paint: &Paint, face: Rect, colour: Color32| self.paint_caption(paint, face, colour);
        KeyButton {
            is_enabled: self.is_enabled,
            ..KeyButton::new(self.name, self.skin, &face)
        }
        .ui(ui)
    }
}

/// A flat panel that can be pressed, but for a strip at its foot that is left to other widgets.
pub struct Card<'a> {
    pub name: &'a str,
    pub is_enabled: bool,
    /// The suggested card glows, and takes the focus first.
    pub is_next: bool,
    pub foot: f32,
}

impl Widget for Card<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let rect = allocate(ui);
        let paint = Paint::on(ui);
        let pressable = rect.with_max_y(rect.bottom() - self.foot);
        let Interaction {
            response,
            pressing,
            shows_focus,
        } = interact(ui, self.name, pressable, self.is_enabled, self.is_next);
        if self.is_next {
            paint.glow(rect, RADIUS, theme::GOLD, 6.0);
        }
        if shows_focus {
            paint.focus_ring(rect, RADIUS);
        }
        if pressing.lit {
            paint.glow(rect, RADIUS, theme::PLAIN.top.gamma_multiply(0.6), 10.0);
        }
        let skin = if pressing.down {
            theme::WELL
        } else {
            theme::PANEL
        };
        paint.panel(rect, RADIUS, skin);
        response
    }
}
