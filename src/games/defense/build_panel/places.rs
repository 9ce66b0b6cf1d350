use crate::games::defense::rules::TowerKind;
use crate::games::defense::rules::tuning::COLUMNS;
use crate::games::defense::view::Board;
use crate::ui::theme::TARGET;
use crate::ui::{cut_bottom, cut_top};
use egui::{Rect, vec2};

pub const GAP: f32 = 4.0;
const HINT: f32 = 40.0;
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
    pub hint: Rect,
}

impl Places {
    pub fn new(safe: Rect) -> Self {
        let board = Board { is_turned: safe.height() > safe.width() };
        let fitted = |room: Rect| crate::ui::fitted(board.size(), room);
        let mut room = safe.shrink(GAP);
        if board.is_turned {
            let badges = cut_top(&mut room, TARGET, GAP);
            let (actions, clock) = cut_bottom(&mut room, TARGET, GAP).split_left_right_at_x(safe.right() - GAP - CLOCK);
            let (shelf, info) = (cut_bottom(&mut room, SHELF_ROW, GAP), cut_bottom(&mut room, INFO, GAP));
            let mut room = room.expand2(vec2(GAP, 0.0));
            let has_a_spare_strip = room.height() - fitted(room).height() >= HINT;
            let strip = has_a_spare_strip.then(|| cut_top(&mut room, HINT, 0.0));
            let field = fitted(room);
            let below_the_entry = field.with_min_y(field.top() + 1.5 * field.height() / COLUMNS as f32);
            return Self {
                board,
                field,
                badges,
                info,
                shelf,
                actions: actions.with_max_x(actions.right() - GAP),
                clock,
                hint: strip.unwrap_or(below_the_entry),
            };
        }
        let widest_field = (room.height() - TARGET - GAP) * board.size().x / board.size().y;
        let column = room.with_min_x(room.right() - (room.width() - widest_field - GAP).clamp(NARROWEST_SIDE, 300.0));
        room.max.x = column.left() - GAP;
        let badges = cut_top(&mut room, TARGET, GAP);
        let mut side = column.with_min_y(column.top().max(column.bottom() - 400.0));
        let (clock, actions) = (cut_bottom(&mut side, TARGET, GAP), cut_bottom(&mut side, TARGET, GAP));
        let shelf = cut_bottom(&mut side, 2.0 * SHELF_ROW + GAP, GAP);
        let field = fitted(room);
        Self {
            board,
            field,
            badges,
            info: side,
            shelf,
            actions,
            clock,
            hint: field.shrink2(vec2(2.0 * field.width() / COLUMNS as f32, GAP)),
        }
    }

    pub fn shelf_slot(&self, index: usize) -> Rect {
        let (columns, rows) =
            if self.board.is_turned { (TowerKind::ALL.len(), 1) } else { (TowerKind::ALL.len().div_ceil(2), 2) };
        let slot = crate::ui::cell(self.shelf, [columns, rows], GAP, index);
        let is_in_a_short_row = index >= columns && TowerKind::ALL.len() % 2 == 1;
        slot.translate(vec2(if is_in_a_short_row { (slot.width() + GAP) / 2.0 } else { 0.0 }, 0.0))
    }

    pub fn shelf_halves(&self) -> [Rect; 2] {
        if self.board.is_turned {
            return crate::ui::split_columns(self.shelf, GAP);
        }
        let mut lower = self.shelf;
        [cut_top(&mut lower, SHELF_ROW, GAP), lower]
    }
}
