//! The cards on which a game's screen lists its modes and tools.

use super::GameScreenHost;
use super::mode_progress::ModeProgress;
use crate::app::{Navigation, Services};
use crate::games::{Game, Poster, RunSetup, Tool};
use crate::gfx::sprites::common::ARROW;
use crate::text::Text;
use crate::ui::theme::{self, GAP};
use crate::ui::{Card, FrameAccess, Label, LayoutHelpers, Paint, Size};
use egui::{Align, Rect, Ui, vec2};

const PADDING: f32 = 5.0;
const NAME_HEIGHT: f32 = 20.0;
const LARGE_NAME_HEIGHT: f32 = 30.0;
const LINE_HEIGHT: f32 = 16.0;
/// The height of the words under a large picture.
const CAPTION_HEIGHT: f32 = LARGE_NAME_HEIGHT + 3.0 * LINE_HEIGHT;
/// A card that is wider than this has its words beside its picture.
const MAX_ASPECT_RATIO_FOR_STACKING: f32 = 1.35;
/// The most of a card's width that the picture beside its words takes.
const LARGE_PICTURE_SHARE: f32 = 0.46;
const SMALL_PICTURE_SHARE: f32 = 0.25;
const MIN_HEIGHT_FOR_LARGE_NAME: f32 = 100.0;
const MAX_WORDS_HEIGHT: f32 = CAPTION_HEIGHT + 2.0 * LINE_HEIGHT;
/// A narrower card has its description under its picture, rather than beside it.
const MIN_WIDTH_FOR_SIDE_PICTURE: f32 = 190.0;
const MIN_HEIGHT_FOR_ARROW: f32 = 150.0;
const ARROW_ROOM: f32 = 24.0;

/// What a card says beside its picture.
struct Caption {
    name: Text,
    description: Text,
    progress: ModeProgress,
}

struct Places {
    picture: Rect,
    name: Rect,
    progress: Rect,
    description: Rect,
}

impl Places {
    fn within(room: Rect) -> Self {
        if room.aspect_ratio() <= MAX_ASPECT_RATIO_FOR_STACKING {
            let (picture, words) = room.split_top_bottom_at_y(room.bottom() - CAPTION_HEIGHT);
            let words = Rect::from_min_max(
                words.min + vec2(GAP / 2.0, 0.0),
                words.max - vec2(ARROW_ROOM, 0.0),
            );
            return Self::with_words(picture, words);
        }
        if room.width() >= MIN_WIDTH_FOR_SIDE_PICTURE {
            let share = if room.height() >= MAX_WORDS_HEIGHT {
                LARGE_PICTURE_SHARE
            } else {
                SMALL_PICTURE_SHARE
            };
            return Self::side_by_side(room, room.height().min(room.width() * share));
        }
        let side = NAME_HEIGHT + LINE_HEIGHT + PADDING;
        let (above, below) = room.split_top_bottom_at_y(room.top() + side);
        Self {
            description: below.shrink2(vec2(2.0, 0.0)),
            ..Self::side_by_side(above, side.min(room.width() * SMALL_PICTURE_SHARE))
        }
    }

    fn side_by_side(room: Rect, picture_width: f32) -> Self {
        let picture = room.with_max_x(room.left() + picture_width);
        let words = room.with_min_x(picture.right() + PADDING);
        let spare_height = (words.height() - MAX_WORDS_HEIGHT).max(0.0);
        Self::with_words(picture, words.shrink2(vec2(0.0, spare_height / 2.0)))
    }

    fn with_words(picture: Rect, words: Rect) -> Self {
        let name_height = if picture.height() >= MIN_HEIGHT_FOR_LARGE_NAME {
            LARGE_NAME_HEIGHT
        } else {
            NAME_HEIGHT
        };
        let (name, rest) = words.split_top_bottom_at_y(words.top() + name_height);
        let (progress, description) = rest.split_top_bottom_at_y(rest.top() + LINE_HEIGHT);
        Self {
            picture,
            name,
            progress,
            description,
        }
    }
}

impl Caption {
    /// Returns the place for the picture.
    fn paint(&self, paint: &Paint, room: Rect) -> Rect {
        let mut places = Places::within(room);
        let size = if places.name.height() > NAME_HEIGHT + 1.0 {
            Size::Title
        } else {
            Size::Body
        };
        let name = paint.translate(self.name);
        paint.label(places.name, name, size, Align::LEFT, theme::PAPER);
        self.progress.paint(paint, places.progress, Align::LEFT);
        let is_in_one_column = places.progress.left() == places.description.left();
        if self.progress.main.is_empty() && self.progress.detail.is_empty() && is_in_one_column {
            places.description = places.description.union(places.progress);
        }
        Label::new(paint.translate(self.description), Size::Small, theme::MUTED)
            .align(Align::LEFT)
            .wrap()
            .paint_if_legible(paint, places.description);
        places.picture
    }
}

/// Paints a mode's picture, name, description and progress.
pub fn paint_mode(paint: &Paint, room: Rect, setup: &RunSetup, services: &Services) {
    let caption = Caption {
        name: setup.mode.name,
        description: setup.mode.description,
        progress: ModeProgress::of(setup, &services.saves.profile, paint.language()),
    };
    let picture = caption.paint(paint, room);
    setup
        .choices
        .draw(&setup.common, Poster::Preview, paint, picture);
}

fn paint_tool(paint: &Paint, room: Rect, tool: &Tool) {
    let caption = Caption {
        name: tool.name,
        description: tool.description,
        progress: ModeProgress::default(),
    };
    let picture = caption.paint(paint, room);
    paint.fill(picture, theme::INK);
    let side = 0.7 * picture.size().min_elem();
    paint.picture(&[(tool.icon, theme::GOLD)], picture.center(), side);
}

/// Fills the room with a card for each mode that has a screen of its own, and for each tool.
pub fn show(ui: &mut Ui, services: &Services, game: &'static Game) -> Option<Navigation> {
    let paint = Paint::on(ui);
    let count = game.modes_with_screens().count() + game.tools.len();
    let mut cells = ui
        .gap(GAP / 2.0)
        .filling_cells(count, count.isqrt(), f32::MAX)
        .into_iter();
    let mut opened = None;
    for ((mode, entry), mut cell) in game.modes_with_screens().zip(&mut cells) {
        if show_panel(&mut cell, &format!("mode-{}", mode.id)) {
            opened = Some(entry.open);
        }
        let setup = game.next_setup(mode, &services.saves.profile);
        paint_mode(&paint, inside(&cell), &setup, services);
    }
    for (tool, mut cell) in game.tools.iter().zip(cells) {
        if show_panel(&mut cell, tool.id) {
            opened = Some(tool.open);
        }
        paint_tool(&paint, inside(&cell), tool);
    }
    let open = opened?;
    Some(Navigation::to(GameScreenHost { screen: open() }))
}

fn inside(cell: &Ui) -> Rect {
    cell.max_rect().shrink(PADDING + 1.0)
}

/// Returns whether the card is pressed.
fn show_panel(cell: &mut Ui, name: &str) -> bool {
    let card = Card {
        name,
        is_enabled: true,
        is_next: false,
        foot: 0.0,
    };
    let is_pressed = cell.fill(card).clicked();
    let rect = cell.max_rect();
    if rect.height() >= MIN_HEIGHT_FOR_ARROW {
        let centre = rect.right_bottom() - vec2(2.0 * GAP, 2.0 * GAP);
        Paint::on(cell).icon(ARROW.frame(1), centre, 2.0, theme::MINT);
    }
    is_pressed
}
