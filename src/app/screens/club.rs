use super::daily;
use crate::app::{Screen, Shell};
use crate::ui::text::shell as text;
use crate::ui::{Overlay, menu};

pub fn show(overlay: &mut Overlay<'_>, shell: &mut Shell) -> Option<Screen> {
    let mut page = menu::page(overlay);
    let went_back = menu::header(overlay, &mut page, text::DAILY);
    daily::show(overlay, shell, page).or(went_back.then_some(Screen::Home))
}
