use super::parts;
use crate::app::{Screen, Services};
use crate::games::Game;
use crate::gfx::sprites::common::CUP;
use crate::save::Record;
use crate::sim::Difficulty;
use crate::text::common as text;
use crate::text::figures;
use crate::ui::theme::{self, GAP, TARGET, rgb};
use crate::ui::{Overlay, Size, cut_top, menu, split_columns};
use egui::{Align, Color32, Rect, pos2, vec2};

const MEDALS: [Color32; 3] = [theme::GOLD, rgb(0xd4dcf0), rgb(0xe8955c)];
const PLACES: usize = 10;

pub fn show(
    overlay: &mut Overlay<'_>,
    services: &Services,
    game: &'static Game,
    board: &str,
    difficulty: &mut Difficulty,
) -> Option<Screen> {
    let mut page = menu::page(overlay);
    let is_wide = menu::is_wide(page);
    let went_back = menu::header(overlay, &mut page, game.title);
    *difficulty = parts::difficulty_picker(overlay, cut_top(&mut page, TARGET, GAP), *difficulty);
    if let Some(ticks) = services.saves.profile.best_time(game.id, *difficulty) {
        let words = text::BEST_TIME.with(overlay.language, &[&figures::stopwatch(ticks, overlay.language)]);
        overlay.label(cut_top(&mut page, 14.0, 4.0), &words, Size::Body, Align::Center, theme::MINT);
    }
    let records: Vec<&Record> = services.saves.profile.records.table(game.id, board, *difficulty).collect();
    if records.is_empty() {
        show_empty_table(overlay, page);
    } else {
        let columns = if is_wide { split_columns::<2>(page, GAP).to_vec() } else { vec![page] };
        let rows = PLACES / columns.len();
        let stride = (page.height() + 4.0) / rows as f32;
        for place in 0..PLACES {
            let column = columns[place / rows];
            let row = Rect::from_min_size(
                column.min + vec2(0.0, stride * (place % rows) as f32),
                vec2(column.width(), stride - 4.0),
            );
            show_row(overlay, row, place, records.get(place).copied(), game);
        }
    }
    went_back.then_some(Screen::Home)
}

fn show_empty_table(overlay: &mut Overlay<'_>, rect: Rect) {
    overlay.panel(rect, 1.5 * theme::RADIUS, theme::WELL);
    overlay.icon(CUP, rect.center() - vec2(0.0, 36.0), 6.0, theme::PLAIN.top);
    let words = Rect::from_center_size(rect.center() + vec2(0.0, 40.0), vec2(rect.width() - 4.0 * GAP, 60.0));
    overlay.paragraph(words, overlay.say(text::NO_SCORES), Size::Body, theme::MUTED);
}

fn show_row(overlay: &mut Overlay<'_>, row: Rect, place: usize, record: Option<&Record>, game: &'static Game) {
    overlay.panel(row, GAP, if record.is_some() { theme::PANEL } else { theme::WELL });
    let (rank, inside) = row.shrink2(vec2(GAP, 2.0)).split_left_right_at_x(row.left() + 34.0);
    match MEDALS.get(place).filter(|_| record.is_some()) {
        Some(&medal) => overlay.icon(CUP, pos2(rank.center().x, row.center().y), 2.0, medal),
        None => _ = overlay.label(rank, &(place + 1).to_string(), Size::Body, Align::Center, theme::MUTED),
    }
    let Some(record) = record else { return };
    let (score, details) = inside.with_min_x(inside.left() + GAP).split_left_right_at_fraction(0.36);
    let size = if row.height() > 48.0 { Size::Title } else { Size::Body };
    overlay.label(
        score,
        &figures::grouped(record.score),
        size,
        Align::LEFT,
        MEDALS.get(place).copied().unwrap_or(theme::PAPER),
    );
    let (above, below) = Rect::from_center_size(details.center(), vec2(details.width(), details.height().min(40.0)))
        .split_top_bottom_at_fraction(0.5);
    let summary = format!(
        "{} · {}",
        game.level_phrase.with(overlay.language, &[&record.level]),
        game.lenient_setup(&record.setup).describe(overlay.language)
    );
    overlay.label(above, &summary, Size::Small, Align::RIGHT, theme::PAPER);
    let slowed = Some(game.lenient_setup(&record.setup).common.slowest_speed_percent)
        .filter(|&percent| percent < 100)
        .map(|percent| text::AT_SPEED.with(overlay.language, &[&percent]));
    let notes: Vec<&str> = slowed
        .as_deref()
        .into_iter()
        .chain(record.revived.then(|| overlay.say(text::REVIVED)))
        .chain([&*record.date])
        .take(2)
        .collect();
    let date = notes.join(" · ");
    overlay.label(below, &date, Size::Small, Align::RIGHT, theme::MUTED);
}
