use crate::games::defense::rules::{Siege, Wave, WaveKind};
use crate::games::defense::words;
use crate::gfx::sprites::{common, defense as sprites};
use crate::sim::Rules;
use crate::text::{common as common_text, defense as text};
use crate::ui::theme::{self, TARGET};
use crate::ui::{Button, PageAccess, Paint, Parts, Size};
use egui::{Align, Color32, Direction, Rect, Ui, pos2};

const FLASH_TICKS: u32 = 24;

pub struct Badges([(u32, u32); 3]);

fn figures(siege: &Siege) -> [u32; 3] {
    [siege.gold, siege.lives, siege.status().score]
}

impl Badges {
    pub fn of(siege: &Siege) -> Self {
        Self(figures(siege).map(|figure| (figure, 0)))
    }

    /// A flash runs its course before the next, which keeps it under three a second.
    pub fn advance(&mut self, siege: &Siege) {
        for ((shown, flash), figure) in self.0.iter_mut().zip(figures(siege)) {
            *flash = if *shown != figure && *flash == 0 { FLASH_TICKS } else { flash.saturating_sub(1) };
            *shown = figure;
        }
    }

    pub fn show(&self, ui: &mut Ui, siege: &Siege) -> bool {
        let (paint, mut bar) = (Paint::on(ui), ui.rest(Direction::RightToLeft));
        let is_paused = bar.add(Button::icon("pause", common::PAUSE)).clicked();
        let cells: Vec<Rect> = bar.rest(Direction::TopDown).cells(4, 4, TARGET).iter().map(Ui::max_rect).collect();
        let level = siege.status().level;
        let glows = [theme::GOLD, theme::CORAL, theme::MINT];
        for (index, figure) in figures(siege).into_iter().chain([level]).enumerate() {
            let is_a_boss_wave = index == 3 && Wave(level).kind() == WaveKind::Boss;
            paint.panel(cells[index], theme::RADIUS, if is_a_boss_wave { theme::DANGER } else { theme::WELL });
            if let Some(&(_, flash @ 1..)) = self.0.get(index) {
                paint.graded(
                    cells[index],
                    theme::RADIUS,
                    [glows[index].gamma_multiply(0.35 * flash as f32 / FLASH_TICKS as f32); 2],
                );
            }
            let (above, below) = cells[index].shrink(3.0).split_top_bottom_at_fraction(0.48);
            match index {
                0 | 1 => paint.icon(
                    [sprites::COIN, common::HEART][index],
                    pos2(above.center().x, above.center().y + 1.0),
                    1.5,
                    Color32::WHITE,
                ),
                _ => {
                    _ = paint.label(
                        above,
                        paint.say([common_text::SCORE, text::WAVE][index - 2]),
                        Size::Small,
                        Align::Center,
                        theme::PAPER,
                    )
                }
            }
            paint.label(
                below,
                &words::abridged(figure),
                Size::Body,
                Align::Center,
                if index == 0 { theme::GOLD } else { theme::PAPER },
            );
        }
        is_paused
    }
}
