use super::about::About;
use super::keys::Keys;
use super::parts;
use crate::app::{Navigation, Screen, Services};
use crate::games::ScreenEvent;
use crate::gfx::sprites::common as icons;
use crate::save::{
    ControlHeight, ControlSize, Hand, MAX_VOLUME, Motion, Orientation, Speed, Steering, TextSize,
};
use crate::system::Document;
use crate::text::{Text, common as text, formats, online};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Paint, Size, Slider, menu};
use egui::{Align, Direction, Ui, vec2};

const ROW_HEIGHT: f32 = 68.0;

struct Tab {
    button: Button<'static>,
    show: fn(&mut Rows<'_>, &mut Services) -> Option<Navigation>,
}

const TABS: [Tab; 4] = [
    Tab {
        button: Button::new("general", text::GENERAL),
        show: show_general,
    },
    Tab {
        button: Button::new("audio", text::SOUND),
        show: show_sound,
    },
    Tab {
        button: Button::new("controls", text::CONTROLS),
        show: show_controls,
    },
    Tab {
        button: Button::new("display", text::DISPLAY),
        show: show_display,
    },
];

#[derive(Default)]
pub struct SettingsScreen {
    tab: usize,
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        menu::tabbed_header(
            &mut page,
            text::SETTINGS,
            &TABS.map(|tab| tab.button),
            &mut self.tab,
        );
        let tab = &TABS[self.tab];
        let mut navigation = None;
        page.list(tab.button.name, &mut |list| {
            let mut rows = Rows { list, spare: None };
            navigation = (tab.show)(&mut rows, services);
        });
        navigation
    }

    fn handle_event(
        &mut self,
        event: ScreenEvent<'_>,
        services: &mut Services,
    ) -> Option<Navigation> {
        let ScreenEvent::Text(address) = event else {
            return None;
        };
        services.set_relay(address);
        Some(Navigation::Stay)
    }
}

fn show_general(rows: &mut Rows<'_>, services: &mut Services) -> Option<Navigation> {
    let is_pressed = rows.button(
        text::LANGUAGE,
        Button::new("language", formats::LANGUAGE_NAME),
    );
    menu::open_language_list_if(rows.list, is_pressed);
    rows.steps(
        text::GAME_SPEED,
        "speed",
        &mut services.saves.profile.settings.speed,
        &Speed::ALL,
        |step| step.row().label,
    );
    if services.system.supports_full_screen() && rows.button(text::FULL_SCREEN, parts::FULL_SCREEN)
    {
        services.system.toggle_full_screen();
    }
    if rows.button(text::EXPORT_HINT, Button::new("export", text::EXPORT)) {
        services.export();
    }
    if rows.button(text::IMPORT_HINT, Button::new("import", text::IMPORT)) {
        services.pick(Document::Backup);
    }
    let about = rows.button(
        text::ABOUT_HINT,
        Button::icon("about", icons::ARROW.frame(1)),
    );
    let reset = rows.button(text::RESET_PROGRESS, Button::new("reset", text::RESET));
    let relay = services.relay();
    let is_own = !services.settings().relay.is_empty();
    let edits_relay = rows.button(
        online::RELAY,
        Button::new("relay", text::EDIT).chosen_if(is_own),
    );
    if relay.is_none() {
        rows.note(online::RELAY_UNKNOWN);
    }
    if edits_relay {
        return services.ask_for_text(
            online::RELAY_ADDRESS,
            &relay.map(String::from).unwrap_or_default(),
        );
    }
    if about {
        return Some(Navigation::to(About::default()));
    }
    if reset {
        return Some(Navigation::to(super::reset::Reset));
    }
    None
}

fn show_sound(rows: &mut Rows<'_>, services: &mut Services) -> Option<Navigation> {
    if rows.switch(text::SOUND, "sound", !services.settings().muted) {
        services.toggle_sound();
    }
    let settings = &mut services.saves.profile.settings;
    for (title, name, value) in [
        (text::MUSIC, "music", &mut settings.music),
        (text::EFFECTS, "effects", &mut settings.effects),
    ] {
        rows.titled_row(title, 0.64).add(Slider {
            name,
            value,
            range: 0..=MAX_VOLUME,
            spectrum: None,
        });
    }
    rows.toggle(text::VIBRATION, "vibration", &mut settings.vibrates);
    None
}

