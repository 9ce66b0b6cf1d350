use super::{LevelPreview, MedalKind};
use crate::games::Picture;
use crate::gfx::sprites::common::LOCK;
use crate::save::LevelRecord;
use crate::ui::{Card, FrameAccess, Label, LayoutHelpers, Paint, Size, theme};
use egui::{Color32, Direction, Rect, Ui, vec2};

const PADDING: f32 = 5.0;
const LINE_HEIGHT: f32 = 17.0;
const ICON_ROW_HEIGHT: f32 = 22.0;
const CAPTION_HEIGHT: f32 = 2.0 * LINE_HEIGHT + ICON_ROW_HEIGHT;
const MEDAL_SPACING: f32 = 23.0;
const ENEMY_ICON_SIDE: f32 = 18.0;
/// A card that is wider than this has its caption beside its picture.
const MAX_ASPECT_RATIO_FOR_STACKING: f32 = 1.35;
const MIN_CAPTION_WIDTH: f32 = 92.0;

/// The button for one level of a campaign.
pub struct LevelCard<'a> {
    /// The card's place on the page, from 1.
    pub number: usize,
    pub preview: &'a dyn LevelPreview,
    pub medals: &'a [MedalKind],
    pub record: Option<&'a LevelRecord>,
    pub is_open: bool,
    pub is_next: bool,
}

impl LevelCard<'_> {
    /// Fills the cell, and tells whether the card is pressed.
    pub fn show(&self, cell: &mut Ui) -> bool {
        let name = format!("card-{}", self.number);
        let card = Card {
            name: &name,
            is_enabled: self.is_open,
            is_next: self.is_next,
            foot: 0.0,
        };
        let is_pressed = cell.fill(card).clicked();

        let room = cell.max_rect().shrink(PADDING);
        let (picture, caption) = if room.aspect_ratio() > MAX_ASPECT_RATIO_FOR_STACKING {
            room.split_left_right_at_x(
                room.left() + room.height().min(room.width() - MIN_CAPTION_WIDTH),
            )
        } else {
            room.split_top_bottom_at_y(room.bottom() - CAPTION_HEIGHT)
        };
        let paint = Paint::on(cell);
        self.preview.paint(&paint, picture, self.is_open);
        if !self.is_open {
            paint.icon(LOCK, picture.center(), 2.5, theme::PAPER);
        }
        let caption =
            Rect::from_center_size(caption.center(), vec2(caption.width(), CAPTION_HEIGHT));
        self.show_caption(&mut cell.at(caption).rest(Direction::BottomUp));
        is_pressed
    }

    fn show_caption(&self, ui: &mut Ui) {
        let language = ui.language();
        ui.gap(0.0);
        let note = self.preview.note(self.record, language);
        if let Some(note) = &note {
            ui.row(LINE_HEIGHT)
                .fill(Label::new(note, Size::Small, theme::GOLD).elide(1));
        }
        let icon_row = ui.row(ICON_ROW_HEIGHT).max_rect();
        let enemies = self.preview.enemies();
        if self.record.is_none() && !enemies.is_empty() {
            paint_enemies(&Paint::on(ui), icon_row, &enemies);
        } else {
            self.paint_medals(&Paint::on(ui), icon_row);
        }
        let colour = if self.is_open {
            theme::PAPER
        } else {
            theme::MUTED
        };
        let title = self.preview.title(language);
        let label = Label::new(&title, Size::Small, colour);
        ui.fill(if note.is_some() {
            label.elide(1)
        } else {
            label.wrap()
        });
    }

    pub(super) fn paint_medals(&self, paint: &Paint, row: Rect) {
        let middle = (self.medals.len() as f32 - 1.0) / 2.0;
        for (index, medal) in self.medals.iter().enumerate() {
            let is_won = self
                .record
                .is_some_and(|record| record.medals.contains(medal.id));
            let tint = if is_won {
                Color32::WHITE
            } else {
                theme::DIMMED
            };
            let offset = vec2(MEDAL_SPACING * (index as f32 - middle), 0.0);
            paint.icon(medal.icon, row.center() + offset, 1.4, tint);
        }
    }
}

fn paint_enemies(paint: &Paint, row: Rect, enemies: &[Picture]) {
    let spacing = ENEMY_ICON_SIDE + 2.0;
    let count = enemies.len().min((row.width() / spacing) as usize);
    let place = Rect::from_center_size(row.center(), vec2(spacing * count as f32, row.height()));
    paint.picture_row(place, &enemies[enemies.len() - count..], ENEMY_ICON_SIDE);
}
