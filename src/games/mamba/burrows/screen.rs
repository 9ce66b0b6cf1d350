use super::content::{BURROWS, Design};
use super::{draw_preview, medals};
use crate::games::mamba::rules::burrow::Burrow;
use crate::games::{Command, GameScreen, ScreenContext};
use crate::gfx::sprites::common::LOCK;
use crate::save::Stats;
use crate::sim::{Mode, Options};
use crate::text::{Text, burrows as text, common};
use crate::ui::{Card, Label, PageAccess, Paint, Parts, Size, menu, theme};
use egui::{Color32, Direction, Ui, vec2};

const PAGES: [Text; 4] = [text::PAGE_1, text::PAGE_2, text::PAGE_3, text::PAGE_4];
const ON_A_PAGE: usize = BURROWS.len() / PAGES.len();

/// The burrows, six at a time.
#[derive(Default)]
pub struct BurrowScreen {
    page: usize,
    burrows: Vec<Burrow>,
    next_level: u32,
}

impl BurrowScreen {
    fn turn_to(&mut self, page: usize) {
        let levels = (1..=ON_A_PAGE).map(|place| (page * ON_A_PAGE + place) as u32);
        (self.page, self.burrows) = (page, levels.map(|level| Burrow::new(level, Design::at(level).file())).collect());
    }

    /// Tells whether it is pressed.
    fn show_card(&self, cell: &mut Ui, burrow: &Burrow, stats: &Stats) -> bool {
        let (paint, is_open) = (Paint::on(cell), burrow.level <= self.next_level);
        let name = format!("card-{}", (burrow.level as usize - 1) % ON_A_PAGE + 1);
        let card = Card { name: &name, is_enabled: is_open, is_next: burrow.level == self.next_level, foot: 0.0 };
        let (is_pressed, room) = (cell.fill(card).clicked(), cell.max_rect().shrink(5.0));
        let (picture, words) = if room.aspect_ratio() > 1.35 {
            room.split_left_right_at_x(room.left() + room.height().min(room.width() - 78.0))
        } else {
            room.split_top_bottom_at_y(room.bottom() - 40.0)
        };
        draw_preview(&paint, picture, burrow, is_open);
        if !is_open {
            paint.icon(LOCK, picture.center(), 2.5, theme::PAPER);
        }
        let mut words =
            cell.at(words.shrink2(vec2(0.0, (words.height() - 64.0).max(0.0) / 2.0))).rest(Direction::BottomUp);
        let row = words.gap(0.0).row(20.0).max_rect();
        for ((medal, is_held), across) in medals::held(stats, burrow.level).into_iter().zip([-22.0, 0.0, 22.0]) {
            paint.icon(
                medal,
                row.center() + vec2(across, 0.0),
                1.4,
                if is_held { Color32::WHITE } else { theme::UNWON },
            );
        }
        let colour = if is_open { theme::PAPER } else { theme::MUTED };
        words.fill(Label::new(paint.say(Design::at(burrow.level).title), Size::Small, colour).wrap());
        is_pressed
    }
}

impl GameScreen for BurrowScreen {
    fn name(&self) -> &'static str {
        "burrows"
    }

    fn show(&mut self, ui: &mut Ui, ScreenContext { profile, .. }: &mut ScreenContext<'_>) -> Option<Command> {
        let next_level = medals::next_level(&profile.stats);
        if std::mem::replace(&mut self.next_level, next_level) != next_level {
            self.turn_to(((next_level as usize - 1) / ON_A_PAGE).min(PAGES.len() - 1));
        }
        let (mut page, mut chosen) = (menu::page(ui), None);
        let [mut pager, _] = menu::header_with_a_pager(&mut page, common::BURROWS);
        let cells = page.filling_cells(ON_A_PAGE, if ui.is_wide() { 3 } else { 2 }, f32::MAX);
        for (mut cell, burrow) in cells.into_iter().zip(&self.burrows) {
            chosen = self.show_card(&mut cell, burrow, &profile.stats).then_some(burrow.level).or(chosen);
        }
        let held = self.burrows.iter().flat_map(|it| medals::held(&profile.stats, it.level)).filter(|it| it.1).count();
        let note = text::MEDALS_WON.with(ui.language(), &[&held, &(3 * ON_A_PAGE)]);
        let turned_to = menu::pager(&mut pager, self.page, PAGES.len() - 1, ui.say(PAGES[self.page]), &note);
        if turned_to != self.page {
            self.turn_to(turned_to);
        }
        chosen.map(|level| Command::Play(Options::default().with("mode", Mode::Burrows.name()).with("level", level)))
    }
}
