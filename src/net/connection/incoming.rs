//! Handles the packets that reach a connection.

use super::{Connection, Ending, Peer};
use crate::net::packet::{Body, Packet, PeerStatus, VERSION};
use crate::net::relay::Delivery;
use crate::net::{Id, Presence, Step};

/// The most packets accepted in a burst. A guest who asks to join for an invitation's whole lifetime sends fewer.
pub const MAX_PACKET_BUDGET: f64 = 1500.0;
const MAX_PACKETS_PER_SECOND: f64 = 400.0;
const MAX_PENDING_MESSAGES: usize = 4096;

impl Connection {
    pub(super) fn refill_packet_budget(&mut self, seconds: f64) {
        self.packet_budget =
            (self.packet_budget + seconds.abs() * MAX_PACKETS_PER_SECOND).min(MAX_PACKET_BUDGET);
    }

    pub(super) fn handle_packet(&mut self, delivery: &Delivery) {
        self.packet_budget -= 1.0;
        if self.packet_budget < 0.0 || self.pending_messages.len() > MAX_PENDING_MESSAGES {
            self.end(Ending::Flooded);
        }
        if self.ending.is_some() {
            return;
        }
        let Some(packet) = Packet::read(&delivery.payload) else {
            return;
        };
        let sender = packet.sender;
        match self.peer {
            Some(peer) if peer.id == sender => self.handle_peer_packet(packet),
            None if self.is_host() => self.handle_guest_packet(packet),
            None if sender == self.invitation.host => self.handle_host_packet(packet),
            Some(_) if self.is_host() => self.reply(sender, &Body::Full),
            _ => {}
        }
        let other_side = self.peer_id().unwrap_or(self.invitation.host);
        if sender == other_side {
            self.received_at = delivery.arrived_at;
        }
    }

    fn reply(&mut self, to: Id, body: &Body) {
        self.relay.send(to, Packet::write(self.own, body));
    }

    /// A join request may have waited for minutes, so only a guest who answers the welcome gets the seat.
    fn handle_guest_packet(&mut self, packet: Packet) {
        if packet.sender == self.own {
            return;
        }
        if packet.version != VERSION {
            self.refused_version = Some(packet.version.cmp(&VERSION));
            self.reply(packet.sender, &Body::Full);
            return;
        }
        match packet.body {
            Some(Body::JoinRequest) => {
                if let Some(setup) = self.setup.clone() {
                    self.reply(packet.sender, &Body::Welcome(setup));
                }
            }
            Some(Body::Heartbeat {
                status,
                recent_steps,
            }) => {
                self.handle_heartbeat(packet.sender, status, &recent_steps);
            }
            _ => {}
        }
    }

    fn handle_host_packet(&mut self, packet: Packet) {
        if packet.version != VERSION {
            self.end(Ending::OtherVersion(packet.version.cmp(&VERSION)));
            return;
        }
        match packet.body {
            Some(Body::Welcome(setup)) => {
                self.setup = Some(setup);
                self.send_heartbeat();
            }
            Some(Body::Heartbeat {
                status,
                recent_steps,
            }) if self.setup.is_some() => {
                self.handle_heartbeat(packet.sender, status, &recent_steps);
            }
            Some(Body::Full) => self.end(Ending::Full),
            _ => self.end(Ending::InvalidData),
        }
    }

    fn handle_peer_packet(&mut self, packet: Packet) {
        match packet.body {
            Some(Body::Heartbeat {
                status,
                recent_steps,
            }) => {
                self.handle_heartbeat(packet.sender, status, &recent_steps);
            }
            Some(Body::Frames {
                session_number,
                messages,
            }) if session_number == self.session_number => {
                self.pending_messages.extend(messages);
            }
            Some(_) => {}
            None => self.end(Ending::InvalidData),
        }
    }

    fn handle_heartbeat(&mut self, id: Id, status: PeerStatus, recent_steps: &[Step]) {
        self.peer = Some(Peer { id, status });
        if status.session_number > self.session_number {
            self.switch_to_session(status.session_number);
        }
        if self.session.is_none()
            && !self
                .history
                .try_to_catch_up(status.step_count, recent_steps)
        {
            self.end(Ending::InvalidData);
        } else if status.presence == Presence::Gone {
            self.end(Ending::Left);
        }
    }
}
