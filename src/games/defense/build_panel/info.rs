//! The box that describes the selection, or else the next wave.

use super::{BuildPanel, Intent};
use crate::games::defense::rules::tuning::HIT_POINT;
use crate::games::defense::rules::{Enemy, Lineup, Order, Refusal, Siege, Spell, Tower, WaveState};
use crate::games::defense::view::Selection;
use crate::games::defense::words;
use crate::text::{Language, Text, common, defense as text, siege as siege_text};
use crate::ui::theme;
use crate::ui::{Device, FrameAccess, Paint, Size};
use egui::{Align, Color32, Pos2, Rect, Vec2, pos2, vec2};

const LINE_HEIGHT: f32 = 15.0;
const GLOWING: theme::Skin = theme::Skin {
    edge: theme::rgb(0x7d74c8),
    ..theme::PANEL
};

pub fn show_above_finger(paint: &Paint, finger: Pos2, selection: Selection) {
    let bubble = Rect::from_center_size(finger - vec2(0.0, 64.0), Vec2::splat(52.0));
    paint.panel(
        bubble,
        26.0,
        if selection.is_possible {
            theme::CHOSEN
        } else {
            theme::DANGER
        },
    );
    paint.icon(
        selection.tower.design().look.sprite.frame(0),
        bubble.center(),
        2.0,
        Color32::WHITE,
    );
}

impl BuildPanel {
    pub(super) fn show_info(&self, paint: &Paint, siege: &Siege) {
        let panel = self.layout.info;
        paint.glow(panel, theme::RADIUS, GLOWING.edge.gamma_multiply(0.35), 5.0);
        paint.panel(panel, theme::RADIUS, GLOWING);
        let inside = Rect::from_center_size(
            panel.center(),
            vec2(panel.width() - 12.0, (panel.height() - 6.0).min(110.0)),
        );
        let heading = if inside.height() > 4.0 * LINE_HEIGHT {
            inside.height() * 0.45
        } else {
            LINE_HEIGHT
        };
        let (heading, inside) = inside.split_top_bottom_at_y(inside.top() + heading);
        let (words, colour) = self.headline(siege, paint);
        paint.paragraph(heading, &words, Size::Small, colour);
        let explain =
            |help: Text| paint.paragraph(inside, paint.translate(help), Size::Small, theme::PAPER);
        match (self.intent, self.selection(siege)) {
            (Intent::Casting(spell), _) => explain(spell.row().look.help),
            (Intent::Inspecting { last_seen, .. }, _) => explain(last_seen.kind.row().look.help),
            (Intent::Specialising(_), Some(selection)) => {
                explain(selection.tower.design().look.help)
            }
            (_, Some(selection)) => show_figures(paint, inside, selection),
            (_, None) => show_wave(paint, inside, siege.next_wave().unwrap_or(siege.wave())),
        }
    }

    fn headline(&self, siege: &Siege, paint: &Paint) -> (String, Color32) {
        let language = paint.language();
        if let Some(refusal) = self.refusal_to_show(siege) {
            return (words::refusal(refusal, language), theme::CORAL);
        }
        match (self.intent, self.selection(siege)) {
            (Intent::Casting(spell), _) => (aiming_prompt(spell, paint), theme::GOLD),
            (Intent::Inspecting { last_seen, .. }, _) => {
                (describe_enemy(&last_seen, language), theme::GOLD)
            }
            (Intent::Specialising(_), Some(selection)) => {
                let name = selection.tower.design().look.name;
                (name.translate(language).to_owned(), theme::MINT)
            }
            (_, Some(selection)) => (describe_tower(selection, language), theme::MINT),
            (_, None) => idle_headline(siege, language),
        }
    }

    /// A recent refusal, or what stands in the way of the previewed tower other than its price.
    fn refusal_to_show(&self, siege: &Siege) -> Option<Refusal> {
        if let Some(notice) = self.notice {
            return Some(notice.refusal);
        }
        let selection = self.selection(siege)?;
        if !selection.is_preview {
            return None;
        }
        match siege.quote(Order::Build(self.kind, selection.tower.site)) {
            Ok(_) | Err(Refusal::TooExpensive { .. }) => None,
            Err(refusal) => Some(refusal),
        }
    }
}

