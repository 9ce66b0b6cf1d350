import { centre } from "./phone.mjs";

/** What a newcomer may do before the rest of the program has arrived. */
export async function beginTheFirstFight(phone, seconds) {
  await phone.tap("sound");
  await phone.tap("sound");
  await phone.tap("play");
  const { controls } = await phone.until(({ screen }) => screen === "card" || screen === "play");
  for (let second = 0; second < seconds; second++) {
    await Promise.all([phone.put(0, centre(controls[["up", "left", "right"][second % 3]])), phone.put(1, centre(controls.fire))]);
    await phone.ticks(60);
    await phone.liftAll();
  }
}
