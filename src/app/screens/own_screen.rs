use crate::app::notice::Notice;
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::{Command, Game, GameScreen, ScreenContext, ScreenEvent};
use crate::system::Document;
use egui::Ui;

/// Keeps a game's own screen on the stack, and carries out its commands.
pub struct OwnScreen {
    game: &'static Game,
    screen: Box<dyn GameScreen>,
}

impl OwnScreen {
    pub fn new(game: &'static Game, screen: Box<dyn GameScreen>) -> Self {
        Self { game, screen }
    }

    fn ask(
        &mut self,
        services: &mut Services,
        ask: impl FnOnce(&mut dyn GameScreen, &mut ScreenContext<'_>) -> Option<Command>,
    ) -> Option<Navigation> {
        let can_invite = services.relay().is_some();
        let (language, today, is_unsaved, system) =
            (services.language(), services.today(), services.saves.has_unsaved_work(), &mut services.system);
        let entropy = &mut || system.entropy() as u32;
        let command = ask(
            &mut *self.screen,
            &mut ScreenContext {
                profile: &mut services.saves.profile,
                language,
                today,
                is_unsaved,
                can_invite,
                entropy,
            },
        )?;
        Some(self.carry_out(command, services).unwrap_or(Navigation::Stay))
    }

    fn carry_out(&self, command: Command, services: &mut Services) -> Option<Navigation> {
        match command {
            Command::Stay => {}
            Command::Close => return Some(Navigation::Pop),
            Command::Open(screen) => return Some(Navigation::to(Self::new(self.game, screen))),
            Command::Play(options) => {
                return services.setup(self.game, &options).map(|it| Navigation::Push(services.new_game(it)));
            }
            Command::Try(options) => {
                return services.setup(self.game, &options).map(|it| Navigation::Push(services.trial(&it)));
            }
            Command::FollowLink(message) => return services.follow_link(&message).map(Navigation::Push),
            Command::AskForText(title, so_far) => return services.ask_for_text(title, &so_far),
            Command::Share(options) => {
                let setup = services.setup(self.game, &options)?;
                services.share_setup(&setup);
            }
            Command::Invite(options) => {
                let setup = services.setup(self.game, &options)?;
                return services.invite(&setup).map(Navigation::Push);
            }
            Command::OpenFile => services.pick(Document::Stage),
            Command::SaveFile { name, text } => services.save_file(Document::Stage, &name, &text),
            Command::Say(words) => services.notices.interrupt(Notice::Words(words)),
        }
        None
    }
}

impl Screen for OwnScreen {
    fn name(&self) -> &'static str {
        self.screen.name()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        self.ask(services, |screen, context| screen.show(ui, context))
    }

    fn activity(&self) -> Activity {
        if self.screen.is_animated() { Activity::Animated } else { Activity::Still }
    }

    fn hear(&mut self, event: ScreenEvent<'_>, services: &mut Services) -> Option<Navigation> {
        self.ask(services, |screen, context| screen.hear(event, context))
    }
}
