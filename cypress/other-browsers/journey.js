// A short journey in WebKit and in Firefox, on the site whose address is the argument.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { By, Key, until } from 'selenium-webdriver';
import { BROWSERS, openBrowser } from './drivers.js';

const SITE = process.argv[2];
const WAIT_MS = 30_000;
const DAY = 24 * 60 * 60 * 1000;

const make = async (name) =>
  (await (await fetch(`${SITE}/sandbox/make/${name}`, { method: 'POST' })).json()).data;

function stepsIn(driver) {
  async function find(xpath) {
    const shown = async () => {
      for (const element of await driver.findElements(By.xpath(xpath)))
        if (await element.isDisplayed().catch(() => false)) return element;
    };
    return driver.wait(shown, WAIT_MS).catch(async (cause) => {
      const text = await driver.findElement(By.css('body')).getText();
      throw new Error(`Nothing matches ${xpath} on a page that says:\n${text}`, { cause });
    });
  }
  const named = (name) => `[normalize-space()="${name}" or @aria-label="${name}"]`;
  const field = (label) => find(`//*[@id=//label${named(label)}/@for]`);

  return {
    see: (text) => find(`//main[contains(., "${text}")]`),
    seeHeading: (text) => find(`//h2${named(text)}`),
    arriveAt: (path) => driver.wait(until.urlContains(path), WAIT_MS),
    type: async (label, ...keys) => (await field(label)).sendKeys(...keys),
    async press(name) {
      const control = await find(`//*[self::a or self::button]${named(name)}`);
      // WebDriver would scroll it to the edge, under the sticky header or the bottom bar.
      await driver.executeScript(
        (it) => it.scrollIntoView({ block: 'center', behavior: 'instant' }),
        control,
      );
      await control.click();
    },
    /** The keys that a date or time takes differ by browser and language, so this sets its value. */
    async choose(label, value) {
      const set = (input, text) => {
        Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, text);
        input.dispatchEvent(new Event('input', { bubbles: true }));
      };
      await driver.executeScript(set, await field(label), value);
    },
  };
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`in ${name}, a business logs in, searches and enquires`, { timeout: 240_000 }, async (t) => {
    const [player, business] = [await make('player'), await make('business')];
    const driver = await openBrowser(t, browser);
    const { see, seeHeading, arriveAt, type, press, choose } = stepsIn(driver);
    await driver.manage().window().setRect({ width: 1280, height: 900 });

    await driver.get(`${SITE}/login`);
    await press('Login with Email');
    await type('Email Address', business.email);
    await type('Password', business.password, Key.ENTER);
    await arriveAt('/dashboard');

    await driver.get(`${SITE}/find-talent?topic=appearances`);
    await type('What', player.lastName, Key.ENTER);
    await seeHeading('1 athlete');
    await press(`Enquire: ${player.name}`);
    await choose('Date', new Date(Date.now() + 10 * DAY).toISOString().slice(0, 10));
    await choose('Start time (UK)', '19:00');
    await type('Place', 'Leeds');
    await type('Brief', `Sent from ${name}.`);
    await press('Send Enquiry');
    await see('Enquiry Sent');

    const inbox = await (await fetch(`${SITE}/sandbox/inbox.json?to=${player.email}`)).json();
    assert.match(inbox[0].text, new RegExp(`Sent from ${name}`));

    // The menus are popovers, the newest feature that the site needs.
    await press('Settings');
    await press('Personal Information');
    await see('Save Personal Details');
  });
}
