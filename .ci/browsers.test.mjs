// The reader's main journeys on the built ReLE site, whose folder is the argument. .ci/browsers runs it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { Builder, By, Key, until } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';

const PATIENCE = 30_000;
const downloads = path.join(os.homedir(), 'Downloads');
const located = (program) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

const BROWSERS = {
  Firefox: {
    driver: 'geckodriver',
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: located('firefox-esr'),
        prefs: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
      },
    },
    saved(name) {
      const file = path.join(downloads, name);
      return fs.existsSync(file) && fs.readFileSync(file, 'utf8');
    },
  },
  WebKit: {
    driver: 'WebKitWebDriver',
    capabilities: { browserName: 'MiniBrowser' },
    // MiniBrowser asks where to save, in a window that WebDriver cannot reach. So this reads what it was given.
    saved: (name, browser) =>
      browser.executeScript('return saved.name === arguments[0] && saved.blob.text()', name),
  },
};

function noteDownloads() {
  const { createObjectURL } = URL;
  const { click } = HTMLAnchorElement.prototype;
  const saved = (globalThis.saved = {});
  URL.createObjectURL = (blob) => createObjectURL((saved.blob = blob));
  HTMLAnchorElement.prototype.click = function () {
    saved.name = this.download;
    click.call(this);
  };
}

const server = spawn(process.execPath, ['dist/cli.js', 'preview', process.argv[2], '--port', '0']);
const [site] = /http:\S+/.exec(await once(server.stdout, 'data'));
after(() => server.kill());

for (const [name, { driver, capabilities, saved }] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let service, browser;
    before(async () => {
      const port = await findFreePort();
      service = new DriverService(located(driver), { port, args: [`--port=${port}`], loopback: true });
      browser = await new Builder()
        .usingServer(await service.start())
        .withCapabilities(capabilities)
        .build();
      await browser.manage().window().setRect({ width: 1400, height: 950 });
    });
    after(async () => {
      await browser?.quit();
      await service?.kill();
    });

    const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), PATIENCE);
    const click = async (selector) => (await find(selector)).click();
    const type = async (selector, ...keys) => (await find(selector)).sendKeys(...keys);

    /** Waits until the text of what the selector finds, joined by `|`, matches. */
    async function shows(selector, pattern) {
      const read = () =>
        browser.executeScript(
          (wanted) => [...document.querySelectorAll(wanted)].map((each) => each.textContent.trim()).join('|'),
          selector,
        );
      await browser.wait(async () => pattern.test(await read()), PATIENCE).catch(() => undefined);
      assert.match(await read(), pattern);
    }

    it('filters and sorts a ranking, draws its chart, and goes back', async () => {
      await browser.get(`${site}d/dental/`);
      await find('#charts svg');
      await type('[name=q]', 'qwen3.7');
      await shows('tbody th > a', /^qwen3.7-plus\|qwen3.7-max$/);
      await click('th.main button');
      await shows('tbody th > a', /^qwen3.7-max\|qwen3.7-plus$/);
      await browser.navigate().back();
      await shows('tbody th > a', /^qwen3.7-plus\|qwen3.7-max$/);
    });

    it('searches in Chinese, and opens the result', async () => {
      await browser.get(`${site}zh-CN/`);
      await click('[data-finder=search]');
      await type('#finder input', '牙科');
      await find('#finder [role=option][href$="/d/dental/"]');
      await type('#finder input', Key.ENTER);
      await browser.wait(until.urlIs(`${site}zh-CN/d/dental/`), PATIENCE);
    });

    it('cites one score by its pinned page', async () => {
      await browser.get(`${site}d/dental/?cite#m-qwen3.7-plus`);
      await shows('#cite dd', /v\/v5\.10\.10\/d\/dental\/#m-qwen3\.7-plus.*qwen3\.7-plus scores 94\.3/s);
      await click('#cite dt button');
      await shows('#cite [role=status]', /^Copied$/);
    });

    it('chooses a model, and writes the decision down', async () => {
      await browser.get(`${site}choose/`);
      await type('main [role=combobox]', 'dental med');
      await find('main [role=option]');
      await type('main [role=combobox]', Key.ENTER);
      await shows('main tbody tr:first-child', /DeepSeek-V3\.2.*100\.0/);
      await shows('#record', /Dental medicine.*v1:sha256:/s);
    });

    it('embeds a ranking', async () => {
      await browser.get(`${site}method/`);
      await browser.executeScript((src) => {
        const table = document.createElement('bangdan-table');
        table.setAttribute('top', '1');
        document.body.append(Object.assign(document.createElement('script'), { src }), table);
      }, `${site}api/v1/embed.js`);
      const row =
        "return document.querySelector('bangdan-table').shadowRoot?.querySelector('tbody')?.textContent";
      assert.match(await browser.wait(() => browser.executeScript(row), PATIENCE), /^1qwen3\.7-max/);
    });

    it('downloads the rows that are shown', async () => {
      await browser.get(`${site}d/dental/?q=qwen3.7-plus`);
      await browser.executeScript(noteDownloads);
      await click('#download summary');
      await click('#download [name=csv]');
      const csv = await browser.wait(() => saved('dental-v5.10.10.csv', browser), PATIENCE);
      assert.match(csv, /^\uFEFF?rank,model,.*\r\n\d+,qwen3\.7-plus,.*,94\.3,.*\r\n$/);
    });
  });
}
