use super::notice::Notice;
use super::starting::read_link;
use super::{Navigation, Services};
use crate::games;
use crate::sim::{Cause, Options, SetupError};
use crate::text::Language;

/// What the command line or the page's address asks for.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<String>,
    pub options: Options,
    pub language: Option<String>,
    pub link: Option<String>,
}

impl Launch {
    pub(super) fn open(self, services: &mut Services) -> Option<Navigation> {
        self.try_to_open(services).map_err(|error| services.notices.post(Notice::BadOption(error))).ok()?
    }

    fn try_to_open(self, services: &mut Services) -> Result<Option<Navigation>, SetupError> {
        if let Some(value) = self.language {
            let cause = Cause::NotAmong(Language::ALL.map(Language::code).join(", "));
            services.asked_language =
                Some(Language::from_locale(&value).ok_or(SetupError { option: "lang", value, cause })?);
        }
        let is_left_by_another_site =
            |link: &String| self.game.is_some() && matches!(read_link(link), Err(games::LinkFault::NotALink));
        if let Some(link) = self.link.filter(|link| !is_left_by_another_site(link)) {
            return Ok(services.follow_link(&link).map(Navigation::Push));
        }
        let Some(value) = self.game else { return Ok(None) };
        let game = games::find(&value).ok_or_else(|| SetupError {
            option: "game",
            value,
            cause: Cause::NotAmong(games::ids()),
        })?;
        Ok(services.setup(game, &self.options).map(|setup| Navigation::Push(services.new_game(setup))))
    }
}
