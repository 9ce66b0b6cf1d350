use super::notice::Notice;
use super::{App, Navigation};
use crate::games::ScreenEvent;
use crate::save::Backup;
use crate::system::{Document, Transfer};
use crate::text::{Text, common as text};

impl App {
    pub(super) fn collect_news(&mut self) {
        if let Some(transfer) = self.services.system.take_transfer() {
            self.receive(transfer);
        }
        self.services.tell_of_troubles();
    }

    pub fn receive(&mut self, transfer: Transfer) {
        self.wake();
        let (language, is_a_stage) = (self.services.language(), self.services.document == Document::Stage);
        let of = |stage: Text, backup: Text, place: &str| {
            Notice::Words((if is_a_stage { stage } else { backup }).with(language, &[&place]))
        };
        let notice = match transfer {
            Transfer::Picked(file) if !Backup::might_be(&file) && self.offer(ScreenEvent::File(&file)) => return,
            Transfer::Typed(text) | Transfer::Shared(text) if Backup::might_be(&text) => {
                Notice::Imported(self.services.saves.import(&text))
            }
            Transfer::Shared(message) => {
                self.interrupt_play();
                let game = self.services.follow_link(&message);
                return self.navigate(game.map(Navigation::FromHome));
            }
            Transfer::Picked(file) => Notice::Imported(self.services.saves.import(&file)),
            Transfer::Typed(words) => {
                self.offer(ScreenEvent::Text(&words));
                return;
            }
            Transfer::Exported(None) => of(text::FILE_SAVED, text::EXPORTED, ""),
            Transfer::Exported(Some(place)) => of(text::FILE_SAVED_TO, text::EXPORTED_TO, &place),
            Transfer::NothingIn(folder) => of(text::NO_STAGE_IN, text::NO_BACKUP_IN, &folder),
            Transfer::NoDialog => Notice::Phrase(text::NO_FILE_DIALOG),
            Transfer::Copied => Notice::Phrase(text::COPIED),
            Transfer::Unshared(message) => {
                let typing = self.services.ask_for_text(text::COPY_THIS, &message);
                return self.navigate(typing);
            }
            Transfer::Failed => Notice::Phrase(text::TRANSFER_FAILED),
        };
        self.services.notices.interrupt(notice);
    }
}
