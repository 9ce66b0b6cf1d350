use crate::gfx::Sprite;
use crate::text::Text;

/// A picture and a line or two of story.
pub struct Scene {
    pub moment: SceneMoment,
    pub picture: Sprite,
    /// The face of whoever speaks the words, whose name is then the title.
    pub face: Option<Sprite>,
    pub title: Text,
    pub words: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneMoment {
    BeforeLevel(u32),
    /// After a campaign's last listed level is won, or after a won run of a mode that has no campaign.
    Ending,
}

impl Scene {
    pub const fn ending(picture: Sprite, title: Text, words: Text) -> Self {
        Self {
            moment: SceneMoment::Ending,
            picture,
            face: None,
            title,
            words,
        }
    }
}
