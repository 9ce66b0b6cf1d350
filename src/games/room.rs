use crate::gfx::Batch;
use crate::input::Touch;
use crate::save::Profile;
use crate::sim::Options;
use crate::text::{Language, Text};
use crate::ui::Overlay;

pub trait Room {
    #[cfg_attr(not(reports_state), allow(dead_code, reason = "only the page reports its state"))]
    fn name(&self) -> &'static str;
    fn show(&mut self, overlay: &mut Overlay<'_>, below: &mut Batch, visitor: &mut Visitor<'_>) -> Option<Ask>;
    fn touch(&mut self, _: Touch) {}
    fn try_to_go_back(&mut self) -> bool {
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

pub enum Ask {
    Leave,
    Play(Options),
    Try(Options),
    Share(Options),
    Follow(String),
    Type(Text, String),
    OpenFile,
    SaveFile { name: String, text: String },
    Say(String),
}
