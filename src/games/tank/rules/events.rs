use super::{Behaviour, HitKind, PickupKind, Side};
use crate::sim::{Cell, Direction, Point};

/// Something that happened in a tick, for the view and the sounds to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired {
        at: Point,
        direction: Direction,
        side: Side,
        special: bool,
    },
    Reloaded,
    WallsClosed,
    Blocked {
        seat: usize,
    },
    BrickHit {
        tile: Cell,
        destroyed: bool,
    },
    ShellStopped {
        at: Point,
    },
    ShellsCancelled {
        at: Point,
    },
    Blast {
        at: Point,
    },
    Deflected {
        at: Point,
    },
    EnemyAnnounced,
    EnemyArrived {
        at: Point,
    },
    EnemyAiming {
        at: Point,
    },
    Lobbed {
        at: Point,
    },
    Charged,
    Crashed {
        at: Point,
    },
    EnemyDamaged {
        at: Point,
    },
    BossDestroyed {
        at: Point,
    },
    /// A large boss has made its entrance, or has begun its second phase.
    BossRoared {
        at: Point,
    },
    HatchOpened {
        at: Point,
    },
    HatchHit {
        at: Point,
    },
    PickupTaken {
        kind: PickupKind,
        tile: Cell,
    },
    MineLaid,
    EnemyDestroyed {
        at: Point,
        behaviour: Behaviour,
        points: u32,
    },
    PlayerDestroyed {
        at: Point,
        seat: usize,
    },
    PlayerReturned {
        at: Point,
    },
    ArmourHit {
        at: Point,
    },
    Mended {
        at: Point,
    },
    Burst {
        at: Point,
    },
    Frosted {
        at: Point,
        radius: i32,
    },
    Lightning {
        from: Point,
        to: Point,
    },
    Scattered {
        at: Point,
    },
    Swept {
        at: Point,
    },
    Quaked {
        at: Point,
        radius: i32,
    },
    Beamed {
        from: Point,
        to: Point,
    },
    Sparked {
        at: Point,
    },
    ScrapThrown {
        from: Point,
        to: Point,
    },
    WaveRose,
    /// Comes just before the `PlayerDestroyed` that it causes.
    FatalHit(HitKind),
    /// One of an expedition's fights is over.
    FightEnded,
    /// A base, a depot or the lorry was hit.
    StructureHit {
        at: Point,
        side: Side,
        destroyed: bool,
    },
    PointTaken {
        at: Point,
    },
    CrateAppeared {
        tile: Cell,
    },
    CrateTaken {
        tile: Cell,
        side: Side,
    },
}
