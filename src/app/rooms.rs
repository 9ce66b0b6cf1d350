use super::notice::Notice;
use super::{App, Screen, Shell, starting};
use crate::games::{Answer, Ask, Visitor};
use crate::platform::Document;

impl Shell {
    pub fn with_visitor<T>(&mut self, action: impl FnOnce(&mut Visitor<'_>) -> T) -> T {
        let (language, system) = (self.language(), &mut self.system);
        action(&mut Visitor { profile: &mut self.saves.profile, language, entropy: &mut || system.entropy() as u32 })
    }
}

impl App {
    pub(super) fn grant(&mut self, ask: Ask) {
        let Screen::Room(game, _) = self.screen else { return };
        let shell = &mut self.shell;
        let next = match ask {
            Ask::Leave => Screen::Home,
            Ask::Play(setup) => starting::new_game(shell, game, setup),
            Ask::Try(setup) => starting::trial(shell, game, setup, std::mem::replace(&mut self.screen, Screen::Home)),
            Ask::Follow(message) => match starting::follow_link(shell, &message) {
                Some(next) => next,
                None => return,
            },
            Ask::Share(setup) => return shell.share_stage(game, &setup),
            Ask::Type(title, so_far) => return shell.ask_for_text(title, &so_far),
            Ask::OpenFile => return shell.system.pick_import(Document::Stage),
            Ask::SaveFile { name, text } => return shell.system.export(&name, &text),
            Ask::Say(words) => return shell.notices.interrupt(Notice::Words(words)),
        };
        self.go_to(next);
    }

    pub(super) fn answer(&mut self, answer: Answer<'_>) {
        if let Screen::Room(_, room) = &mut self.screen
            && let Some(ask) = self.shell.with_visitor(|visitor| room.receive(answer, visitor))
        {
            self.grant(ask);
        }
    }
}
