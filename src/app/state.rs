//! What `window.arcade.state()` returns.

use super::saves::SavedGame;
use super::screens::Scores;
use super::{App, Play};
use egui::Rect;
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

#[derive(Serialize)]
struct State {
    screen: &'static str,
    paused: bool,
    language: &'static str,
    muted: bool,
    notice: Option<String>,
    scores: Option<Vec<u32>>,
    stage: Option<String>,
    field: Option<Rectangle>,
    view: Option<Rectangle>,
    controls: Map<String, Value>,
    game: Option<Box<RawValue>>,
    online: Option<Value>,
    ghost: Option<Value>,
    saved: Vec<Value>,
}

#[derive(Serialize)]
struct Rectangle {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl From<Rect> for Rectangle {
    fn from(rect: Rect) -> Self {
        Self {
            x: f64::from(rect.left()),
            y: f64::from(rect.top()),
            width: f64::from(rect.width()),
            height: f64::from(rect.height()),
        }
    }
}

fn saved_state(saved: &SavedGame) -> Value {
    json!({
        "game": saved.setup.game.id,
        "mode": saved.setup.mode.id,
        "origin": saved.setup.common.origin.name(),
        "tick": saved.status.tick,
    })
}

impl App {
    pub fn state_json(&self) -> String {
        let scale = self.viewport.pixels_per_point() / self.viewport.density;
        let language = self.services.language();
        let rectangle = |rect: Rect| Rectangle::from(rect * scale);
        let play = self
            .stack
            .top_as::<Play>()
            .or(self.stack.highest::<Play>().filter(|play| play.is_paused));
        let scores = self.stack.top_as::<Scores>();
        let state = State {
            screen: self.stack.top().name(),
            paused: play.is_some_and(|play| play.is_paused),
            language: language.locale().code(),
            muted: self.services.settings().muted,
            notice: self
                .services
                .notices
                .current()
                .map(|notice| notice.message(language)),
            scores: scores.map(|screen| {
                screen
                    .table(&self.services)
                    .iter()
                    .map(|record| record.score)
                    .collect()
            }),
            stage: play.map(|play| play.run.session.summary(language).level_name),
            field: play.map(|play| rectangle(play.layout.field)),
            view: play
                .and_then(|play| play.shot.as_ref())
                .map(|shot| shot.view.into()),
            controls: self
                .output
                .controls
                .iter()
                .map(|control| (control.name.clone(), json!(rectangle(control.rect))))
                .collect(),
            game: play.and_then(|play| {
                RawValue::from_string(play.displayed_session().state().to_json()).ok()
            }),
            ghost: play
                .and_then(|play| play.ghost(&self.services))
                .map(|ghost| json!({ "x": ghost.place.x, "y": ghost.place.y })),
            saved: self
                .services
                .saves
                .games()
                .iter()
                .map(saved_state)
                .collect(),
            online: self.stack.connection().map(|connection| {
                json!({
                    "status": connection.status().name(),
                    "invitation": self.services.invitation_link(&connection.invitation),
                    "seat": connection.seat(),
                    "rollbacks": connection.rollbacks.count,
                    "replayed_ticks": connection.rollbacks.replayed_ticks,
                    "desyncs": connection.desyncs,
                    "message": super::online_messages::status_message(connection, language),
                })
            }),
        };
        serde_json::to_string(&state).unwrap_or_default()
    }
}