fn idle_headline(siege: &Siege, language: Language) -> (String, Color32) {
    if siege.towers.is_empty() && siege.wave_state == WaveState::Waiting {
        return (
            text::HOW_TO_BUILD.translate(language).to_owned(),
            theme::GOLD,
        );
    }
    match siege.next_wave() {
        Some(wave) => (
            text::next(language, &words::wave(wave, language)),
            theme::MUTED,
        ),
        None => (
            siege_text::LAST_WAVE.translate(language).to_owned(),
            theme::GOLD,
        ),
    }
}

fn aiming_prompt(spell: Spell, paint: &Paint) -> String {
    let name = paint.translate(spell.row().look.name);
    if paint.environment.device == Device::Touch {
        siege_text::aim_touch(paint.language(), name)
    } else {
        siege_text::aim_keys(paint.language(), name)
    }
}

fn describe_enemy(enemy: &Enemy, language: Language) -> String {
    siege_text::health(
        language,
        siege_text::Health {
            enemy: enemy.kind.row().look.name.translate(language),
            health: &hit_points(enemy.health),
            full: &hit_points(enemy.full_health),
        },
    )
}

fn hit_points(thousandths: i64) -> String {
    words::abridged(((thousandths.max(0) / HIT_POINT).min(u32::MAX.into())) as u32)
}

fn describe_tower(selection: Selection, language: Language) -> String {
    let tower = selection.tower;
    let look = &tower.design().look;
    if selection.is_preview {
        return common::labelled(
            language,
            common::Labelled {
                name: look.name.translate(language),
                words: look.summary.translate(language),
            },
        );
    }
    let title = text::tower_level(
        language,
        text::TowerLevel {
            tower: look.name.translate(language),
            level: tower.level,
        },
    );
    siege_text::dealt(
        language,
        siege_text::Dealt {
            tower: &title,
            damage: &hit_points(tower.dealt),
        },
    )
}

fn show_figures(paint: &Paint, rect: Rect, selection: Selection) {
    let upgraded = if selection.is_preview {
        None
    } else {
        selection.tower.upgraded()
    };
    let figures = words::figures(&selection.tower, upgraded.as_ref(), paint.language());
    let size = vec2(rect.width() / 3.0, rect.height().min(40.0));
    for (figure, offset) in figures.iter().zip([-size.x, 0.0, size.x]) {
        let cell = Rect::from_center_size(rect.center() + vec2(offset, 0.0), size);
        let (above, below) = cell.split_top_bottom_at_fraction(0.5);
        let name = paint.translate(figure.name);
        paint.label(above, name, Size::Small, Align::Center, theme::MUTED);
        paint.label(
            below,
            &figure.value,
            Size::Small,
            Align::Center,
            theme::PAPER,
        );
    }
}

/// Lists a tower's figures, each beside what it would become.
pub fn show_changes(paint: &Paint, rect: Rect, tower: &Tower, changed: &Tower) {
    paint.panel(rect, theme::RADIUS, theme::WELL);
    let figures = words::figures(tower, Some(changed), paint.language());
    let size = vec2(rect.width() - 12.0, LINE_HEIGHT);
    for (figure, offset) in figures.iter().zip([-size.y, 0.0, size.y]) {
        let row = Rect::from_center_size(rect.center() + vec2(0.0, offset), size);
        let value = paint.label(row, &figure.value, Size::Small, Align::RIGHT, theme::PAPER);
        paint.label(
            row.with_max_x(value.left()),
            paint.translate(figure.name),
            Size::Small,
            Align::LEFT,
            theme::MUTED,
        );
    }
}

fn show_wave(paint: &Paint, rect: Rect, wave: Lineup) {
    let coming: Vec<_> = wave.groups().collect();
    let width = (rect.width() / coming.len() as f32).min(72.0);
    for (index, group) in coming.iter().enumerate() {
        let left = rect.center().x + width * (index as f32 - coming.len() as f32 / 2.0);
        let sprite = group.kind.row().look.sprite.frame(0);
        paint.icon(
            sprite,
            pos2(left + 13.0, rect.center().y),
            (22.0 / sprite.size().x).min(1.4),
            Color32::WHITE,
        );
        paint.label(
            rect.with_min_x(left + 28.0).with_max_x(left + width),
            &words::abridged(group.count),
            Size::Body,
            Align::LEFT,
            theme::PAPER,
        );
    }
}
