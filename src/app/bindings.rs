use crate::input::Key;
use crate::save::{Action, Settings};
use crate::text::{Language, common as text};
use crate::ui::KeyNames;

/// The letter on a key that can be bound.
fn key_letter(key: Key) -> Option<char> {
    Some(match key {
        Key::Wasd(direction) => ['w', 'd', 's', 'a'][direction as usize],
        Key::Space => ' ',
        Key::Shift => '⇧',
        Key::Pause => 'p',
        Key::Mute => 'm',
        Key::Letter(letter) => letter,
        _ => return None,
    })
}

fn bound_letter(settings: &Settings, action: Action) -> Option<char> {
    settings
        .keys
        .get(&action)
        .copied()
        .or(key_letter(action.row().default_key))
}

fn action_bound_to(settings: &Settings, key: Key) -> Option<Action> {
    Action::ALL
        .into_iter()
        .find(|&action| bound_letter(settings, action) == key_letter(key))
}

/// Maps a pressed key to the default key of its action. A default key whose action was rebound maps to nothing.
pub fn apply(settings: &Settings, key: Key) -> Option<Key> {
    if let Some(action) = action_bound_to(settings, key) {
        return Some(action.row().default_key);
    }
    if Action::ALL
        .into_iter()
        .any(|action| action.row().default_key == key)
    {
        return None;
    }
    if key == Key::Letter('f') {
        return Some(Key::FullScreen);
    }
    Some(key)
}

pub fn try_bind(settings: &mut Settings, action: Action, key: Key) -> bool {
    let (Some(new), Some(old)) = (key_letter(key), bound_letter(settings, action)) else {
        return false;
    };
    if let Some(other) = action_bound_to(settings, key) {
        settings.keys.insert(other, old);
    }
    settings.keys.insert(action, new);
    true
}

pub fn reset(settings: &mut Settings) {
    for action in Action::ALL {
        if let Some(letter) = key_letter(action.row().default_key) {
            settings.keys.insert(action, letter);
        }
    }
}

pub fn key_name(settings: &Settings, action: Action, language: Language) -> String {
    match bound_letter(settings, action).unwrap_or('?') {
        ' ' => text::FIRE_KEY.translate(language).to_owned(),
        '⇧' => "Shift".to_owned(),
        letter => letter.to_ascii_uppercase().to_string(),
    }
}

pub fn key_names(settings: &Settings, language: Language) -> KeyNames {
    let name = |action: Action| key_name(settings, action, language);
    let steer = [Action::Up, Action::Left, Action::Down, Action::Right]
        .map(name)
        .concat();
    KeyNames {
        steer,
        fire: name(Action::Fire),
        mute: name(Action::Mute),
        zoom: if action_bound_to(settings, Key::Letter('z')).is_some() {
            "Tab"
        } else {
            "Z"
        },
    }
}
