//! One device's end of a match, from the invitation until either player leaves.

mod incoming;
mod status;

use super::history::History;
use super::message::Message;
use super::packet::{Body, MatchSetup, Packet, PeerStatus};
use super::relay::Relay;
use super::rollback::{RollbackSession, Rollbacks, SessionError};
use super::{Connector, Id, Invitation, Move, PredictedState, Presence, Step};
pub use status::{Ending, Interruption, Status};
use std::cmp::Ordering;
use std::rc::Rc;

const JOIN_RETRY_SECONDS: f64 = 1.0;
const HEARTBEAT_SECONDS: f64 = 0.25;
/// Play is interrupted after this long with no packet from the peer.
const SILENCE_SECONDS: f64 = 1.5;
/// A rollback session is restarted after this long with no confirmed step.
const STUCK_SECONDS: f64 = 8.0;
/// The match ends after this long with no packet from the peer.
pub const GRACE_SECONDS: f64 = 60.0;
/// A link that looks stale is still tried for this long, in case a device's clock is wrong.
const STALE_LINK_SECONDS: f64 = 6.0;

/// The other device in the match.
#[derive(Clone, Copy)]
struct Peer {
    id: Id,
    status: PeerStatus,
}

pub struct Connection {
    pub invitation: Invitation,
    pub rollbacks: Rollbacks,
    pub desyncs: u32,
    /// How the version of the last guest to be turned away compares with ours.
    pub refused_version: Option<Ordering>,
    pub own: Id,
    relay: Relay,
    setup: Option<MatchSetup>,
    /// Known from the peer's first heartbeat onwards.
    peer: Option<Peer>,
    presence: Presence,
    history: History,
    session_number: u32,
    session: Option<RollbackSession>,
    pending_messages: Vec<Message>,
    ending: Option<Ending>,
    /// The match has ended, and the peer is to be told once the relay is up.
    must_tell_peer: bool,
    packet_budget: f64,
    /// This and the times below are in seconds of UTC, which go on while a phone sleeps.
    now: f64,
    received_at: f64,
    last_step_at: f64,
    sent_at: f64,
    last_sent_status: Option<PeerStatus>,
}

impl Connection {
    /// The host passes the invitation's id as its own, and the setup. A guest passes no setup.
    pub fn open(
        connector: Connector,
        invitation: Invitation,
        own: Id,
        setup: Option<MatchSetup>,
        now: f64,
    ) -> Self {
        Self {
            relay: Relay::new(connector, invitation.relay.clone(), own),
            invitation,
            rollbacks: Rollbacks::default(),
            desyncs: 0,
            refused_version: None,
            own,
            setup,
            peer: None,
            presence: Presence::Busy,
            history: History::default(),
            session_number: 0,
            session: None,
            pending_messages: Vec::new(),
            ending: None,
            must_tell_peer: false,
            packet_budget: incoming::MAX_PACKET_BUDGET,
            now,
            received_at: now,
            last_step_at: now,
            sent_at: f64::MIN,
            last_sent_status: None,
        }
    }

    /// Ends a match that the app was playing when it last stopped, and tells the peer so.
    pub fn end_after_restart(&mut self, peer: Id) {
        self.presence = Presence::Gone;
        self.peer = Some(Peer {
            id: peer,
            status: self.own_status(),
        });
        self.ending = Some(Ending::Restarted);
        self.must_tell_peer = true;
    }

    fn tell_peer_of_ending(&mut self, now: f64) {
        self.now = now;
        self.relay.receive(now);
        if self.relay.is_up() || self.silence() > GRACE_SECONDS {
            self.send_heartbeat();
            self.relay.disconnect();
            self.must_tell_peer = false;
        }
    }

    /// Whether it still needs `receive` and `send` to be called.
    pub const fn is_active(&self) -> bool {
        self.ending.is_none() || self.must_tell_peer
    }

    pub fn peer_id(&self) -> Option<Id> {
        self.peer.map(|peer| peer.id)
    }

    fn is_host(&self) -> bool {
        self.own == self.invitation.host
    }

    pub fn seat(&self) -> usize {
        if self.is_host() { 0 } else { 1 }
    }

    /// The match's setup, once the peer has joined.
    pub fn setup(&self) -> Option<&MatchSetup> {
        self.peer?;
        self.setup.as_ref()
    }

    /// Call this at the start of each frame.
    pub fn receive(&mut self, now: f64) {
        if self.must_tell_peer {
            self.tell_peer_of_ending(now);
        }
        if self.ending.is_some() {
            return;
        }
        self.refill_packet_budget(now - self.now);
        self.now = now;
        for delivery in self.relay.receive(now) {
            self.handle_packet(&delivery);
        }
        self.end_if_timed_out();
        self.stop_session_if_broken();
    }

