use super::notice::Notice;
use super::{Screen, Services};
use crate::games;
use crate::sim::{Cause, Options, SetupError};
use crate::text::Language;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<String>,
    pub options: Options,
    pub language: Option<String>,
    pub link: Option<String>,
}

impl Launch {
    pub(super) fn first_screen(self, services: &mut Services) -> Screen {
        self.open(services).unwrap_or_else(|error| {
            services.notices.post(Notice::BadOption(error));
            Screen::Home
        })
    }

    fn open(self, services: &mut Services) -> Result<Screen, SetupError> {
        if let Some(value) = self.language {
            let choices = Language::ALL.map(Language::code).join(", ");
            services.asked_language = Some(Language::from_locale(&value).ok_or(SetupError {
                option: "lang",
                value,
                cause: Cause::NotAmong(choices),
            })?);
        }
        if let Some(link) = self.link {
            return Ok(super::starting::follow_link(services, &link).unwrap_or(Screen::Home));
        }
        let Some(value) = self.game else { return Ok(Screen::Home) };
        let game = games::find(&value).ok_or_else(|| SetupError {
            option: "game",
            value,
            cause: Cause::NotAmong(games::ids()),
        })?;
        let setup = services.choices_for(game).overlaid_with(&self.options);
        Ok(super::starting::new_game(services, game, setup))
    }
}
