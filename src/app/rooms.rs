use super::notice::Notice;
use super::{App, Screen, Services, starting};
use crate::games::{Answer, Ask, Visitor};
use crate::system::Document;

impl Services {
    pub fn with_visitor<T>(&mut self, action: impl FnOnce(&mut Visitor<'_>) -> T) -> T {
        let (language, system) = (self.language(), &mut self.system);
        action(&mut Visitor { profile: &mut self.saves.profile, language, entropy: &mut || system.entropy() as u32 })
    }
}

impl App {
    pub(super) fn grant(&mut self, ask: Ask) {
        let Screen::Room(game, _) = self.screen else { return };
        let services = &mut self.services;
        let next = match ask {
            Ask::Leave => Screen::Home,
            Ask::Play(setup) => starting::new_game(services, game, setup),
            Ask::Try(setup) => {
                starting::trial(services, game, setup, std::mem::replace(&mut self.screen, Screen::Home))
            }
            Ask::Follow(message) => match starting::follow_link(services, &message) {
                Some(next) => next,
                None => return,
            },
            Ask::Share(setup) => return services.share_setup(&game.lenient_setup(&setup)),
            Ask::Type(title, so_far) => return services.ask_for_text(title, &so_far),
            Ask::OpenFile => return services.system.pick_import(Document::Stage),
            Ask::SaveFile { name, text } => return services.system.export(&name, &text),
            Ask::Say(words) => return services.notices.interrupt(Notice::Words(words)),
        };
        self.go_to(next);
    }

    pub(super) fn answer(&mut self, answer: Answer<'_>) {
        if let Screen::Room(_, room) = &mut self.screen
            && let Some(ask) = self.services.with_visitor(|visitor| room.receive(answer, visitor))
        {
            self.grant(ask);
        }
    }
}
