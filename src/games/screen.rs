use super::RunSetup;
use crate::input::{Key, Touch};
use crate::save::Profile;
use crate::text::{Language, Text};
use egui::Ui;

/// A screen of a game's own, such as its campaign's map. The app keeps it on its stack.
pub trait GameScreen {
    /// The screen's name in the published state.
    #[cfg_attr(
        not(reports_state),
        allow(dead_code, reason = "only the page reports its state")
    )]
    fn name(&self) -> &'static str;
    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext<'_>) -> Option<Command>;
    fn is_animated(&self) -> bool {
        false
    }
    /// `None` leaves the event to the app.
    fn handle_event(&mut self, _: ScreenEvent<'_>, _: &mut ScreenContext<'_>) -> Option<Command> {
        None
    }
}

/// What the top screen is offered before the app gives it the usual meaning.
#[derive(Clone, Copy)]
pub enum ScreenEvent<'a> {
    Back,
    Key(Key),
    /// A finger that is on no widget.
    Touch(Touch),
    #[cfg(own_text_field)]
    Letter(char),
    /// The answer to a request for text.
    Text(&'a str),
    File(&'a str),
}

pub struct ScreenContext<'a> {
    pub profile: &'a mut Profile,
    pub language: Language,
    /// Storage has refused the latest changes.
    pub is_unsaved: bool,
    pub entropy: &'a mut dyn FnMut() -> u32,
}

/// What only the app can do for a game's screen.
pub enum Command {
    Stay,
    Close,
    Open(Box<dyn GameScreen>),
    Play(RunSetup),
    /// Plays without a trace in the saves.
    Try(RunSetup),
    Share(RunSetup),
    /// Invites another player to play online.
    Invite(RunSetup),
    FollowLink(String),
    /// Opens a text field, with a title and the text so far.
    AskForText(Text, String),
    OpenFile,
    SaveFile {
        name: String,
        text: String,
    },
    /// Shows a short message.
    ShowMessage(String),
}
