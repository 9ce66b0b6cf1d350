use super::theme::{self, GAP, RADIUS};
use super::{Device, FrameAccess, Paint, PressState, Size};
use crate::gfx::Sprite;
use crate::gfx::sprites::common::ARROW;
use crate::gfx::sprites::effects::TRIGGER;
use crate::input::{InputState, Layout, Scheme};
use crate::sim::{Button, Direction, Keys};
use crate::text::{Text, common as text};
use egui::{Align, Color32, Rect, Vec2, vec2};

const OPACITY_OVER_FIELD: f32 = 0.78;
/// Over a field, a dark disc sets a control off from busy ground.
const SOCKET_OPACITY_OVER_FIELD: f32 = 0.45;

/// How one player's fire button should look.
#[derive(Clone, Copy)]
pub struct FireButton {
    /// How far the cooldown has run, from 0 to 1.
    pub readiness: f32,
    pub special_shots: u32,
    pub colour: Color32,
    /// The player's number, counted from 1.
    pub number: u32,
    /// A button with an icon uses the special ability, instead of firing.
    pub special_icon: Option<Sprite>,
}

impl FireButton {
    pub const READY: Self = Self {
        readiness: 1.0,
        special_shots: 0,
        colour: Color32::WHITE,
        number: 1,
        special_icon: None,
    };
}

/// Draws one player's touch controls. egui has only one pointer, so `InputState` decides what each finger holds.
pub fn show(paint: &Paint, layout: &Layout, input: &InputState, seat: usize, button: FireButton) {
    let mut layout = layout.of_seat(seat);
    if layout.floats_in.is_some()
        && let Some(centre) = input.pad_centre(seat)
    {
        layout.pad.set_center(centre);
    }
    let layout = &layout;
    report_controls(paint, layout, seat);
    if paint.environment.device != Device::Touch {
        show_key_hints(paint, layout, seat, button.colour);
        return;
    }
    let opacity = if layout.covers_field() {
        OPACITY_OVER_FIELD
    } else {
        1.0
    };
    match layout.scheme {
        Scheme::StickAndFire => show_stick(paint, layout, input.stick(), opacity),
        Scheme::RudderAndFire => show_arrows(paint, layout, input.held(seat), opacity),
        Scheme::Pad | Scheme::PadAndFire => {
            show_pad(paint, layout, input.held(seat).direction(), opacity)
        }
    }
    if layout.second.is_some() {
        let hub = Rect::from_center_size(layout.pad.center(), layout.pad.size() / 4.5);
        paint.graded(hub, hub.width(), [button.colour; 2]);
        paint.label(
            hub,
            &button.number.to_string(),
            Size::Body,
            Align::Center,
            theme::INK,
        );
    }
    if layout.scheme.fires() {
        let is_down = if layout.has_special {
            input.held(seat).special()
        } else {
            input.held(seat).fire()
        };
        show_fire(paint, layout.fire, is_down, button, opacity);
    }
}

fn report_controls(paint: &Paint, layout: &Layout, seat: usize) {
    let suffix = if seat == 0 { "" } else { "-2" };
    for &direction in layout.directions() {
        paint.report_control(
            direction.name().to_owned() + suffix,
            layout.arrow(direction),
        );
    }
    if layout.scheme.fires() {
        let name = if layout.has_special {
            "special"
        } else {
            "fire"
        };
        paint.report_control(name.to_owned() + suffix, layout.fire);
    }
}

fn show_stick(paint: &Paint, layout: &Layout, push: Option<Vec2>, opacity: f32) {
    show_socket(paint, layout.pad, opacity);
    let centre = layout.pad.center();
    let reach = layout.stick_reach();
    for direction in Direction::ALL {
        let place = centre + (layout.arrow(direction).center() - centre) * 1.22;
        paint.icon(
            ARROW.frame(direction as u32),
            place,
            1.5,
            theme::PLAIN
                .top
                .gamma_multiply(if push.is_some() { 0.0 } else { 1.0 }),
        );
    }
    paint.arc(centre, reach, 1.0, theme::WELL.edge.gamma_multiply(opacity));
    let knob = Rect::from_center_size(
        centre + push.unwrap_or_default() * reach,
        vec2(1.3 * reach, 1.3 * reach + 4.0),
    );
    let skin = theme::chosen_or_plain(push.is_some());
    paint.key_cap(
        knob,
        reach,
        skin,
        PressState {
            lit: push.is_some(),
            ..PressState::default()
        },
        opacity,
    );
}

fn show_arrows(paint: &Paint, layout: &Layout, held: Keys, opacity: f32) {
    for &direction in layout.directions() {
        let down = held.newest_of([direction]).is_some();
        let skin = if down { theme::CHOSEN } else { theme::PLAIN };
        let face = paint.key_cap(
            layout.arrow(direction),
            1.3 * RADIUS,
            skin,
            PressState { down, lit: down },
            opacity,
        );
        paint.icon(
            ARROW.frame(direction as u32),
            face.center(),
            2.4,
            skin.content.gamma_multiply(opacity.sqrt()),
        );
    }
}

