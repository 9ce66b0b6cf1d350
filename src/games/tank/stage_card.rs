use super::rules::Stage;
use super::view::minimap;
use crate::ui::theme::{self, rgb};
use crate::ui::{Card, Label, Paint, Parts, Size};
use egui::{Color32, Direction, Rect, Ui, Vec2};

const CAPTION: f32 = 32.0;

pub struct StageCard<'a> {
    pub stage: &'a Stage,
    pub caption: &'a str,
    /// Its place on the screen, from 0.
    pub index: usize,
    pub is_open: bool,
    pub is_next: bool,
    /// Room left under the caption.
    pub foot: f32,
}

impl StageCard<'_> {
    /// Fills the cell. Returns whether it is pressed, and the place of its picture.
    pub fn show(&self, cell: &mut Ui) -> (bool, Rect) {
        let name = format!("card-{}", self.index + 1);
        let is_pressed =
            cell.fill(Card { name: &name, is_enabled: self.is_open, is_next: self.is_next, foot: 0.0 }).clicked();
        let mut inside = cell.inset(5.0, Direction::BottomUp);
        inside.gap(0.0).add_space(self.foot);
        inside.row(CAPTION).fill(
            Label::new(self.caption, Size::Small, if self.is_open { theme::PAPER } else { theme::MUTED }).elide(2),
        );
        let picture = crate::ui::fitted(Vec2::splat(1.0), inside.available_rect_before_wrap());
        minimap::draw(&Paint::on(cell), picture, self.stage, if self.is_open { Color32::WHITE } else { rgb(0x8880a0) });
        (is_pressed, picture)
    }
}
