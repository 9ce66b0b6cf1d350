use super::{GameScreenHost, mode_cards};
use crate::app::{Navigation, Screen, Services};
use crate::games::{Game, ScreenEvent};
use crate::text::online as text;
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Direction, Ui};

/// Starts or joins an online match, and says what is needed while no relay is set.
pub struct OnlinePlay {
    game: &'static Game,
    /// The text that was last asked for is a relay's address, rather than an invitation.
    awaits_relay: bool,
}

impl OnlinePlay {
    pub const fn new(game: &'static Game) -> Self {
        Self {
            game,
            awaits_relay: false,
        }
    }

    /// The default mode invites from here. Any other has choices to make on its own screen first.
    fn show_modes(&self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let setup = services.default_setup(self.game);
        let mut navigation = None;
        for (mode, entry) in self.game.modes_with_screens() {
            let name = format!("mode-{}", mode.id);
            if mode.plays_online && ui.row(TARGET).fill(Button::new(&name, mode.name)).clicked() {
                let screen = (entry.open)();
                navigation = Some(Navigation::to(GameScreenHost { screen }));
            }
        }
        let invite = menu::INVITE.skin(theme::PRIMARY);
        if ui.row(MAIN_BUTTON_HEIGHT).fill(invite).clicked() {
            navigation = Some(Navigation::Push(services.invite(&setup)));
        }
        let room = ui.available_rect_before_wrap();
        mode_cards::paint_mode(&Paint::on(ui), room, &setup, services);
        navigation
    }
}

impl Screen for OnlinePlay {
    fn name(&self) -> &'static str {
        "online"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        menu::header(&mut page, text::TITLE);
        let mut above = page
            .row(page.available_height() - MAIN_BUTTON_HEIGHT - GAP)
            .rest(Direction::BottomUp);
        let relay = services.relay();
        let mut navigation = None;
        if relay.is_some() {
            navigation = self.show_modes(&mut above, services);
        } else {
            let needed = ui.translate(text::RELAY_UNKNOWN);
            above.fill(Label::new(needed, Size::Body, theme::PAPER).wrap());
        }

        let [mut left, mut right] = page.halves(MAIN_BUTTON_HEIGHT);
        let paste = Button::new("paste", text::PASTE_INVITATION).chosen_if(relay.is_none());
        if left.fill(paste).clicked() {
            navigation = services.ask_for_text(text::PASTE_INVITATION, "");
            self.awaits_relay = false;
        }
        if right
            .fill(Button::new("relay", text::RELAY_ADDRESS))
            .clicked()
        {
            let so_far = relay.map(String::from).unwrap_or_default();
            navigation = services.ask_for_text(text::RELAY_ADDRESS, &so_far);
            self.awaits_relay = true;
        }
        navigation
    }

    fn handle_event(
        &mut self,
        event: ScreenEvent<'_>,
        services: &mut Services,
    ) -> Option<Navigation> {
        let ScreenEvent::Text(typed) = event else {
            return None;
        };
        if self.awaits_relay {
            services.set_relay(typed);
            return Some(Navigation::Stay);
        }
        let screen = services.follow_link(typed);
        Some(screen.map_or(Navigation::Stay, Navigation::Push))
    }
}
