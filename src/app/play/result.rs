//! The dialog at the end of a run. Its height is measured, so a new row needs only to be shown.

use super::{Play, goal, podium, recap, tally};
use crate::app::awards::Goal;
use crate::app::challenges::Attempt;
use crate::app::experience::stamps;
use crate::app::scoring::{Scoreboard, Standing};
use crate::app::screens::{daily, parts};
use crate::app::{Navigation, Services};
use crate::games::{Detail, Summary, TallyRow};
use crate::gfx::sprites::common as icons;
use crate::gfx::sprites::effects::CHUNK;
use crate::sim::{Origin, Outcome, Random};
use crate::text::daily::{Stamped, stamped};
use crate::text::{Language, NumberedText, common as text};
use crate::ui::dialog::{self, Dialog};
use crate::ui::theme;
use crate::ui::{FrameAccess, Label, LayoutHelpers, Paint, Size};
use egui::{Ui, pos2};

pub const CONFETTI_SECONDS: f64 = 2.0;
const CONFETTI_PIECES: usize = 70;
const MESSAGE_HEIGHT: f32 = 30.0;
const GROWING_SECONDS: f64 = 0.15;

/// What a result shows, gathered once so that it can be both measured and drawn.
struct ResultContents {
    summary: Summary,
    standing: Standing,
    goal: Option<Goal>,
    /// What the other player is doing or, after a daily, what became of the streak.
    message: Option<String>,
    /// The medals and the message are with the actions, unless that makes those too high for the screen.
    has_medals_in_body: bool,
    accepts_input: bool,
}

impl Play {
    pub(super) fn show_result(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        accepts_input: bool,
    ) -> Option<Navigation> {
        let paint = Paint::on(ui);
        let seconds = self.phase_seconds;
        if seconds < GROWING_SECONDS && !accepts_input {
            dialog::grow(&paint, (seconds / GROWING_SECONDS) as f32);
            return None;
        }

        let mut contents = self.gather_result(ui, services, accepts_input);
        if self.measure_actions(ui, services, &contents) > Dialog::tallest_part(ui) {
            contents.has_medals_in_body = true;
        }
        let body_height = Dialog::measure(ui, |ui| {
            self.show_body(ui, &contents, 0.0);
        });
        // The next goal is the one row that a result can do without.
        if !self.run.is_trial {
            contents.goal = self.run.moved_goal(services);
        }
        let mut actions_height = self.measure_actions(ui, services, &contents);
        if !Dialog::has_room(ui, body_height, actions_height) {
            contents.goal = None;
            actions_height = self.measure_actions(ui, services, &contents);
        }

        let podium = contents.summary.podium.as_ref();
        let title = match podium {
            Some(podium) => podium.title.clone(),
            None => self.title(ui.language()),
        };
        let is_won = contents.summary.is_won(self.run.status().outcome);
        let mut dialog = Dialog::new(&title, body_height, actions_height);
        dialog.colour = if is_won { theme::MINT } else { theme::CORAL };
        let navigation = dialog.show(ui, |body, actions| {
            let spare_height = body.available_height() - body_height;
            let from_body = self.show_body(body, &contents, spare_height);
            self.show_actions(actions, services, &contents)
                .or(from_body)
        });

        let has_confetti = match podium {
            Some(podium) => podium.is_celebrated,
            None => contents.standing.is_celebrated,
        };
        if has_confetti && !services.is_motion_reduced() {
            show_confetti(&paint, (seconds - tally::COUNTING_SECONDS) as f32);
        }
        navigation
    }

    fn gather_result(&self, ui: &Ui, services: &Services, accepts_input: bool) -> ResultContents {
        let mut summary = self.run.session.summary(ui.language());
        let mut earlier_points = self.run.status().score;
        for row in &summary.tally {
            earlier_points = earlier_points.saturating_sub(row.points);
        }
        if summary.recap.is_some() {
            summary.tally.clear();
        } else if earlier_points > 0 {
            let row = TallyRow::of(
                icons::FLAG,
                text::EARLIER_LEVELS,
                Detail::NONE,
                earlier_points,
            );
            summary.tally.insert(0, row);
        }
        if self.run.setup.common.origin == Origin::Link {
            summary.medals.clear();
        }
        if let Some(twist) = self.run.setup.twist(ui.language()) {
            summary.medals = daily::target_medals(&twist, self.run.status().score, ui.language());
        }
        ResultContents {
            summary,
            standing: self.run.standing(services),
            goal: None,
            message: self
                .peer_status_message(ui)
                .or_else(|| self.streak_message(services)),
            has_medals_in_body: false,
            accepts_input,
        }
    }