fn show_controls(rows: &mut Rows<'_>, services: &mut Services) -> Option<Navigation> {
    let settings = &mut services.saves.profile.settings;
    if rows.switch(text::LEFT_HANDED, "hand", settings.hand == Hand::Left) {
        settings.hand = if settings.hand == Hand::Left {
            Hand::Right
        } else {
            Hand::Left
        };
    }
    rows.steps(
        text::CONTROL_SIZE,
        "control-size",
        &mut settings.control_size,
        &ControlSize::ALL,
        |step| step.row().label,
    );
    rows.steps(
        text::CONTROL_HEIGHT,
        "control-height",
        &mut settings.control_height,
        &ControlHeight::ALL,
        |step| step.row().label,
    );
    rows.steps(
        text::PAD,
        "floating",
        &mut settings.pad_floats,
        &[false, true],
        |floats| {
            if floats { text::FLOATING } else { text::FIXED }
        },
    );
    rows.toggle(
        text::FIRE_WHEN_LINED_UP,
        "auto-fire",
        &mut settings.fires_when_lined_up,
    );
    rows.toggle(
        text::SHIP_FIRES_ITSELF,
        "ship-fires",
        &mut settings.ship_fires_itself,
    );
    rows.steps(
        text::SHIP_CONTROLS,
        "steering",
        &mut settings.steering,
        &Steering::ALL,
        |step| *step.row(),
    );
    if rows.button(text::KEYS, Button::new("keys", text::EDIT)) {
        return Some(Navigation::to(Keys::default()));
    }
    None
}

fn show_display(rows: &mut Rows<'_>, services: &mut Services) -> Option<Navigation> {
    let settings = &mut services.saves.profile.settings;
    rows.steps(
        text::TEXT_SIZE,
        "text-size",
        &mut settings.text_size,
        &TextSize::ALL,
        |step| step.row().label,
    );
    rows.steps(
        text::MOTION,
        "motion",
        &mut settings.motion,
        &Motion::ALL,
        |step| *step.row(),
    );
    rows.toggle(text::FRAME_CAP, "frame-cap", &mut settings.frame_cap);
    rows.toggle(text::GHOSTS, "ghosts", &mut settings.ghosts);
    if services.system.can_lock_orientation() {
        rows.steps(
            text::ORIENTATION,
            "orientation",
            &mut settings.orientation,
            &Orientation::ALL,
            |step| *step.row(),
        );
    }
    None
}

/// Titled rows, two abreast on a wide screen.
struct Rows<'a> {
    list: &'a mut Ui,
    spare: Option<Ui>,
}

impl Rows<'_> {
    fn cell(&mut self) -> Ui {
        match self.spare.take() {
            Some(spare) => spare,
            None if self.list.is_wide() => {
                let [left, right] = self.list.halves(ROW_HEIGHT);
                self.spare = Some(right);
                left
            }
            None => self.list.row(ROW_HEIGHT),
        }
    }

    fn note(&mut self, words: Text) {
        self.cell()
            .fill(Label::new(self.list.translate(words), Size::Small, theme::MUTED).wrap());
    }

    /// Returns the place for the row's control, which takes this share of its width.
    fn titled_row(&mut self, title: Text, share: f32) -> Ui {
        let mut row = self.cell();
        Paint::on(&row).panel(row.max_rect(), theme::RADIUS, theme::PANEL);
        let mut inside = row.inset((ROW_HEIGHT - TARGET) / 2.0, Direction::RightToLeft);
        let control = inside.part(
            vec2(inside.available_width() * share, TARGET),
            Direction::TopDown,
        );
        let title_area = inside
            .max_rect()
            .with_max_x(control.max_rect().left() - GAP)
            .translate(vec2(GAP / 2.0, 0.0));
        let label = Label::new(row.translate(title), Size::Body, theme::PAPER);
        inside.at(title_area).fill(label.align(Align::LEFT).wrap());
        control
    }

    fn button(&mut self, title: Text, button: Button<'_>) -> bool {
        self.titled_row(title, 0.46).fill(button).clicked()
    }

    fn switch(&mut self, title: Text, name: &str, is_on: bool) -> bool {
        self.button(
            title,
            Button::new(name, if is_on { text::ON } else { text::OFF }).chosen_if(is_on),
        )
    }

    fn toggle(&mut self, title: Text, name: &str, value: &mut bool) {
        if self.switch(title, name, *value) {
            *value = !*value;
        }
    }

    /// Shows a button that moves `value` on to the next of `steps` at each press.
    fn steps<T: Copy + PartialEq>(
        &mut self,
        title: Text,
        name: &str,
        value: &mut T,
        steps: &[T],
        words: fn(T) -> Text,
    ) {
        if self.button(title, Button::new(name, words(*value))) {
            let current = steps.iter().position(|step| step == value);
            let next = current.map_or(0, |index| (index + 1) % steps.len());
            *value = steps[next];
        }
    }
}
