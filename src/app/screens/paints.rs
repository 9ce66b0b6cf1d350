//! The paints and trails that experience points unlock.

use crate::app::Services;
use crate::games::GAMES;
use crate::gfx::Sprite;
use crate::gfx::sprites::common::{LOCK, PAINT_POT};
use crate::save::{Cosmetics, PaintJob, Trail};
use crate::text::{Text, rewards as text};
use crate::ui::theme::{self, GAP};
use crate::ui::{Card, FrameAccess, Label, LayoutHelpers, Paint, Size};
use egui::{Align, Color32, Direction, Rect, Ui, vec2};

const CARD_HEIGHT: f32 = 84.0;
const PREVIEW_HEIGHT: f32 = 72.0;

/// A paint or a trail, as its card shows it.
struct CosmeticCard {
    name: String,
    title: Text,
    xp_needed: u32,
    sprite: Option<Sprite>,
    tint: Color32,
    is_worn: bool,
}

pub fn show(page: &mut Ui, services: &mut Services) {
    let xp = services.saves.profile.stats.total_xp();
    let worn = services.cosmetics();
    paint_preview(&Paint::on(page), page.row(PREVIEW_HEIGHT).max_rect(), worn);
    let xp_held = text::xp_held(page.language(), xp);
    page.row(16.0)
        .fill(Label::new(&xp_held, Size::Small, theme::GOLD));
    let settings = &mut services.saves.profile.settings;
    let across = if page.is_wide() { 5 } else { 3 };
    page.list("paints", &mut |ui| {
        let ticks = Paint::on(ui).ticks();
        let cells = ui.cells(PaintJob::ALL.len(), across, CARD_HEIGHT);
        for (mut cell, paint_job) in cells.into_iter().zip(PaintJob::ALL) {
            let details = paint_job.row();
            let card = CosmeticCard {
                name: format!("paint-{}", paint_job.name()),
                title: details.title,
                xp_needed: details.xp_needed,
                sprite: Some(PAINT_POT),
                tint: paint_job.tint_at(ticks).unwrap_or(Color32::WHITE),
                is_worn: paint_job == worn.paint_job,
            };
            if show_card(&mut cell, &card, xp) {
                settings.paint = paint_job;
            }
        }
        let cells = ui.cells(Trail::ALL.len(), across, CARD_HEIGHT);
        for (mut cell, trail) in cells.into_iter().zip(Trail::ALL) {
            let details = trail.row();
            let card = CosmeticCard {
                name: format!("trail-{}", trail.name()),
                title: details.title,
                xp_needed: details.xp_needed,
                sprite: trail.sprite(),
                tint: Color32::WHITE,
                is_worn: trail == worn.trail,
            };
            if show_card(&mut cell, &card, xp) {
                settings.trail = trail;
            }
        }
    });
}

/// Paints each game's player in the chosen paint, with the chosen trail behind it.
fn paint_preview(paint: &Paint, place: Rect, worn: Cosmetics) {
    let inside = paint.picture_frame(place);
    let pieces = GAMES.map(|game| game.guide.piece);
    let spacing = inside.width() / pieces.iter().flatten().count() as f32;
    for (index, piece) in pieces.into_iter().flatten().enumerate() {
        let centre = inside.left_center() + vec2(spacing * (index as f32 + 0.5) + 18.0, 0.0);
        for (step, sprite) in (0..3).zip(worn.trail.sprite().into_iter().cycle()) {
            let age = (step as f32 + (paint.ticks() % 20) as f32 / 20.0) / 3.0;
            let behind = vec2(24.0 + 40.0 * age, 5.0 * (9.0 * age).sin());
            paint.icon(
                sprite.frame(0),
                centre - behind,
                2.0,
                Color32::WHITE.gamma_multiply(1.0 - age),
            );
        }
        paint.picture(&piece(worn.paint_job.tint_at(paint.ticks())), centre, 42.0);
    }
}

/// Returns whether the card was pressed.
fn show_card(cell: &mut Ui, card: &CosmeticCard, xp: u32) -> bool {
    let paint = Paint::on(cell);
    let is_unlocked = xp >= card.xp_needed;
    let is_pressed = cell
        .fill(Card {
            name: &card.name,
            is_enabled: is_unlocked,
            is_next: card.is_worn,
            foot: 0.0,
        })
        .clicked();
    let mut inside = cell.inset(GAP / 2.0, Direction::BottomUp);
    let foot = inside.gap(0.0).row(17.0).max_rect();
    let words = inside.row(17.0).max_rect();
    let picture = inside.available_rect_before_wrap();
    paint.label(
        words,
        paint.translate(card.title),
        Size::Small,
        Align::Center,
        theme::PAPER,
    );
    if let Some(sprite) = card.sprite {
        paint.picture(&[(sprite.frame(0), card.tint)], picture.center(), 32.0);
    }
    if card.is_worn {
        paint.label(
            foot,
            paint.translate(text::WORN),
            Size::Small,
            Align::Center,
            theme::MINT,
        );
    } else if !is_unlocked {
        paint.icon(
            LOCK,
            picture.right_top() + vec2(-10.0, 10.0),
            1.4,
            theme::PAPER,
        );
        paint.label(
            foot,
            &text::xp(paint.language(), card.xp_needed),
            Size::Small,
            Align::Center,
            theme::GOLD,
        );
    }
    is_pressed
}
