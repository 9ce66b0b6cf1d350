//! Maps miniquad's key codes to the app's keys.

use crate::input::Key;
use crate::sim::Direction;
use miniquad::{KeyCode, KeyMods};

/// The key that goes down, unless the modifiers make it part of a shortcut.
pub const fn held_key(code: KeyCode, modifiers: KeyMods) -> Option<Key> {
    // macOS reports no release of a key while Command is down, so that key would stay held.
    if modifiers.alt || modifiers.logo {
        return None;
    }
    match key(code) {
        key @ Some(Key::Arrow(_) | Key::Space | Key::Enter) => key,
        _ if modifiers.ctrl => None,
        key => key,
    }
}

/// What a key means while Ctrl or Command is held.
pub const fn shortcut(code: KeyCode, modifiers: KeyMods) -> Option<Key> {
    if !modifiers.ctrl && !modifiers.logo {
        return None;
    }
    match code {
        #[cfg(own_text_field)]
        KeyCode::V => Some(Key::Paste),
        KeyCode::Z if !modifiers.shift => Some(Key::Undo),
        KeyCode::Z | KeyCode::Y => Some(Key::Redo),
        _ => None,
    }
}

pub const fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::W => Key::Wasd(Direction::Up),
        KeyCode::D => Key::Wasd(Direction::Right),
        KeyCode::S => Key::Wasd(Direction::Down),
        KeyCode::A => Key::Wasd(Direction::Left),
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::LeftShift | KeyCode::RightShift => Key::Shift,
        #[cfg(own_text_field)]
        KeyCode::Backspace => Key::Erase,
        KeyCode::Escape => Key::Escape,
        KeyCode::Back => Key::Back,
        KeyCode::P => Key::Pause,
        KeyCode::M => Key::Mute,
        KeyCode::Kp1 => Key::Letter('1'),
        KeyCode::Kp2 => Key::Letter('2'),
        KeyCode::Kp3 => Key::Letter('3'),
        KeyCode::Kp4 => Key::Letter('4'),
        KeyCode::Kp5 => Key::Letter('5'),
        KeyCode::Kp6 => Key::Letter('6'),
        KeyCode::Kp7 => Key::Letter('7'),
        KeyCode::Kp8 => Key::Letter('8'),
        KeyCode::Kp9 => Key::Letter('9'),
        KeyCode::F11 if cfg!(desktop) => Key::FullScreen,
        _ => return letter(code),
    })
}

/// miniquad numbers the digit and letter keys as ASCII does.
const fn letter(code: KeyCode) -> Option<Key> {
    match char::from_u32(code as u32) {
        Some(letter @ ('0'..='9' | 'A'..='Z')) => Some(Key::Letter(letter.to_ascii_lowercase())),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_and_fire_work_with_ctrl_held_and_letters_are_left_to_shortcuts() {
        let ctrl = KeyMods {
            ctrl: true,
            ..KeyMods::default()
        };
        assert_eq!(held_key(KeyCode::Up, ctrl), Some(Key::Arrow(Direction::Up)));
        assert_eq!(held_key(KeyCode::Space, ctrl), Some(Key::Space));
        assert_eq!(held_key(KeyCode::P, ctrl), None);
        assert_eq!(shortcut(KeyCode::Z, ctrl), Some(Key::Undo));
        assert_eq!(shortcut(KeyCode::Z, KeyMods::default()), None);
    }
}
