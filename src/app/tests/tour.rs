use super::phone::*;
use crate::games::GAMES;

fn device(language: &str, dials: &[(&str, u32)]) -> Headless {
    let mut phone = Phone::new();
    dials.iter().for_each(|&(name, step)| phone.app.services.saves.profile.dials.set(name, step));
    phone.frames(1);
    phone.device.get().locale = language.to_owned();
    phone.device
}

/// Shows `check` every screen.
pub fn tour(language: &str, dials: &[(&str, u32)], check: impl Fn(&mut Phone)) {
    let check = |phone: &mut Phone| {
        phone.wait(0.3);
        check(phone);
    };
    let visit = |phone: &mut Phone, names: &str| {
        for name in names.split(' ') {
            phone.tap(name);
            check(phone);
        }
    };
    let read_on = |phone: &mut Phone| {
        while phone.offers("later") {
            visit(phone, "later");
        }
    };
    let options = [("stage", &*corridor()), ("enemies", "1"), ("level", "12")];
    let mut phone = Phone::opening(device(language, dials), &options);
    visit(&mut phone, "pause help");
    read_on(&mut phone);
    visit(&mut phone, "back resume");
    phone.win();
    phone.wait(1.0);
    check(&mut phone);
    visit(&mut phone, "home settings about");
    read_on(&mut phone);
    visit(&mut phone, "back audio controls keys key-up back display general import back play continue next");
    phone.until(|state| state["controls"]["restart"].is_object());
    check(&mut phone);
    visit(&mut phone, "scores hard back setup");

    let mut phone = Phone::launch(device(language, dials), Default::default());
    visit(&mut phone, "campaign later earlier players card-1 pause resume");
    phone.finish_by_bot();
    check(&mut phone);
    visit(&mut phone, "next pause home daily play-tank");
    phone.finish_by_bot();
    visit(
        &mut phone,
        "share home daily awards later later later statistics earlier earlier earlier back workshop new water",
    );
    phone.draw((0.0, 10.0), (35.0, 10.0));
    visit(&mut phone, "menu name");
    (0..32).for_each(|_| phone.send(Event::Typed('W')));
    visit(&mut phone, "done delete back undo test pause back back");

    for (game, steering) in GAMES[1..].iter().map(|game| (game.id, "stick")).chain([("asteroids", "buttons")]) {
        let mut phone = Phone::opening_game(device(language, dials), game, &[("steering", steering), ("level", "12")]);
        check(&mut phone);
        phone.begin();
        check(&mut phone);
        if phone.offers("wave") {
            phone.tap_at(super::defense::tile(&phone, &phone.state()["game"]["sites"][0]));
            visit(&mut phone, "poison lightning build upgrade target sell keep close wave speed wave");
        }
        visit(&mut phone, "pause help");
        read_on(&mut phone);
        visit(&mut phone, &format!("back home {game} play continue resume"));
        phone.hertz = 10.0;
        phone.until(|state| state["controls"]["restart"].is_object());
        phone.hertz = 60.0;
        check(&mut phone);
        visit(&mut phone, "scores");
    }
}
