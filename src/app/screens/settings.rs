use super::{about, keys, parts};
use crate::app::{Screen, Services};
use crate::gfx::sprites::common as icons;
use crate::save::Dial;
use crate::system::Document;
use crate::text::Text;
use crate::text::common as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, menu};
use egui::{Rect, vec2};

const TABS: [Button; 4] = [
    Button::new("general", text::GENERAL),
    Button::new("audio", text::SOUND),
    Button::new("controls", text::CONTROLS),
    Button::new("display", text::DISPLAY),
];
const OFF_OR_ON: &[Text] = &[text::OFF, text::ON];

#[derive(Clone, Copy)]
enum Row {
    Steps(Dial, &'static [Text]),
    Volume(Dial),
    Language,
    Sound,
    Vibration,
    FullScreen,
    Export,
    Import,
    Keys,
    About,
}

const ROWS: [&[(Text, Row)]; TABS.len()] = [
    &[
        (text::LANGUAGE, Row::Language),
        (text::GAME_SPEED, Row::Steps(Dial::Speed, &[text::FULL_SPEED, text::THREE_QUARTERS, text::HALF_SPEED])),
        (text::FULL_SCREEN, Row::FullScreen),
        (text::EXPORT_HINT, Row::Export),
        (text::IMPORT_HINT, Row::Import),
        (text::ABOUT_HINT, Row::About),
    ],
    &[
        (text::SOUND, Row::Sound),
        (text::MUSIC, Row::Volume(Dial::Music)),
        (text::EFFECTS, Row::Volume(Dial::Effects)),
        (text::VIBRATION, Row::Vibration),
    ],
    &[
        (text::LEFT_HANDED, Row::Steps(Dial::LeftHanded, OFF_OR_ON)),
        (text::CONTROL_SIZE, Row::Steps(Dial::ControlSize, &[text::SMALL, text::MEDIUM, text::LARGE])),
        (text::CONTROL_HEIGHT, Row::Steps(Dial::ControlHeight, &[text::LOW, text::MEDIUM, text::HIGH])),
        (text::PAD, Row::Steps(Dial::FloatingPad, &[text::FIXED, text::FLOATING])),
        (text::KEYS, Row::Keys),
    ],
    &[
        (text::TEXT_SIZE, Row::Steps(Dial::LargeText, &[text::MEDIUM, text::LARGE])),
        (text::MOTION, Row::Steps(Dial::Motion, &[text::AS_THE_SYSTEM, text::REDUCED, text::FULL])),
        (text::FRAME_CAP, Row::Steps(Dial::FrameCap, OFF_OR_ON)),
        (text::ORIENTATION, Row::Steps(Dial::Orientation, &[text::FREE, text::PORTRAIT, text::LANDSCAPE])),
    ],
];

#[derive(Clone, Copy, Default)]
pub enum Inner {
    #[default]
    None,
    Keys(Option<usize>),
    About(usize),
}

#[derive(Default)]
pub struct Settings {
    tab: usize,
    pub inner: Inner,
}

impl Settings {
    pub fn show(&mut self, overlay: &mut Overlay<'_>, services: &mut Services) -> Option<Screen> {
        self.inner = match self.inner {
            Inner::None => return self.show_rows(overlay, services),
            Inner::Keys(mut listening) => {
                let went_back = keys::show(overlay, &mut services.saves.profile.dials, &mut listening);
                if went_back { Inner::None } else { Inner::Keys(listening) }
            }
            Inner::About(page) => about::show(overlay, page).map_or(Inner::None, Inner::About),
        };
        None
    }

    fn show_rows(&mut self, overlay: &mut Overlay<'_>, services: &mut Services) -> Option<Screen> {
        let mut page = menu::page(overlay);
        let went_back = menu::tabbed_header(overlay, &mut page, text::SETTINGS, &TABS, &mut self.tab);
        let offered = [services.system.can_fill_screen(), services.system.can_lock_orientation()];
        let rows = ROWS[self.tab].iter().filter(|(_, row)| match row {
            Row::FullScreen => offered[0],
            Row::Steps(Dial::Orientation, _) => offered[1],
            _ => true,
        });
        for (&(title, row), place) in rows.zip(menu::grid(page, 6, if menu::is_wide(page) { 2 } else { 1 }, 76.0)) {
            overlay.panel(place, theme::RADIUS, theme::PANEL);
            let inside = Rect::from_center_size(place.center(), vec2(place.width() - 2.0 * GAP, TARGET));
            let (words, control) =
                inside.split_left_right_at_fraction(if matches!(row, Row::Volume(_)) { 0.36 } else { 0.54 });
            overlay.paragraph(words.with_max_x(words.right() - GAP), overlay.say(title), Size::Body, theme::PAPER);
            self.show_control(overlay, services, control, row);
        }
        went_back.then_some(Screen::Home)
    }

    fn show_control(&mut self, overlay: &mut Overlay<'_>, services: &mut Services, place: Rect, row: Row) {
        let profile = &mut services.saves.profile;
        let switch =
            |name: &'static str, is_on: bool| Button::new(name, OFF_OR_ON[usize::from(is_on)]).chosen_if(is_on);
        let button = match row {
            Row::Volume(dial) => {
                let level = overlay.slider(dial.name(), place, 0..=dial.last(), profile.dials.get(dial));
                if level != profile.dials.get(dial) {
                    profile.dials.set(dial.name(), level);
                }
                return;
            }
            Row::Steps(dial, OFF_OR_ON) => switch(dial.name(), profile.dials.is_on(dial)),
            Row::Steps(dial, names) => Button::new(dial.name(), names[profile.dials.get(dial) as usize]),
            Row::Language => Button::new("language", text::LANGUAGE_NAME),
            Row::Sound => switch("sound", !profile.settings.muted),
            Row::Vibration => switch("vibration", profile.settings.vibrates),
            Row::FullScreen => parts::FULL_SCREEN,
            Row::Export => Button::new("export", text::EXPORT),
            Row::Import => Button::new("import", text::IMPORT),
            Row::Keys => Button::new("keys", text::EDIT),
            Row::About => Button::icon("about", icons::ARROW.frame(1)),
        };
        if !overlay.button(place, button) {
            return;
        }
        match row {
            Row::Steps(dial, _) | Row::Volume(dial) => {
                profile.dials.set(dial.name(), (profile.dials.get(dial) + 1) % (dial.last() + 1))
            }
            Row::Language => services.switch_language(),
            Row::Sound => services.toggle_sound(),
            Row::Vibration => profile.settings.vibrates ^= true,
            Row::FullScreen => services.system.toggle_full_screen(),
            Row::Export => services.export(),
            Row::Import => services.system.pick_import(Document::Backup),
            Row::Keys => self.inner = Inner::Keys(None),
            Row::About => self.inner = Inner::About(0),
        }
    }
}