    fn end_if_timed_out(&mut self) {
        let silence = self.silence();
        match self.peer {
            None if self.invitation.has_expired(self.now) && silence > STALE_LINK_SECONDS => {
                self.end(Ending::Expired)
            }
            Some(_) if silence > GRACE_SECONDS => self.end(Ending::Lost),
            _ => {}
        }
    }

    fn stop_session_if_broken(&mut self) {
        let Some(session) = &self.session else {
            return;
        };
        let is_stuck = self.now - self.last_step_at > STUCK_SECONDS;
        if session.error == Some(SessionError::Desync) {
            self.desyncs += 1;
            self.end(Ending::Desync);
        } else if session.error.is_some() || is_stuck || !self.is_peer_reachable() {
            self.stop_session();
        }
    }

    fn silence(&self) -> f64 {
        self.now - self.received_at
    }

    fn is_peer_reachable(&self) -> bool {
        self.relay.is_up() && self.silence() <= SILENCE_SECONDS
    }

    fn own_status(&self) -> PeerStatus {
        PeerStatus {
            session_number: self.session_number,
            step_count: self.history.length,
            presence: self.presence,
        }
    }

    fn stop_session(&mut self) {
        self.switch_to_session(self.session_number + 1);
    }

    fn switch_to_session(&mut self, number: u32) {
        self.session_number = number;
        self.session = None;
        self.pending_messages.clear();
    }

    pub fn set_presence(&mut self, presence: Presence) {
        let was_ready = self.presence == Presence::Ready;
        self.presence = presence;
        if was_ready && presence != Presence::Ready {
            self.stop_session();
        }
    }

    /// Starts play from the confirmed state, if both devices are ready and have taken the same steps.
    pub fn start_if_both_ready(&mut self, state: impl FnOnce() -> Option<Rc<dyn PredictedState>>) {
        let is_agreed = self.presence == Presence::Ready
            && self
                .peer
                .is_some_and(|peer| peer.status == self.own_status());
        if is_agreed && self.session.is_none() && self.is_peer_reachable() {
            self.send_heartbeat();
            self.session = state().and_then(|state| RollbackSession::start(self.seat(), state));
            self.last_step_at = self.now;
        }
        if let Some(session) = &mut self.session {
            session.handle_messages(&std::mem::take(&mut self.pending_messages));
        }
    }

    /// Returns `None` unless play is under way.
    pub fn predicted_state(&self) -> Option<&Rc<dyn PredictedState>> {
        self.session.as_ref().map(RollbackSession::predicted_state)
    }

    /// Returns whether the move was accepted.
    pub fn tick(&mut self, own: Move) -> bool {
        let Some(session) = &mut self.session else {
            return false;
        };
        session.tick(own, &mut self.history.pending, &mut self.rollbacks)
    }

    pub fn next_step(&self) -> Option<Step> {
        self.history.pending.front().copied()
    }

    /// Notes a step that the game has taken, whether it came from `next_step` or from the player.
    pub fn take(&mut self, step: Step) {
        self.history.record(step);
        self.last_step_at = self.now;
    }

    /// Discards the ticks that the rollback session played beyond a result or an offer of cards.
    pub fn drop_pending_steps(&mut self) {
        self.history.pending.clear();
    }

    /// Call this at the end of each frame.
    pub fn send(&mut self) {
        let messages = match &mut self.session {
            Some(session) => session.take_outgoing(),
            None => Vec::new(),
        };
        let idle_seconds = (self.now - self.sent_at).abs();
        if !messages.is_empty() {
            self.send_to_peer(&Body::Frames {
                session_number: self.session_number,
                messages,
            });
        } else if self.peer.is_some() {
            let has_news =
                self.session.is_none() && self.last_sent_status != Some(self.own_status());
            if has_news || idle_seconds >= HEARTBEAT_SECONDS {
                self.send_heartbeat();
            }
        } else if !self.is_host() && idle_seconds >= JOIN_RETRY_SECONDS && self.relay.is_up() {
            self.send_to_peer(&Body::JoinRequest);
        }
    }

    fn send_heartbeat(&mut self) {
        let status = self.own_status();
        self.last_sent_status = Some(status);
        self.send_to_peer(&Body::Heartbeat {
            status,
            recent_steps: self.history.recent_steps(),
        });
    }

    fn send_to_peer(&mut self, body: &Body) {
        self.sent_at = self.now;
        self.relay.send(
            self.peer_id().unwrap_or(self.invitation.host),
            Packet::write(self.own, body),
        );
    }

    pub fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            self.set_presence(Presence::Gone);
            // After a silence the peer's own clock ends the match, and it should not hear that we chose to leave.
            if self.peer.is_some() && ending != Ending::Lost {
                self.send_heartbeat();
            }
            self.ending = Some(ending);
            self.relay.disconnect();
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.end(Ending::Left);
    }
}
