use super::shortcuts::{self, Shortcut};
use super::widgets::{TwoLineButton, skin_for, tower_button};
use super::{BuildPanel, Intent};
use crate::games::Request;
use crate::games::defense::rules::{Order, Siege, TowerKind, WaveState};
use crate::gfx::sprites::defense as sprites;
use crate::text::defense as text;
use crate::ui::theme::TARGET;
use crate::ui::{Button, FrameAccess, LayoutHelpers, menu};
use egui::{Direction, Ui};

const CLOSE: Button<'_> = Button::icon("close", sprites::CROSS);

impl BuildPanel {
    pub(super) fn show_buttons(&mut self, ui: &mut Ui, siege: &Siege) -> Option<Request> {
        self.show_clock(&mut ui.at(self.layout.clock));

        let mut actions = ui.at(self.layout.actions).rest(Direction::RightToLeft);
        let mut shelf = ui.at(self.layout.shelf);
        let Some(selection) = self.selection(siege) else {
            self.show_tower_bar(&mut shelf, siege);
            return self.show_idle_actions(&mut actions, siege);
        };
        let close = actions.add(CLOSE);
        if selection.is_preview {
            Shortcut::SellOrClose.show_on(ui, close.rect);
            self.show_tower_bar(&mut shelf, siege);

            let order = Order::Build(self.kind, selection.tower.site);
            let price = self.kind.row().price.to_string();
            let build = TwoLineButton::new("build", text::BUILD)
                .figure(&price)
                .shortcut(Shortcut::Confirm)
                .skin(skin_for(siege, order));
            let is_pressed = build.show(&mut actions);
            self.order = is_pressed.then_some(order);
        } else if let Some(tower) = self.selected_tower(siege) {
            self.order = self.show_tower_orders(&mut shelf, &mut actions, siege, tower);
        }
        let has_built =
            selection.is_preview && self.order.is_some_and(|order| siege.quote(order).is_ok());
        if close.clicked() && matches!(self.intent, Intent::Specialising(_)) {
            self.intent = Intent::None;
        } else if close.clicked() || has_built {
            self.close();
        }
        None
    }

    fn show_clock(&mut self, ui: &mut Ui) {
        let [mut left, mut right] = ui.halves(TARGET);
        let stop =
            left.fill(Button::icon("clock", sprites::HOURGLASS).chosen_if(self.pace.is_stopped));
        if stop.clicked() {
            self.pace.is_stopped = !self.pace.is_stopped;
        }
        let label = [text::SPEED_1, text::SPEED_2, text::SPEED_3][self.pace.speed() as usize - 1];
        let speed = right.fill(Button::new("speed", label).chosen_if(self.pace.speed() > 1));
        if speed.clicked() {
            self.pace.change_speed();
        }
        Shortcut::StopClock.show_on(ui, stop.rect);
        Shortcut::Speed.show_on(ui, speed.rect);
    }

    pub(super) fn shelf_cells(&self, shelf: &mut Ui, count: usize) -> Vec<Ui> {
        let fits_two_rows = shelf.available_height() >= 2.0 * TARGET;
        let columns = if fits_two_rows {
            count.div_ceil(2)
        } else {
            count
        };
        shelf.filling_cells(count, columns, f32::MAX)
    }

    fn show_tower_bar(&mut self, shelf: &mut Ui, siege: &Siege) {
        let cells = self.shelf_cells(shelf, TowerKind::ALL.len());
        for (mut cell, kind) in cells.into_iter().zip(TowerKind::ALL) {
            let gold = (!siege.bans(kind)).then_some(siege.gold);
            let response =
                tower_button(&mut cell, kind.name(), kind.row(), kind == self.kind, gold);
            shortcuts::show_keyboard_only_key(
                shelf,
                response.rect,
                &(kind as usize + 1).to_string(),
            );
            if response.clicked() {
                self.choose(kind, siege);
            }
        }
    }

    fn show_idle_actions(&mut self, actions: &mut Ui, siege: &Siege) -> Option<Request> {
        let request = if self.is_campaign {
            self.show_spells(actions, siege);
            None
        } else {
            show_switches(actions)
        };
        let (title, figure) = match siege.wave_state {
            WaveState::Waiting => (text::START, String::new()),
            WaveState::Coming { entered, .. } if !siege.can_call_wave() => (
                text::ENEMIES_LEFT,
                (siege.wave().size().saturating_sub(entered) + siege.enemies.len() as u32)
                    .to_string(),
            ),
            _ => (text::CALL_NOW, format!("+{}", siege.gold_for_calling())),
        };
        let button = TwoLineButton::new("wave", title)
            .figure(&figure)
            .shortcut(Shortcut::CallWave)
            .skin(skin_for(siege, Order::CallWave));
        let is_pressed = button.show(actions);
        self.order = is_pressed.then_some(Order::CallWave);
        request
    }
}

fn show_switches(actions: &mut Ui) -> Option<Request> {
    let sound_button = menu::sound_button(actions);
    let language = actions.add(menu::LANGUAGE);
    let sound = actions.add(sound_button);
    shortcuts::show_keyboard_only_key(
        actions,
        sound.rect,
        &actions.with_output(|page| page.key_names.mute.clone()),
    );
    menu::open_language_list_if(actions, language.clicked());
    sound.clicked().then_some(Request::ToggleSound)
}
