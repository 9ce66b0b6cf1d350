use super::Control;
use crate::sim::Direction;
use egui::Rect;
use std::collections::VecDeque;

const MOST_QUEUED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Towards(Direction),
    Next,
    Activate,
}

#[derive(Default)]
pub struct Focus {
    pub on: Option<(&'static str, &'static str)>,
    pub visible: bool,
    pub is_on_a_pad: bool,
    pub pending: Option<Move>,
    queued: VecDeque<Move>,
}

impl Focus {
    pub fn queue(&mut self, step: Move) {
        if self.queued.len() < MOST_QUEUED {
            self.queued.push_back(step);
        }
    }

    pub fn drop_queued(&mut self) {
        self.queued.clear();
    }

    pub fn has_more(&self) -> bool {
        !self.queued.is_empty()
    }

    pub fn begin_frame(&mut self) {
        self.pending = self.on.and_then(|_| self.queued.pop_front());
    }

    pub fn end_frame(&mut self, controls: &[Control]) {
        let stops: Vec<&Control> = controls.iter().filter(|control| control.takes_focus).collect();
        let current = stops.iter().position(|control| Some((control.name, control.scope)) == self.on);
        let next = match (current, self.pending.take()) {
            (None, _) => stops.iter().find(|control| control.is_default).or(stops.first()).copied(),
            (Some(index), Some(Move::Next)) => Some(stops[(index + 1) % stops.len()]),
            (Some(index), Some(Move::Towards(direction))) => {
                nearest(&stops, stops[index].rect, direction).or(Some(stops[index]))
            }
            (Some(index), _) => Some(stops[index]),
        };
        self.on = next.map(|control| (control.name, control.scope));
        if self.on.is_none() {
            self.drop_queued();
        }
    }
}

fn nearest<'a>(stops: &[&'a Control], from: Rect, direction: Direction) -> Option<&'a Control> {
    let unit = crate::gfx::towards(direction);
    let distance = |to: Rect| {
        let (between_centres, touching) = (to.center() - from.center(), (to.size() + from.size()) / 2.0);
        let ahead = between_centres.dot(unit) - touching.dot(unit.abs());
        let aside = between_centres.abs().dot(unit.abs().yx());
        let clear_aside = (aside - touching.dot(unit.abs().yx())).max(0.0);
        (ahead > -1.0).then_some(ahead + 4.0 * clear_aside + 0.01 * aside)
    };
    let candidates = stops.iter().filter_map(|&stop| Some((distance(stop.rect)?, stop)));
    candidates.min_by(|first, second| first.0.total_cmp(&second.0)).map(|(_, stop)| stop)
}
