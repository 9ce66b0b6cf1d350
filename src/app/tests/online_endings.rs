//! What each player is told when a match or an invitation breaks off.

use super::online_harness::*;
use super::phone::*;
use crate::system::Transfer;

const HOST: usize = 0;
const GUEST: usize = 1;

fn status(phone: &Phone) -> Value {
    phone.state()["online"]["status"].take()
}

#[test]
fn a_reload_in_mid_match_tells_both_and_either_can_invite_again() {
    for (reloaded, by_link) in [(HOST, false), (GUEST, true)] {
        let mut friends = Friends::for_versus("en").playing();
        let link = friends.link();
        friends.reload(reloaded, by_link.then_some(&link));
        friends.wait(2.0);
        friends.assert_says(reloaded, "ended", "closed or reloaded");
        friends.assert_says(1 - reloaded, "ended", "has left the match");
        assert_eq!(friends.network.get().open_sockets(), 0);
        assert_eq!(friends.phones[reloaded].restarted().screen(), "home");
        assert!(friends.phones[HOST].offers("invite"));

        friends.phones[GUEST].tap("invite");
        friends.phones.swap(HOST, GUEST);
        friends.wait(0.5);
        let new_link = friends.link();
        assert_ne!(new_link, link);
        friends.phones[GUEST]
            .app
            .receive(Transfer::Address(new_link));
        friends.until_in_play();
        assert_eq!(friends.phones[HOST].game()["mode"], "versus");
    }
}

#[test]
fn a_match_that_was_left_or_cut_off_long_ago_is_not_brought_up() {
    let mut friends = Friends::for_versus("en").playing();
    friends.reload_after(GUEST, 3600.0);
    assert_eq!(friends.phones[GUEST].screen(), "home");
    friends.phones[HOST]
        .app
        .navigate(Some(crate::app::Navigation::Home));
    friends.phones[HOST].frames(1);
    assert_eq!(friends.phones[HOST].restarted().screen(), "home");
}

#[test]
fn a_player_who_comes_back_too_late_does_not_wait_another_minute() {
    for seconds_away in [65.0, 58.0] {
        let mut friends = Friends::for_versus("en").playing();
        friends.phones[HOST].send(Event::Hidden);
        friends.skip(45.0);
        let host = friends.host_id();
        friends.network.get().close_socket_of(host);
        friends.network.get().offline = Some(host);
        friends.skip(seconds_away - 45.0);
        friends.phones[HOST].send(Event::Shown);
        friends.wait(3.0);
        for phone in [HOST, GUEST] {
            friends.assert_says(phone, "ended", "no contact for a minute");
        }
    }
}

#[test]
fn a_player_whose_own_network_is_cut_never_blames_the_friend() {
    let mut friends = Friends::for_versus("en").playing();
    let host = friends.host_id();
    friends.network.get().offline = Some(host);
    friends.wait(1.7);
    for _ in 0..16 {
        friends.assert_says(HOST, "interrupted", "relay is out of reach");
        friends.assert_says(GUEST, "interrupted", "friend's connection is lost");
        friends.skip(0.5);
    }
    friends.network.get().offline = None;
    friends.until_in_play();
}

#[test]
fn a_match_stays_connected_under_the_list_of_languages() {
    let mut friends = Friends::for_versus("en").playing();
    friends.phones[HOST].app.open_language_list();
    friends.skip(70.0);
    friends.assert_says(GUEST, "interrupted", "Your friend has paused");
    friends.phones[HOST].wait(1.0);
    assert!(friends.phones[HOST].app.wants_another_frame());
    friends.phones[HOST].send(Event::Hidden);
    friends.wait(0.5);
    friends.assert_says(GUEST, "interrupted", "left the app");
    friends.phones[HOST].send(Event::Shown);
    friends.phones[HOST].tap("back");
    friends.wait(1.0);
    friends.phones[HOST].tap("resume");
    friends.until_in_play();
}

#[test]
fn an_invitation_is_answered_under_the_list_of_languages() {
    let mut friends = Friends::for_versus("en");
    let link = friends.link();
    friends.phones[HOST].app.open_language_list();
    friends.open(&link);
    friends.wait(3.0);
    assert_eq!(status(&friends.phones[GUEST]), "playing");
    friends.phones[HOST].tap("back");
    friends.until_in_play();
}

#[test]
fn a_used_link_says_so_on_both_devices() {
    let mut friends = Friends::for_versus("en").playing();
    let link = friends.link();
    friends.phones[HOST]
        .app
        .navigate(Some(crate::app::Navigation::Home));
    friends.wait(0.5);
    for phone in &friends.phones {
        let phone = Phone::opening_link(phone.device.clone(), &link);
        assert!(phone.says("used or cancelled"), "{:?}", phone.words());
        assert_eq!(phone.screen(), "home");
    }
}

#[test]
fn a_link_that_nobody_answers_says_that_it_may_be_cancelled() {
    let mut friends = Friends::for_versus("en");
    let link = friends.link();
    friends.phones[HOST].tap("back");
    friends.open(&link);
    friends.skip(7.0);
    friends.assert_says(GUEST, "waiting", "used or cancelled");
}

#[test]
fn a_host_who_opens_their_own_link_keeps_the_invitation() {
    for is_new_page in [true, false] {
        let mut friends = Friends::for_versus("en");
        let link = friends.link();
        if is_new_page {
            friends.reload(HOST, Some(&link));
        } else {
            let address = Transfer::Address(link.clone());
            friends.phones[HOST].app.receive(address);
        }
        friends.wait(0.5);
        friends.assert_says(HOST, "waiting", "Send the link");
        assert_eq!(friends.link(), link);
        friends.playing();
    }
}

#[test]
fn opening_the_link_of_the_match_in_play_does_not_end_it() {
    let mut friends = Friends::for_versus("en").playing();
    let link = friends.link();
    friends.phones[GUEST].app.receive(Transfer::Shared(link));
    friends.wait(1.0);
    friends.assert_says(HOST, "interrupted", "Your friend has paused");
}

#[test]
fn after_a_first_online_game_both_lists_open_on_its_score_and_play_stays_easy() {
    let friends = Friends::with_a_score();
    for mut phone in friends.phones {
        phone.tap("pause");
        let score = phone.score();
        phone.app.navigate(Some(crate::app::Navigation::Home));
        phone.frames(2);
        assert_eq!(phone.stored_scores(), [score]);
        let next = phone.app.services.default_setup(crate::games::GAMES[0]);
        assert_eq!(next.common.difficulty.name(), "easy");
    }
}

#[test]
fn the_list_opens_on_a_difficulty_that_has_scores() {
    let mut phone = Phone::opening(Headless::default(), &[("difficulty", "hard")]);
    phone.finish_by_bot();
    assert_eq!(phone.stored_scores(), [phone.score()]);
}

#[test]
fn a_result_offers_a_new_match_once_the_friend_has_gone() {
    let mut friends = Friends::for_versus("en").playing();
    for _ in 0..2 {
        friends.win_a_round(HOST);
        friends.pick(GUEST);
    }
    friends.win_a_round(HOST);
    friends.phones[GUEST].tap("home");
    friends.wait(0.5);
    friends.phones[HOST].tap("invite");
    friends.wait(0.5);
    friends.assert_says(HOST, "waiting", "Send the link");
}
