const KINDS = ["arrow", "cannon", "ice", "lightning", "poison"];

export async function tapTile(phone, [column, row]) {
  const { field } = await phone.state();
  const share = [(column + 0.5) / 20, (row + 0.5) / 14];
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
