use anyhow::{Context, Result, anyhow, bail, ensure};
use std::io::Cursor;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use tiny_http::{Header, Response, Server};

const DEFAULT_PORT: u16 = 8080;

pub fn address(options: &[&str]) -> Result<SocketAddr> {
    let mut address = SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT));
    let mut remaining = options.iter();
    while let Some(&option) = remaining.next() {
        match option {
            "--serve" => {}
            "--lan" => address.set_ip(Ipv4Addr::UNSPECIFIED.into()),
            "--port" => address.set_port(
                remaining.next().and_then(|port| port.parse().ok()).context("--port needs a number up to 65535")?,
            ),
            _ => bail!("unknown option '{option}'; see cargo xtask --help"),
        }
    }
    ensure!(options.contains(&"--serve"), "--lan and --port go with --serve");
    Ok(address)
}

pub fn serve(folder: &str, address: SocketAddr) -> Result<()> {
    let server =
        Server::http(address).map_err(|error| anyhow!("cannot listen on {address}: {error}; choose another --port"))?;
    let port = server.server_addr().to_ip().map_or(address.port(), |bound| bound.port());
    println!("Serving on http://127.0.0.1:{port}/");
    if address.ip().is_unspecified() {
        println!("On a phone on the same network, open this machine's address with port {port}.");
    }
    for request in server.incoming_requests() {
        let accepted = request.headers().iter().find(|header| header.field.equiv("Accept-Encoding"));
        let response = answer(Path::new(folder), request.url(), accepted.map_or("", |header| header.value.as_str()));
        _ = request.respond(response.unwrap_or_else(|| Response::from_string("not found").with_status_code(404)));
    }
    Ok(())
}

fn answer(folder: &Path, url: &str, accepted_encodings: &str) -> Option<Response<Cursor<Vec<u8>>>> {
    let name = file_name(url)?;
    let mut offers = [("br", ".br"), ("gzip", ".gz"), ("", "")]
        .into_iter()
        .filter(|(encoding, _)| accepted_encodings.contains(encoding));
    let (encoding, bytes) = offers
        .find_map(|(encoding, ending)| Some((encoding, std::fs::read(folder.join(format!("{name}{ending}"))).ok()?)))?;
    let response = Response::from_data(bytes).with_header(content_type(name)?);
    Some(if encoding.is_empty() {
        response
    } else {
        response.with_header(Header::from_bytes("Content-Encoding", encoding).ok()?)
    })
}

/// The site is one flat folder, so anything but a plain name is refused.
fn file_name(url: &str) -> Option<&str> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let is_plain =
        !name.starts_with('.') && name.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-".contains(letter));
    is_plain.then_some(if name.is_empty() { "index.html" } else { name })
}

fn content_type(name: &str) -> Option<Header> {
    let value = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "wasm" => "application/wasm",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    Header::from_bytes("Content-Type", value).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_network_is_served_only_when_asked() {
        assert_eq!(address(&["--serve"]).unwrap().to_string(), "127.0.0.1:8080");
        assert_eq!(address(&["--serve", "--lan", "--port", "9"]).unwrap().to_string(), "0.0.0.0:9");
        assert!(address(&["--lan"]).is_err());
    }

    #[test]
    fn nothing_outside_the_site_is_served() {
        assert_eq!(file_name("/?game=tank"), Some("index.html"));
        assert_eq!(file_name("/app.wasm"), Some("app.wasm"));
        assert_eq!(["/../Cargo.toml", "//etc/hosts", "/..", "/a\\..\\b"].map(file_name), [None; 4]);
    }
}
