use super::notice::Notice;
use super::{Launch, Screen, Services};
use crate::games::{GAMES, Game, LinkFault, RunSetup, challenge};
use crate::net::{BadInvitation, Invitation};
use crate::sim::Options;
use crate::text::online::BAD_INVITATION;

impl Services {
    pub(super) fn read_challenge(&self, message: &str) -> Result<RunSetup, LinkFault> {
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

pub fn read_code(message: &str) -> Result<(&'static Game, Options), LinkFault> {
    let mut readings = GAMES.iter().filter_map(|&game| Some(game.read_link?(message).map(|options| (game, options))));
    readings.find(|it| !matches!(it, Err(LinkFault::NotALink))).unwrap_or(Err(LinkFault::NotALink))
}
