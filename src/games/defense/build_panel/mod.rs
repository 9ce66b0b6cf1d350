mod badges;
mod buttons;
mod info;
mod places;
mod shortcuts;

use super::rules::map::Ground;
use super::rules::tuning::{COLUMNS, ROWS};
use super::rules::{Aim, Order, Refusal, Siege, Tower, TowerKind};
use super::view::{Board, Selection};
use crate::games::{PanelPlaces, Request};
use crate::input::Key;
use crate::sim::Cell;
use crate::ui::{Paint, Parts, touch_area};
use egui::{Rect, Ui};
use places::Places;
use shortcuts::Shortcut;

const FASTEST: u32 = 3;
const COMPLAINT_TICKS: u32 = 150;
const DOUBLE_PRESS_TICKS: u32 = 24;

pub struct BuildPanel {
    pub order: Option<Order>,
    places: Places,
    kind: TowerKind,
    cursor: Option<Cell>,
    last_pointed_at: Cell,
    is_about_to_sell: bool,
    ticks_since_building: u32,
    speed: u32,
    is_clock_stopped: bool,
    complaint: Option<(Refusal, u32)>,
    badges: badges::Badges,
}

impl BuildPanel {
    pub fn new(siege: &Siege) -> Self {
        let (places, badges) = (Places::new(Rect::ZERO), badges::Badges::of(siege));
        Self {
            order: None,
            places,
            kind: TowerKind::Arrow,
            cursor: None,
            last_pointed_at: Cell::new(COLUMNS / 2, ROWS / 2),
            is_about_to_sell: false,
            ticks_since_building: DOUBLE_PRESS_TICKS,
            speed: 1,
            is_clock_stopped: false,
            complaint: None,
            badges,
        }
    }

    pub fn arrange(&mut self, safe: Rect) -> PanelPlaces {
        self.places = Places::new(safe);
        PanelPlaces {
            field: self.places.field,
            hint: self.places.spare_strip.or(self.cursor.is_none().then_some(self.places.info)),
        }
    }

    pub const fn board(&self) -> Board {
        self.places.board
    }

    pub const fn field(&self) -> Rect {
        self.places.field
    }

    pub const fn ticks_at_a_time(&self) -> u32 {
        if self.is_clock_stopped { 0 } else { self.speed }
    }

    pub fn advance(&mut self, siege: &Siege) {
        self.complaint = self.complaint.and_then(|(refusal, ticks)| Some((refusal, ticks.checked_sub(1)?)));
        self.ticks_since_building = self.ticks_since_building.saturating_add(1);
        self.badges.advance(siege);
    }

    pub fn hear(&mut self, order: Order, result: Result<(), Refusal>) {
        self.complaint = result.err().map(|refusal| (refusal, COMPLAINT_TICKS));
        self.is_about_to_sell = false;
        if matches!(order, Order::Build(..)) {
            self.ticks_since_building = 0;
        }
        self.is_clock_stopped &= !(order == Order::CallWave && result.is_ok());
    }

    pub fn selection(&self, siege: &Siege) -> Option<Selection> {
        let site = self.cursor?;
        Some(match siege.tower_at(site) {
            Some(&tower) => Selection { tower, is_a_plan: false, is_possible: true },
            None => Selection {
                tower: Tower::new(self.kind, site),
                is_a_plan: true,
                is_possible: siege.map.ground(site) == Some(Ground::Site),
            },
        })
    }

    fn point_at(&mut self, cursor: Option<Cell>) {
        self.last_pointed_at = cursor.unwrap_or(self.last_pointed_at);
        if self.cursor != cursor {
            (self.cursor, self.is_about_to_sell, self.complaint) = (cursor, false, None);
        }
    }

    fn next_aim(tower: &Tower) -> Order {
        Order::Target(tower.site, Aim::ALL[(tower.aim as usize + 1) % Aim::ALL.len()])
    }

    pub fn reserves(key: Key) -> bool {
        Shortcut::of(key).is_some() || shortcuts::tower_on(key).is_some()
    }

    pub fn key(&mut self, key: Key, siege: &Siege) -> Option<Order> {
        self.kind = shortcuts::tower_on(key).unwrap_or(self.kind);
        if let Key::Arrow(direction) | Key::Wasd(direction) = key.on_a_keyboard(false) {
            let step = self.board().on_the_map(direction);
            let next = self.cursor.map_or(self.last_pointed_at, |cell| cell.moved(step, 1));
            self.point_at(siege.map.ground(next).map(|_| next).or(self.cursor));
        }
        self.follow(Shortcut::of(key)?, siege)
    }

    fn follow(&mut self, shortcut: Shortcut, siege: &Siege) -> Option<Order> {
        let tower = self.cursor.and_then(|site| siege.tower_at(site));
        match (shortcut, tower) {
            (Shortcut::Confirm, None) => return self.cursor.map(|site| Order::Build(self.kind, site)),
            (Shortcut::Confirm, Some(tower)) if self.is_about_to_sell => return Some(Order::Sell(tower.site)),
            (Shortcut::Confirm, Some(_)) if self.ticks_since_building < DOUBLE_PRESS_TICKS => {}
            (Shortcut::Confirm, Some(tower)) => return Some(Order::Upgrade(tower.site)),
            (Shortcut::Target, _) => return tower.map(Self::next_aim),
            (Shortcut::CallWave, _) => return Some(Order::CallWave),
            (Shortcut::SellOrClose, None) => self.point_at(None),
            (Shortcut::SellOrClose, Some(_)) => self.is_about_to_sell ^= true,
            (Shortcut::NextTower, _) => self.kind = TowerKind::ALL[(self.kind as usize + 1) % TowerKind::ALL.len()],
            (Shortcut::Speed, _) => self.speed = self.speed % FASTEST + 1,
            (Shortcut::StopClock, _) => self.is_clock_stopped ^= true,
        }
        None
    }

    pub fn show(&mut self, ui: &mut Ui, siege: &Siege) -> Option<Request> {
        let (paint, finger) = (Paint::on(ui), touch_area(ui, "field", self.field()));
        if let Some(finger) = finger {
            self.point_at(Some(self.board().cell_at((finger - self.field().min) / self.field().size())));
        }
        let is_paused = self.badges.show(&mut ui.gap(places::GAP).at(self.places.badges), siege);
        let request = self.show_buttons(ui, siege);
        self.show_info(&paint, siege);
        if let Some((finger, selection)) = finger.zip(self.selection(siege)) {
            info::show_above_the_finger(&paint, finger, selection);
        }
        is_paused.then_some(Request::Pause).or(request)
    }
}
