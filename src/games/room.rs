use crate::controls::Touch;
use crate::gfx::Batch;
use crate::save::Profile;
use crate::sim::Setup;
use crate::ui::{Language, Overlay, Text};

/// A screen of a game's own, outside play.
pub trait Room {
    #[cfg_attr(not(reports_state), allow(dead_code, reason = "only the page reports its state"))]
    fn name(&self) -> &'static str;
    fn show(&mut self, overlay: &mut Overlay<'_>, below: &mut Batch, visitor: &mut Visitor<'_>) -> Option<Ask>;
    /// A finger that is on no button.
    fn touch(&mut self, _: Touch) {}
    /// Tells whether it had somewhere of its own to go back to.
    fn go_back(&mut self) -> bool {
        false
    }
    fn takes_files(&self) -> bool {
        false
    }
    fn receive(&mut self, _: Answer<'_>, _: &mut Visitor<'_>) -> Option<Ask> {
        None
    }
}

pub enum Answer<'a> {
    Typed(&'a str),
    File(&'a str),
}

pub struct Visitor<'a> {
    pub profile: &'a mut Profile,
    pub language: Language,
    pub entropy: &'a mut dyn FnMut() -> u32,
}

/// What a room may ask of the shell.
pub enum Ask {
    Leave,
    Play(Setup),
    /// Play that is neither saved nor recorded, and comes back to the room.
    Try(Setup),
    Share(Setup),
    Follow(String),
    Type(Text, String),
    OpenFile,
    SaveFile {
        name: String,
        text: String,
    },
    Say(String),
}
