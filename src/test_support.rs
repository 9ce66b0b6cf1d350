//! What the tests of every folder share.

use std::str::FromStr;

/// The number in an environment variable, by which a longer run of a test is asked for.
pub fn from_environment<Number: FromStr>(name: &str, default: Number) -> Number {
    let Ok(text) = std::env::var(name) else {
        return default;
    };
    let Ok(number) = text.parse() else {
        panic!("{name} must be a number, and is {text:?}");
    };
    number
}
