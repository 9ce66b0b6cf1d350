use crate::gfx::Sprite;
use crate::text::Text;
use egui::Color32;

pub struct Guide {
    pub lessons: &'static [Lesson],
    pub entries: fn() -> Vec<Entry>,
    pub awards: &'static [Award],
    pub tallies: [(&'static str, Text); 2],
}

pub type Picture = Vec<(Sprite, Color32)>;

pub struct Entry {
    pub picture: Picture,
    pub name: Text,
    pub help: Text,
}

impl Entry {
    pub fn of(&(sprite, name, help): &(Sprite, Text, Text)) -> Self {
        Self { picture: vec![(sprite.frame(0), Color32::WHITE)], name, help }
    }
}

/// A hint, as it is put for touch, for keys and for a game pad. `{0}` is the fire key.
pub type Lesson = [Text; 3];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Learning {
    Later,
    ToDo,
    ToKnow,
    Done,
}

impl Learning {
    pub const fn to_do(is_done: bool) -> Self {
        if is_done { Self::Done } else { Self::ToDo }
    }

    pub const fn to_know(matters_now: bool) -> Self {
        if matters_now { Self::ToKnow } else { Self::Later }
    }
}

pub struct Award {
    pub feat: &'static str,
    pub goal: u32,
    pub name: Text,
    pub help: Text,
}

impl Award {
    pub const fn new(feat: &'static str, goal: u32, name: Text, help: Text) -> Self {
        Self { feat, goal, name, help }
    }
}
