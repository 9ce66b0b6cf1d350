use super::online_harness::*;
use super::phone::*;
use crate::net::{ConnectionError, Id};

#[test]
fn two_phones_play_a_match_agree_on_it_and_play_again_once_both_say_so() {
    let mut friends = Friends::for_versus("en");
    friends.phones[0].tap("share");
    let link = friends.link();
    assert!(friends.phones[0].device.get().clipboard.ends_with(&link));
    let mut friends = friends.playing();
    for winner in [0, 1, 1] {
        friends.win_a_round(winner);
        assert!(!friends.phones[winner].offers("pick-1"));
        assert!(friends.phones[winner].says("Their pick"));
        friends.pick(1 - winner);
    }
    friends.win_a_round(1);
    let host = friends.phones[0].state();
    let guest = friends.phones[1].state();
    assert_eq!(host["game"], guest["game"]);
    assert_eq!(host["game"]["wins"], json!([1, 3]));
    assert!(friends.phones[0].says("Friend wins!"));
    assert!(friends.phones[1].says("You win!"));
    for (seat, state) in [&host, &guest].into_iter().enumerate() {
        assert_eq!(state["online"]["seat"], seat);
        assert_eq!(state["online"]["desyncs"], 0);
    }
    friends.phones[1].tap("restart");
    friends.wait(3.0);
    assert!(friends.phones[1].says("Waiting for your friend"));
    assert!(friends.phones[0].says("ready for more"));
    friends.phones[0].tap("restart");
    friends.until_in_play();
    assert_eq!(friends.phones[0].game()["wins"], json!([0, 0]));
    assert!(friends.phones[0].game()["seed"] != host["game"]["seed"]);
    friends.assert_agree_when_paused();
    friends.phones[0].taps(&["leave", "confirm-leave"]);
    friends.wait(0.5);
    friends.assert_says(1, "ended", "has left the match");
    assert_eq!(friends.network.get().open_sockets(), 0);
    assert!(!friends.phones[0].can_continue());
}

/// The guest shoots the host's shell down at the last moment, which the host learns of nine ticks too late.
#[test]
fn a_hit_that_was_only_predicted_is_never_felt() {
    let answered_after = |ticks: u32| {
        let mut friends = Friends::for_versus("en").playing();
        friends.network.get().conditions.delay = 0.15;
        friends.wait(3.0);
        for (phone, seconds) in [(0, f64::from(ticks) / 60.0), (1, 1.0)] {
            friends.hold_fire(phone);
            friends.wait(seconds);
            friends.phones[phone].send(Event::KeyUp(Key::Space));
        }
        let host = &friends.phones[0];
        (
            host.game()["players"][1]["armour"] == 2,
            host.device.get().vibrations,
        )
    };
    let tries: Vec<(bool, usize)> = (0..8).map(|step| answered_after(44 - 4 * step)).collect();
    let (is_unhurt, vibrations) = tries[0];
    assert!(!is_unhurt, "{tries:?}");
    assert!(vibrations > 2, "{tries:?}");
    assert_eq!(
        tries.iter().find(|(is_unhurt, _)| *is_unhurt),
        Some(&(true, 2)),
        "two shots, in {tries:?}"
    );
}

#[test]
fn with_no_relay_known_settings_says_how_to_get_one() {
    let mut phone = Phone::new();
    phone.tap("settings");
    phone.swipe(pos2(100.0, 700.0), vec2(0.0, -300.0), 4);
    phone.wait(2.0);
    assert!(phone.says("needs a relay"));
    for (typed, is_taken) in [("relay.example", false), (" https://Relay.example/ ", true)] {
        phone
            .app
            .receive(crate::system::Transfer::Typed(typed.to_owned()));
        phone.frames(2);
        assert_eq!(phone.says("needs a relay"), !is_taken);
        if !is_taken {
            assert!(phone.says("starts with wss://"));
        }
    }
    let mut phone = phone.restarted();
    phone.taps(&["tank", "mode-versus", "invite"]);
    assert_eq!(phone.device.get().connected_addresses, [RELAY]);
}

