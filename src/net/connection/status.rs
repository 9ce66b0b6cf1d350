use super::{Connection, GRACE_SECONDS, HEARTBEAT_SECONDS};
use crate::net::{ConnectionError, Presence};
use std::cmp::Ordering;

/// A host who is looking at the app answers well within this time.
const ANSWER_SECONDS: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    NoRelay(ConnectionError),
    Waiting,
    Playing,
    Interrupted(Interruption),
    Ended(Ending),
}

/// Why play has stopped for now. A number is the seconds left until the match ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    Paused,
    PeerPaused,
    PeerHidden(u32),
    PeerSilent(u32),
    RelayLost(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Left,
    Lost,
    /// This app was closed or reloaded during the match.
    Restarted,
    Full,
    Expired,
    /// How the peer's version compares with ours.
    OtherVersion(Ordering),
    InvalidData,
    Flooded,
    Desync,
}

impl Connection {
    pub fn status(&self) -> Status {
        if let Some(ending) = self.ending {
            return Status::Ended(ending);
        }
        let Some(peer) = self.peer else {
            return self.status_before_joining();
        };
        self.interruption(peer.status.presence)
            .map_or(Status::Playing, Status::Interrupted)
    }

    pub fn is_answer_overdue(&self) -> bool {
        self.silence() > ANSWER_SECONDS
    }

    /// A cut network leaves a socket open for a while, and shows only in that the relay is as silent as the peer.
    fn is_relay_lost(&self) -> bool {
        let heartbeat_overdue_at = self.received_at + 2.0 * HEARTBEAT_SECONDS;
        !self.relay.is_up()
            || !(self.is_peer_reachable() || self.relay.has_answered_since(heartbeat_overdue_at))
    }

    fn status_before_joining(&self) -> Status {
        if self.relay.is_up() {
            return Status::Waiting;
        }
        self.relay
            .last_error
            .map_or(Status::Connecting, Status::NoRelay)
    }

    fn interruption(&self, peer_presence: Presence) -> Option<Interruption> {
        let seconds_left = (GRACE_SECONDS - self.silence()).ceil() as u32;
        if self.is_relay_lost() {
            Some(Interruption::RelayLost(seconds_left))
        } else if peer_presence == Presence::Hidden {
            Some(Interruption::PeerHidden(seconds_left))
        } else if !self.is_peer_reachable() {
            Some(Interruption::PeerSilent(seconds_left))
        } else if peer_presence == Presence::Paused {
            Some(Interruption::PeerPaused)
        } else if matches!(self.presence, Presence::Paused | Presence::Hidden) {
            Some(Interruption::Paused)
        } else {
            None
        }
    }
}

impl Status {
    /// The name of this status in the published state.
    #[cfg(any(test, reports_state))]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Connecting | Self::NoRelay(_) | Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Interrupted(_) => "interrupted",
            Self::Ended(_) => "ended",
        }
    }
}