    fn streak_message(&self, services: &Services) -> Option<String> {
        let Scoreboard::Daily(_) = Scoreboard::of(&self.run.setup, services.today()) else {
            return None;
        };
        let streak = services.saves.profile.streak(services.today());
        Some(stamped(
            services.language(),
            Stamped {
                streak,
                count: stamps(streak),
            },
        ))
    }

    /// `spare_height` is how much more room the body has than it measured, and is negative on a small screen.
    /// The podium, the recap or the tally takes up the difference.
    fn show_body(
        &mut self,
        ui: &mut Ui,
        contents: &ResultContents,
        spare_height: f32,
    ) -> Option<Navigation> {
        let summary = &contents.summary;
        if contents.has_medals_in_body {
            self.show_medals_and_message(ui, contents);
        }
        if let Some(podium) = &summary.podium {
            podium::show(ui, podium, spare_height);
            return None;
        }
        let mut navigation = None;
        if let Some(recap) = &summary.recap {
            navigation = self.show_recap(ui, recap, spare_height, contents.accepts_input);
        }
        let uncounted = tally::show_rows(ui, &summary.tally, self.phase_seconds, spare_height);
        let mut own = Attempt::of(&self.run);
        own.score = own.score.saturating_sub(uncounted);
        let rival = Attempt::to_beat(&self.run.setup.common);
        tally::show_total(ui, own, rival, contents.standing);
        navigation
    }

    fn show_medals_and_message(&self, ui: &mut Ui, contents: &ResultContents) {
        tally::show_medals(ui, &contents.summary.medals, self.phase_seconds);
        if let Some(message) = &contents.message {
            ui.row(MESSAGE_HEIGHT)
                .fill(Label::new(message, Size::Small, theme::GOLD).wrap());
        }
    }

    fn measure_actions(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        contents: &ResultContents,
    ) -> f32 {
        Dialog::measure(ui, |ui| {
            self.show_actions(ui, services, contents);
        })
    }

    fn show_actions(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        contents: &ResultContents,
    ) -> Option<Navigation> {
        let summary = &contents.summary;
        if !contents.has_medals_in_body {
            self.show_medals_and_message(ui, contents);
        }
        if let Some(cause) = &summary.loss_cause {
            tally::show_loss_cause(ui, cause);
        }
        if !self.unlocks.is_empty() {
            recap::show_unlocks(ui, &self.unlocks);
        }
        if let Some(goal) = &contents.goal {
            goal::show(ui, goal, self.phase_seconds);
        }
        self.show_result_buttons(ui, services, summary, contents.accepts_input)
    }

    fn title(&self, language: Language) -> String {
        let status = self.run.status();
        let setup = &self.run.setup;
        if setup.mode.campaign.is_some() && self.ending_scene().is_some() {
            return text::CAMPAIGN_WON.translate(language).to_owned();
        }
        if status.outcome == Outcome::Won {
            let phrase = if setup.is_daily_stage() {
                NumberedText::Plain(text::STAGE_CLEAR)
            } else {
                setup.mode.won_title
            };
            return phrase.format(language, status.level);
        }
        let level = if setup.is_daily_stage() {
            String::new()
        } else {
            setup.level_title(status.level, language)
        };
        parts::joined(&[text::GAME_OVER.translate(language), &level])
    }
}

pub fn show_confetti(paint: &Paint, seconds: f32) {
    if !(0.0..CONFETTI_SECONDS as f32).contains(&seconds) {
        return;
    }
    let mut random = Random::new(1);
    let size = paint.environment.screen.size();
    for piece in 0..CONFETTI_PIECES {
        let across = random.below(1000) as f32 / 1000.0;
        let lift = random.below(1000) as f32 / 1000.0;
        let at = pos2(
            0.5 + (across - 0.5) * (0.3 + seconds),
            0.55 - (0.7 + lift) * seconds + 1.1 * seconds * seconds,
        );
        let colour = [theme::GOLD, theme::MINT, theme::CORAL, theme::PAPER][piece % 4];
        paint.icon(
            CHUNK.frame(piece as u32 + (seconds * 8.0) as u32),
            (at.to_vec2() * size).to_pos2(),
            3.0,
            colour,
        );
    }
}
