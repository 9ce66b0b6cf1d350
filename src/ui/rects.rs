use egui::{Rect, Vec2, vec2};

pub fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rect.with_max_y(rect.top() + height);
    rect.min.y += height + gap;
    strip
}

pub fn cut_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rect.with_min_y(rect.bottom() - height);
    rect.max.y -= height + gap;
    strip
}

pub fn cut_right(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = rect.with_min_x(rect.right() - width);
    rect.max.x -= width + gap;
    strip
}

pub fn fitted(shape: Vec2, room: Rect) -> Rect {
    Rect::from_center_size(room.center(), shape * (room.size() / shape).min_elem().max(0.0))
}

pub fn cell(rect: Rect, [across, down]: [usize; 2], gap: f32, index: usize) -> Rect {
    let stride = (rect.size() + Vec2::splat(gap)) / vec2(across as f32, down as f32);
    let corner = rect.min + vec2((index % across) as f32, (index / across) as f32) * stride;
    Rect::from_min_size(corner, stride - Vec2::splat(gap))
}

pub fn split_columns<const COUNT: usize>(rect: Rect, gap: f32) -> [Rect; COUNT] {
    std::array::from_fn(|index| cell(rect, [COUNT, 1], gap, index))
}

pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    (0..count).map(move |index| cell(rect, [count, 1], gap, index))
}
