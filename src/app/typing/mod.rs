//! A text field for desktops, which have none of their own to lend.

mod hangul;

use super::App;
use crate::input::Key;
use crate::system::Transfer;
use crate::text::common as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_top, dialog, split_columns};
use egui::Align;

/// Beyond the longest link that is read, so that a longer one is refused and not cut.
const MOST_LETTERS: usize = 70_000;
const MOST_SHOWN: usize = 24;

pub struct Typing {
    title: &'static str,
    settled: String,
    loose: Vec<char>,
    is_korean: bool,
}

#[derive(Clone, Copy)]
pub enum Act {
    Paste,
    SwitchLetters,
    Done,
    Cancel,
}

impl Typing {
    pub fn new(title: &'static str, so_far: &str) -> Self {
        Self { title, settled: so_far.to_owned(), loose: Vec::new(), is_korean: false }
    }

    fn text(&self) -> String {
        self.settled.clone() + &hangul::composed(&self.loose)
    }

    fn add(&mut self, words: &str) {
        self.settled = self.text().chars().chain(words.chars()).take(MOST_LETTERS).collect();
        self.loose.clear();
    }

    pub fn show(&self, overlay: &mut Overlay<'_>) -> Option<Act> {
        let mut rows = dialog::open(overlay, self.title, theme::PAPER, 0.0, 3.0 * TARGET + 2.0 * GAP).actions;
        let field = cut_top(&mut rows, TARGET, GAP);
        overlay.panel(field, theme::RADIUS, theme::WELL);
        let letters: Vec<char> = self.text().chars().collect();
        let end: String = letters[letters.len().saturating_sub(MOST_SHOWN)..].iter().chain(&['_']).collect();
        overlay.label(field.shrink(GAP), &end, Size::Body, Align::LEFT, theme::PAPER);
        let [[paste, letters], [cancel, done]] = [(); 2].map(|()| split_columns(cut_top(&mut rows, TARGET, GAP), GAP));
        overlay.choose(&[
            (paste, Button::new("paste", text::PASTE), Act::Paste),
            (letters, Button::new("hangul", text::HANGUL_KEYS).chosen_if(self.is_korean), Act::SwitchLetters),
            (cancel, Button::new("back", text::CANCEL), Act::Cancel),
            (done, Button::new("done", text::DONE).skin(theme::PRIMARY), Act::Done),
        ])
    }
}

impl App {
    pub(super) fn type_letter(&mut self, letter: char) {
        let Some(typing) = self.services.typing.as_mut().filter(|_| !letter.is_control()) else { return };
        match hangul::letter_on(letter).filter(|_| typing.is_korean) {
            Some(loose) => typing.loose.push(loose),
            None => typing.add(&letter.to_string()),
        }
    }

    pub(super) fn try_to_type(&mut self, key: Key) -> bool {
        let Some(typing) = &mut self.services.typing else { return false };
        match key {
            Key::Erase => _ = typing.loose.pop().or_else(|| typing.settled.pop()),
            Key::Paste => self.act_on_typing(Act::Paste),
            Key::Back => self.act_on_typing(Act::Cancel),
            Key::Arrow(_) | Key::Tab | Key::Enter => return false,
            _ => {}
        }
        true
    }

    pub(super) fn act_on_typing(&mut self, act: Act) {
        let Some(mut typing) = self.services.typing.take() else { return };
        match act {
            Act::Paste => typing.add(&self.services.system.clipboard().unwrap_or_default()),
            Act::SwitchLetters => typing.is_korean ^= true,
            Act::Done => return self.receive(Transfer::Typed(typing.text())),
            Act::Cancel => return,
        }
        self.page.focus.on = None;
        self.services.typing = Some(typing);
    }
}
