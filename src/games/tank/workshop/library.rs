use crate::games::tank::rules::Stage;
use crate::games::tank::rules::stage::Sheet;
use crate::games::tank::shelf::{CARDS, Card, Shelf};
use crate::games::tank::words;
use crate::gfx::Sprite;
use crate::gfx::sprites::{common, tank as sprites};
use crate::save::Drafts;
use crate::text::Text;
use crate::text::tank as text;
use crate::ui::theme::{self, GAP, Skin};
use crate::ui::{Overlay, Size};

const WAYS_IN: [(&str, Text, Sprite, Skin, Pick); 3] = [
    ("new", text::NEW_STAGE, sprites::PLUS, theme::PRIMARY, Pick::New),
    ("paste", text::PASTE_A_LINK, common::SHARE, theme::PLAIN, Pick::Link),
    ("open", text::OPEN_A_FILE, common::ARROW.frame(2), theme::PLAIN, Pick::File),
];
const DRAFTS_A_PAGE: usize = CARDS - WAYS_IN.len();

pub enum Pick {
    Back,
    New,
    Link,
    File,
    Draft(u32, Sheet),
}

#[derive(Default)]
pub struct Library {
    page: usize,
    pub stages: Option<Vec<(u32, Sheet, Stage)>>,
}

impl Library {
    pub fn show(&mut self, overlay: &mut Overlay<'_>, drafts: &Drafts) -> Option<Pick> {
        let stages = self.stages.get_or_insert_with(|| {
            let sheets = drafts.newest_first().filter_map(|draft| Some((draft.id, draft.text.parse::<Sheet>().ok()?)));
            sheets.map(|(id, sheet)| (id, sheet.clone(), Stage::from_sheet(sheet))).collect()
        });
        let shelf = Shelf::open(overlay, text::WORKSHOP);
        let mut pick = shelf.went_back.then_some(Pick::Back);
        for (index, (name, title, icon, skin, way)) in WAYS_IN.into_iter().enumerate() {
            let (is_pressed, face) = overlay.blank_button(shelf.place(index), name, skin);
            let (above, below) = face.shrink(GAP / 2.0).split_top_bottom_at_fraction(0.56);
            overlay.icon(icon, above.center() + egui::vec2(0.0, GAP), 4.0, skin.content);
            overlay.paragraph(below, overlay.say(title), Size::Body, skin.content);
            pick = pick.or(is_pressed.then_some(way));
        }
        let last = stages.len().saturating_sub(1) / DRAFTS_A_PAGE;
        let page = self.page.min(last);
        for index in 0..DRAFTS_A_PAGE {
            let place = shelf.place(WAYS_IN.len() + index);
            let Some((id, sheet, stage)) = stages.get(page * DRAFTS_A_PAGE + index) else {
                overlay.panel(place, theme::RADIUS, theme::WELL);
                continue;
            };
            let caption = words::own_name(sheet.name.as_deref(), overlay.language);
            if (Card { stage, caption, is_open: true, is_next: false, foot: 0.0 }).show(overlay, place, index).0 {
                pick = Some(Pick::Draft(*id, sheet.clone()));
            }
        }
        self.page = crate::ui::menu::pager(
            overlay,
            shelf.pager,
            page,
            last,
            overlay.say(text::YOUR_STAGES),
            &format!("{} / {}", page + 1, last + 1),
        );
        pick
    }
}
