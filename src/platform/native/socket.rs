use crate::net::{Closed, Dial, MOST_BYTES, RelayAddress, Socket};
use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{ClientRequestBuilder, Error, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(4);
/// A relay may join many packets into one message.
const LARGEST_MESSAGE: usize = 256 * MOST_BYTES;

type Stream = WebSocket<MaybeTlsStream<TcpStream>>;

enum NativeSocket {
    /// With what waits to be sent.
    Opening(Receiver<Stream>, Vec<u8>),
    Open(Box<Stream>),
}

pub fn dial() -> Dial {
    Box::new(|address| {
        let ((sender, receiver), address) = (mpsc::channel(), address.clone());
        _ = std::thread::Builder::new().spawn(move || connect(&address).map(|stream| sender.send(stream).is_ok()));
        Box::new(NativeSocket::Opening(receiver, Vec::new()))
    })
}

fn connect(address: &RelayAddress) -> Option<Stream> {
    let uri: Uri = address.as_str().parse().ok()?;
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let mut places = (uri.host()?.trim_matches(['[', ']']), port).to_socket_addrs().ok()?;
    let tcp = places.find_map(|place| TcpStream::connect_timeout(&place, PATIENCE).ok())?;
    tcp.set_nodelay(true).and(tcp.set_read_timeout(Some(PATIENCE))).ok()?;
    _ = rustls::crypto::CryptoProvider::install_default(rustls_rustcrypto::provider());
    let limits = WebSocketConfig::default()
        .read_buffer_size(MOST_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(LARGEST_MESSAGE)
        .max_frame_size(Some(LARGEST_MESSAGE))
        .max_message_size(Some(LARGEST_MESSAGE));
    let request = ClientRequestBuilder::new(uri).with_sub_protocol("mqtt");
    let (stream, _) = tungstenite::client_tls_with_config(request, tcp, Some(limits), None).ok()?;
    match stream.get_ref() {
        MaybeTlsStream::Plain(tcp) => tcp.set_nonblocking(true).ok()?,
        MaybeTlsStream::Rustls(tls) => tls.sock.set_nonblocking(true).ok()?,
        _ => return None,
    }
    Some(stream)
}

impl Socket for NativeSocket {
    /// What the system will not take yet goes with the next write or read.
    fn send(&mut self, bytes: &[u8]) {
        match self {
            Self::Opening(_, waiting) => waiting.extend(bytes),
            Self::Open(stream) => _ = stream.send(Message::binary(bytes.to_vec())),
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, Closed> {
        match self {
            Self::Opening(opened, waiting) => match opened.try_recv() {
                Ok(stream) => {
                    let waiting = std::mem::take(waiting);
                    *self = Self::Open(Box::new(stream));
                    self.send(&waiting);
                    Ok(None)
                }
                Err(TryRecvError::Empty) => Ok(None),
                Err(TryRecvError::Disconnected) => Err(Closed),
            },
            Self::Open(stream) => match stream.read() {
                Ok(Message::Binary(bytes)) => Ok(Some(bytes.into())),
                Ok(Message::Ping(_) | Message::Pong(_)) => Ok(Some(Vec::new())),
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
                _ => Err(Closed),
            },
        }
    }
}
