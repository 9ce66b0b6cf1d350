use crate::app::notice::Notice;
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::{Command, GameScreen, ScreenContext, ScreenEvent};
use crate::system::Document;
use egui::Ui;

/// Keeps a game's own screen on the stack, and carries out its commands.
pub struct GameScreenHost {
    pub screen: Box<dyn GameScreen>,
}

fn handle_command(command: Option<Command>, services: &mut Services) -> Option<Navigation> {
    Some(services.run_command(command?).unwrap_or(Navigation::Stay))
}

impl Services {
    pub fn with_screen_context<T>(
        &mut self,
        action: impl FnOnce(&mut ScreenContext<'_>) -> T,
    ) -> T {
        action(&mut ScreenContext {
            language: self.language(),
            is_unsaved: self.saves.has_unsaved_work(),
            profile: &mut self.saves.profile,
            entropy: &mut || self.system.entropy() as u32,
        })
    }

    pub fn run_command(&mut self, command: Command) -> Option<Navigation> {
        match command {
            Command::Stay => {}
            Command::Close => return Some(Navigation::Pop),
            Command::Open(screen) => return Some(Navigation::to(GameScreenHost { screen })),
            Command::Play(setup) => return Some(Navigation::Push(self.new_game(setup))),
            Command::Try(setup) => return Some(Navigation::Push(self.trial(&setup))),
            Command::FollowLink(message) => {
                return self.follow_link(&message).map(Navigation::Push);
            }
            Command::AskForText(title, so_far) => return self.ask_for_text(title, &so_far),
            Command::Share(setup) => self.share_setup(&setup),
            Command::Invite(setup) => return Some(Navigation::Push(self.invite(&setup))),
            Command::OpenFile => self.pick(Document::Stage),
            Command::SaveFile { name, text } => self.save_file(Document::Stage, &name, &text),
            Command::ShowMessage(words) => self.notices.interrupt(Notice::Words(words)),
        }
        None
    }
}

impl Screen for GameScreenHost {
    fn name(&self) -> &'static str {
        self.screen.name()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let command = services.with_screen_context(|context| self.screen.show(ui, context));
        handle_command(command, services)
    }

    fn activity(&self) -> Activity {
        if self.screen.is_animated() {
            Activity::Animated
        } else {
            Activity::Still
        }
    }

    fn handle_event(
        &mut self,
        event: ScreenEvent<'_>,
        services: &mut Services,
    ) -> Option<Navigation> {
        let command =
            services.with_screen_context(|context| self.screen.handle_event(event, context));
        handle_command(command, services)
    }
}
