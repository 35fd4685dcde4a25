// Benchmarks the page with no GPU: frames, step jumps, drags, long tasks, Cancel and idle labs.

import { openFile, selectMethod, waitUntilReady } from "../tests/browser/harness.js";
import { formatCsv, generateTable } from "./data.js";

/** Runs in the page. `measureDuration` includes the canvas painting that the browser defers. */
function installInstrumentation() {
  window.getLab = () => document.querySelector("grappe-lab");
  window.queryLab = (selector) => getLab().shadowRoot.querySelector(selector);
  window.waitForNextFrame = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.measureDuration = (action) => {
    const start = performance.now();
    action();
    for (const canvas of getLab().shadowRoot.querySelectorAll("canvas"))
      canvas.getContext("2d").getImageData(0, 0, 1, 1);
    return performance.now() - start;
  };
  window.frameTimes = [];
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((now) => frameTimes.push(measureDuration(() => draw(now))));
  window.longestTaskMs = 0;
  new PerformanceObserver((list) => {
    window.longestTaskMs = Math.max(
      longestTaskMs,
      ...list.getEntries().map((task) => task.duration),
    );
  }).observe({ type: "longtask" });
  window.compileCount = 0;
  const { compile, instantiate } = WebAssembly;
  WebAssembly.compile = (bytes) => ++window.compileCount && compile(bytes);
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.memory = instance.exports.memory;
    return instance;
  };
}

const computeQuantile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.floor(fraction * (values.length - 1))];
const computeMedianAndMax = (times) => [computeQuantile(times, 0.5), computeQuantile(times, 1)];
const createTableFile = (rowCount, width) => ({
  name: "t.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(formatCsv(generateTable("blobs", rowCount, width))),
});

const timeStepJumps = (page, fractions) =>
  page.evaluate(async (fractions) => {
    const times = [];
    for (const fraction of fractions) {
      times.push(
        measureDuration(() =>
          Object.assign(getLab(), { step: Math.round(fraction * getLab().stepCount) }),
        ),
      );
      await waitForNextFrame();
    }
    return times;
  }, fractions);

async function timeDrag(page) {
  const box = await page.locator("canvas[data-panel=points]").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.click(x, y);
  await page.mouse.down();
  return page.evaluate(
    async ([x, y]) => {
      const times = [];
      for (let move = 1; move <= 60; move++) {
        const eventInit = {
          clientX: x + 2 * move,
          clientY: y + move,
          isPrimary: true,
          bubbles: true,
          buttons: 1,
        };
        times.push(
          measureDuration(() =>
            queryLab("canvas[data-panel=points]").dispatchEvent(
              new PointerEvent("pointermove", eventInit),
            ),
          ),
        );
        await waitForNextFrame();
      }
      if (!queryLab("[data-act=undo][aria-disabled=false]") || queryLab(".busy"))
        throw new Error("the drag did not move a point, or its job is still running");
      return times.slice(5);
    },
    [x, y],
  );
}

