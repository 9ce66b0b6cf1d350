use super::parts;
use crate::app::saves::SavedGame;
use crate::app::scoring::Scoreboard;
use crate::games::{RunSetup, Scoring};
use crate::save::Profile;
use crate::sim::Day;
use crate::text::{Language, Text, common as text, figures};
use crate::ui::{Label, Paint, Size, theme};
use egui::{Align, Rect};

/// How far the player has come in a mode, in a few words.
#[derive(Default)]
pub struct ModeProgress {
    pub main: String,
    /// Left out where there is no room for it.
    pub detail: String,
}

impl ModeProgress {
    /// Takes the setup of the mode's next run.
    pub fn of(setup: &RunSetup, profile: &Profile, language: Language) -> Self {
        let game = setup.game.id;
        let mode = setup.mode;
        if let Some(campaign) = mode.campaign {
            let won = profile.progress.count_medals_in_mode(game, mode.id);
            let cleared = profile.progress.count_cleared_in_mode(game, mode.id);
            let count = campaign.listed_levels.max(cleared) * campaign.medals.len() as u32;
            return Self {
                main: setup.level_title(setup.common.level, language),
                detail: (campaign.medal_count)(language, won, count),
            };
        }
        let scoreboard = match mode.scoring {
            Scoring::TopTen => Scoreboard::BestScores,
            Scoring::BestRun => Scoreboard::BestRun,
            Scoring::PerLevel | Scoring::Target | Scoring::Unscored => return Self::default(),
        };
        let mut progress = Self::default();
        let best = scoreboard.best(setup, "", profile);
        if best > 0 {
            progress.main = labelled(text::BEST, &figures::grouped(best, language), language);
        }
        let Some(stat) = mode.furthest_level else {
            return progress;
        };
        let furthest = profile.stats.get(game, stat);
        if furthest > 0 {
            progress.detail = setup.level_title(furthest, language);
        } else if best == 0 {
            progress.main = text::UNPLAYED.translate(language).to_owned();
        }
        progress
    }

    pub fn of_saved(saved: &SavedGame, today: Day, language: Language) -> Self {
        let main = saved.setup.level_title(saved.status.level, language);
        let mut detail = match saved.setup.common.day() {
            Some(day) if day == today => text::DAILY.translate(language).to_owned(),
            Some(day) => text::daily_of(language, day),
            None => saved.setup.mode.name.translate(language).to_owned(),
        };
        if detail == main {
            detail.clear();
        }
        Self { main, detail }
    }

    pub fn paint(&self, paint: &Paint, rect: Rect, align: Align) {
        let one_line = parts::joined(&[&self.main, &self.detail]);
        let two_lines = format!("{}\n{}", self.main, self.detail);
        let has_two_lines = align == Align::Center && !self.detail.is_empty();
        let preferred = if has_two_lines { &two_lines } else { &one_line };
        for words in [preferred, &one_line, &self.main] {
            let label = Label::new(words.trim(), Size::Small, theme::GOLD).align(align);
            if label.wrap().paint_if_legible(paint, rect) {
                return;
            }
        }
    }
}

fn labelled(name: Text, words: &str, language: Language) -> String {
    let name = name.translate(language);
    text::labelled(language, text::Labelled { name, words })
}
