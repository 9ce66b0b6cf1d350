//! The day's one challenge, with its twist, its targets and the stamp card.

use super::parts;
use crate::app::experience::{STAMPS_PER_CARD, XP_FOR_FULL_CARD, stamps};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::{self, Medal, MedalKind, Poster, RunSetup, Twist};
use crate::gfx::sprites::common as icons;
use crate::text::{Language, common as text, daily as daily_text, figures, rewards};
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT};
use crate::ui::{FrameAccess, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Align, Color32, Direction, Rect, Ui, Vec2};

const LINE_HEIGHT: f32 = 18.0;
const TITLE_HEIGHT: f32 = 30.0;
const HELP_HEIGHT: f32 = 34.0;
const TARGETS_HEIGHT: f32 = 62.0;
const STAMP_SIDE: f32 = 36.0;
const STAMP_CARD_HEIGHT: f32 = STAMP_SIDE + 2.0 * LINE_HEIGHT + 2.0 * GAP;
const PROGRESS_HEIGHT: f32 = TARGETS_HEIGHT + STAMP_CARD_HEIGHT + MAIN_BUTTON_HEIGHT + 2.0 * GAP;

pub struct Daily;

impl Screen for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let today = services.today();
        let profile = &services.saves.profile;
        let setup = games::daily_setup(today, profile);
        let best = profile.dailies.score(&setup.daily_name(), today);
        let streak = profile.streak(today);
        let mut stamp_count = stamps(streak);
        if !profile.has_played_daily(today) {
            stamp_count %= STAMPS_PER_CARD;
        }

        let mut page = menu::page(ui);
        let mut corner = menu::header(&mut page, text::DAILY);
        let [mut challenge, mut progress] = if ui.is_wide() {
            page.halves(page.available_height())
        } else {
            [
                page.row(page.available_height() - PROGRESS_HEIGHT - GAP),
                page.rest(Direction::TopDown),
            ]
        };
        progress.add_space((progress.available_height() - PROGRESS_HEIGHT).max(0.0) / 2.0);
        let twist = setup.twist(ui.language())?;
        show_challenge(&mut challenge, &setup, &twist, best);
        show_targets(
            &mut progress,
            &target_medals(&twist, best.unwrap_or(0), ui.language()),
        );
        show_stamp_card(&mut progress, streak, stamp_count);
        if let Some(best) = best
            && corner.fill(parts::SHARE.without_text()).clicked()
        {
            services.share_daily(&setup, today, best, None);
        }
        let is_played = progress.row(MAIN_BUTTON_HEIGHT).fill(parts::PLAY).clicked();
        is_played.then(|| Navigation::Push(services.play_link(&setup)))
    }

    fn activity(&self) -> Activity {
        Activity::Animated
    }
}

/// A medal for each of a twist's targets, which is won if the score reaches it.
pub fn target_medals(twist: &Twist, score: u32, language: Language) -> Vec<Medal> {
    let medal = |(place, target): (u32, u32)| Medal {
        kind: MedalKind {
            id: "target",
            icon: icons::TARGET.frame(place),
        },
        name: figures::grouped(target, language),
        is_won: score >= target,
    };
    (0..).zip(twist.targets).map(medal).collect()
}

fn show_challenge(card: &mut Ui, setup: &RunSetup, twist: &Twist, best: Option<u32>) {
    let language = card.language();
    Paint::on(card).panel(card.max_rect(), theme::RADIUS, theme::PANEL);
    let mut inside = card.inset(GAP, Direction::BottomUp);
    let foot = match best {
        Some(best) => {
            let name = text::TODAYS_BEST.translate(language);
            text::labelled(
                language,
                text::Labelled {
                    name,
                    words: &figures::grouped(best, language),
                },
            )
        }
        None => text::SAME_FOR_ALL.translate(language).to_owned(),
    };
    let help = twist.help.translate(language);
    let title = setup.daily_title().translate(language);
    inside
        .gap(0.0)
        .row(LINE_HEIGHT)
        .fill(Label::new(&foot, Size::Small, theme::MUTED));
    inside
        .row(HELP_HEIGHT)
        .fill(Label::new(help, Size::Small, theme::PAPER).wrap());
    inside
        .row(TITLE_HEIGHT)
        .fill(Label::new(&twist.name, Size::Title, theme::GOLD));
    inside
        .row(LINE_HEIGHT + GAP)
        .fill(Label::new(title, Size::Body, theme::MINT));
    parts::poster(&mut inside, setup, Poster::Preview);
}

fn show_targets(ui: &mut Ui, targets: &[Medal]) {
    let paint = Paint::on(ui);
    for (cell, target) in ui
        .cells(targets.len(), targets.len(), TARGETS_HEIGHT)
        .iter()
        .zip(targets)
    {
        let place = cell.max_rect();
        let skin = if target.is_won {
            theme::WELL.with_edge(theme::GOLD)
        } else {
            theme::WELL
        };
        let tint = if target.is_won {
            Color32::WHITE
        } else {
            Color32::GRAY
        };
        paint.panel(place, theme::RADIUS, skin);
        let (above, below) = place
            .shrink(4.0)
            .split_top_bottom_at_y(place.bottom() - LINE_HEIGHT - 4.0);
        paint.icon(target.kind.icon, above.center(), 2.0, tint);
        paint.label(below, &target.name, Size::Body, Align::Center, theme::PAPER);
    }
}

fn show_stamp_card(ui: &mut Ui, streak: u32, stamp_count: u32) {
    let paint = Paint::on(ui);
    let language = ui.language();
    let mut card = ui.row(STAMP_CARD_HEIGHT);
    paint.panel(card.max_rect(), theme::RADIUS, theme::PANEL);
    let mut inside = card.inset(GAP, Direction::TopDown);
    inside.gap(0.0).row(LINE_HEIGHT).fill(Label::new(
        &rewards::streak(language, streak),
        Size::Small,
        theme::GOLD,
    ));
    let boxes = inside.cells(
        STAMPS_PER_CARD as usize,
        STAMPS_PER_CARD as usize,
        STAMP_SIDE,
    );
    for (number, cell) in (1..).zip(boxes) {
        let centre = cell.max_rect().center();
        let place = Rect::from_center_size(centre, Vec2::splat(STAMP_SIDE - 4.0));
        paint.graded(place, GAP, [theme::PAPER; 2]);
        if number <= stamp_count {
            paint.icon(icons::STAMP.frame(0), centre, 2.0, Color32::WHITE);
        } else if number == STAMPS_PER_CARD {
            paint.icon(icons::STAMP.frame(1), centre, 2.0, Color32::WHITE);
        }
    }
    let prize = daily_text::stamp_card(language, XP_FOR_FULL_CARD);
    inside.fill(Label::new(&prize, Size::Small, theme::MUTED));
}
