use crate::games::defense::view::Board;
use crate::ui::theme::TARGET;
use crate::ui::{cut_bottom, cut_top};
use egui::{Rect, vec2};

pub const GAP: f32 = 4.0;
const INFO: f32 = 52.0;
const SHELF_ROW: f32 = 56.0;
const CLOCK: f32 = 2.0 * TARGET + GAP;
const NARROWEST_SIDE: f32 = 212.0;

/// Every panel lies beside the field, so none can cover the selected tile.
#[derive(Clone, Copy)]
pub struct Places {
    pub board: Board,
    pub field: Rect,
    pub badges: Rect,
    pub info: Rect,
    pub shelf: Rect,
    pub actions: Rect,
    pub clock: Rect,
}

impl Places {
    pub fn new(safe: Rect) -> Self {
        let board = Board { is_turned: safe.height() > safe.width() };
        let fitted = |room: Rect| {
            Rect::from_center_size(room.center(), board.size() * (room.size() / board.size()).min_elem().max(0.0))
        };
        let mut room = safe.shrink(GAP);
        if board.is_turned {
            let badges = cut_top(&mut room, TARGET, GAP);
            let (actions, clock) = cut_bottom(&mut room, TARGET, GAP).split_left_right_at_x(safe.right() - GAP - CLOCK);
            let (shelf, info) = (cut_bottom(&mut room, SHELF_ROW, GAP), cut_bottom(&mut room, INFO, GAP));
            let field = fitted(room.expand2(vec2(GAP, 0.0)));
            return Self {
                board,
                field,
                badges,
                info,
                shelf,
                actions: actions.with_max_x(actions.right() - GAP),
                clock,
            };
        }
        let widest_field = (room.height() - TARGET - GAP) * board.size().x / board.size().y;
        let column = room.with_min_x(room.right() - (room.width() - widest_field - GAP).clamp(NARROWEST_SIDE, 300.0));
        room.max.x = column.left() - GAP;
        let badges = cut_top(&mut room, TARGET, GAP);
        let mut side = column.with_min_y(column.top().max(column.bottom() - 400.0));
        let (clock, actions) = (cut_bottom(&mut side, TARGET, GAP), cut_bottom(&mut side, TARGET, GAP));
        let shelf = cut_bottom(&mut side, 2.0 * SHELF_ROW + GAP, GAP);
        Self { board, field: fitted(room), badges, info: side, shelf, actions, clock }
    }

    pub fn shelf_slot(&self, index: usize) -> Rect {
        let (columns, rows) = if self.board.is_turned { (5, 1) } else { (3, 2) };
        let stride = (self.shelf.size() + vec2(GAP, GAP)) / vec2(columns as f32, rows as f32);
        let indent = if index >= columns { 0.5 } else { 0.0 };
        Rect::from_min_size(
            self.shelf.min + stride * vec2((index % columns) as f32 + indent, (index / columns) as f32),
            stride - vec2(GAP, GAP),
        )
    }

    pub fn shelf_halves(&self) -> [Rect; 2] {
        if self.board.is_turned {
            return crate::ui::split_columns(self.shelf, GAP);
        }
        let mut lower = self.shelf;
        [cut_top(&mut lower, SHELF_ROW, GAP), lower]
    }
}
