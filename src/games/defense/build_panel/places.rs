use crate::games::defense::view::Board;
use crate::ui::fitted;
use crate::ui::theme::TARGET;
use egui::{Rect, vec2};

pub const GAP: f32 = 4.0;
const HINT: f32 = 40.0;
const INFO: f32 = 52.0;
const SHELF_ROW: f32 = 56.0;
const CLOCK: f32 = 2.0 * TARGET + GAP;
const NARROWEST_SIDE: f32 = 212.0;

/// Every panel lies beside the field, so none can cover the selected tile. The field is drawn before egui lays anything
/// out, so these are worked out first.
#[derive(Clone, Copy)]
pub struct Places {
    pub board: Board,
    pub field: Rect,
    pub badges: Rect,
    pub info: Rect,
    pub shelf: Rect,
    pub actions: Rect,
    pub clock: Rect,
    pub spare_strip: Option<Rect>,
}

/// Rows of these heights up from the bottom of `room`, and what is left above them.
fn rows_from_the_bottom<const COUNT: usize>(mut room: Rect, heights: [f32; COUNT]) -> ([Rect; COUNT], Rect) {
    let rows = heights.map(|height| {
        let row = room.with_min_y(room.bottom() - height);
        room.max.y = row.top() - GAP;
        row
    });
    (rows, room)
}

impl Places {
    pub fn new(safe: Rect) -> Self {
        let (board, room) = (Board { is_turned: safe.height() > safe.width() }, safe.shrink(GAP));
        if board.is_turned { Self::upright(board, room) } else { Self::wide(board, room) }
    }

    fn upright(board: Board, room: Rect) -> Self {
        let badges = room.with_max_y(room.top() + TARGET);
        let ([bar, shelf, info], room) =
            rows_from_the_bottom(room.with_min_y(badges.bottom() + GAP), [TARGET, SHELF_ROW, INFO]);
        let (actions, clock) = bar.split_left_right_at_x(bar.right() - CLOCK);
        let room = room.expand2(vec2(GAP, 0.0));
        let spare_strip =
            (room.height() - fitted(board.size(), room).height() >= HINT).then(|| room.with_max_y(room.top() + HINT));
        let field = fitted(board.size(), spare_strip.map_or(room, |strip| room.with_min_y(strip.bottom())));
        Self {
            board,
            field,
            badges,
            info,
            shelf,
            actions: actions.with_max_x(actions.right() - GAP),
            clock,
            spare_strip,
        }
    }

    fn wide(board: Board, room: Rect) -> Self {
        let widest_field = (room.height() - TARGET - GAP) * board.size().x / board.size().y;
        let side = room.with_min_x(room.right() - (room.width() - widest_field - GAP).clamp(NARROWEST_SIDE, 300.0));
        let (badges, below) = room.with_max_x(side.left() - GAP).split_top_bottom_at_y(room.top() + TARGET);
        let side = side.with_min_y(side.top().max(side.bottom() - 400.0));
        let ([clock, actions, shelf], info) = rows_from_the_bottom(side, [TARGET, TARGET, 2.0 * SHELF_ROW + GAP]);
        let field = fitted(board.size(), below.with_min_y(below.top() + GAP));
        Self { board, field, badges, info, shelf, actions, clock, spare_strip: None }
    }
}
