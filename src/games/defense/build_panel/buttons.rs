use super::shortcuts::{self, Shortcut};
use super::{BuildPanel, FASTEST};
use crate::games::Request;
use crate::games::defense::rules::{Order, Siege, Tower, TowerKind, WaveState};
use crate::games::defense::words;
use crate::gfx::sprites::defense as sprites;
use crate::text::{Text, defense as text};
use crate::ui::theme::{self, Skin, TARGET};
use crate::ui::{Button, KeyCap, PageAccess, Paint, Parts, Size, menu};
use egui::{Align, Color32, Direction, Rect, Ui, pos2};

const CLOSE: Button<'_> = Button::icon("close", sprites::CROSS);

/// Fills the room that is left with a title over a figure, and tells whether it is pressed.
fn two_lines(
    ui: &mut Ui,
    (name, shortcut): (&str, impl Into<Option<Shortcut>>),
    skin: Skin,
    title: Text,
    figure: &str,
) -> bool {
    let face = |paint: &Paint, face: Rect, colour: Color32| {
        let (share, size) = if figure.is_empty() { (1.0, Size::Body) } else { (0.45, Size::Small) };
        let (above, below) = face.shrink(3.0).split_top_bottom_at_fraction(share);
        paint.label(above, paint.say(title), size, Align::Center, colour);
        if !figure.is_empty() {
            paint.label(below, figure, Size::Body, Align::Center, colour);
        }
    };
    let response = ui.fill(KeyCap::new(name, skin, &face));
    if let Some(shortcut) = shortcut.into() {
        shortcut.show_on(ui, response.rect);
    }
    response.clicked()
}

fn skin_for(siege: &Siege, order: Order) -> Skin {
    if siege.quote(order).is_ok() { theme::PRIMARY } else { Skin { content: theme::MUTED, ..theme::PANEL } }
}

impl BuildPanel {
    pub(super) fn show_buttons(&mut self, ui: &mut Ui, siege: &Siege) -> Option<Request> {
        self.show_clock(&mut ui.at(self.places.clock));
        let (mut actions, mut shelf) =
            (ui.at(self.places.actions).rest(Direction::RightToLeft), ui.at(self.places.shelf));
        let Some(selection) = self.selection(siege) else {
            self.show_tower_bar(&mut shelf, siege);
            return self.show_idle_actions(&mut actions, siege);
        };
        let close = actions.add(CLOSE);
        if selection.is_a_plan {
            Shortcut::SellOrClose.show_on(ui, close.rect);
            self.show_tower_bar(&mut shelf, siege);
            let (order, price) = (Order::Build(self.kind, selection.tower.site), self.kind.row().price.to_string());
            self.order =
                two_lines(&mut actions, ("build", Shortcut::Confirm), skin_for(siege, order), text::BUILD, &price)
                    .then_some(order);
        } else {
            self.order = self.show_tower_orders(&mut shelf, &mut actions, siege, &selection.tower);
        }
        let has_built = selection.is_a_plan && self.order.is_some_and(|order| siege.quote(order).is_ok());
        if close.clicked() || has_built {
            self.point_at(None);
        }
        None
    }

    fn show_clock(&mut self, ui: &mut Ui) {
        let [mut left, mut right] = ui.halves(TARGET);
        let stop = left.fill(Button::icon("clock", sprites::HOURGLASS).chosen_if(self.is_clock_stopped));
        self.is_clock_stopped ^= stop.clicked();
        let label = [text::SPEED_1, text::SPEED_2, text::SPEED_3][self.speed as usize - 1];
        let speed = right.fill(Button::new("speed", label).chosen_if(self.speed > 1));
        if speed.clicked() {
            self.speed = self.speed % FASTEST + 1;
        }
        Shortcut::StopClock.show_on(ui, stop.rect);
        Shortcut::Speed.show_on(ui, speed.rect);
    }

    fn shelf_cells(&self, shelf: &mut Ui, count: usize) -> Vec<Ui> {
        shelf.filling_cells(count, if self.board().is_turned { count } else { count.div_ceil(2) }, f32::MAX)
    }

