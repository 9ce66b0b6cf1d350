use crate::net::{Connection, ConnectionError, Ending, Interruption, Status};
use crate::text::{Language, Text, online as text};
use std::cmp::Ordering;

/// Describes the connection's status to the player. There is no message while play runs normally.
pub fn status_message(connection: &Connection, language: Language) -> Option<String> {
    let phrase = match connection.status() {
        Status::Playing => return None,
        Status::NoRelay(error) => {
            return Some(connection_error(
                error,
                connection.invitation.relay.as_str(),
                language,
            ));
        }
        Status::Interrupted(cause) => return Some(interruption(cause, language)),
        Status::Connecting => text::CONNECTING,
        Status::Waiting if connection.seat() > 0 && connection.is_answer_overdue() => {
            text::NO_ANSWER
        }
        Status::Waiting if connection.seat() > 0 => text::WAITING,
        Status::Waiting => connection
            .refused_version
            .map_or(text::WAITING_FOR_A_GUEST, who_must_update),
        Status::Ended(ending) => ending_phrase(ending),
    };
    Some(phrase.translate(language).to_owned())
}

fn connection_error(error: ConnectionError, address: &str, language: Language) -> String {
    match error {
        ConnectionError::NoAnswer => text::no_relay(language, address),
        ConnectionError::NotARelay => text::not_a_relay(language, address),
        ConnectionError::Refused => text::relay_refused(language, address),
        ConnectionError::UntrustedCertificate => text::untrusted_certificate(language, address),
        ConnectionError::CertificateDate => text::certificate_date(language, address),
        ConnectionError::TlsHandshake => text::tls_failed(language, address),
    }
}

fn interruption(cause: Interruption, language: Language) -> String {
    match cause {
        Interruption::Paused => text::PAUSED.translate(language).to_owned(),
        Interruption::PeerPaused => text::FRIEND_PAUSED.translate(language).to_owned(),
        Interruption::PeerHidden(seconds) => text::friend_hidden(language, seconds),
        Interruption::PeerSilent(seconds) => text::friend_silent(language, seconds),
        Interruption::RelayLost(seconds) => text::relay_lost(language, seconds),
    }
}

const fn ending_phrase(ending: Ending) -> Text {
    match ending {
        Ending::Left => text::LEFT,
        Ending::Lost => text::LOST,
        Ending::Restarted => text::RESTARTED,
        Ending::Full => text::FULL,
        Ending::Expired => text::EXPIRED,
        Ending::OtherVersion(theirs) => who_must_update(theirs),
        Ending::InvalidData => text::RUBBISH,
        Ending::Flooded => text::FLOODED,
        Ending::Desync => text::DESYNC,
    }
}

const fn who_must_update(theirs: Ordering) -> Text {
    if theirs.is_lt() {
        text::FRIEND_MUST_UPDATE
    } else {
        text::YOU_MUST_UPDATE
    }
}
