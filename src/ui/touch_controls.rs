use super::theme::{self, GAP, RADIUS};
use super::widgets::Pressing;
use super::{Control, Overlay, Size, text};
use crate::controls::Layout;
use crate::gfx::Sprite;
use crate::gfx::sprites::shell::ARROW;
use crate::sim::{Direction, Keys};
use egui::{Align, Color32, Rect, Vec2, vec2};

const OPACITY_OVER_THE_FIELD: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Trigger {
    pub icon: Sprite,
    pub readiness: f32,
    pub special_shots: u32,
}

/// egui has one pointer, so it only draws these: `Hands` decides what each finger holds.
pub fn show(overlay: &mut Overlay<'_>, layout: &Layout, held: Keys, trigger: Trigger) {
    let arrows = Direction::ALL.map(|direction| (direction.name(), layout.arrow(direction)));
    for (name, rect) in arrows.into_iter().chain([("fire", layout.fire)]) {
        overlay.page.controls.push(Control { name, rect, takes_focus: false, is_default: false });
    }
    if overlay.page.focus.visible {
        return show_key_hints(overlay, layout);
    }
    let opacity = if layout.covers_the_field() { OPACITY_OVER_THE_FIELD } else { 1.0 };
    show_pad(overlay, layout, held.direction(), opacity);
    show_fire(overlay, layout.fire, held.fire(), trigger, opacity);
}

fn show_socket(overlay: &mut Overlay<'_>, rect: Rect, opacity: f32) {
    if opacity == 1.0 {
        overlay.panel(rect, rect.width(), theme::WELL);
    }
}

fn show_pad(overlay: &mut Overlay<'_>, layout: &Layout, held: Option<Direction>, opacity: f32) {
    show_socket(overlay, layout.pad.shrink(GAP), opacity);
    for direction in Direction::ALL {
        let down = held == Some(direction);
        let finish = if down { theme::CHOSEN } else { theme::PLAIN };
        let face = overlay.key_cap(
            layout.arrow(direction),
            1.3 * RADIUS,
            finish,
            Pressing { down, lit: down, activated: false },
            opacity,
        );
        overlay.icon(ARROW.frame(direction as u32), face.center(), 2.4, finish.content.gamma_multiply(opacity.sqrt()));
    }
    let hub = Rect::from_center_size(layout.pad.center(), layout.pad.size() / 10.0);
    overlay.graded(hub, hub.width(), [theme::WELL.edge.gamma_multiply(opacity); 2]);
}

fn show_fire(overlay: &mut Overlay<'_>, rect: Rect, down: bool, trigger: Trigger, opacity: f32) {
    show_socket(overlay, rect, opacity);
    let is_ready = trigger.readiness >= 1.0;
    let (finish, ring) = match (is_ready, trigger.special_shots) {
        (false, _) => (theme::PLAIN, theme::MUTED),
        (true, 0) => (theme::DANGER, theme::CORAL),
        (true, _) => (theme::PRIMARY, theme::GOLD),
    };
    overlay.arc(rect.center(), rect.width() / 2.0 - 5.0, trigger.readiness, ring.gamma_multiply(opacity.sqrt()));
    let cap = rect.shrink(11.0).expand2(vec2(-1.0, 1.0));
    let face = overlay.key_cap(cap, rect.width(), finish, Pressing { down, lit: down, activated: false }, opacity);
    overlay.icon(trigger.icon, face.center(), rect.width() / 36.0, finish.content.gamma_multiply(opacity.sqrt()));
    if trigger.special_shots > 0 {
        let badge = Rect::from_center_size(rect.right_top() + vec2(-14.0, 10.0), Vec2::splat(26.0));
        overlay.panel(badge, badge.width(), theme::PRIMARY);
        overlay.label(badge, &trigger.special_shots.to_string(), Size::Body, Align::Center, theme::PRIMARY.content);
    }
}

fn show_key_hints(overlay: &mut Overlay<'_>, layout: &Layout) {
    let hints = [
        (layout.pad, text::shell::STEER_KEYS, text::shell::STEER),
        (layout.fire, text::shell::FIRE_KEY, text::shell::FIRE),
    ];
    for (area, keys, action) in hints.into_iter().filter(|_| !layout.covers_the_field()) {
        let cap = Rect::from_center_size(area.center(), vec2(area.width() - GAP, 32.0));
        overlay.panel(cap, GAP, theme::WELL);
        overlay.label(cap.shrink(4.0), overlay.say(keys), Size::Small, Align::Center, Color32::WHITE);
        overlay.label(cap.translate(vec2(0.0, 30.0)), overlay.say(action), Size::Small, Align::Center, theme::MUTED);
    }
}