/** Each returns the median and the maximum, in milliseconds unless its name gives another unit. */
const MEASUREMENTS = {
  async "k-means frame, 100,000 points"(open) {
    const page = await open("/#points=100000&k=8&step=1&speed=2", {
      reducedMotion: "no-preference",
    });
    await page.evaluate(() => getLab().play());
    await page.waitForTimeout(8000);
    return computeMedianAndMax(
      await page.evaluate(() => frameTimes.slice(20).filter((time) => time > 1)),
    );
  },
  async "tree jump, 36,000 leaves"(open) {
    const page = await open("/#method=tree&data=blobs&points=36000");
    return computeMedianAndMax(
      await timeStepJumps(page, [0.1, 0.9, 0.3, 0.999, 0.5, 0.99, 1, 0.7, 0.9999, 0.01, 0.97]),
    );
  },
  async "tree zoom or cut, 36,000 leaves"(open) {
    const page = await open("/#method=tree&data=blobs&points=36000&step=last");
    const times = [];
    for (const button of [
      ...Array(6).fill("[data-act=change][value^=zoom]:last-of-type"),
      ...Array(6).fill("button[name=k]:last-of-type"),
    ]) {
      times.push(
        await page.evaluate((button) => measureDuration(() => queryLab(button).click()), button),
      );
    }
    return computeMedianAndMax(times);
  },
  "k-means drag, 300 points": async (open) =>
    computeMedianAndMax(await timeDrag(await open("/#points=300&step=last"))),
  "tree drag, 300 points": async (open) =>
    computeMedianAndMax(
      await timeDrag(await open("/#method=tree&data=blobs&points=300&step=last")),
    ),
  async "table scroll, 100,000 x 20"(open) {
    const page = await open("/#method=table");
    await openFile(page, createTableFile(100_000, 20));
    return computeMedianAndMax(
      await page.evaluate(async () => {
        const times = [];
        for (let iteration = 0; iteration < 40; iteration++) {
          queryLab(".sheet").scrollTop += 200;
          times.push(
            measureDuration(
              () =>
                queryLab(".sheet").dispatchEvent(new Event("scroll")) &&
                queryLab(".sheet").scrollHeight,
            ),
          );
          await waitForNextFrame();
        }
        return times;
      }),
    );
  },
  ...Object.fromEntries(
    [
      [36_000, 10],
      [100_000, 20],
    ].map(([rowCount, width]) => [
      `longest task (0 if under 50), reading then clustering ${rowCount} x ${width}`,
      async (open) => {
        const page = await open("/");
        // Playwright would decode a buffer on the page's own thread.
        const [url, resetLongestTask] = [
          open.serve(createTableFile(rowCount, width).buffer),
          () => page.evaluate(() => Object.assign(window, { longestTaskMs: 0 }) && 0),
        ];
        await page.evaluate(
          async (url) => Object.assign(window, { blob: await (await fetch(url)).blob() }) && 0,
          url,
        );
        await resetLongestTask();
        await page.evaluate(() => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([blob], "t.csv"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        });
        await waitUntilReady(page);
        await selectMethod(page, "tree");
        return [undefined, await page.evaluate(() => waitForNextFrame().then(() => longestTaskMs))];
      },
    ]),
  ),
  async Cancel(open) {
    const page = await open("/#method=divisive&data=blobs&points=30");
    await page.evaluate(() => getLab().setAttribute("points", "5000"));
    await page.waitForEvent("worker");
    return [
      undefined,
      await page.evaluate(async () => {
        const start = performance.now();
        queryLab("[data-act=cancel]").click();
        await getLab().ready;
        return performance.now() - start;
      }),
    ];
  },
  async "frames drawn in a second by nine idle labs and one that plays off screen"(open) {
    const page = await open("<grappe-lab></grappe-lab>".repeat(10), {
      reducedMotion: "no-preference",
    });
    await page.evaluate(() => document.querySelector("grappe-lab:last-of-type").play());
    await page.waitForTimeout(300);
    await page.evaluate(() => frameTimes.splice(0));
    await page.waitForTimeout(1000);
    return [undefined, await page.evaluate(() => frameTimes.length)];
  },
  "modules compiled for ten labs": async (open) => [
    undefined,
    await (await open("<grappe-lab></grappe-lab>".repeat(10))).evaluate(() => compileCount),
  ],
  async "MB of wasm and heap gained by adding and removing a lab 200 times"(open) {
    const page = await open("<grappe-lab></grappe-lab>");
    const browser = await page.context().newCDPSession(page);
    const addAndRemoveLabs = async (count) => {
      await page.evaluate(async (count) => {
        for (let iteration = 0; iteration < count; iteration++) {
          const added = document.body.appendChild(document.createElement("grappe-lab"));
          await added.ready;
          added.remove();
          await new Promise((resolve) => setTimeout(resolve));
        }
      }, count);
      await browser.send("HeapProfiler.collectGarbage");
      return (
        (await page.evaluate(() => memory.buffer.byteLength)) +
        (await browser.send("Runtime.getHeapUsage")).usedSize
      );
    };
    const before = await addAndRemoveLabs(10);
    return [undefined, ((await addAndRemoveLabs(200)) - before) / 1e6];
  },
};

const FEATURES = [
  "algorithm=hartigan",
  ..."distances cuts starts hierarchy chain compare mixed divisive segmentation huygens pca ca mca hcpc choose profiles"
    .split(" ")
    .map((name) => `method=${name}`),
  "method=hcpc&report=yes",
];

export async function benchmarkPage(site, matchesFilter, print) {
  const cleanups = [];
  const open = (target, options) =>
    site.open({ after: (close) => cleanups.push(close) }, target, {
      initScript: installInstrumentation,
      ...options,
    });
  open.serve = (body) => site.serve("/table.csv", body) && "/table.csv";
  const runMeasurement = async (name, measure) => {
    if (matchesFilter(`page ${name}`)) print(name, ...(await measure(open)));
    await Promise.all(cleanups.splice(0).map((close) => close()));
  };
  print("\n| On the page | Typical | Worst |\n| --- | --- | --- |");
  for (const [name, measure] of Object.entries(MEASUREMENTS)) await runMeasurement(name, measure);

  print(
    "\n| Six columns, ms | Open, 300 rows | Worst step or export | Open, 3,000 rows | Worst step or export |\n| --- | --- | --- | --- | --- |",
  );
  for (const feature of FEATURES) {
    await runMeasurement(feature, async () => {
      const durations = [];
      for (const rowCount of [300, 3000]) {
        const data = generateTable("uniform", rowCount, 6);
        const page = await open(`/#${feature}`);
        const start = performance.now();
        await openFile(page, {
          name: "t.csv",
          mimeType: "text/csv",
          buffer: Buffer.from(formatCsv(data)),
        });
        durations.push(performance.now() - start);
        const times = await timeStepJumps(page, [0.2, 0.4, 0.6, 0.8, 0.9, 1]);
        await page.evaluate(() => queryLab("[data-act=drawer][value=export]").click());
        times.push(
          ...(await page.evaluate(() => {
            if (queryLab(".alert")) throw new Error(queryLab(".alert").textContent);
            HTMLAnchorElement.prototype.click = () => {};
            return [
              ...getLab().shadowRoot.querySelectorAll(
                "[data-act=export]:not([value^=copy], [value=link])",
              ),
            ].map((it) => measureDuration(() => it.click()));
          })),
        );
        durations.push(Math.max(...times));
      }
      return durations;
    });
  }
}
