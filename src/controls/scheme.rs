/// How a game is played by touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// A d-pad and a fire button. A swipe steers, a flick keeps going, and a tap fires.
    PadAndFire,
    /// A d-pad alone. A swipe steers for as long as it lasts.
    Pad,
    /// A stick and a fire button. A drag anywhere else is a stick too, and a tap fires.
    StickAndFire,
    /// Left and right under one thumb, and up and fire under the other.
    RudderAndFire,
}

impl Scheme {
    pub const fn fires(self) -> bool {
        !matches!(self, Self::Pad)
    }
}
