//! The panel beside the field, which turns touches and keys into orders.

mod badges;
mod buttons;
mod info;
mod keys;
mod layout;
mod shortcuts;
mod spells;
mod tower_orders;
mod widgets;

use super::rules::tuning::TILE;
use super::rules::{Aim, Enemy, Order, Refusal, Siege, Speciality, Spell, Tower, TowerKind, map};
use super::view::{Board, Focus, Selection};
use crate::games::{PanelPlaces, Request};
use crate::save::Pace;
use crate::sim::Cell;
use crate::ui::{AreaTouch, LayoutHelpers, Paint, touch_area};
use egui::{Rect, Ui};
use layout::PanelLayout;

const NOTICE_TICKS: u32 = 150;
const DOUBLE_PRESS_TICKS: u32 = 24;
const INSPECTING_TICKS: u32 = 300;
const INSPECTING_REACH: i32 = TILE;

/// What the player is in the middle of doing.
#[derive(Clone, Copy)]
enum Intent {
    None,
    Selling,
    /// Holds the index of the speciality that is being previewed.
    Specialising(usize),
    Casting(Spell),
    Inspecting {
        last_seen: Enemy,
        ticks_left: u32,
    },
}

/// A refusal that the panel shows for a while.
#[derive(Clone, Copy)]
struct RefusalNotice {
    refusal: Refusal,
    ticks_left: u32,
}

pub struct BuildPanel {
    /// The order that the player has given and the session has not yet taken.
    pub order: Option<Order>,
    pub pace: Pace,
    layout: PanelLayout,
    is_campaign: bool,
    /// The kind of tower that would be built next.
    kind: TowerKind,
    cursor: Option<Cell>,
    last_pointed_at: Cell,
    is_touched: bool,
    intent: Intent,
    ticks_since_buying: u32,
    notice: Option<RefusalNotice>,
    badges: badges::Badges,
}

impl BuildPanel {
    pub fn new(siege: &Siege) -> Self {
        let is_campaign = siege.campaign.is_some();
        Self {
            order: None,
            pace: Pace::default(),
            layout: PanelLayout::new(Board::of(&siege.map), Rect::ZERO, is_campaign),
            is_campaign,
            kind: if siege.bans(TowerKind::Arrow) {
                TowerKind::Cannon
            } else {
                TowerKind::Arrow
            },
            cursor: None,
            last_pointed_at: Cell::new(siege.map.columns / 2, siege.map.rows / 2),
            is_touched: false,
            intent: Intent::None,
            ticks_since_buying: DOUBLE_PRESS_TICKS,
            notice: None,
            badges: badges::Badges::of(siege),
        }
    }

    pub fn arrange(&mut self, safe: Rect) -> PanelPlaces {
        self.layout = PanelLayout::new(self.board(), safe, self.is_campaign);
        let is_idle =
            self.cursor.is_none() && matches!(self.intent, Intent::None) && self.notice.is_none();
        let hint = match self.layout.spare_strip {
            None if is_idle => Some(self.layout.info),
            strip => strip,
        };
        PanelPlaces {
            field: self.layout.field,
            hint,
        }
    }

    pub const fn board(&self) -> Board {
        self.layout.board
    }

    pub fn advance(&mut self, siege: &Siege) {
        match &mut self.notice {
            Some(notice) if notice.ticks_left > 0 => notice.ticks_left -= 1,
            _ => self.notice = None,
        }
        self.ticks_since_buying = self.ticks_since_buying.saturating_add(1);
        self.badges.advance(siege);
        self.follow_inspected_enemy(siege);
    }

    fn follow_inspected_enemy(&mut self, siege: &Siege) {
        let Intent::Inspecting {
            last_seen,
            ticks_left,
        } = &mut self.intent
        else {
            return;
        };
        if *ticks_left == 0 {
            self.close();
            return;
        }
        *ticks_left -= 1;
        match siege.enemies.iter().find(|enemy| enemy.id == last_seen.id) {
            Some(enemy) => *last_seen = *enemy,
            None => last_seen.health = 0,
        }
    }

    pub fn handle_result(&mut self, order: Order, result: Result<(), Refusal>) {
        match (order, result) {
            (Order::Cast(..), Ok(())) => self.close(),
            (Order::Cast(..) | Order::Specialise(..), Err(_)) => {}
            _ => self.intent = Intent::None,
        }
        self.show_if_refused(result);
        if matches!(order, Order::Build(..) | Order::Specialise(..)) {
            self.ticks_since_buying = 0;
        }
        if order == Order::CallWave && result.is_ok() {
            self.pace.is_stopped = false;
        }
    }