#[test]
fn no_connection_is_opened_until_an_online_game_is_started_or_a_strange_relay_is_agreed_to() {
    let friends = Friends::inviting(
        "en",
        &[
            "tank",
            "mode-versus",
            "play",
            "pause",
            "home",
            "play",
            "pause",
            "home",
            "settings",
        ],
    );
    assert!(
        friends.phones[0]
            .restarted()
            .device
            .get()
            .connected_addresses
            .is_empty()
    );
    let mut friends = Friends::for_versus("en");
    for (relay, is_asked) in [
        ("other.example", true),
        ("arcade.example", false),
        ("relay.example", false),
    ] {
        friends.open(&friends.link().replace("relay.example", relay));
        friends.wait(1.0);
        let guest = friends.phones.last_mut().unwrap();
        assert_eq!(guest.says("other.example"), is_asked);
        assert_eq!(guest.device.get().connected_addresses.is_empty(), is_asked);
        if is_asked {
            guest.tap("join");
            assert_eq!(
                guest.device.get().connected_addresses,
                ["wss://other.example"]
            );
        }
    }
}

#[test]
fn a_relay_that_does_not_answer_is_named_and_tried_until_it_does() {
    let mut friends = Friends::inviting("en", &["tank", "mode-versus"]);
    friends.network.get().stop();
    friends.phones[0].tap("invite");
    friends.wait(3.0);
    friends.assert_says(0, "waiting", "relay.example does not answer");
    assert!(!friends.phones[0].offers("share"));
    friends.network.get().is_down = false;
    friends.playing();
}

#[test]
fn a_relay_that_refuses_the_subscription_is_named_and_tried_until_it_agrees() {
    let mut friends = Friends::inviting("en", &["tank", "mode-versus"]);
    friends.network.get().refuses_subscriptions = true;
    friends.phones[0].tap("invite");
    friends.wait(3.0);
    friends.assert_says(0, "waiting", "relay.example refuses");
    assert!(!friends.phones[0].offers("share"));
    friends.network.get().refuses_subscriptions = false;
    friends.playing();
}

#[test]
fn each_cause_of_a_failed_connection_is_named() {
    let mut friends = Friends::inviting("en", &["tank", "mode-versus"]);
    friends.network.get().stop();
    friends.phones[0].tap("invite");
    for (error, words) in [
        (ConnectionError::NotARelay, "is not a relay"),
        (ConnectionError::UntrustedCertificate, "is not trusted"),
        (ConnectionError::CertificateDate, "this device's date"),
        (ConnectionError::TlsHandshake, "secure connection"),
    ] {
        friends.network.get().error_when_down = Some(error);
        friends.wait(2.0);
        friends.assert_says(0, "waiting", words);
    }
}

#[test]
fn an_invitation_outlasts_ten_minutes_away_a_dropped_socket_and_a_reload() {
    for is_reloaded in [false, true] {
        let mut friends = Friends::for_versus("en");
        friends.phones[0].send(Event::Hidden);
        friends.open_the_link();
        friends.skip(300.0);
        friends.assert_says(1, "waiting", "may be in another app");
        if is_reloaded {
            friends.network.get().stop();
            friends.network.get().is_down = false;
            friends.skip(300.0);
            friends.phones = friends.phones.iter().map(Phone::restarted).collect();
        }
        friends.phones[0].send(Event::Shown);
        friends.until_in_play();
    }
}

#[test]
fn a_guest_who_asked_to_join_and_left_does_not_use_up_the_invitation() {
    let mut friends = Friends::for_versus("en");
    friends.phones[0].send(Event::Hidden);
    friends.open_the_link();
    friends.wait(3.0);
    friends.phones.pop().unwrap().tap("leave");
    friends.phones[0].send(Event::Shown);
    friends.wait(3.0);
    friends.assert_says(0, "waiting", "Send the link");
    friends.playing();
}

#[test]
fn play_goes_on_after_the_relay_restarts_in_mid_round() {
    let mut friends = Friends::with_a_score();
    friends.network.get().stop();
    friends.wait(5.0);
    for phone in 0..2 {
        friends.assert_says(phone, "interrupted", "relay is out of reach");
    }
    friends.network.get().is_down = false;
    friends.until_in_play();
    friends.assert_agree_when_paused();
    friends.assert_kept_its_score(0);
}

