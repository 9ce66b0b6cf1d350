use super::parts;
use crate::games::Game;
use crate::text::common as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Overlay, cut_bottom, menu};

const ENTRIES_A_PAGE: usize = 6;

pub fn show(overlay: &mut Overlay<'_>, game: &Game, page_number: usize) -> Option<usize> {
    overlay.graded(overlay.screen.expand(2.0), 0.0, theme::SKY);
    let (guide, mut page) = ((game.guide.entries)(), menu::page(overlay));
    let went_back = menu::header(overlay, &mut page, text::HELP);
    let pager = cut_bottom(&mut page, TARGET, GAP / 2.0);
    for (entry, place) in guide.iter().skip(page_number * ENTRIES_A_PAGE).zip(menu::list(page, ENTRIES_A_PAGE)) {
        parts::show_entry(overlay, place, &entry.picture, overlay.say(entry.name), overlay.say(entry.help));
    }
    let last = guide.len().saturating_sub(1) / ENTRIES_A_PAGE;
    let next = menu::pager(
        overlay,
        pager,
        page_number,
        last,
        overlay.say(game.title),
        &format!("{} / {}", page_number + 1, last + 1),
    );
    (!went_back).then_some(next)
}
