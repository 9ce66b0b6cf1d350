use crate::input::Key;
use crate::save::Dials;
use crate::sim::Direction;
use crate::text::common as text;
use crate::text::{Language, Text};

pub const ACTIONS: [(&str, Text, Key); 7] = [
    ("key-up", text::UP, Key::Wasd(Direction::Up)),
    ("key-down", text::DOWN, Key::Wasd(Direction::Down)),
    ("key-left", text::LEFT, Key::Wasd(Direction::Left)),
    ("key-right", text::RIGHT, Key::Wasd(Direction::Right)),
    ("key-fire", text::FIRE, Key::Space),
    ("key-pause", text::PAUSE, Key::Pause),
    ("key-mute", text::SOUND, Key::Mute),
];
pub const STEERING: [usize; 4] = [0, 2, 1, 3];
pub const FIRE: usize = 4;
pub const MUTE: usize = 6;

fn cap(key: Key) -> Option<u32> {
    let letter = match key {
        Key::Wasd(direction) => ['w', 'd', 's', 'a'][direction as usize],
        Key::Space => ' ',
        Key::Pause => 'p',
        Key::Mute => 'm',
        Key::Letter(letter) => letter,
        _ => return None,
    };
    Some(letter.into())
}

fn bound(dials: &Dials, action: usize) -> Option<u32> {
    dials.named(ACTIONS[action].0).or(cap(ACTIONS[action].2))
}

fn action_on(dials: &Dials, key: Key) -> Option<usize> {
    (0..ACTIONS.len()).find(|&action| bound(dials, action) == cap(key))
}

pub fn meaning(dials: &Dials, key: Key) -> Option<Key> {
    let is_left_free = !ACTIONS.iter().any(|action| action.2 == key);
    let usual = if key == Key::Letter('f') { Key::FullScreen } else { key };
    action_on(dials, key).map(|action| ACTIONS[action].2).or(is_left_free.then_some(usual))
}

pub fn try_bind(dials: &mut Dials, action: usize, key: Key) -> bool {
    let (Some(new), Some(old)) = (cap(key), bound(dials, action)) else { return false };
    action_on(dials, key).into_iter().for_each(|other| dials.set(ACTIONS[other].0, old));
    dials.set(ACTIONS[action].0, new);
    true
}

pub fn reset(dials: &mut Dials) {
    ACTIONS.iter().for_each(|&(name, _, key)| dials.set(name, cap(key).unwrap_or(0)));
}

pub fn key_name(dials: &Dials, action: usize, language: Language) -> String {
    match bound(dials, action).and_then(char::from_u32).unwrap_or('?') {
        ' ' => text::FIRE_KEY.say(language).to_owned(),
        letter => letter.to_ascii_uppercase().to_string(),
    }
}
