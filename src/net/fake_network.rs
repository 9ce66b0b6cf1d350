//! A network and a broker in memory, on a clock that the tests advance.

use super::packet::MatchSetup;
use super::{Connection, ConnectionError, Id, Invitation, MAX_BYTES, RelayAddress, Socket};
use crate::sim::Random;
use bytes::BytesMut;
use mqttbytes::QoS;
use mqttbytes::v4::{
    self, ConnAck, ConnectReturnCode, Packet, PingResp, Publish, SubAck, SubscribeReasonCode,
};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const SECONDS_BETWEEN_STALLS: f64 = 10.0;

/// The quality of the network from one device to the other. All figures are in seconds.
#[derive(Clone, Copy, Default)]
pub struct NetworkConditions {
    pub delay: f64,
    /// The most by which a packet's delay is longer or shorter.
    pub jitter: f64,
    /// Nothing arrives for this long in every `SECONDS_BETWEEN_STALLS`.
    pub stall: f64,
}

#[derive(Default)]
struct Client {
    is_open: bool,
    id: String,
    topic: String,
    /// Each packet with its time of arrival. As over TCP, none overtakes another.
    in_flight: VecDeque<(f64, Vec<u8>)>,
}

#[derive(Default)]
pub struct Broker {
    pub now: f64,
    pub is_down: bool,
    pub error_when_down: Option<ConnectionError>,
    pub refuses_subscriptions: bool,
    /// A device whose packets vanish both ways, though its socket stays open.
    pub offline: Option<Id>,
    pub conditions: NetworkConditions,
    /// The topic and payload of every packet published so far.
    pub published: Vec<(String, Vec<u8>)>,
    clients: Vec<Client>,
    draws: u64,
}

impl Broker {
    pub fn stop(&mut self) {
        self.is_down = true;
        self.clients.fill_with(Client::default);
    }

    /// Closes a device's socket. What has already reached the device can still be read.
    pub fn close_socket_of(&mut self, id: Id) {
        for client in &mut self.clients {
            if client.id == id.to_string() {
                client.is_open = false;
            }
        }
    }

    fn is_offline(&self, client: usize) -> bool {
        self.offline
            .is_some_and(|id| self.clients[client].id == id.to_string())
    }

    pub fn open_sockets(&self) -> usize {
        self.clients.iter().filter(|client| client.is_open).count()
    }

    pub fn post(&mut self, to: Id, payload: Vec<u8>) {
        self.publish(&Publish::new(format!("pa/{to}"), QoS::AtMostOnce, payload));
    }

    /// Gives every client these bytes, as they are.
    pub fn send_raw_to_all(&mut self, bytes: &[u8]) {
        for client in &mut self.clients {
            client.in_flight.push_back((self.now, bytes.to_vec()));
        }
    }

    fn next_arrival_time(&mut self) -> f64 {
        let NetworkConditions {
            delay,
            jitter,
            stall,
        } = self.conditions;
        self.draws += 1;
        let jitter_percent = f64::from(Random::new(self.draws).between(-100, 100));
        let due = self.now + delay + jitter * jitter_percent / 100.0;
        let stall_left = (stall - due.rem_euclid(SECONDS_BETWEEN_STALLS)).max(0.0);
        due + stall_left
    }

    fn publish(&mut self, publish: &Publish) {
        let due = self.next_arrival_time();
        let mut bytes = BytesMut::new();
        _ = publish.write(&mut bytes);
        self.published
            .push((publish.topic.clone(), publish.payload.to_vec()));
        let offline = self.offline.map(|id| id.to_string());
        for client in &mut self.clients {
            let is_reachable = client.is_open && offline.as_ref() != Some(&client.id);
            if is_reachable && client.topic == publish.topic {
                client.in_flight.push_back((due, bytes.to_vec()));
            }
        }
    }

    fn handle_packet(&mut self, client: usize, packet: Packet) {
        if let Packet::Connect(request) = &packet {
            self.clients[client].id = request.client_id.clone();
        }
        if self.is_offline(client) {
            return;
        }
        let mut answer = BytesMut::new();
        _ = match packet {
            Packet::Publish(publish) => return self.publish(&publish),
            Packet::Connect(_) => {
                ConnAck::new(ConnectReturnCode::Success, false).write(&mut answer)
            }
            Packet::Subscribe(request) if self.refuses_subscriptions => {
                SubAck::new(request.pkid, vec![SubscribeReasonCode::Failure]).write(&mut answer)
            }
            Packet::Subscribe(request) if request.pkid != 0 => {
                self.clients[client].topic = request.filters[0].path.clone();
                SubAck::new(
                    request.pkid,
                    vec![SubscribeReasonCode::Success(QoS::AtMostOnce)],
                )
                .write(&mut answer)
            }
            _ => PingResp.write(&mut answer),
        };
        self.clients[client]
            .in_flight
            .push_back((self.now, answer.to_vec()));
    }
}

#[derive(Clone, Default)]
pub struct Network(Arc<Mutex<Broker>>);

impl Network {
    pub fn get(&self) -> MutexGuard<'_, Broker> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Advances the clock, and returns the new time.
    pub fn advance_clock(&self, seconds: f64) -> f64 {
        let mut broker = self.get();
        broker.now += seconds;
        broker.now
    }

    pub fn socket(&self) -> Box<dyn Socket> {
        let mut broker = self.get();
        let is_open = !broker.is_down;
        broker.clients.push(Client {
            is_open,
            ..Client::default()
        });
        Box::new(FakeSocket {
            network: self.clone(),
            client: broker.clients.len() - 1,
        })
    }
}

pub const HOST: Id = Id(1);
pub const GUEST: Id = Id(2);

/// The host's and the guest's ends of one match.
pub fn host_and_guest(network: &Network) -> [Connection; 2] {
    let relay = RelayAddress::read("ws://relay.invalid").expect("the address is valid");
    let invitation = Invitation::new(HOST, relay, 0.0);
    let setup = MatchSetup {
        game: String::new(),
        options: Default::default(),
    };
    let open = |own, setup| {
        let network = network.clone();
        Connection::open(
            Box::new(move |_| network.socket()),
            invitation.clone(),
            own,
            setup,
            0.0,
        )
    };
    [open(HOST, Some(setup)), open(GUEST, None)]
}

struct FakeSocket {
    network: Network,
    client: usize,
}

impl Socket for FakeSocket {
    fn send(&mut self, bytes: &[u8]) {
        let mut broker = self.network.get();
        if broker.clients[self.client].is_open
            && let Ok(packet) = v4::read(&mut bytes.into(), MAX_BYTES)
        {
            broker.handle_packet(self.client, packet);
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionError> {
        let mut broker = self.network.get();
        let now = broker.now;
        let client = &mut broker.clients[self.client];
        match client.in_flight.pop_front_if(|(due, _)| *due <= now) {
            Some((_, bytes)) => Ok(Some(bytes)),
            None if client.is_open => Ok(None),
            None => Err(broker.error_when_down.unwrap_or(ConnectionError::NoAnswer)),
        }
    }
}

impl Drop for FakeSocket {
    fn drop(&mut self) {
        self.network.get().clients[self.client] = Client::default();
    }
}
