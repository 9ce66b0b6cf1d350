//! Making and following invitations. The open one is stored, so that a reload can go on waiting, or end its match.

use super::notice::Notice;
use super::screens::{Join, OnlinePlay, Waiting};
use super::{Screen, Services};
use crate::games::{self, RunSetup};
use crate::net::{Connection, Id, Invitation, MatchSetup, RelayAddress};
use crate::sim::{SEATS, Setup};
use crate::text::online as text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const STORAGE_KEY: &str = "invitation";
const USED_STORAGE_KEY: &str = "used-invitations";
const MAX_USED_INVITATIONS: usize = 16;
/// For this long after the app stopped in a match, its next start says so.
const MATCH_REMEMBERED_SECONDS: f64 = 15.0 * 60.0;

#[derive(Serialize, Deserialize)]
pub struct StoredInvitation {
    invitation: Invitation,
    own: Id,
    /// A guest has no terms until the match begins.
    terms: Option<MatchSetup>,
    /// The other device, once the match has begun.
    #[serde(default)]
    peer: Option<Id>,
    /// In seconds of UTC.
    #[serde(default)]
    stored_at: f64,
}

impl StoredInvitation {
    const fn new(invitation: Invitation, own: Id, terms: Option<MatchSetup>) -> Self {
        Self {
            invitation,
            own,
            terms,
            peer: None,
            stored_at: 0.0,
        }
    }

    fn is_stale(&self, now: f64) -> bool {
        if self.peer.is_some() {
            now - self.stored_at > MATCH_REMEMBERED_SECONDS
        } else {
            self.invitation.has_expired(now)
        }
    }
}

pub fn run_setup(terms: &MatchSetup, seat: usize) -> Option<RunSetup> {
    let setup = games::find(&terms.game)?.setup(&terms.options).ok()?;
    if !setup.can_go_online() {
        return None;
    }
    Some(setup.with(Setup {
        online_seat: Some(seat),
        ..setup.common
    }))
}

impl Services {
    pub fn relay(&self) -> Option<RelayAddress> {
        RelayAddress::read(&self.settings().relay)
            .or_else(|| RelayAddress::read(&self.system.relay()?))
    }

    pub fn set_relay(&mut self, typed: &str) {
        match RelayAddress::read(typed) {
            None if !typed.trim().is_empty() => {
                self.notices.interrupt(Notice::Phrase(text::BAD_RELAY))
            }
            address => {
                self.saves.profile.settings.relay = address.map(String::from).unwrap_or_default()
            }
        }
    }

    pub fn invitation_link(&self, invitation: &Invitation) -> String {
        self.link(&invitation.code())
    }

    /// With no relay set, this leads to the screen that says what is needed.
    pub fn invite(&mut self, setup: &RunSetup) -> Box<dyn Screen> {
        match self.relay() {
            Some(relay) => self.invite_through(relay, setup),
            None => Box::new(OnlinePlay::new(setup.game)),
        }
    }

    pub fn invite_through(&mut self, relay: RelayAddress, setup: &RunSetup) -> Box<dyn Screen> {
        let own = Id(self.system.entropy());
        let seed = Some((self.system.entropy() as u32).into());
        let options = setup
            .with(Setup {
                seed,
                players: SEATS as u32,
                ..setup.common
            })
            .options();
        let invitation = Invitation::new(own, relay, self.system.utc_seconds());
        let terms = MatchSetup {
            game: setup.game.id.to_owned(),
            options,
        };
        self.open_connection(StoredInvitation::new(invitation, own, Some(terms)))
    }

    /// Returns `None` if the invitation is already open, or is known to be used.
    pub fn follow_invitation(&mut self, invitation: Invitation) -> Option<Box<dyn Screen>> {
        let is_same = |stored: &StoredInvitation| stored.invitation.host == invitation.host;
        if self.invitation.as_ref().is_some_and(is_same) {
            return None;
        }
        if self.read_stored(STORAGE_KEY).as_ref().is_some_and(is_same)
            && let Some(screen) = self.resume_stored_invitation()
        {
            return Some(screen);
        }
        if self.used_invitations().contains(&invitation.host) {
            self.notices.interrupt(Notice::Phrase(text::USED));
            return None;
        }
        Some(self.join_or_ask(invitation))
    }

    /// Asks the player before connecting, unless the relay is the player's own or the site's.
    fn join_or_ask(&mut self, invitation: Invitation) -> Box<dyn Screen> {
        let is_site_relay = self
            .system
            .site()
            .is_some_and(|site| invitation.relay.has_same_host_as(&site));
        if is_site_relay || self.relay().as_ref() == Some(&invitation.relay) {
            self.join(invitation)
        } else {
            Box::new(Join { invitation })
        }
    }

    pub fn join(&mut self, invitation: Invitation) -> Box<dyn Screen> {
        let own = Id(self.system.entropy());
        self.open_connection(StoredInvitation::new(invitation, own, None))
    }

    fn open_connection(&mut self, stored: StoredInvitation) -> Box<dyn Screen> {
        let mut connection = Connection::open(
            self.system.connector(),
            stored.invitation.clone(),
            stored.own,
            stored.terms.clone(),
            self.system.utc_seconds(),
        );
        if let Some(peer) = stored.peer {
            connection.end_after_restart(peer);
        }
        self.close_invitation();
        self.invitation = Some(stored);
        self.store_invitation();
        Box::new(Waiting::new(connection))
    }

    pub fn resume_stored_invitation(&mut self) -> Option<Box<dyn Screen>> {
        let stored: StoredInvitation = self.read_stored(STORAGE_KEY)?;
        if stored.is_stale(self.system.utc_seconds()) {
            self.invitation = Some(stored);
            self.close_invitation();
            return None;
        }
        Some(self.open_connection(stored))
    }

    /// Keeps the stored invitation in step with the connection that the open screens have.
    pub fn track_connection(&mut self, connection: Option<&Connection>) {
        let Some(stored) = &mut self.invitation else {
            return;
        };
        let Some(connection) = connection.filter(|connection| connection.is_active()) else {
            self.close_invitation();
            return;
        };
        if stored.peer != connection.peer_id() {
            stored.peer = connection.peer_id();
            stored.terms = connection.setup().cloned();
            self.store_invitation();
        }
    }

    pub fn store_invitation(&mut self) {
        let Some(stored) = &mut self.invitation else {
            return;
        };
        stored.stored_at = self.system.utc_seconds();
        let json = serde_json::to_string(stored).unwrap_or_default();
        // If this fails, the invitation still works, but will not outlast a reload.
        _ = self.system.storage().write(STORAGE_KEY, &json);
    }

    /// A guest who only gave up waiting may open the link again.
    fn close_invitation(&mut self) {
        let Some(stored) = self.invitation.take() else {
            return;
        };
        _ = self.system.storage().remove(STORAGE_KEY);
        if stored.peer.is_some() || stored.own == stored.invitation.host {
            let mut used = self.used_invitations();
            used.insert(0, stored.invitation.host);
            used.truncate(MAX_USED_INVITATIONS);
            let json = serde_json::to_string(&used).unwrap_or_default();
            _ = self.system.storage().write(USED_STORAGE_KEY, &json);
        }
    }

    fn used_invitations(&self) -> Vec<Id> {
        self.read_stored(USED_STORAGE_KEY).unwrap_or_default()
    }

    fn read_stored<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let json = self.system.storage().read(key).ok()??;
        serde_json::from_str(&json).ok()
    }
}
