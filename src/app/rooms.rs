//! A game's own screens, and what they ask of the shell.

use super::notice::Notice;
use super::{App, Screen, Shell, starting};
use crate::games::{Answer, Ask, Visitor};
use crate::platform::{Document, Transfer};
use crate::ui::text::shell as text;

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

    /// Acts on what has come of the work that went on outside the frame.
    pub(super) fn collect_news(&mut self) {
        if let Some(transfer) = self.shell.system.take_transfer() {
            self.receive(transfer);
        }
        self.shell.tell_of_troubles();
    }

    pub fn receive(&mut self, transfer: Transfer) {
        self.wake();
        let (shell, is_in_a_room) = (&mut self.shell, matches!(self.screen, Screen::Room(..)));
        let language = shell.language();
        let notice = match transfer {
            Transfer::Picked(file) if is_in_a_room => return self.answer(Answer::File(&file)),
            Transfer::Typed(words) => return self.answer(Answer::Typed(&words)),
            Transfer::Picked(file) => Notice::Imported(shell.saves.import(&file)),
            Transfer::Exported(None) if is_in_a_room => Notice::Phrase(text::FILE_SAVED),
            Transfer::Exported(None) => Notice::Phrase(text::EXPORTED),
            Transfer::Exported(Some(place)) => Notice::Words(
                (if is_in_a_room { text::FILE_SAVED_TO } else { text::EXPORTED_TO }).with(language, &[&place]),
            ),
            Transfer::NothingIn(folder) => Notice::Words(
                (if is_in_a_room { text::NO_STAGE_IN } else { text::NO_BACKUP_IN }).with(language, &[&folder]),
            ),
            Transfer::Copied => Notice::Phrase(text::COPIED),
            Transfer::Unshared(message) => return shell.ask_for_text(text::COPY_THIS, &message),
            Transfer::Failed => Notice::Phrase(text::TRANSFER_FAILED),
        };
        shell.notices.interrupt(notice);
    }

    fn answer(&mut self, answer: Answer<'_>) {
        if let Screen::Room(_, room) = &mut self.screen
            && let Some(ask) = self.shell.with_visitor(|visitor| room.receive(answer, visitor))
        {
            self.grant(ask);
        }
    }
}
