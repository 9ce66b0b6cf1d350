use super::notice::Notice;
use super::{App, Screen};
use crate::games::Answer;
use crate::save::Backup;
use crate::system::Transfer;
use crate::text::common as text;

impl App {
    pub(super) fn collect_news(&mut self) {
        if let Some(transfer) = self.services.system.take_transfer() {
            self.receive(transfer);
        }
        self.services.tell_of_troubles();
    }

    pub fn receive(&mut self, transfer: Transfer) {
        self.wake();
        let takes_files = matches!(&self.screen, Screen::Room(_, room) if room.takes_files());
        let (services, is_in_a_room) = (&mut self.services, matches!(self.screen, Screen::Room(..)));
        let language = services.language();
        let notice = match transfer {
            Transfer::Picked(file) if takes_files && !Backup::might_be(&file) => {
                return self.answer(Answer::File(&file));
            }
            Transfer::Typed(words) => return self.answer(Answer::Typed(&words)),
            Transfer::Picked(file) => Notice::Imported(services.saves.import(&file)),
            Transfer::Exported(None) if is_in_a_room => Notice::Phrase(text::FILE_SAVED),
            Transfer::Exported(None) => Notice::Phrase(text::EXPORTED),
            Transfer::Exported(Some(place)) => Notice::Words(
                (if is_in_a_room { text::FILE_SAVED_TO } else { text::EXPORTED_TO }).with(language, &[&place]),
            ),
            Transfer::NothingIn(folder) => Notice::Words(
                (if is_in_a_room { text::NO_STAGE_IN } else { text::NO_BACKUP_IN }).with(language, &[&folder]),
            ),
            Transfer::Copied => Notice::Phrase(text::COPIED),
            Transfer::Unshared(message) => return services.ask_for_text(text::COPY_THIS, &message),
            Transfer::Failed => Notice::Phrase(text::TRANSFER_FAILED),
        };
        services.notices.interrupt(notice);
    }
}
