use super::{awards, paints};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::{GAMES, Game};
use crate::save::Profile;
use crate::text::{Text, common as text, rewards};
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Button, FrameAccess, LayoutHelpers, menu};
use egui::{Direction, Ui};

#[derive(Clone, Copy, Default)]
enum Tab {
    #[default]
    Awards,
    Paints,
    Statistics,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Awards, Self::Paints, Self::Statistics];

    const fn button(self) -> Button<'static> {
        match self {
            Self::Awards => Button::new("awards", text::AWARDS),
            Self::Paints => Button::new("paints", rewards::PAINTS),
            Self::Statistics => Button::new("statistics", text::STATISTICS),
        }
    }

    const fn title(self) -> Text {
        match self {
            Self::Awards => text::AWARDS,
            Self::Paints => rewards::PAINTS,
            Self::Statistics => text::STATISTICS,
        }
    }
}

/// Awards, paints and statistics, a tab each.
#[derive(Default)]
pub struct Trophies {
    tab: Tab,
    game_index: usize,
}

impl Trophies {
    fn show_header(&mut self, page: &mut Ui) {
        let buttons = Tab::ALL.map(Tab::button);
        let mut index = self.tab as usize;
        menu::tabbed_header(page, self.tab.title(), &buttons, &mut index);
        self.tab = Tab::ALL[index];
    }

    /// Shows one game's awards or statistics, above the buttons that turn to another game.
    fn show_game_page(
        &mut self,
        page: &mut Ui,
        services: &Services,
        show_contents: fn(&mut Ui, &Game, &Profile),
    ) {
        let game = GAMES[self.game_index];
        let mut contents = page
            .row(page.available_height() - TARGET - GAP)
            .rest(Direction::TopDown);
        show_contents(&mut contents, game, &services.saves.profile);

        let (won, count) = services.count_awards(&[game]);
        let awards_won = text::AwardsWon {
            won: won as u32,
            count: count as u32,
        };
        let note = text::awards_won(page.language(), awards_won);
        let title = page.translate(game.title);
        self.game_index = menu::pager(page, self.game_index, GAMES.len() - 1, title, &note);
    }
}

impl Screen for Trophies {
    fn name(&self) -> &'static str {
        "trophies"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        self.show_header(&mut page);
        match self.tab {
            Tab::Awards => self.show_game_page(&mut page, services, awards::show_awards),
            Tab::Paints => paints::show(&mut page, services),
            Tab::Statistics => self.show_game_page(&mut page, services, awards::show_statistics),
        }
        None
    }

    fn activity(&self) -> Activity {
        Activity::Animated
    }
}
