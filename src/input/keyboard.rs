use super::{Key, PadButton};
use crate::sim::Button;

pub fn binding(key: Key, seats: usize) -> Option<(usize, Button)> {
    let last_seat = seats.saturating_sub(1);
    match key {
        Key::Wasd(direction) => Some((0, Button::Steer(direction))),
        Key::Space => Some((0, Button::Fire)),
        Key::Arrow(direction) => Some((last_seat, Button::Steer(direction))),
        Key::Enter if last_seat > 0 => Some((last_seat, Button::Fire)),
        Key::Pad(seat, PadButton::Steer(direction)) => Some((seat.min(last_seat), Button::Steer(direction))),
        Key::Pad(seat, _) => Some((seat.min(last_seat), Button::Fire)),
        _ => None,
    }
}