    fn show_tower_bar(&mut self, shelf: &mut Ui, siege: &Siege) {
        for (mut cell, kind) in self.shelf_cells(shelf, TowerKind::ALL.len()).into_iter().zip(TowerKind::ALL) {
            let (design, is_chosen) = (kind.row(), kind == self.kind);
            let face = |paint: &Paint, face: Rect, colour: Color32| {
                let is_affordable = design.price <= siege.gold;
                let tint = if is_affordable { Color32::WHITE } else { Color32::from_gray(130) };
                paint.icon(design.look.sprite.frame(0), pos2(face.center().x, face.top() + 18.0), 1.4, tint);
                let colour = if is_affordable || is_chosen { colour } else { theme::CORAL };
                paint.label(
                    face.with_min_y(face.bottom() - 18.0),
                    &design.price.to_string(),
                    Size::Small,
                    Align::Center,
                    colour,
                );
            };
            let response =
                cell.fill(KeyCap::new(kind.name(), if is_chosen { theme::CHOSEN } else { theme::PLAIN }, &face));
            shortcuts::show_key_without_a_pad_button(shelf, response.rect, &(kind as usize + 1).to_string());
            if response.clicked() {
                (self.kind, self.complaint) = (kind, None);
            }
        }
    }

    /// Selling is confirmed in another place than it is asked for, so that a double tap never sells.
    fn show_tower_orders(&mut self, shelf: &mut Ui, actions: &mut Ui, siege: &Siege, tower: &Tower) -> Option<Order> {
        let (refund, upgrade) = (format!("+{}", tower.refund()), Order::Upgrade(tower.site));
        let mut cells = self.shelf_cells(shelf, 2);
        let price = tower.upgraded().map_or(shelf.say(text::TOP).to_owned(), |_| tower.upgrade_price().to_string());
        let key = Some(Shortcut::Confirm).filter(|_| !self.is_about_to_sell);
        let upgrade = two_lines(&mut cells[0], ("upgrade", key), skin_for(siege, upgrade), text::UPGRADE, &price)
            .then_some(upgrade);
        if self.is_about_to_sell {
            self.is_about_to_sell = !two_lines(actions, ("keep", Shortcut::SellOrClose), theme::PLAIN, text::KEEP, "");
            let is_sold =
                two_lines(&mut cells[1], ("confirm-sell", Shortcut::Confirm), theme::DANGER, text::SELL_IT, &refund);
            return upgrade.or(is_sold.then_some(Order::Sell(tower.site)));
        }
        self.is_about_to_sell = two_lines(actions, ("sell", Shortcut::SellOrClose), theme::PLAIN, text::SELL, &refund);
        let aim = shelf.say(words::aim(tower.aim));
        let is_aimed = two_lines(&mut cells[1], ("target", Shortcut::Target), theme::PLAIN, text::TARGET, aim);
        upgrade.or(is_aimed.then(|| Self::next_aim(tower)))
    }

    fn show_idle_actions(&mut self, actions: &mut Ui, siege: &Siege) -> Option<Request> {
        let [language, sound] = [menu::LANGUAGE, menu::sound_switch(actions)].map(|button| actions.add(button));
        shortcuts::show_key_without_a_pad_button(
            actions,
            sound.rect,
            &actions.page(|page| page.key_names.mute.clone()),
        );
        let (title, figure) = match siege.wave_state {
            WaveState::Waiting => (text::START, String::new()),
            WaveState::Break { .. } => (text::CALL_NOW, format!("+{}", siege.early_bonus())),
            WaveState::Coming { entered, .. } => (
                text::ENEMIES_LEFT,
                (siege.wave().size().saturating_sub(entered) + siege.enemies.len() as u32).to_string(),
            ),
        };
        self.order = two_lines(actions, ("wave", Shortcut::CallWave), skin_for(siege, Order::CallWave), title, &figure)
            .then_some(Order::CallWave);
        language.clicked().then_some(Request::SwitchLanguage).or(sound.clicked().then_some(Request::ToggleSound))
    }
}
