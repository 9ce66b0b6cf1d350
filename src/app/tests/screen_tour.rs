//! A walk through every screen of the app, for the tests that check each one.

use super::online_harness::{Friends, STRANGERS_INVITATION};
use super::phone::*;
use super::versus::harmless_card;
use crate::games::GAMES;
use crate::net::ConnectionError;
use crate::save::{Settings, Steering};

/// Calls `check` on every screen.
pub fn tour(language: &str, settings: &Settings, mut check: impl FnMut(&mut Phone)) {
    let mut tour = Tour {
        language,
        settings,
        on_screen: &mut check,
    };
    tour.classic_and_settings();
    tour.campaign_daily_and_workshop();
    tour.story();
    tour.expedition();
    tour.versus();
    tour.online_play();
    tour.defense_campaign();
    tour.burrows_and_voyage();
    tour.other_games();
}

fn device(language: &str, settings: &Settings) -> Headless {
    let mut phone = Phone::new();
    phone.profile_mut().settings = settings.clone();
    phone.frames(1);
    super::languages::speak(&phone.device, language);
    phone.device
}

struct Tour<'a> {
    language: &'a str,
    settings: &'a Settings,
    on_screen: &'a mut dyn FnMut(&mut Phone),
}

impl Tour<'_> {
    fn device(&self) -> Headless {
        device(self.language, self.settings)
    }

    fn phone_at_home(&self) -> Phone {
        Phone::launch(self.device(), Default::default())
    }

    fn check(&mut self, phone: &mut Phone) {
        phone.wait(0.3);
        (self.on_screen)(phone);
    }

    /// Taps each named control and checks what follows. The step `~` waits for play to begin.
    fn visit(&mut self, phone: &mut Phone, steps: &str) {
        for step in steps.split(' ') {
            if step == "~" {
                phone.wait(4.0);
            } else {
                phone.tap(step);
            }
            self.check(phone);
        }
    }

    fn scroll_down(&mut self, phone: &mut Phone) {
        phone.swipe(pos2(200.0, 680.0), vec2(0.0, -600.0), 4);
        phone.wait(3.0);
        self.check(phone);
    }

    fn classic_and_settings(&mut self) {
        let options = [("stage", &*corridor()), ("enemies", "1"), ("level", "12")];
        let mut phone = Phone::opening(self.device(), &options);
        self.visit(&mut phone, "pause help");
        self.scroll_down(&mut phone);
        self.visit(&mut phone, "back resume");
        phone.win();
        phone.wait(1.0);
        self.check(&mut phone);
        self.visit(&mut phone, "home language back settings about");
        self.scroll_down(&mut phone);
        self.visit(
        &mut phone,
        "back audio controls keys key-up back back display general reset back import back play resume",
    );
        phone.until_offered("restart");
        self.check(&mut phone);
        self.visit(&mut phone, "scores hard back home tank online");
    }

    fn campaign_daily_and_workshop(&mut self) {
        let mut phone = self.phone_at_home();
        self.visit(
            &mut phone,
            "tank mode-campaign later earlier players card-1 ~ skip pause resume",
        );
        phone.finish_by_bot();
        self.check(&mut phone);
        self.visit(
            &mut phone,
            "next ~ pause restart back home tank mode-plain ~ pause home tank mode-plain home saved delete-1 back back",
        );
        phone.play_daily("tank");
        phone.finish_by_bot();
        self.visit(
        &mut phone,
        "share watch hold speed speed speed back home trophies awards later later later paints statistics earlier earlier earlier back tank workshop new water",
    );
        phone.draw((0.0, 10.0), (35.0, 10.0));
        self.visit(
            &mut phone,
            "menu mission escort part-bounce destroy back menu name",
        );
        for _ in 0..32 {
            phone.send(Event::Typed('W'));
        }
        self.visit(&mut phone, "done delete back undo test pause back back");
    }

    fn story(&mut self) {
        for level in ["10", "19", "28", "9"] {
            let mut phone =
                Phone::opening(self.device(), &[("mode", "campaign"), ("level", level)]);
            self.check(&mut phone);
        }
        for (game, mode, level) in super::story::LAST_LEVELS {
            let mut phone = Phone::at_the_ending(self.device(), game, mode, level);
            self.visit(&mut phone, "~ skip ~");
        }
    }

    fn expedition(&mut self) {
        let mut phone = self.phone_at_home();
        self.visit(&mut phone, "tank mode-expedition rhino collection");
        self.scroll_down(&mut phone);
        self.visit(&mut phone, "back play pause home daily play reroll ~");
        while phone.screen() == "picker" {
            phone.tap("pick-2");
            phone.fight_by_bot();
            self.check(&mut phone);
        }
        self.visit(&mut phone, "parts back home daily");
        for _ in 0..4 {
            phone.device.get().days_elapsed += 1;
            self.check(&mut phone);
        }
    }

    fn versus(&mut self) {
        let mut phone = self.phone_at_home();
        self.visit(
            &mut phone,
            "tank mode-versus seat-3 seat-4 seat-2 seat-2 seat-2 play ~ pause home",
        );
        let mut phone = Phone::in_versus(self.device(), "person,person");
        while phone.screen() != "result" {
            phone.fire_until_a_menu("fire");
            self.check(&mut phone);
            if phone.screen() == "picker" {
                phone.tap(&harmless_card(&phone.state()));
            }
        }
        let mut phone = Phone::opening(
            self.device(),
            &[("mode", "versus"), ("players", "4"), ("seed", "1")],
        );
        phone.finish_by_bot();
        self.check(&mut phone);
    }

    fn online_play(&mut self) {
        let mut friends = Friends::for_versus(self.language);
        friends.phones[0].profile_mut().settings = self.settings.clone();
        self.check(&mut friends.phones[0]);
        friends.open_the_link();
        self.check(&mut friends.phones[1]);
        for round in 1..=3 {
            friends.win_a_round(0);
            self.check(&mut friends.phones[0]);
            if round < 3 {
                friends.pick(1);
            }
        }
        friends.phones[0].tap("restart");
        self.visit(
            &mut friends.phones[0],
            "~ pause leave confirm-leave tank players online mode-versus",
        );
        friends.wait(0.5);
        self.check(&mut friends.phones[1]);
        let mut phone = Phone::opening_link(self.device(), STRANGERS_INVITATION);
        self.check(&mut phone);
        phone.device.get().network.get().stop();
        self.visit(&mut phone, "join");
        for error in [
            ConnectionError::NotARelay,
            ConnectionError::Refused,
            ConnectionError::UntrustedCertificate,
            ConnectionError::CertificateDate,
            ConnectionError::TlsHandshake,
        ] {
            phone.device.get().network.get().error_when_down = Some(error);
            phone.wait(1.5);
            self.check(&mut phone);
        }
    }

    fn defense_campaign(&mut self) {
        let mut phone = self.phone_at_home();
        self.visit(
            &mut phone,
            "defense mode-campaign later later later earlier earlier earlier card-1",
        );
        phone.finish_by_bot();
        self.check(&mut phone);
        self.visit(&mut phone, "next ~ pause home");
        phone.play_daily("defense-campaign");
        self.check(&mut phone);
        let mut phone = super::defense_campaign::on_map(self.device(), "2");
        phone.build_level_3_arrow_tower(2, 2);
        self.visit(
            &mut phone,
            "specialise speciality-2 confirm-specialise sell confirm-sell close",
        );
        phone.stop_enemy_at(2.0);
        phone.tap_tile(2, 1);
        self.check(&mut phone);
        self.visit(&mut phone, "spell-1 spell-2 clock");
        phone.hertz = 10.0;
        phone.until_offered("restart");
        self.check(&mut phone);
    }

    fn burrows_and_voyage(&mut self) {
        let mut phone = self.phone_at_home();
        self.visit(
            &mut phone,
            "mamba mode-burrows later later later earlier earlier earlier card-1 ~",
        );
        phone.run_by_bot();
        self.check(&mut phone);
        self.visit(&mut phone, "restart");
        phone.tap("up");
        phone.wait(4.0);
        self.visit(
            &mut phone,
            "pause home asteroids mode-voyage play ~ pause home",
        );
        let mut phone = super::voyage::at_sector(self.device(), "7");
        self.check(&mut phone);
        for _ in 0..3 {
            phone.fight_by_bot();
            self.check(&mut phone);
            if phone.screen() == "picker" {
                phone.tap("pick-1");
            }
        }
        phone.finish_by_bot();
        self.check(&mut phone);
    }

    fn other_games(&mut self) {
        for (game, steering) in GAMES[1..]
            .iter()
            .map(|game| (game.id, Steering::Stick))
            .chain([("asteroids", Steering::Buttons)])
        {
            let mut phone = Phone::opening_game(
                device(
                    self.language,
                    &Settings {
                        steering,
                        ..self.settings.clone()
                    },
                ),
                game,
                &[("level", "12")],
            );
            self.check(&mut phone);
            phone.begin();
            self.check(&mut phone);
            if phone.offers("wave") {
                phone.tap_at(super::defense::tile(&phone, &phone.game()["sites"][0]));
                self.visit(&mut phone, "poison lightning build");
                phone.tap_at(super::defense::tile(&phone, &phone.game()["sites"][0]));
                self.visit(&mut phone, "upgrade target sell keep close wave speed wave");
            }
            self.visit(&mut phone, "pause help");
            self.scroll_down(&mut phone);
            self.visit(
                &mut phone,
                &format!("back home {game} back play-{game} resume"),
            );
            phone.hertz = 10.0;
            phone.until_offered("restart");
            phone.hertz = 60.0;
            self.check(&mut phone);
            self.visit(&mut phone, "scores");
        }
    }
}
