use super::parts;
use crate::app::run::Run;
use crate::app::{Navigation, Play, Screen, Services, invitations, online_messages};
use crate::games::{Game, RunSetup};
use crate::gfx::sprites::common as icons;
use crate::net::{Connection, Ending, Status};
use crate::sim::Options;
use crate::text::{common, online as text};
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Paint, QrCode, Size, fitted, menu};
use egui::{Direction, Rect, Ui, Vec2};

const MESSAGE_HEIGHT: f32 = 96.0;
const MAX_QR_CODE_SIDE: f32 = 320.0;

/// Where the host and the guest each wait for the other.
pub struct Waiting {
    /// The connection is here until the play screen takes it over.
    connection: Option<Connection>,
    code: Option<QrCode>,
}

impl Waiting {
    pub const fn new(connection: Connection) -> Self {
        Self {
            connection: Some(connection),
            code: None,
        }
    }

    fn poll_connection(&mut self, services: &Services) {
        if let Some(connection) = &mut self.connection {
            connection.receive(services.system.utc_seconds());
            connection.send();
        }
    }

    fn run_setup(&self) -> Option<RunSetup> {
        let connection = self.connection.as_ref()?;
        invitations::run_setup(connection.setup()?, connection.seat())
    }

    fn start_match_if_joined(&mut self, services: &mut Services) -> Option<Play> {
        let setup = self.run_setup();
        let connection = self.connection.as_mut()?;
        if connection.setup().is_none() || matches!(connection.status(), Status::Ended(_)) {
            return None;
        }
        let Some(setup) = setup else {
            connection.end(Ending::InvalidData);
            return None;
        };
        if setup.counts_for_top_ten() {
            keep_default_difficulty(setup.game, services);
        }
        let run = Run::start(services, &setup);
        Some(Play::online(run, self.connection.take()?))
    }
}

/// A first score would otherwise move a new player from Easy to Normal.
fn keep_default_difficulty(game: &'static Game, services: &mut Services) {
    let own = services.default_setup(game);
    let choice = Options::default().with("difficulty", own.common.difficulty.name());
    services
        .saves
        .profile
        .remember(game.id, own.mode.id, &choice);
}

impl Screen for Waiting {
    fn name(&self) -> &'static str {
        "invitation"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        self.poll_connection(services);
        if let Some(play) = self.start_match_if_joined(services) {
            return Some(Navigation::Replace(Box::new(play)));
        }
        let connection = self.connection.as_ref()?;
        let paint = Paint::on(ui);
        let mut page = menu::page(ui);
        menu::header(&mut page, text::TITLE);
        let status = connection.status();
        let link = services.invitation_link(&connection.invitation);
        let [picture, mut rest] = if ui.is_wide() {
            page.halves(page.available_height())
        } else {
            [
                page.row(page.available_height() - MESSAGE_HEIGHT - MAIN_BUTTON_HEIGHT - 2.0 * GAP),
                page.rest(Direction::TopDown),
            ]
        };
        let square = fitted(Vec2::splat(1.0), picture.max_rect());
        let square = Rect::from_center_size(
            square.center(),
            square.size().min(Vec2::splat(MAX_QR_CODE_SIDE)),
        );
        let shows_invitation = connection.seat() == 0 && status == Status::Waiting;
        let has_failed = matches!(status, Status::NoRelay(_) | Status::Ended(_));
        if shows_invitation {
            self.code
                .get_or_insert_with(|| QrCode::new(&link))
                .paint(&paint, square);
        } else {
            paint_globe(&paint, square, status, has_failed);
        }
        let mut rest = rest.rest(Direction::BottomUp);
        let ended_match = self.run_setup();
        let button = match status {
            _ if ended_match.is_some() => parts::INVITE_AGAIN,
            _ if shows_invitation => Button::new("share", text::SEND)
                .with_icon(icons::SHARE)
                .skin(theme::PRIMARY),
            Status::Ended(_) => Button::new("leave", common::DONE).skin(theme::PRIMARY),
            _ => Button::new("leave", common::CANCEL),
        };
        let is_pressed = rest.row(MAIN_BUTTON_HEIGHT).fill(button).clicked();
        let colour = if has_failed || connection.refused_version.is_some() {
            theme::CORAL
        } else {
            theme::PAPER
        };
        let message =
            online_messages::status_message(connection, ui.language()).unwrap_or_default();
        rest.fill(Label::new(&message, Size::Body, colour).wrap());
        if is_pressed && let Some(setup) = ended_match {
            let relay = connection.invitation.relay.clone();
            return Some(Navigation::Replace(services.invite_through(relay, &setup)));
        }
        if is_pressed && shows_invitation {
            services
                .system
                .share(&format!("{}\n{link}", ui.translate(text::COME_AND_PLAY)));
        }
        menu::go_back_if(ui, is_pressed && !shows_invitation);
        None
    }

    fn update_while_covered(&mut self, services: &mut Services) {
        self.poll_connection(services);
    }

    fn connection(&self) -> Option<&Connection> {
        self.connection.as_ref()
    }
}

fn paint_globe(paint: &Paint, square: Rect, status: Status, has_failed: bool) {
    let dial = square.scale_from_center(0.7);
    paint.panel(dial, dial.width(), theme::WELL);
    if !matches!(status, Status::Ended(_)) {
        paint.arc(
            dial.center(),
            dial.width() / 2.0 - GAP,
            (paint.environment.seconds / 2.0).fract() as f32,
            theme::GOLD,
        );
    }
    paint.icon(
        icons::GLOBE,
        dial.center(),
        dial.width() / 22.0,
        if has_failed {
            theme::CORAL
        } else {
            theme::MINT
        },
    );
}
