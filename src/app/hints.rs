use crate::games::{Hint, HintState, HintWords};
use crate::save::{Stat, Stats};
use crate::ui::Device;
use crate::ui::theme::{self, GAP};
use crate::ui::{FrameAccess, Paint, Size};
use egui::{Rect, vec2};

const READING_SECONDS: f64 = 5.0;
/// A task that is still not done after this long is put off until the next run.
const MAX_TASK_SECONDS: f64 = 8.0;
/// A hint that has made way for the action stays away for this long, so that it does not flicker.
const MAKING_WAY_SECONDS: f64 = 1.0;

/// Picks one hint at a time, and never one that has been learnt.
#[derive(Default)]
pub struct Hints {
    /// Those that are learnt, or put off.
    finished: Vec<&'static str>,
    making_way_seconds: f64,
    place: Option<Rect>,
    showing: Option<ShownHint>,
}

#[derive(Clone, Copy)]
struct ShownHint {
    name: &'static str,
    seconds: f64,
}

impl Hints {
    /// Where a hint is showing, if one is.
    pub const fn shown_at(&self) -> Option<Rect> {
        if self.showing.is_some() {
            self.place
        } else {
            None
        }
    }

    /// A hint keeps its place until the action comes there, and after a moment takes the first that is clear.
    pub fn choose_place(&mut self, places: &[Rect], action: &[Rect], elapsed: f64) -> Option<Rect> {
        let is_clear = |place: &Rect| !action.iter().any(|part| part.intersects(*place));
        self.making_way_seconds -= elapsed;
        self.place.take_if(|place| !places.contains(place));
        if self.place.take_if(|place| !is_clear(place)).is_some() {
            self.making_way_seconds = MAKING_WAY_SECONDS;
        }
        if self.place.is_none() && self.making_way_seconds <= 0.0 {
            self.place = places.iter().copied().find(is_clear);
        }
        self.place
    }

    pub fn choose(
        &mut self,
        game: &str,
        hints: &[Hint],
        stats: &mut Stats,
        elapsed: f64,
    ) -> Option<HintWords> {
        for hint in hints {
            if !self.finished.contains(&hint.name)
                && (self.is_learnt_now(hint) || stats.get(game, Stat::HintLearnt(hint.name)) > 0)
            {
                stats.raise(game, Stat::HintLearnt(hint.name), 1);
                self.finished.push(hint.name);
            }
        }
        if let Some(shown) = self
            .showing
            .take_if(|shown| shown.seconds > MAX_TASK_SECONDS)
        {
            self.finished.push(shown.name);
        }
        let mut unlearnt = hints
            .iter()
            .filter(|hint| !self.finished.contains(&hint.name));
        if let Some(shown) = &mut self.showing
            && let Some(hint) = unlearnt.clone().find(|hint| hint.name == shown.name)
        {
            shown.seconds += elapsed;
            return Some(hint.words);
        }
        let next = unlearnt.find(|hint| hint.state != HintState::Later);
        self.showing = next.map(|hint| ShownHint {
            name: hint.name,
            seconds: 0.0,
        });
        next.map(|hint| hint.words)
    }

    fn is_learnt_now(&self, hint: &Hint) -> bool {
        let has_been_read = self
            .showing
            .is_some_and(|shown| shown.name == hint.name && shown.seconds > READING_SECONDS);
        hint.state == HintState::Done || (has_been_read && hint.state != HintState::ToDo)
    }
}

pub fn show(paint: &Paint, area: Rect, words: HintWords) {
    let words = match (words, paint.environment.device) {
        (HintWords::Plain(words), device) => paint.translate(words[device as usize]).to_owned(),
        (HintWords::WithFireKey { touch, .. }, Device::Touch) => paint.translate(touch).to_owned(),
        (HintWords::WithFireKey { pad, .. }, Device::Pad) => paint.translate(pad).to_owned(),
        (HintWords::WithFireKey { keys, .. }, Device::Keyboard) => keys(
            paint.language(),
            &paint.with_output(|output| output.key_names.fire.clone()),
        ),
    };
    paint.clear_sprites(area);
    paint.panel(area, theme::RADIUS, theme::WELL.with_edge(theme::MINT));
    paint.paragraph(
        area.shrink2(vec2(GAP, 2.0)),
        &words,
        Size::Body,
        theme::MINT,
    );
}