#[test]
fn hiding_one_side_for_thirty_seconds_pauses_both_and_play_goes_on() {
    let mut friends = Friends::with_a_score();
    friends.phones[1].send(Event::Hidden);
    friends.wait(0.5);
    let tick = friends.phones[0].tick();
    friends.skip(29.5);
    friends.assert_says(0, "interrupted", "left the app. Waiting 3");
    assert_eq!(friends.phones[0].tick(), tick);
    friends.assert_kept_its_score(1);
    friends.phones[1].send(Event::Shown);
    friends.wait(0.5);
    friends.phones[1].tap("resume");
    friends.until_in_play();
    friends.assert_agree_when_paused();
}

#[test]
fn a_friend_who_is_gone_for_good_ends_the_match_after_a_minute_and_the_score_stays() {
    let mut friends = Friends::with_a_score();
    friends.phones[1].app.is_visible = false;
    friends.skip(58.0);
    friends.assert_says(0, "interrupted", "connection is lost");
    friends.skip(3.0);
    friends.assert_says(0, "ended", "no contact for a minute");
    friends.assert_kept_its_score(0);
    friends.phones[0].tap("home");
    assert_eq!(friends.phones[0].screen(), "home".to_owned());
    assert_eq!(friends.phones[0].state()["online"], Value::Null);
}

#[test]
fn an_online_game_leaves_a_suspended_one_alone() {
    let mut friends = Friends::inviting("en", &["tank", "mode-plain"]);
    friends.wait(6.0);
    friends.phones[0].taps(&["pause", "home", "tank", "online", "invite"]);
    friends.wait(0.2);
    let suspended = friends.phones[0].saved();
    friends = friends.playing();
    friends.wait(6.0);
    friends.phones[0].taps(&["pause", "leave", "confirm-leave"]);
    assert_eq!(suspended.len(), 1);
    assert_eq!(friends.phones[0].restarted().saved(), suspended);
}

#[test]
fn a_third_guest_is_told_that_the_match_is_full() {
    let mut friends = Friends::for_versus("en").playing();
    friends.open_the_link();
    friends.wait(1.0);
    friends.assert_says(2, "ended", "already has two players");
    friends.until_in_play();
}

#[test]
fn a_stale_link_and_a_cut_one_say_so() {
    let mut friends = Friends::for_versus("en");
    let link = friends.link();
    friends.skip(15.0 * 60.0);
    friends.assert_says(0, "ended", "expired");
    friends.open(&link);
    friends.open(&link[..link.len() - 2]);
    friends.wait(1.0);
    assert!(friends.phones[2].says("cut short"));
    friends.wait(6.0);
    friends.assert_says(1, "ended", "expired");
    assert_eq!(friends.phones[1].restarted().screen(), "home");
}

#[test]
fn another_version_says_who_should_update() {
    for (step, words) in [(1, "Update yours"), (255, "must update")] {
        let mut friends = Friends::for_versus("en");
        friends.phones[0].send(Event::Hidden);
        friends.open_the_link();
        friends.wait(0.5);
        let mut join_request = friends.latest_packet_to_the_host();
        let host = friends.host_id();
        let guest = Id(u64::from_le_bytes(join_request[2..10].try_into().unwrap()));
        join_request[0] = join_request[0].wrapping_add(step);
        friends.network.get().post(
            guest,
            [
                &join_request[..2],
                &host.0.to_le_bytes(),
                b"from the future",
            ]
            .concat(),
        );
        friends.wait(0.5);
        friends.assert_says(1, "ended", words);
        friends.network.get().post(host, join_request);
        friends.phones[0].send(Event::Shown);
        friends.wait(0.5);
        friends.assert_says(0, "waiting", words);
    }
}

#[test]
fn a_friend_who_sends_rubbish_or_too_much_ends_the_match_and_the_score_stays() {
    for (is_rubbish, copies, words) in [(true, 1, "makes no sense"), (false, 5000, "far too much")]
    {
        let mut friends = Friends::with_a_score();
        let mut packet = friends.latest_packet_to_the_host();
        let host = friends.host_id();
        if is_rubbish {
            packet.push(0xff);
        }
        for _ in 0..copies {
            friends.network.get().post(host, packet.clone());
        }
        friends.wait(1.0);
        friends.assert_says(0, "ended", words);
        friends.assert_kept_its_score(0);
    }
}
