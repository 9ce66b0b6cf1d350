use crate::games::{Hint, HintState, HintWords};
use crate::save::{Stat, Stats};
use crate::ui::Device;
use crate::ui::theme::{self, GAP};
use crate::ui::{FrameAccess, Paint, Size};
use egui::{Rect, vec2};

const READING_SECONDS: f64 = 5.0;
/// A task that is still not done after this long is put off until the next run.
const MAX_TASK_SECONDS: f64 = 10.0;
/// A hint that has made way for the action stays away for this long, so that it does not flicker.
const MAKING_WAY_SECONDS: f64 = 1.0;

/// Picks one hint at a time, and never one that has been learnt.
#[derive(Default)]
pub struct Hints {
    /// Those that are learnt, or put off.
    finished: Vec<&'static str>,
    making_way_seconds: f64,
    showing: Option<ShownHint>,
}

#[derive(Clone, Copy)]
struct ShownHint {
    name: &'static str,
    seconds: f64,
}

impl Hints {
    pub const fn is_showing(&self) -> bool {
        self.showing.is_some() && !self.is_making_way()
    }

    pub const fn is_making_way(&self) -> bool {
        self.making_way_seconds > 0.0
    }

    pub fn make_way_if(&mut self, is_in_the_way: bool, elapsed: f64) {
        self.making_way_seconds = if is_in_the_way {
            MAKING_WAY_SECONDS
        } else {
            self.making_way_seconds - elapsed
        };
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
