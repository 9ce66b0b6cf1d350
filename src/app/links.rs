use super::notice::Notice;
use super::{Launch, Screen, Services};
use crate::games::{GAMES, Game, LinkError, RunSetup, challenge};
use crate::net::{BadInvitation, Invitation};
use crate::sim::Options;
use crate::text::online::BAD_INVITATION;

impl Services {
    pub(super) fn read_challenge(&self, message: &str) -> Result<RunSetup, LinkError> {
        challenge::read(message, &self.saves.profile)
    }

    /// Whether the message has an invitation, a challenge, a stage's code or a game's address, valid or not.
    pub(super) fn contains_link(&self, message: &str) -> bool {
        Invitation::find_in(message).is_some()
            || !matches!(self.read_challenge(message), Err(LinkError::NoLink))
            || !matches!(read_code(message), Err(LinkError::NoLink))
            || read_address(message).is_some()
    }

    pub fn follow_link(&mut self, message: &str) -> Option<Box<dyn Screen>> {
        match Invitation::find_in(message) {
            Some(Ok(invitation)) => return self.follow_invitation(invitation),
            Some(Err(BadInvitation)) => {
                self.notices.interrupt(Notice::Phrase(BAD_INVITATION));
                return None;
            }
            None => {}
        }
        match self.read_challenge(message) {
            Ok(setup) => return Some(self.play_link(&setup)),
            Err(LinkError::NoLink) => {}
            Err(fault) => {
                self.notices.interrupt(Notice::BadLink(fault));
                return None;
            }
        }
        match (read_code(message), read_address(message)) {
            (Ok((game, options)), _) => {
                let setup = self.setup(game, &options)?;
                Some(self.play_link(&setup))
            }
            (Err(_), Some(address)) => address.open_game(self),
            (Err(fault), None) => {
                self.notices.interrupt(Notice::BadLink(fault));
                None
            }
        }
    }
}

/// The first address in the message that names a game.
fn read_address(message: &str) -> Option<Launch> {
    let words = message.split(|letter: char| letter.is_whitespace() || letter == '#');
    let queries = words.filter_map(|word| word.split_once('?'));
    queries
        .map(|(_, query)| Launch::from_query(query))
        .find(|launch| launch.game.is_some())
}

fn read_code(message: &str) -> Result<(&'static Game, Options), LinkError> {
    for game in GAMES {
        let Some(read_link) = game.read_link else {
            continue;
        };
        match read_link(message) {
            Ok(options) => return Ok((game, options)),
            Err(LinkError::NoLink) => {}
            Err(fault) => return Err(fault),
        }
    }
    Err(LinkError::NoLink)
}
