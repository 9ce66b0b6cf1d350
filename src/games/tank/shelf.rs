use super::rules::Stage;
use super::view::minimap;

use crate::text::Text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Overlay, Size, cut_bottom, cut_top, menu};
use egui::{Color32, Rect, Vec2, vec2};

pub const CARDS: usize = 9;
const NAMES: [&str; CARDS] = ["card-1", "card-2", "card-3", "card-4", "card-5", "card-6", "card-7", "card-8", "card-9"];
const WIDE_PAGER: f32 = 300.0;
const CAPTION: f32 = 30.0;
const TALLEST_CARD: f32 = 220.0;

pub struct Shelf {
    pub went_back: bool,
    pub corner: Rect,
    pub pager: Rect,
    cards: Rect,
}

impl Shelf {
    pub fn open(overlay: &mut Overlay<'_>, title: Text) -> Self {
        let mut page = menu::page(overlay);
        let corner = menu::corner(page);
        if menu::is_wide(page) {
            let bar = cut_top(&mut page, TARGET, GAP);
            let went_back = menu::back_button(overlay, bar);
            return Self {
                went_back,
                corner,
                pager: Rect::from_center_size(bar.center(), vec2(WIDE_PAGER, TARGET)),
                cards: page,
            };
        }
        let went_back = menu::header(overlay, &mut page, title);
        Self { went_back, corner, pager: cut_bottom(&mut page, TARGET, GAP), cards: page }
    }

    pub fn place(&self, index: usize) -> Rect {
        let across = if menu::is_wide(self.cards) { 5 } else { 3 };
        menu::grid(self.cards, CARDS, across, TALLEST_CARD).nth(index).unwrap_or(self.cards)
    }
}

pub struct Card<'a> {
    pub stage: &'a Stage,
    pub caption: &'a str,
    pub is_open: bool,
    pub is_next: bool,
    pub foot: f32,
}

impl Card<'_> {
    pub fn show(&self, overlay: &mut Overlay<'_>, place: Rect, index: usize) -> (bool, Rect) {
        if self.is_next {
            overlay.glow(place, theme::RADIUS, theme::GOLD, 6.0);
        }
        overlay.enabled = self.is_open;
        let is_pressed = overlay.card(NAMES[index], place, place, self.is_next);
        overlay.enabled = true;
        let mut inside = place.shrink(5.0);
        inside.max.y -= self.foot;
        let caption = cut_bottom(&mut inside, CAPTION, 0.0);
        let words = overlay.elided(self.caption, 1.5 * caption.width(), Size::Small);
        overlay.paragraph(caption, &words, Size::Small, if self.is_open { theme::PAPER } else { theme::MUTED });
        let picture = Rect::from_center_size(inside.center(), Vec2::splat(inside.size().min_elem().max(1.0)));
        minimap::draw(overlay, picture, self.stage, if self.is_open { Color32::WHITE } else { theme::rgb(0x8880a0) });
        (is_pressed, picture)
    }
}
