//! The tiles and snakes that the burrows introduce one at a time, as entries of the guide.

use super::content::{self, BURROWS};
use super::view::{Scenery, Skin};
use crate::games::mamba::rules::burrow::{Burrow, Character, Tile};
use crate::games::{Entry, Picture};
use crate::gfx::sprites::mamba as sprites;
use crate::text::{Text, burrows as text};
use egui::Color32;

enum Subject {
    Tile(Tile),
    Snake(Character),
}

pub struct Lesson {
    subject: Subject,
    name: Text,
    help: Text,
}

static LESSONS: [Lesson; 8] = [
    Lesson {
        subject: Subject::Tile(Tile::Wall),
        name: text::WALL,
        help: text::WALL_HELP,
    },
    Lesson {
        subject: Subject::Tile(Tile::Tunnel),
        name: text::TUNNEL,
        help: text::TUNNEL_HELP,
    },
    Lesson {
        subject: Subject::Tile(Tile::Grass),
        name: text::GRASS,
        help: text::GRASS_HELP,
    },
    Lesson {
        subject: Subject::Tile(Tile::Key),
        name: text::KEY,
        help: text::KEY_HELP,
    },
    Lesson {
        subject: Subject::Tile(Tile::Thin),
        name: text::CRUMBLE,
        help: text::CRUMBLE_HELP,
    },
    Lesson {
        subject: Subject::Snake(Character::Chaser),
        name: text::CHASER,
        help: text::CHASER_HELP,
    },
    Lesson {
        subject: Subject::Snake(Character::Guard),
        name: text::GUARD,
        help: text::GUARD_HELP,
    },
    Lesson {
        subject: Subject::Snake(Character::Sleeper),
        name: text::SLEEPER,
        help: text::SLEEPER_HELP,
    },
];

impl Lesson {
    fn appears_in(&self, burrow: &Burrow) -> bool {
        match self.subject {
            Subject::Tile(tile) => burrow.ground.has(tile),
            Subject::Snake(character) => burrow
                .snakes
                .iter()
                .any(|snake| snake.character == character),
        }
    }

    fn picture(&self, scenery: &Scenery) -> Picture {
        let mut picture = vec![(sprites::PANE, scenery.ground)];
        match self.subject {
            Subject::Tile(Tile::Key) => picture.push((sprites::KEY, Color32::WHITE)),
            Subject::Tile(Tile::Tunnel) => picture.extend(scenery.layers(sprites::TUNNEL_DOWN)),
            Subject::Tile(Tile::Grass) => picture.extend(scenery.layers(sprites::GRASS)),
            Subject::Tile(Tile::Thin) => picture.extend(scenery.layers(sprites::THIN_FLOOR)),
            Subject::Tile(_) => picture.extend(scenery.layers(scenery.wall_pattern)),
            Subject::Snake(character) => {
                let skin = Skin::of(character, true);
                picture.push((skin.head.frame(0), scenery.ink));
                picture.push((skin.face.frame(0), scenery.light));
            }
        }
        picture
    }

    pub fn entry(&self, level: u32) -> Entry {
        Entry {
            picture: self.picture(Scenery::of_level(level)),
            name: self.name,
            help: self.help,
        }
    }
}

pub fn entries() -> impl Iterator<Item = Entry> {
    LESSONS.iter().map(|lesson| lesson.entry(1))
}

#[cfg(test)]
pub fn entries_in_burrow(level: u32) -> Vec<Entry> {
    LESSONS.iter().map(|lesson| lesson.entry(level)).collect()
}

/// The lesson about what this burrow has and no earlier one has, if there is one.
pub fn introduced_by(level: u32) -> Option<&'static Lesson> {
    if level as usize > BURROWS.len() {
        return None;
    }
    let burrow = content::load(level);
    let earlier: Vec<Burrow> = (1..level).map(content::load).collect();
    LESSONS.iter().find(|lesson| {
        lesson.appears_in(&burrow) && !earlier.iter().any(|other| lesson.appears_in(other))
    })
}
