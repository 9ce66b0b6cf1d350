use crate::gfx::sprites::common::LOGO;
use crate::text::common as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Overlay, Size, cut_bottom, cut_top, menu};
use egui::{Color32, Rect};

const NOTICES: [&str; 3] = [
    include_str!("../../../assets/libraries.txt"),
    include_str!("../../../LICENSE"),
    include_str!("../../../assets/font/OFL.txt"),
];
const LETTERS_A_PAGE: usize = 520;

fn pages() -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for notice in NOTICES {
        pages.push(String::new());
        for word in notice.split_whitespace().filter(|word| !word.starts_with("---")) {
            match pages.last_mut().filter(|page| page.len() + word.len() < LETTERS_A_PAGE) {
                Some(page) => page.extend([word, " "]),
                None => pages.push(format!("{word} ")),
            }
        }
    }
    pages
}

pub fn show(overlay: &mut Overlay<'_>, page_number: usize) -> Option<usize> {
    let (pages, mut page) = (pages(), menu::page(overlay));
    let went_back = menu::header(overlay, &mut page, text::ABOUT);
    let pager = cut_bottom(&mut page, TARGET, GAP / 2.0);
    overlay.panel(page, theme::RADIUS, theme::PANEL);
    match page_number.checked_sub(1).and_then(|index| pages.get(index)) {
        Some(words) => overlay.paragraph(page.shrink(GAP), words, Size::Body, theme::PAPER),
        None => {
            let mut inside =
                Rect::from_center_size(page.center(), page.size().min(egui::vec2(400.0, 300.0))).shrink(GAP);
            let height = inside.height() * 0.45;
            overlay.icon(LOGO, cut_top(&mut inside, height, 0.0).center(), height / 26.0, Color32::WHITE);
            overlay.paragraph(inside, overlay.say(text::CREDITS), Size::Body, theme::PAPER);
        }
    }
    let version = format!("{} {}", overlay.say(text::VERSION), env!("CARGO_PKG_VERSION"));
    let next = menu::pager(
        overlay,
        pager,
        page_number,
        pages.len(),
        &version,
        &format!("{} / {}", page_number + 1, pages.len() + 1),
    );
    (!went_back).then_some(next)
}
