// Makes each word as large as its tile allows. Text is scaled by a transform, because browsers
// enlarge small fonts, and all tiles are measured together, because each layout is slow.

import { setVariables } from "./dom.js";

const FONT_SIZE = 20;
const HALVINGS = 6;

/** Each way of wrapping, from the best, and the sizes in pixels for which it is used. */
const WRAPPINGS = [
    { name: "none", least: 17, most: 40 },
    { name: "words", least: 12, most: 32 },
    { name: "squeezed", least: 8.5, most: 14 },
    { name: "anywhere", least: 3, most: 13 },
];

/** @typedef {{text: HTMLElement, height: number, fits: number, fails: number}} Trial */

/**
 * @param {Trial[]} trials
 * @param {(trial: Trial) => number} getSize
 * @returns {boolean[]} whether each fits
 */
function attempt(trials, getSize) {
    for (const trial of trials)
        setVariables(trial.text, { scale: getSize(trial) / FONT_SIZE });
    return trials.map(trial => trial.text.scrollWidth <= trial.text.clientWidth &&
        trial.text.offsetHeight * getSize(trial) / FONT_SIZE <= trial.height);
}

/** @param {HTMLElement[]} texts each alone in the box that it may fill */
export function fitWords(texts) {
    let left = texts.map(text => {
        const { clientWidth = 0, clientHeight = 0 } = text.parentElement ?? {};

        return { text, height: clientHeight, fits: 0,
                 fails: Math.min(Math.max(clientHeight * 0.5, 20), clientWidth * 0.42) };
    });

    for (const { name, least, most } of WRAPPINGS) {
        for (const trial of left) {
            trial.text.dataset.wrap = name;
            trial.fails = Math.min(most, trial.fails);
            trial.fits = Math.min(least, trial.fails);
        }

        const isSettled = attempt(left, trial => trial.fits);
        const settled = left.filter((trial, i) => isSettled[i]);

        left = left.filter((trial, i) => !isSettled[i]);
        for (let step = 0; step < HALVINGS; step++) {
            const verdicts = attempt(settled, ({ fits, fails }) => (fits + fails) / 2);

            settled.forEach((trial, i) => {
                trial[verdicts[i] ? "fits" : "fails"] = (trial.fits + trial.fails) / 2;
            });
        }
        attempt(settled, trial => trial.fits);
    }
}
