const KINDS = ["arrow", "cannon", "ice", "lightning", "poison"];

export async function tapTile(phone, [column, row]) {
  const { field, game } = await phone.state();
  const share = [(column + 0.5) / game.columns, (row + 0.5) / game.rows];
  const [x, y] = field.height > field.width ? share.reverse() : share;
  await phone.tapAt({ x: field.x + x * field.width, y: field.y + y * field.height });
}

/** Builds `count` towers of every kind and level, and leaves the last one selected. */
export async function fortify(phone, count) {
  const { sites } = (await phone.state()).game;
  for (let tower = 0; tower < count; tower++) {
    await tapTile(phone, sites[tower * 2]);
    await phone.taps(KINDS[tower % 5], "build");
    await tapTile(phone, sites[tower * 2]);
    if ("upgrade" in (await phone.state()).controls) await phone.taps(...Array((tower * 3 + 4) % 5).fill("upgrade"));
  }
}

/** Takes each step, such as "arrow 3 3" or "upgrade 3 3", as soon as the gold allows, until the map is over. */
export async function followPlan(phone, steps, betweenTries = () => {}) {
  const spent = ({ game }) => JSON.stringify(game.towers.map(({ level, speciality }) => [level, speciality]));
  const press = async (name) => name in (await phone.state()).controls && phone.tap(name);
  for (const left = [...steps]; (await phone.state()).game.outcome === "playing"; await phone.page.waitForTimeout(500)) {
    const before = await phone.state();
    if (left.length) {
      const [action, ...site] = left[0].split(" ");
      await tapTile(phone, site.map(Number));
      for (const name of [action, { upgrade: "", specialise: "confirm-specialise" }[action] ?? "build", "close", "close"]) await press(name);
    }
    if (spent(await phone.state()) !== spent(before)) left.shift();
    else if (before.game.enemies.length === 0) await press("wave");
    await betweenTries();
  }
}
