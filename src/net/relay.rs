//! An inbox on an MQTT broker, which is opened again whenever it is lost.

use super::{ConnectionError, Id, RelayAddress};
use bytes::BytesMut;
use mqttbytes::v4::{
    self, Connect, ConnectReturnCode, Packet, PingReq, Publish, Subscribe, SubscribeReasonCode,
};
use mqttbytes::{Error, QoS};

/// The size limit of one packet. tools/relay/mosquitto.conf delivers none that is larger.
pub const MAX_BYTES: usize = 4096;
const MAX_READS_PER_FRAME: usize = 256;
const KEEP_ALIVE_SECONDS: u16 = 30;
const PING_SECONDS: f64 = 1.0;
const TIMEOUT_SECONDS: f64 = 6.0;
const RETRY_SECONDS: f64 = 1.0;

/// A WebSocket with MQTT's subprotocol. It never blocks, and dropping it closes it.
pub trait Socket {
    /// What is sent before it is open waits until then.
    fn send(&mut self, bytes: &[u8]);
    fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionError>;
}

/// Opens a socket to a relay.
pub type Connector = Box<dyn Fn(&RelayAddress) -> Box<dyn Socket>>;

pub struct Delivery {
    pub payload: Vec<u8>,
    /// The earliest that it can have arrived, which is long ago if the app has been asleep.
    pub arrived_at: f64,
}

struct BrokerConnection {
    socket: Box<dyn Socket>,
    unread: BytesMut,
    is_subscribed: bool,
    received_at: f64,
    pinged_at: f64,
    /// When the socket last had nothing left to read. Whatever it holds has arrived since.
    emptied_at: f64,
}

impl BrokerConnection {
    fn send(&mut self, write: impl FnOnce(&mut BytesMut) -> Result<usize, Error>) {
        let mut bytes = BytesMut::new();
        if write(&mut bytes).is_ok() {
            self.socket.send(&bytes);
        }
    }

    fn read(
        &mut self,
        own: Id,
        now: f64,
        deliveries: &mut Vec<Delivery>,
    ) -> Result<(), ConnectionError> {
        for _ in 0..MAX_READS_PER_FRAME {
            match v4::read(&mut self.unread, MAX_BYTES) {
                Ok(Packet::Publish(publish)) => deliveries.push(Delivery {
                    payload: publish.payload.to_vec(),
                    arrived_at: self.emptied_at,
                }),
                Ok(Packet::ConnAck(answer)) if answer.code == ConnectReturnCode::Success => {
                    // mqttbytes would give the packet the id 0, which MQTT forbids.
                    let subscribe = Subscribe {
                        pkid: 1,
                        ..Subscribe::new(inbox(own), QoS::AtMostOnce)
                    };
                    self.send(|bytes| subscribe.write(bytes));
                }
                Ok(Packet::SubAck(answer))
                    if matches!(answer.return_codes[..], [SubscribeReasonCode::Success(_)]) =>
                {
                    self.is_subscribed = true;
                }
                Ok(Packet::ConnAck(_) | Packet::SubAck(_)) => return Err(ConnectionError::Refused),
                Ok(Packet::PingResp) => {}
                Err(Error::InsufficientBytes(_)) => {
                    let Some(bytes) = self.socket.receive()? else {
                        self.emptied_at = now;
                        break;
                    };
                    self.unread.extend_from_slice(&bytes);
                    self.received_at = now;
                }
                _ => return Err(ConnectionError::NotARelay),
            }
        }
        if (now - self.received_at).abs() > TIMEOUT_SECONDS {
            return Err(ConnectionError::NoAnswer);
        }
        if self.is_subscribed && (now - self.pinged_at).abs() > PING_SECONDS {
            self.pinged_at = now;
            self.send(|bytes| PingReq.write(bytes));
        }
        Ok(())
    }
}

fn inbox(id: Id) -> String {
    format!("pa/{id}")
}

pub struct Relay {
    connector: Connector,
    address: RelayAddress,
    own: Id,
    connection: Option<BrokerConnection>,
    last_attempt_at: f64,
    /// Why the last connection failed. This is cleared when the relay is up again.
    pub last_error: Option<ConnectionError>,
}

impl Relay {
    pub fn new(connector: Connector, address: RelayAddress, own: Id) -> Self {
        Self {
            connector,
            address,
            own,
            connection: None,
            last_attempt_at: f64::MIN,
            last_error: None,
        }
    }

    pub fn is_up(&self) -> bool {
        self.connection
            .as_ref()
            .is_some_and(|connection| connection.is_subscribed)
    }

    pub fn has_answered_since(&self, time: f64) -> bool {
        self.connection
            .as_ref()
            .is_some_and(|connection| connection.received_at > time)
    }

    pub fn receive(&mut self, now: f64) -> Vec<Delivery> {
        let mut deliveries = Vec::new();
        if let Some(connection) = &mut self.connection {
            if let Err(error) = connection.read(self.own, now, &mut deliveries) {
                self.connection = None;
                self.last_error = Some(error);
            } else if connection.is_subscribed {
                self.last_error = None;
            }
        } else if (now - self.last_attempt_at).abs() >= RETRY_SECONDS {
            self.connect(now);
        }
        deliveries
    }

    fn connect(&mut self, now: f64) {
        let mut connection = BrokerConnection {
            socket: (self.connector)(&self.address),
            unread: BytesMut::new(),
            is_subscribed: false,
            received_at: now,
            pinged_at: now,
            emptied_at: now,
        };
        let request = Connect {
            keep_alive: KEEP_ALIVE_SECONDS,
            ..Connect::new(self.own.to_string())
        };
        connection.send(|bytes| request.write(bytes));
        self.connection = Some(connection);
        self.last_attempt_at = now;
    }

    /// The payload is lost if the relay is not up.
    pub fn send(&mut self, to: Id, payload: Vec<u8>) {
        if let Some(connection) = &mut self.connection
            && connection.is_subscribed
        {
            connection.send(|bytes| Publish::new(inbox(to), QoS::AtMostOnce, payload).write(bytes));
        }
    }

    pub fn disconnect(&mut self) {
        self.connection = None;
    }
}
