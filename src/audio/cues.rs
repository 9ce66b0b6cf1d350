//! The sound effects that the menus and all the games share.

use super::Wave::{Pulse, Square, Triangle};
use super::{Note, Sound};

pub static PRESS: Sound = Sound(&[
    Note::steady(Pulse, 0, 40, 784, 16),
    Note::steady(Pulse, 35, 70, 1175, 14),
]);
pub static NUDGE: Sound = Sound(&[Note::steady(Pulse, 0, 30, 988, 11)]);
pub static LEVEL_START: Sound = Sound(&[
    Note::steady(Pulse, 0, 130, 392, 20),
    Note::steady(Pulse, 140, 130, 392, 20),
    Note::steady(Pulse, 280, 130, 523, 20),
    Note::steady(Pulse, 420, 130, 587, 20),
    Note::steady(Pulse, 560, 420, 784, 22),
    Note::steady(Triangle, 0, 280, 131, 30),
    Note::steady(Triangle, 280, 280, 147, 30),
    Note::steady(Triangle, 560, 420, 196, 30),
]);
pub static WON: Sound = Sound(&[
    Note::steady(Square, 300, 110, 587, 12),
    Note::steady(Square, 400, 110, 740, 12),
    Note::steady(Square, 500, 110, 880, 12),
    Note::steady(Square, 600, 200, 1175, 12),
    Note::steady(Square, 800, 110, 988, 12),
    Note::steady(Square, 900, 500, 1175, 13),
    Note::steady(Triangle, 300, 300, 147, 30),
    Note::steady(Triangle, 600, 300, 196, 30),
    Note::steady(Triangle, 900, 500, 294, 30),
]);
pub static RECORD: Sound = Sound(&[
    Note::steady(Pulse, 0, 90, 1175, 16),
    Note::steady(Pulse, 80, 90, 1480, 16),
    Note::steady(Pulse, 160, 90, 1760, 16),
    Note::steady(Pulse, 240, 420, 2349, 16),
    Note::steady(Triangle, 240, 420, 587, 24),
]);

pub static LOST: Sound = Sound(&[
    Note::steady(Pulse, 450, 220, 440, 20),
    Note::steady(Pulse, 680, 220, 349, 20),
    Note::steady(Pulse, 910, 220, 330, 20),
    Note::slide(Pulse, 1140, 600, [294, 262], 20),
    Note::steady(Triangle, 450, 460, 110, 30),
    Note::slide(Triangle, 910, 830, [98, 73], 30),
]);
