// One site and one browser for all the tests in a file.
import { after } from "node:test";
import { Phone, launchBrowser } from "./phone.mjs";
import { serveSite } from "./site.mjs";

export const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
after(() => Promise.all([browser.close(), site.close()]));

/** A fresh profile at the site's address with these options, or at a whole address. It closes with the test. */
export async function open(context, options, profile) {
  const phone = await Phone.open(browser, typeof options === "string" ? options : `${site.url}?${new URLSearchParams(options)}`, profile);
  context.after(() => phone.close());
  return phone;
}
