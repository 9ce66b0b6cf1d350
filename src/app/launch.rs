use super::notice::Notice;
use super::{Navigation, Screen, Services};
use crate::games::{self, GAMES, Game, LinkFault, RunSetup, challenge};
use crate::net::{BadInvitation, Invitation};
use crate::sim::{Cause, Options, Setup, SetupError};
use crate::text::Locale;
use crate::text::online::BAD_INVITATION;

/// What the command line, an address or a pasted message asks for.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<String>,
    pub options: Options,
    pub language: Option<String>,
    pub link: Option<String>,
    /// Play was tapped while the app was loading.
    pub plays_at_once: bool,
}

impl Launch {
    /// Chat apps escape an address's ampersands, and leave a sentence's punctuation on its end.
    pub fn from_query(query: &str) -> Self {
        let query = query.replace("&amp;", "&");
        let value_of = |wanted: &str| {
            let (_, value) =
                form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
            let is_stray =
                |letter: char| wanted != "stage" && (letter.is_whitespace() || ".,;:!?)]>'\"".contains(letter));
            Some(value.trim_matches(is_stray).to_owned())
        };
        let mut launch = Self { game: value_of("game"), language: value_of("lang"), ..Self::default() };
        let own_options = launch.game.as_deref().and_then(games::find).map_or(&[][..], |game| game.options);
        for name in Setup::OPTIONS.iter().chain(own_options) {
            value_of(name).into_iter().for_each(|value| launch.options.set(name, value));
        }
        launch
    }

    pub(super) fn open(self, services: &mut Services) -> Option<Navigation> {
        if let Some(value) = self.language.clone() {
            services.languages.asked = Locale::nearest(&value);
            if services.languages.asked.is_none() {
                let cause = Cause::NotAmong(Locale::codes());
                services.notices.post(Notice::BadOption(SetupError { option: "lang", value, cause }));
            }
        }
        services.speak_the_wanted_language();
        let is_left_by_another_site = |link: &str| {
            (self.game.is_some() || !link.starts_with(char::is_alphanumeric))
                && Invitation::find_in(link).is_none()
                && matches!(services.read_challenge(link), Err(LinkFault::NotALink))
                && matches!(read_code(link), Err(LinkFault::NotALink))
        };
        match self.link.as_deref().filter(|link| !is_left_by_another_site(link)) {
            Some(link) => services.follow_link(link),
            None if self.plays_at_once && self.game.is_none() => Some(services.play_or_continue(GAMES[0])),
            None => self.open_the_game(services),
        }
        .map(Navigation::Push)
    }

    fn open_the_game(&self, services: &mut Services) -> Option<Box<dyn Screen>> {
        let value = self.game.clone()?;
        let Some(game) = games::find(&value) else {
            let cause = Cause::NotAmong(games::ids());
            services.notices.post(Notice::BadOption(SetupError { option: "game", value, cause }));
            return None;
        };
        let setup = services.setup(game, &self.options)?;
        Some(if setup.common.day.is_some() { services.take_up(&setup) } else { services.new_game(setup) })
    }
}

impl Services {
    fn read_challenge(&self, message: &str) -> Result<RunSetup, LinkFault> {
        challenge::read(message, |game| self.saves.profile.choices_for(game.id))
    }

    pub fn follow_link(&mut self, message: &str) -> Option<Box<dyn Screen>> {
        if let Some(invitation) = Invitation::find_in(message) {
            let invitation = invitation.map_err(|BadInvitation| self.notices.interrupt(Notice::Phrase(BAD_INVITATION)));
            return Some(self.follow_invitation(invitation.ok()?));
        }
        match self.read_challenge(message) {
            Ok(setup) => return Some(self.take_up(&setup)),
            Err(LinkFault::NotALink) => {}
            Err(fault) => {
                self.notices.interrupt(Notice::BadLink(fault));
                return None;
            }
        }
        let queries = message.split(|letter: char| letter.is_whitespace() || letter == '#');
        let address =
            queries.filter_map(|word| Some(Launch::from_query(word.split_once('?')?.1))).find(|it| it.game.is_some());
        match (read_code(message), address) {
            (Ok((game, options)), _) => self.setup(game, &options).map(|setup| self.take_up(&setup)),
            (Err(_), Some(address)) => address.open_the_game(self),
            (Err(fault), None) => {
                self.notices.interrupt(Notice::BadLink(fault));
                None
            }
        }
    }
}

fn read_code(message: &str) -> Result<(&'static Game, Options), LinkFault> {
    let mut readings = GAMES.iter().filter_map(|&game| Some(game.read_link?(message).map(|options| (game, options))));
    readings.find(|it| !matches!(it, Err(LinkFault::NotALink))).unwrap_or(Err(LinkFault::NotALink))
}
