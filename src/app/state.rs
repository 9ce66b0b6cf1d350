use super::play::Phase;
use super::screens::settings::Inner;
use super::{App, Screen};
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
use egui::Rect;

impl App {
    pub fn state_json(&self) -> String {
        let scale = self.viewport.pixels_per_point() / self.viewport.density;
        let number = |points: f32| json(&f64::from(points * scale));
        let rectangle = |rect: Rect| {
            let [x, y, width, height] = [rect.left(), rect.top(), rect.width(), rect.height()].map(number);
            format!(r#"{{"x":{x},"y":{y},"width":{width},"height":{height}}}"#)
        };
        let play = if let Screen::Play(play) = &self.screen { Some(play) } else { None };
        let or_null = |value: Option<String>| value.unwrap_or_else(|| "null".to_owned());
        let controls: Vec<String> = self
            .page
            .controls
            .iter()
            .map(|it| {
                format!(
                    r#""{}{}{}":{}"#,
                    it.name,
                    if it.scope.is_empty() { "" } else { "-" },
                    it.scope,
                    rectangle(it.rect)
                )
            })
            .collect();
        let language = self.services.language();
        format!(
            r#"{{"screen":"{}","paused":{},"language":"{}","muted":{},"notice":{},"scores":{},"stage":{},"field":{},"controls":{{{}}},"game":{}}}"#,
            self.screen_name(),
            play.is_some_and(|play| play.is_paused),
            language.code(),
            self.services.saves.profile.settings.muted,
            json(&self.services.notices.current().map(|notice| notice.message(language))),
            json(&self.scores_shown()),
            json(&play.map(|play| play.run.session.summary(language).level_name)),
            or_null(play.map(|play| rectangle(play.layout(self.viewport.safe_area()).field))),
            controls.join(","),
            or_null(play.map(|play| play.run.session.state().to_json())),
        )
    }

    fn scores_shown(&self) -> Option<Vec<u32>> {
        let Screen::Scores(game, board, difficulty) = self.screen else { return None };
        Some(self.services.saves.profile.records.table(game.id, board, difficulty).map(|record| record.score).collect())
    }

    pub(super) fn screen_name(&self) -> &'static str {
        match &self.screen {
            _ if self.services.is_typing() => "typing",
            Screen::Home => "home",
            Screen::Setup(_) => "setup",
            Screen::Settings(settings) => match settings.inner {
                Inner::None => "settings",
                Inner::Keys(_) => "keys",
                Inner::About(_) => "about",
            },
            Screen::Club(_) => "daily",
            Screen::Play(play) if play.help_page.is_some() => "help",
            Screen::Room(_, room) => room.name(),
            Screen::Replace(..) => "replace",
            Screen::Scores(..) => "scores",
            Screen::Play(play) => match play.phase {
                Phase::Opening => "opening",
                Phase::Card => "card",
                Phase::Countdown => "countdown",
                Phase::Playing | Phase::Ending => "play",
                Phase::Result { .. } => "result",
            },
        }
    }
}
