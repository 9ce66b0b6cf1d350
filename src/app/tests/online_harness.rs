//! A harness for online play: several phones on one simulated network.

use super::phone::*;
use super::versus::{harmless_card, shooting_range};
use crate::app::Launch;
use crate::net::fake_network::{Network, NetworkConditions};
use crate::net::{Id, Invitation};

pub const RELAY: &str = "wss://relay.example";
pub const STRANGERS_INVITATION: &str =
    "join=0000000000000001&relay=wss://a-rather-long-name.relay.example:8443&at=29970000";

pub fn device_on(network: &Network, first_draw: u64) -> Headless {
    let device = Headless::default();
    {
        let mut device = device.get();
        device.network = network.clone();
        device.entropy_counter = first_draw;
        device.relay = Some(RELAY.to_owned());
        device.site = Some("https://arcade.example/".to_owned());
    }
    device
}

/// The first phone is the host. A hidden phone gets no frames, as on a real device.
pub struct Friends {
    pub network: Network,
    pub phones: Vec<Phone>,
}

impl Friends {
    pub fn inviting(locale: &str, taps: &[&str]) -> Self {
        let network = Network::default();
        network.get().conditions = NetworkConditions {
            delay: 0.06,
            ..NetworkConditions::default()
        };
        let device = device_on(&network, 0);
        super::languages::speak(&device, locale);
        let mut host = Phone::launch(device, Launch::default());
        let range = shooting_range(2);
        host.profile_mut().drafts.write(1, range);
        host.taps(taps);
        let mut friends = Self {
            network,
            phones: vec![host],
        };
        friends.wait(0.2);
        friends
    }

    pub fn for_versus(locale: &str) -> Self {
        Self::inviting(
            locale,
            &[&["tank", "mode-versus"][..], &["later"; 8], &["invite"]].concat(),
        )
    }

    pub fn link(&self) -> String {
        self.phones[0].state()["online"]["invitation"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    pub fn open_the_link(&mut self) {
        self.open(&self.link());
    }

    pub fn open(&mut self, link: &str) {
        let device = device_on(&self.network, 1000 * self.phones.len() as u64);
        device.get().locale = self.phones[0].device.get().locale.clone();
        device.get().download_override = self.phones[0].device.get().download_override;
        device.get().extra_utc_seconds = self.network.get().now;
        let link = link.split_once('#').map(|(_, code)| code.to_owned());
        self.phones.push(Phone::launch(
            device,
            Launch {
                link,
                ..Launch::default()
            },
        ));
    }

    /// Stops a phone's app as a closing page does, with no chance to say goodbye.
    fn kill(&mut self, phone: usize) -> Headless {
        self.phones[phone].send(Event::Hidden);
        let own = self.phones[phone].app.stack.top().connection().unwrap().own;
        self.network.get().close_socket_of(own);
        self.phones[phone].device.clone()
    }

    pub fn reload(&mut self, phone: usize, link: Option<&String>) {
        let launch = Launch {
            link: link.cloned(),
            ..Launch::default()
        };
        self.phones[phone] = Phone::launch(self.kill(phone), launch);
    }

    pub fn reload_after(&mut self, phone: usize, seconds: f64) {
        let device = self.kill(phone);
        device.get().extra_utc_seconds += seconds;
        self.phones[phone] = Phone::launch(device, Launch::default());
    }

    pub fn playing(mut self) -> Self {
        self.open_the_link();
        self.until_in_play();
        self
    }

    /// A co-operative game in which the players have scored.
    pub fn with_a_score() -> Self {
        let mut friends = Self::inviting("en", &["tank", "online", "invite"]).playing();
        friends.hold_fire(0);
        friends.hold_fire(1);
        friends.until(|state| state["game"]["score"].as_u64() > Some(0));
        for phone in friends.phones.iter_mut() {
            phone.send(Event::KeyUp(Key::Space));
        }
        friends.wait(0.3);
        friends
    }

    pub fn hold_fire(&mut self, phone: usize) {
        self.phones[phone].send(Event::KeyDown(Key::Space));
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * self.phones[0].hertz).ceil() as u32 {
            let now = self.network.advance_clock(1.0 / self.phones[0].hertz);
            for phone in &mut self.phones {
                phone.device.get().extra_utc_seconds = now;
                if phone.app.is_visible {
                    phone.frames(1);
                }
            }
        }
    }

    /// Like `wait`, with only two frames a second.
    pub fn skip(&mut self, seconds: f64) {
        self.phones[0].hertz = 2.0;
        self.wait(seconds);
        self.phones[0].hertz = 60.0;
    }

    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        for _ in 0..1500 {
            if self
                .phones
                .iter()
                .take(2)
                .all(|phone| holds(&phone.state()))
            {
                return;
            }
            self.wait(0.1);
        }
        panic!(
            "never came true: {:?}",
            self.phones
                .iter()
                .map(|phone| (phone.screen(), phone.state()["online"].to_string()))
                .collect::<Vec<_>>()
        );
    }

    pub fn until_in_play(&mut self) {
        let ticks = self.phones[0].game()["tick"].as_u64().unwrap_or(0);
        self.until(|state| {
            state["screen"] == "play" && state["game"]["tick"].as_u64() > Some(ticks + 5)
        });
    }

    pub fn win_a_round(&mut self, winner: usize) {
        self.until(|state| state["screen"] == "play");
        self.hold_fire(winner);
        self.until(|state| state["screen"] == "picker" || state["screen"] == "result");
        self.phones[winner].send(Event::KeyUp(Key::Space));
        self.wait(1.0);
    }

    pub fn pick(&mut self, loser: usize) {
        let card = harmless_card(&self.phones[loser].state());
        self.phones[loser].tap(&card);
    }

    pub fn assert_says(&self, phone: usize, status: &str, words: &str) {
        let phone = &self.phones[phone];
        assert!(
            phone.state()["online"]["status"] == status,
            "{} {:?}",
            phone.state()["online"],
            phone.words()
        );
        assert!(
            phone.says(words),
            "{} {:?}",
            phone.state()["online"],
            phone.words()
        );
    }

    pub fn assert_agree_when_paused(&mut self) {
        self.phones[0].tap("pause");
        self.wait(1.0);
        self.assert_says(1, "interrupted", "Your friend has paused");
        assert_eq!(self.phones[0].game(), self.phones[1].game());
    }

    pub fn assert_kept_its_score(&self, phone: usize) {
        let phone = &self.phones[phone];
        assert!(phone.score() > 0);
        let copy = Headless::default();
        copy.get().files = phone.device.get().files.clone();
        let restarted = Phone::launch(copy, Launch::default());
        assert_eq!(
            restarted.profile().records.best("tank"),
            Some(phone.score())
        );
    }

    pub fn host_id(&self) -> Id {
        Invitation::find_in(&self.link()).unwrap().unwrap().host
    }

    pub fn latest_packet_to_the_host(&self) -> Vec<u8> {
        let inbox = self.host_id().to_string();
        let network = self.network.get();
        let (_, packet) = network
            .published
            .iter()
            .rfind(|(topic, _)| topic.ends_with(&inbox))
            .unwrap();
        packet.clone()
    }
}