    fn show_if_refused(&mut self, result: Result<(), Refusal>) {
        self.notice = result.err().map(|refusal| RefusalNotice {
            refusal,
            ticks_left: NOTICE_TICKS,
        });
    }

    pub fn focus(&self, siege: &Siege) -> Focus {
        let Some(cell) = self.cursor else {
            return Focus::Nothing;
        };
        match (self.intent, siege.tower_at(cell)) {
            (Intent::Casting(spell), _) => Focus::Spell(spell, cell),
            (Intent::Inspecting { last_seen, .. }, _) => Focus::Enemy {
                id: last_seen.id,
                cell,
            },
            (_, Some(tower)) => {
                let tower = self
                    .speciality_shown(tower)
                    .map_or(*tower, |speciality| tower.specialised(speciality));
                Focus::Tower(Selection {
                    tower,
                    is_preview: false,
                    is_possible: true,
                })
            }
            (_, None) => Focus::Tower(Selection {
                tower: siege.planned_tower(self.kind, cell),
                is_preview: true,
                is_possible: siege.map.is_site(cell) && !siege.bans(self.kind),
            }),
        }
    }

    fn selection(&self, siege: &Siege) -> Option<Selection> {
        if let Focus::Tower(selection) = self.focus(siege) {
            Some(selection)
        } else {
            None
        }
    }

    fn selected_tower<'a>(&self, siege: &'a Siege) -> Option<&'a Tower> {
        siege.tower_at(self.selection(siege)?.tower.site)
    }

    const fn speciality_shown(&self, tower: &Tower) -> Option<Speciality> {
        if let Intent::Specialising(choice) = self.intent {
            Some(tower.kind.specialities()[choice])
        } else {
            None
        }
    }

    /// Moves the cursor. Pointing at anything but a site inspects the nearest enemy.
    fn point_at(&mut self, cell: Cell, siege: &Siege) {
        let has_moved = self.cursor != Some(cell);
        self.cursor = Some(cell);
        self.last_pointed_at = cell;
        if !has_moved || matches!(self.intent, Intent::Casting(_)) {
            return;
        }
        self.intent = Intent::None;
        self.notice = None;
        let distance = |enemy: &Enemy| (siege.place_of(enemy) - map::centre(cell)).length();
        if !siege.map.is_site(cell)
            && let Some(nearest) = siege.enemies.iter().min_by_key(|enemy| distance(enemy))
            && distance(nearest) <= INSPECTING_REACH
        {
            self.intent = Intent::Inspecting {
                last_seen: *nearest,
                ticks_left: INSPECTING_TICKS,
            };
        }
    }

    fn choose(&mut self, kind: TowerKind, siege: &Siege) {
        if siege.bans(kind) {
            self.show_if_refused(Err(Refusal::Banned));
            return;
        }
        self.kind = kind;
        self.notice = None;
    }

    const fn close(&mut self) {
        self.cursor = None;
        self.intent = Intent::None;
        self.notice = None;
    }

    fn next_aim(tower: &Tower) -> Order {
        Order::Target(
            tower.site,
            Aim::ALL[(tower.aim as usize + 1) % Aim::ALL.len()],
        )
    }

    /// A spell is cast only if the finger lifts on the field.
    fn follow_finger(&mut self, finger: Option<AreaTouch>, siege: &Siege) -> Option<Order> {
        let field = self.layout.field;
        let was_touched = self.is_touched;
        self.is_touched = finger.is_some();
        let finger = finger?;
        if !was_touched && self.selected_tower(siege).is_none() {
            self.cursor = None;
        }
        let cell = self.board().cell_at((finger.at - field.min) / field.size());
        self.point_at(cell, siege);
        let Intent::Casting(spell) = self.intent else {
            return None;
        };
        if !field.contains(finger.at) {
            self.cursor = None;
            return None;
        }
        finger.is_lifted.then_some(Order::Cast(spell, cell))
    }

    pub fn show(&mut self, ui: &mut Ui, siege: &Siege) -> Option<Request> {
        let paint = Paint::on(ui);
        let finger = touch_area(ui, "field", self.layout.field);
        let cast = self.follow_finger(finger, siege);
        let is_paused = self
            .badges
            .show(&mut ui.gap(layout::GAP).at(self.layout.badges), siege);
        let request = self.show_buttons(ui, siege);
        self.order = self.order.or(cast);
        self.show_info(&paint, siege);
        if let Some(finger) = finger
            && let Some(selection) = self.selection(siege)
        {
            info::show_above_finger(&paint, finger.at, selection);
        }
        if is_paused {
            Some(Request::Pause)
        } else {
            request
        }
    }
}
