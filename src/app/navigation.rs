use super::screens::LanguageList;
use super::{App, Navigation, Play};
use crate::games::ScreenEvent;

impl App {
    /// Returns whether the top screen handled the event.
    pub(super) fn send_to_screen(&mut self, event: ScreenEvent<'_>) -> bool {
        let navigation = self.stack.top_mut().handle_event(event, &mut self.services);
        let is_taken = navigation.is_some();
        self.navigate(navigation);
        is_taken
    }

    /// Back, whether by its button, Esc, a pad, Android's gesture or the browser's.
    pub(super) fn go_back(&mut self) {
        if self.send_to_screen(ScreenEvent::Back) {
            return;
        }
        if self.stack.depth() == 0 {
            self.services.system.leave();
        } else {
            self.navigate(Some(Navigation::Pop));
        }
    }

    /// Opens the list of languages, and pauses the game if one is being played.
    pub(super) fn open_language_list(&mut self) {
        if let Some(play) = self.stack.top_as_mut::<Play>() {
            play.pause();
        }
        self.navigate(Some(Navigation::to(LanguageList::default())));
    }

    pub(super) fn navigate(&mut self, navigation: Option<Navigation>) {
        let below = self.stack.depth().saturating_sub(1);
        let focus = match navigation {
            None | Some(Navigation::Stay) => return,
            Some(Navigation::Push(screen)) => {
                self.services.saves.refresh();
                self.stack
                    .push(screen, self.context.memory(|memory| memory.focused()));
                None
            }
            Some(Navigation::Replace(screen)) => {
                self.stack.replace_above(below, screen, &mut self.services);
                None
            }
            Some(Navigation::FromHome(screen)) => {
                self.stack.replace_above(0, screen, &mut self.services);
                None
            }
            Some(Navigation::Interrupt(screen)) => {
                self.stack.interrupt_with(screen);
                None
            }
            Some(Navigation::Pop) => {
                self.services.saves.refresh();
                self.stack.pop_to(below, &mut self.services)
            }
            Some(Navigation::Home) => {
                self.services.saves.refresh();
                self.stack.pop_to(0, &mut self.services)
            }
            #[cfg(own_text_field)]
            Some(Navigation::Answer(text)) => {
                self.navigate(Some(Navigation::Pop));
                self.receive(crate::system::Transfer::Typed(text));
                return;
            }
        };
        self.context.memory_mut(|memory| match focus {
            Some(widget) => memory.request_focus(widget),
            None => memory.stop_text_input(),
        });
        self.services.system.set_depth(self.stack.depth());
        self.ui_events.begin_screen();
        self.screen_seconds = 0.0;
        self.wake();
    }
}
