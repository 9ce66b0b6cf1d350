//! The buttons that show while a tower is selected.

use super::shortcuts::Shortcut;
use super::widgets::{DIMMED, TwoLineButton, skin_for, tower_button};
use super::{BuildPanel, Intent, info};
use crate::games::defense::content::Reward;
use crate::games::defense::rules::{Order, Siege, Tower};
use crate::games::defense::words;
use crate::text::{defense as text, siege as siege_text};
use crate::ui::theme;
use crate::ui::{FrameAccess, LayoutHelpers, Paint};
use egui::Ui;

const SPECIALITY_BUTTON_NAMES: [&str; 2] = ["speciality-1", "speciality-2"];

impl BuildPanel {
    /// Selling and specialising are confirmed in another place than they are asked for, so that a double tap does neither.
    pub(super) fn show_tower_orders(
        &mut self,
        shelf: &mut Ui,
        actions: &mut Ui,
        siege: &Siege,
        tower: &Tower,
    ) -> Option<Order> {
        if let Intent::Specialising(choice) = self.intent {
            return self.show_specialities(shelf, actions, siege, tower, choice);
        }
        // Specialise has its place from level 1, so that no upgrade moves a button.
        let first_unlocked = first_unlocked_choice(tower, siege);
        let is_selling = matches!(self.intent, Intent::Selling);
        let mut cells = self.shelf_cells(shelf, if first_unlocked.is_some() { 3 } else { 2 });
        let is_upgraded = show_upgrade(&mut cells[0], siege, tower, is_selling);
        if let Some(choice) = first_unlocked {
            self.show_specialise(&mut cells[2], siege, tower, choice);
        }
        let refund = format!("+{}", siege.refund(tower));
        let order = if is_selling {
            self.show_sale_confirmation(&mut cells[1], actions, tower, &refund)
        } else {
            self.show_sell_and_target(&mut cells[1], actions, tower, &refund)
        };
        if is_upgraded {
            Some(Order::Upgrade(tower.site))
        } else {
            order
        }
    }

    fn show_specialise(&mut self, cell: &mut Ui, siege: &Siege, tower: &Tower, choice: usize) {
        let availability = siege.speciality_for(tower, choice);
        let button = TwoLineButton::new("specialise", siege_text::SPECIALISE);
        let button = match availability {
            Ok(_) => button.shortcut(Shortcut::NextTower).skin(theme::CHOSEN),
            Err(_) => button.skin(DIMMED),
        };
        if !button.show(cell) {
            return;
        }
        self.show_if_refused(availability.map(drop));
        if availability.is_ok() {
            self.intent = Intent::Specialising(choice);
        }
    }

    fn show_sale_confirmation(
        &mut self,
        cell: &mut Ui,
        actions: &mut Ui,
        tower: &Tower,
        refund: &str,
    ) -> Option<Order> {
        let keep = TwoLineButton::new("keep", text::KEEP).shortcut(Shortcut::SellOrClose);
        if keep.show(actions) {
            self.intent = Intent::None;
        }
        let confirm = TwoLineButton::new("confirm-sell", text::SELL_IT)
            .figure(refund)
            .shortcut(Shortcut::Confirm)
            .skin(theme::DANGER);
        if confirm.show(cell) {
            return Some(Order::Sell(tower.site));
        }
        None
    }

    fn show_sell_and_target(
        &mut self,
        cell: &mut Ui,
        actions: &mut Ui,
        tower: &Tower,
        refund: &str,
    ) -> Option<Order> {
        let sell = TwoLineButton::new("sell", text::SELL)
            .figure(refund)
            .shortcut(Shortcut::SellOrClose);
        if sell.show(actions) {
            self.intent = Intent::Selling;
        }
        let target = TwoLineButton::new("target", text::TARGET)
            .figure(cell.translate(words::aim(tower.aim)))
            .shortcut(Shortcut::Target);
        if target.show(cell) {
            return Some(Self::next_aim(tower));
        }
        None
    }

    fn show_specialities(
        &mut self,
        shelf: &mut Ui,
        actions: &mut Ui,
        siege: &Siege,
        tower: &Tower,
        shown: usize,
    ) -> Option<Order> {
        let mut halves = self.shelf_cells(shelf, 2);
        let specialised = tower.specialised(tower.kind.specialities()[shown]);
        info::show_changes(&Paint::on(shelf), halves[0].max_rect(), tower, &specialised);
        let count = SPECIALITY_BUTTON_NAMES.len();
        let cells = halves[1].filling_cells(count, count, f32::MAX);
        for (choice, mut cell) in cells.into_iter().enumerate() {
            let design = tower.kind.specialities()[choice].row();
            let availability = siege.speciality_for(tower, choice);
            let response = tower_button(
                &mut cell,
                SPECIALITY_BUTTON_NAMES[choice],
                design,
                choice == shown,
                availability.is_ok().then_some(siege.gold),
            );
            if choice != shown && availability.is_ok() {
                Shortcut::NextTower.show_on(shelf, response.rect);
            }
            if response.clicked() {
                self.intent =
                    Intent::Specialising(if availability.is_ok() { choice } else { shown });
                self.show_if_refused(availability.map(drop));
            }
        }
        let order = Order::Specialise(tower.site, shown);
        let price = tower.kind.specialities()[shown].row().price.to_string();
        let confirm = TwoLineButton::new("confirm-specialise", siege_text::BECOME)
            .figure(&price)
            .shortcut(Shortcut::Confirm)
            .skin(skin_for(siege, order));
        if confirm.show(actions) {
            return Some(order);
        }
        None
    }

    /// The index of the next speciality to preview, of those that the tower can take.
    pub(super) fn next_choice(&self, tower: &Tower, siege: &Siege) -> Option<usize> {
        let first = if let Intent::Specialising(shown) = self.intent {
            1 - shown
        } else {
            0
        };
        [first, 1 - first]
            .into_iter()
            .find(|&choice| siege.speciality_for(tower, choice).is_ok())
    }
}

fn first_unlocked_choice(tower: &Tower, siege: &Siege) -> Option<usize> {
    let specialities = tower.kind.specialities();
    specialities
        .into_iter()
        .position(|speciality| siege.has_unlocked(Reward::Speciality(speciality)))
}

fn show_upgrade(cell: &mut Ui, siege: &Siege, tower: &Tower, is_selling: bool) -> bool {
    let price = match tower.upgraded() {
        Some(_) => tower.upgrade_price().to_string(),
        None => cell.translate(text::TOP).to_owned(),
    };
    let mut button = TwoLineButton::new("upgrade", text::UPGRADE)
        .figure(&price)
        .skin(skin_for(siege, Order::Upgrade(tower.site)));
    if !is_selling {
        button = button.shortcut(Shortcut::Confirm);
    }
    button.show(cell)
}
