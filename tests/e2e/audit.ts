// What every screen must pass: axe's checks, and nothing cut off or out of reach.
import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

export const SMALL_WINDOW = { width: 1280, height: 720 };

async function seriousFaults(page: Page, within: string) {
  // It is sent once to a page, as that takes longer than a check.
  if (await page.evaluate(() => !('axe' in globalThis))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (part) => {
    const inPage = Reflect.get(globalThis, 'axe') as typeof axe;
    return (await inPage.run(part, { resultTypes: ['violations'] })).violations;
  }, within);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** Runs in the page. Text may end in an ellipsis, and a list may scroll up and down, but nothing may be lost sideways. */
function findOverflows(root: Element) {
  const PANELS = '.editor > *, .modal, .popover, .tooltip, .notice, .legend';
  const ROWS = `${PANELS}, .welcome, .inspector-rows, .list, .statistics, .button, .control-row > *, .menu-item`;
  const all = (selector: string) =>
    [root, ...root.querySelectorAll(selector)].filter(
      (part) => part.matches(selector) && part.checkVisibility(),
    );
  const nameOf = (part: Element) => `${part.className || part.tagName} “${part.textContent.slice(0, 40)}”`;
  const isOutside = (part: Element) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
  };
  const isTooWide = (part: Element) =>
    part.scrollWidth > part.clientWidth + 1 && getComputedStyle(part).textOverflow !== 'ellipsis';
  const isTooTall = (part: Element) =>
    part.scrollHeight > part.clientHeight + 1 && getComputedStyle(part).overflowY !== 'auto';
  return [
    ...all(PANELS)
      .filter(isOutside)
      .map((part) => `outside the window: ${nameOf(part)}`),
    ...all(`:is(${ROWS}):not(.stage)`)
      .filter(isTooWide)
      .map((part) => `too wide: ${nameOf(part)}`),
    ...all(`:is(${PANELS}):not(.stage)`)
      .filter(isTooTall)
      .map((part) => `too tall: ${nameOf(part)}`),
  ];
}

/** Of what is on the screen now, or of one part of it. */
export const faultsOn = async (page: Page, within = 'body') => [
  ...(await seriousFaults(page, within)),
  ...(await page.locator(within).last().evaluate(findOverflows)),
];

/** Goes on after a fault, so that one run lists them all. */
export async function audit(page: Page, screen: string, within?: string) {
  expect.soft(await faultsOn(page, within), screen).toEqual([]);
}
