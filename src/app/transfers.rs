use super::notice::Notice;
use super::{App, Launch, Navigation};
use crate::games::{GAMES, ScreenEvent};
use crate::save::Backup;
use crate::system::{Document, Transfer};
use crate::text::common as text;

impl App {
    pub(super) fn poll_system(&mut self) {
        if let Some(transfer) = self.services.system.take_transfer() {
            self.receive(transfer);
        }
        self.services.report_storage_problems();
    }

    pub fn receive(&mut self, transfer: Transfer) {
        self.wake();
        let language = self.services.language();
        let is_stage = self.services.document == Document::Stage;
        let notice = match transfer {
            Transfer::Picked(text) | Transfer::Typed(text) | Transfer::Shared(text)
                if Backup::looks_like_backup(&text) =>
            {
                Notice::Imported(self.services.saves.import(&text))
            }
            Transfer::Picked(file)
                if self.send_to_screen(ScreenEvent::File(&file)) || self.open_game_file(&file) =>
            {
                return;
            }
            Transfer::Shared(file)
                if !self.services.contains_link(&file) && self.open_game_file(&file) =>
            {
                return;
            }
            Transfer::Address(address) => {
                self.interrupt_play();
                let game = Launch::from_address(&address).open(&mut self.services);
                self.navigate(game.map(Navigation::Interrupt));
                return;
            }
            Transfer::Shared(message) => {
                self.interrupt_play();
                let game = self.services.follow_link(&message);
                self.navigate(game.map(Navigation::Interrupt));
                return;
            }
            Transfer::Picked(file) => Notice::Imported(self.services.saves.import(&file)),
            Transfer::Typed(words) => {
                self.send_to_screen(ScreenEvent::Text(&words));
                return;
            }
            Transfer::Exported(None) if is_stage => Notice::Phrase(text::FILE_SAVED),
            Transfer::Exported(None) => Notice::Phrase(text::EXPORTED),
            Transfer::Exported(Some(folder)) if is_stage => {
                Notice::Words(text::file_saved_to(language, &folder))
            }
            Transfer::Exported(Some(folder)) => Notice::Words(text::exported_to(language, &folder)),
            Transfer::NothingIn(folder) if is_stage => {
                Notice::Words(text::no_stage_in(language, &folder))
            }
            Transfer::NothingIn(folder) => Notice::Words(text::no_backup_in(language, &folder)),
            Transfer::NoDialog => Notice::Phrase(text::NO_FILE_DIALOG),
            Transfer::Copied => Notice::Phrase(text::COPIED),
            Transfer::Unshared(message) => {
                let typing = self.services.ask_for_text(text::COPY_THIS, &message);
                self.navigate(typing);
                return;
            }
            Transfer::Failed => Notice::Phrase(text::TRANSFER_FAILED),
        };
        self.services.notices.interrupt(notice);
    }

    /// Returns whether the file is of a kind that some game has, such as a stage.
    fn open_game_file(&mut self, file: &str) -> bool {
        for game in GAMES {
            let Some(open_file) = game.open_file else {
                continue;
            };
            let Some(command) = self
                .services
                .with_screen_context(|context| open_file(file, context))
            else {
                continue;
            };
            self.interrupt_play();
            match self.services.run_command(command) {
                Some(Navigation::Push(screen)) => {
                    self.navigate(Some(Navigation::Interrupt(screen)))
                }
                other => self.navigate(other),
            }
            return true;
        }
        false
    }
}
