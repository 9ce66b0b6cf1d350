use super::challenges::{self, Attempt};
use super::run::Run;
use super::{Navigation, Services};
use crate::games::{RunSetup, challenge};
use crate::save::Track;
use crate::sim::{Day, Setup};
use crate::text::Text;
use crate::text::common as text;

/// Some chat apps cut a link that is longer than this.
const MAX_LINK_LENGTH: usize = 1999;

impl Services {
    /// With no site, the code is all that there is to send.
    pub fn link(&self, code: &str) -> String {
        self.system
            .site()
            .map_or(code.to_owned(), |site| format!("{site}#{code}"))
    }

    pub fn share_setup(&mut self, setup: &RunSetup) {
        if let Some(link) = setup.choices.stage_link(&setup.common, self.language()) {
            self.system
                .share(&format!("{}\n{}", link.message, self.link(&link.code)));
        }
    }

    pub fn share_challenge(&mut self, run: &Run) {
        let own = Attempt::of(run);
        let setup = run.setup.with(Setup {
            seed: Some(run.status().seed),
            score_to_beat: own.score,
            ticks_to_beat: own.ticks,
            rival_speed_percent: own.speed_percent,
            ..run.setup.common
        });
        let words = challenges::message(run, self.language());
        let code = challenge::write(
            &setup,
            run.race.own.clone().map(Track::simplified),
            MAX_LINK_LENGTH.saturating_sub(self.link("").len()),
        );
        self.system.share(&format!("{words}\n{}", self.link(&code)));
    }

    /// `own` is the run just played, if any. The message gives the better of it and the day's earlier best.
    pub fn share_daily(&mut self, setup: &RunSetup, day: Day, best: u32, own: Option<Attempt>) {
        let own = own.filter(|own| own.score >= best);
        let language = self.language();
        let streak = self.saves.profile.streak(day);
        let mut words = text::daily_result(
            language,
            text::DailyResult {
                date: day,
                game: setup.daily_title().translate(language),
                score: own.map_or(best, |own| own.score),
                streak,
            },
        );
        if let Some(own) = own {
            words = challenges::with_speed(words, own.speed_percent, language);
        }
        let site = self.system.site().unwrap_or_default();
        let mode = if setup.is_default_mode() {
            String::new()
        } else {
            format!("&mode={}", setup.mode.id)
        };
        self.system.share(&format!(
            "{words}\n{site}?game={}&daily={day}{mode}",
            setup.game.id
        ));
    }

    /// Opens the system's text field or, where there is none, returns the app's own typing screen.
    pub fn ask_for_text(&mut self, title: Text, so_far: &str) -> Option<Navigation> {
        let language = self.language();
        let title = title.translate(language);
        let done = text::DONE.translate(language);
        let cancel = text::CANCEL.translate(language);
        if !self.system.ask_for_text([title, so_far, done, cancel]) {
            #[cfg(own_text_field)]
            return Some(Navigation::to(super::screens::typing::Typing::new(
                title, so_far,
            )));
        }
        None
    }
}
