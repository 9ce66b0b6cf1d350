use super::places::GAP;
use super::shortcuts::{self, Shortcut};
use super::{BuildPanel, FASTEST, Wishes};
use crate::games::Request;
use crate::games::defense::rules::{Order, Siege, Tower, TowerKind, WaveState};
use crate::games::defense::words;
use crate::gfx::sprites::defense as sprites;
use crate::text::Text;
use crate::text::defense as text;
use crate::ui::theme::{self, Skin, TARGET};
use crate::ui::{Button, Overlay, Size, cut_right, menu, split_columns};
use egui::{Align, Color32, Rect, pos2};

const CLOSE: Button = Button::icon("close", sprites::CROSS);

fn two_lines(
    overlay: &mut Overlay<'_>,
    rect: Rect,
    (name, shortcut): (&'static str, Shortcut),
    skin: Skin,
    title: Text,
    figure: &str,
) -> bool {
    let (is_pressed, face) = overlay.blank_button(rect, name, skin);
    let (above, below) = face.shrink(3.0).split_top_bottom_at_fraction(if figure.is_empty() { 1.0 } else { 0.45 });
    overlay.label(
        above,
        overlay.say(title),
        if figure.is_empty() { Size::Body } else { Size::Small },
        Align::Center,
        skin.content,
    );
    if !figure.is_empty() {
        overlay.label(below, figure, Size::Body, Align::Center, skin.content);
    }
    shortcut.show_on(overlay, rect);
    is_pressed
}

impl BuildPanel {
    pub(super) fn show_buttons(&mut self, overlay: &mut Overlay<'_>, siege: &Siege, wishes: &mut Wishes) {
        self.show_clock(overlay);
        let mut actions = self.places.actions;
        let Some(selection) = self.selection(siege) else {
            self.show_tower_bar(overlay, siege);
            return show_idle_actions(overlay, actions, siege, wishes);
        };
        let close = cut_right(&mut actions, TARGET, GAP);
        let is_closed = overlay.button(close, CLOSE);
        if selection.is_a_plan {
            Shortcut::SellOrClose.show_on(overlay, close);
            self.show_tower_bar(overlay, siege);
            let order = Order::Build(self.kind, selection.tower.site);
            let price = self.kind.row().price.to_string();
            wishes.order =
                two_lines(overlay, actions, ("build", Shortcut::Confirm), skin_for(siege, order), text::BUILD, &price)
                    .then_some(order);
        } else {
            wishes.order = self.show_tower_orders(overlay, siege, &selection.tower, actions);
        }
        if is_closed {
            self.point_at(None);
        }
    }

    fn show_clock(&mut self, overlay: &mut Overlay<'_>) {
        let [stop, speed] = split_columns(self.places.clock, GAP);
        self.is_clock_stopped ^=
            overlay.button(stop, Button::icon("clock", sprites::HOURGLASS).chosen_if(self.is_clock_stopped));
        let label = [text::SPEED_1, text::SPEED_2, text::SPEED_3][self.speed as usize - 1];
        if overlay.button(speed, Button::new("speed", label).chosen_if(self.speed > 1)) {
            self.speed = self.speed % FASTEST + 1;
        }
        Shortcut::StopClock.show_on(overlay, stop);
        Shortcut::Speed.show_on(overlay, speed);
    }

    fn show_tower_bar(&mut self, overlay: &mut Overlay<'_>, siege: &Siege) {
        for (index, kind) in TowerKind::ALL.into_iter().enumerate() {
            let (slot, price) = (self.places.shelf_slot(index), kind.row().price);
            let skin = if kind == self.kind { theme::CHOSEN } else { theme::PLAIN };
            let (is_pressed, face) = overlay.blank_button(slot, kind.name(), skin);
            let is_affordable = price <= siege.gold;
            let tint = if is_affordable { Color32::WHITE } else { Color32::from_gray(130) };
            overlay.icon(kind.row().look.sprite.frame(0), pos2(face.center().x, face.top() + 18.0), 1.4, tint);
            let colour = if is_affordable || kind == self.kind { skin.content } else { theme::CORAL };
            overlay.label(
                face.with_min_y(face.bottom() - 18.0),
                &price.to_string(),
                Size::Small,
                Align::Center,
                colour,
            );
            shortcuts::show_key_without_a_pad_button(overlay, slot, &(index + 1).to_string());
            if is_pressed {
                (self.kind, self.complaint) = (kind, None);
            }
        }
    }

    /// Selling is confirmed in another place than it is asked for, so that a double tap never sells.
    fn show_tower_orders(
        &mut self,
        overlay: &mut Overlay<'_>,
        siege: &Siege,
        tower: &Tower,
        actions: Rect,
    ) -> Option<Order> {
        let (refund, upgrade) = (format!("+{}", tower.refund()), Order::Upgrade(tower.site));
        if self.is_about_to_sell {
            self.is_about_to_sell =
                !two_lines(overlay, actions, ("keep", Shortcut::SellOrClose), theme::PLAIN, text::KEEP, "");
            let is_sold = two_lines(
                overlay,
                self.places.shelf,
                ("confirm-sell", Shortcut::Confirm),
                theme::DANGER,
                text::SELL_IT,
                &refund,
            );
            return is_sold.then_some(Order::Sell(tower.site));
        }
        self.is_about_to_sell =
            two_lines(overlay, actions, ("sell", Shortcut::SellOrClose), theme::PLAIN, text::SELL, &refund);
        let [first, second] = self.places.shelf_halves();
        let price = tower.upgraded().map_or(overlay.say(text::TOP).to_owned(), |_| tower.upgrade_price().to_string());
        let is_upgraded =
            two_lines(overlay, first, ("upgrade", Shortcut::Confirm), skin_for(siege, upgrade), text::UPGRADE, &price);
        let is_aimed = two_lines(
            overlay,
            second,
            ("target", Shortcut::Target),
            theme::PLAIN,
            text::TARGET,
            overlay.say(words::AIMS[tower.aim as usize]),
        );
        is_upgraded.then_some(upgrade).or(is_aimed.then(|| Self::next_aim(tower)))
    }
}

fn skin_for(siege: &Siege, order: Order) -> Skin {
    if siege.quote(order).is_ok() { theme::PRIMARY } else { Skin { content: theme::MUTED, ..theme::PANEL } }
}

fn show_idle_actions(overlay: &mut Overlay<'_>, mut rect: Rect, siege: &Siege, wishes: &mut Wishes) {
    if overlay.button(cut_right(&mut rect, TARGET, GAP), menu::LANGUAGE) {
        wishes.request = Some(Request::SwitchLanguage);
    }
    let sound = cut_right(&mut rect, TARGET, GAP);
    if overlay.button(sound, menu::sound_switch(overlay)) {
        wishes.request = Some(Request::ToggleSound);
    }
    shortcuts::show_key_without_a_pad_button(overlay, sound, &overlay.key_names.mute.clone());
    let (title, figure) = match siege.wave_state {
        WaveState::Waiting => (text::START, String::new()),
        WaveState::Break { .. } => (text::CALL_NOW, format!("+{}", siege.early_bonus())),
        WaveState::Coming { entered, .. } => {
            (text::ENEMIES_LEFT, (siege.wave().size().saturating_sub(entered) + siege.enemies.len() as u32).to_string())
        }
    };
    wishes.order =
        two_lines(overlay, rect, ("wave", Shortcut::CallWave), skin_for(siege, Order::CallWave), title, &figure)
            .then_some(Order::CallWave);
}
