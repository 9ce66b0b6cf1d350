use crate::games::Game;
use crate::gfx::sprites::common::CUP;
use crate::save::{Stat, Stats};
use crate::text::{common as text, figures};
use crate::ui::theme::{self, GAP};
use crate::ui::{Label, PageAccess, Paint, Parts, Size};
use egui::{Direction, Rect, Ui, vec2};

pub fn show_awards(ui: &mut Ui, game: &Game, stats: &Stats) {
    ui.list(game.id, &mut |ui| {
        let (paint, awards) = (Paint::on(ui), game.guide.awards);
        for (cell, award) in ui.cells(awards.len(), if ui.is_wide() { 2 } else { 1 }, 92.0).iter().zip(awards) {
            let picture = vec![(CUP, if award.is_won(game.id, stats) { theme::GOLD } else { theme::PLAIN.top })];
            let (place, help) = (cell.max_rect(), award.help.with(ui.language(), &[&figures::grouped(award.goal)]));
            paint.entry(place, &picture, ui.say(award.name), &help);
            let bar = Rect::from_min_size(place.left_bottom() + vec2(12.0, -8.0), vec2(place.width() - 24.0, 3.0));
            paint.fill(bar, theme::INK);
            paint.fill(
                bar.with_max_x(bar.left() + bar.width() * award.progress(game.id, stats) as f32 / award.goal as f32),
                theme::MINT,
            );
        }
    });
}

pub fn show_statistics(ui: &mut Ui, game: &Game, stats: &Stats) {
    let shared = [
        (Stat::Runs, text::GAMES_PLAYED),
        (Stat::Seconds, text::TIME_PLAYED),
        (Stat::BestScore, text::BEST),
        (Stat::Level, text::FURTHEST),
    ];
    let shown = [&shared[..], &game.guide.stats].concat();
    for (mut cell, (stat, title)) in
        ui.filling_cells(shown.len(), if ui.is_wide() { 3 } else { 2 }, 130.0).into_iter().zip(shown)
    {
        let figure = stats.get(game.id, stat);
        let words = match stat {
            Stat::Seconds => format!("{}:{:02}:{:02}", figure / 3600, figure / 60 % 60, figure % 60),
            _ => figures::grouped(figure),
        };
        Paint::on(ui).panel(cell.max_rect(), theme::RADIUS, theme::PANEL);
        let mut inside = cell.inset(GAP / 2.0, Direction::TopDown);
        inside.gap(0.0).add_space((cell.max_rect().height() - 76.0) / 2.0);
        inside.row(40.0).fill(Label::new(&words, Size::Huge, theme::GOLD));
        inside.row(28.0).fill(Label::new(ui.say(title), Size::Body, theme::PAPER));
    }
}
