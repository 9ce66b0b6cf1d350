use super::{daily, parts};
use crate::app::{Screen, Services};
use crate::games::{GAMES, Game};
use crate::gfx::sprites::common as icons;
use crate::save::{Stat, Stats};
use crate::text::common as text;
use crate::text::figures;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_bottom, menu};
use egui::{Align, Color32, Rect, vec2};

const TABS: [Button; 3] = [
    Button::new("today", text::TODAY),
    Button::new("awards", text::AWARDS),
    Button::new("statistics", text::STATISTICS),
];

#[derive(Default)]
pub struct Club {
    tab: usize,
    game: usize,
}

impl Club {
    pub fn show(&mut self, overlay: &mut Overlay<'_>, services: &mut Services) -> Option<Screen> {
        let mut page = menu::page(overlay);
        let title = [text::DAILY, text::AWARDS, text::STATISTICS][self.tab];
        let home = menu::tabbed_header(overlay, &mut page, title, &TABS, &mut self.tab).then_some(Screen::Home);
        if self.tab == 0 {
            return daily::show(overlay, services, page).or(home);
        }
        let (game, stats, pager) =
            (GAMES[self.game], &services.saves.profile.stats, cut_bottom(&mut page, TARGET, GAP / 2.0));
        (if self.tab == 1 { show_awards } else { show_statistics })(overlay, page, game, stats);
        let won = game.guide.awards.iter().filter(|award| award.progress(game.id, stats) == award.goal).count();
        let note = text::AWARDS_WON.with(overlay.language, &[&won, &game.guide.awards.len()]);
        self.game = menu::pager(overlay, pager, self.game, GAMES.len() - 1, overlay.say(game.title), &note);
        home
    }
}

fn show_awards(overlay: &mut Overlay<'_>, page: Rect, game: &Game, stats: &Stats) {
    for (award, place) in game.guide.awards.iter().zip(menu::list(page, game.guide.awards.len())) {
        let done = award.progress(game.id, stats);
        let picture = vec![(icons::CUP, if done == award.goal { theme::GOLD } else { theme::PLAIN.top })];
        let help = award.help.with(overlay.language, &[&figures::grouped(award.goal)]);
        parts::show_entry(overlay, place, &picture, overlay.say(award.name), &help);
        let bar = Rect::from_min_size(place.left_bottom() + vec2(12.0, -8.0), vec2(place.width() - 24.0, 3.0));
        overlay.fill(bar, theme::INK);
        overlay.fill(bar.with_max_x(bar.left() + bar.width() * done as f32 / award.goal as f32), theme::MINT);
    }
}

fn show_statistics(overlay: &mut Overlay<'_>, page: Rect, game: &Game, stats: &Stats) {
    let shared = [
        (Stat::Runs, text::GAMES_PLAYED),
        (Stat::Seconds, text::TIME_PLAYED),
        (Stat::BestScore, text::BEST),
        (Stat::Level, text::FURTHEST),
    ];
    let figures: Vec<_> = shared.into_iter().chain(game.guide.stats).collect();
    for (&(name, title), place) in
        figures.iter().zip(menu::grid(page, figures.len(), if menu::is_wide(page) { 3 } else { 2 }, 130.0))
    {
        let figure = stats.get(game.id, name);
        let words = if name == Stat::Seconds {
            format!("{}:{:02}:{:02}", figure / 3600, figure / 60 % 60, figure % 60)
        } else {
            figures::grouped(figure)
        };
        overlay.panel(place, theme::RADIUS, theme::PANEL);
        let (above, below) =
            Rect::from_center_size(place.center(), vec2(place.width() - GAP, 68.0)).split_top_bottom_at_fraction(0.6);
        overlay.label(above, &words, Size::Huge, Align::Center, theme::GOLD);
        overlay.label(below, overlay.say(title), Size::Body, Align::Center, Color32::WHITE);
    }
}