fn show_socket(paint: &Paint, rect: Rect, opacity: f32) {
    if opacity == 1.0 {
        paint.panel(rect, rect.width(), theme::WELL);
    } else {
        let shade = theme::INK.gamma_multiply(SOCKET_OPACITY_OVER_FIELD);
        paint.graded(rect, rect.width(), [shade; 2]);
    }
}

fn show_pad(paint: &Paint, layout: &Layout, held: Option<Direction>, opacity: f32) {
    show_socket(paint, layout.pad.shrink(GAP), opacity);
    show_arrows(
        paint,
        layout,
        held.map(Button::Steer).into_iter().collect(),
        opacity,
    );
    let hub = Rect::from_center_size(layout.pad.center(), layout.pad.size() / 10.0);
    paint.graded(
        hub,
        hub.width(),
        [theme::WELL.edge.gamma_multiply(opacity); 2],
    );
}

fn show_fire(paint: &Paint, rect: Rect, down: bool, button: FireButton, opacity: f32) {
    show_socket(paint, rect, opacity);
    let is_ready = button.readiness >= 1.0;
    let (skin, ring) = match (is_ready, button.special_shots) {
        (false, _) => (theme::PLAIN, theme::MUTED),
        _ if button.special_icon.is_some() => (theme::CHOSEN, theme::MINT),
        (true, 0) => (theme::DANGER, theme::CORAL),
        (true, _) => (theme::PRIMARY, theme::GOLD),
    };
    paint.arc(
        rect.center(),
        rect.width() / 2.0 - 5.0,
        button.readiness,
        ring.gamma_multiply(opacity.sqrt()),
    );
    let cap = rect.shrink(11.0).expand2(vec2(-1.0, 1.0));
    let face = paint.key_cap(
        cap,
        rect.width(),
        skin,
        PressState { down, lit: down },
        opacity,
    );
    paint.icon(
        button.special_icon.unwrap_or(TRIGGER),
        face.center(),
        rect.width() / 36.0,
        skin.content.gamma_multiply(opacity.sqrt()),
    );
    if button.special_shots > 0 {
        let badge = Rect::from_center_size(rect.right_top() + vec2(-14.0, 10.0), Vec2::splat(26.0));
        paint.panel(badge, badge.width(), theme::PRIMARY);
        paint.label(
            badge,
            &button.special_shots.to_string(),
            Size::Body,
            Align::Center,
            theme::PRIMARY.content,
        );
    }
}

/// The names of the keys, or of the gamepad's buttons, that one player uses.
struct KeyLabels {
    steer: String,
    fire: String,
    special: &'static str,
}

fn key_labels(paint: &Paint, has_two_players: bool, seat: usize) -> KeyLabels {
    if paint.environment.device == Device::Pad {
        return KeyLabels {
            steer: paint.translate(text::STEER_PAD).to_owned(),
            fire: paint.translate(text::FIRE_PAD).to_owned(),
            special: paint.translate(text::SPECIAL_PAD),
        };
    }
    let special = paint.translate(text::DOWN);
    if has_two_players && seat > 0 {
        return KeyLabels {
            steer: paint.translate(text::SECOND_KEYS).to_owned(),
            fire: paint.translate(text::SECOND_FIRE_KEY).to_owned(),
            special,
        };
    }
    let language = paint.language();
    let names = paint.with_output(|output| output.key_names.clone());
    let steer = if has_two_players {
        text::named_key(language, &names.steer)
    } else {
        text::steer_keys(language, &names.steer)
    };
    KeyLabels {
        steer,
        fire: text::named_key(language, &names.fire),
        special,
    }
}

/// Names the keys in the places where the touch controls would be.
fn show_key_hints(paint: &Paint, layout: &Layout, seat: usize, seat_colour: Color32) {
    if layout.covers_field() && layout.camera.is_none() {
        return;
    }
    let has_two_players = layout.second.is_some();
    let labels = key_labels(paint, has_two_players, seat);
    let colour = if has_two_players {
        seat_colour
    } else {
        theme::PAPER
    };
    show_key_hint(paint, layout.pad, &labels.steer, text::STEER, colour);
    if layout.has_special {
        let above = layout.fire.translate(vec2(0.0, -30.0));
        let below = above.translate(vec2(0.0, 60.0));
        show_key_hint(paint, above, &labels.fire, text::FIRE, colour);
        show_key_hint(paint, below, labels.special, text::SPECIAL, colour);
    } else if layout.scheme.fires() {
        show_key_hint(paint, layout.fire, &labels.fire, text::FIRE, colour);
    }
}

fn show_key_hint(paint: &Paint, area: Rect, keys: &str, action: Text, colour: Color32) {
    let panel = Rect::from_center_size(area.center(), vec2(area.width().min(150.0), 54.0));
    paint.graded(panel, RADIUS, [theme::INK.gamma_multiply(0.94); 2]);
    let (cap, caption) = panel.shrink(4.0).split_top_bottom_at_fraction(0.62);
    paint.panel(cap, GAP, theme::PANEL);
    paint.label(
        cap.shrink2(vec2(2.0, 0.0)),
        keys,
        Size::Small,
        Align::Center,
        colour,
    );
    paint.label(
        caption,
        paint.translate(action),
        Size::Small,
        Align::Center,
        theme::MUTED,
    );
}
