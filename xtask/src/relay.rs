use crate::tools::{self, Metadata};
use anyhow::{Result, ensure};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// It ends with this program, since it stops when its input closes.
pub struct Relay {
    pub port: u16,
    _process: Child,
}

/// With port 0, it takes any that is free.
pub fn start(address: SocketAddr) -> Result<Relay> {
    tools::run(tools::cargo().args(["build", "--locked", "--package", "relay", "--profile", "relay"]))?;
    let cannot_listen = |error| anyhow::anyhow!("the relay cannot listen on {address}: {error}; choose another --port");
    let address = TcpListener::bind(address).map_err(cannot_listen)?.local_addr()?;
    let program = Metadata::for_target("wasm32-unknown-unknown")?.target_folder()?.join("relay/relay");
    let mut process = Command::new(program).arg(address.to_string()).stdin(Stdio::piped()).spawn()?;
    while TcpStream::connect((Ipv4Addr::LOCALHOST, address.port())).is_err() {
        ensure!(process.try_wait()?.is_none(), "the relay stopped as it started");
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(Relay { port: address.port(), _process: process })
}
