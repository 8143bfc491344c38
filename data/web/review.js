// The player's own words to review, beneath the standings of a word race.

import { find, make, setClasses, setText } from "./dom.js";
import { guessLanguage } from "./tile.js";

/** @typedef {import("./messages.js").ListText} ListText */

/**
 * @param {string} className
 * @param {ListText} side
 */
function makeText(className, { text, lang }) {
    return Object.assign(make("bdi", className, text), { lang: lang ?? guessLanguage(text) });
}

/**
 * What it quotes keeps the list's letter shapes and direction.
 * @param {string} note
 * @param {ListText[]} quoted
 */
function makeNote(note, quoted) {
    const line = make("span", "note");
    let rest = note;

    // From the end, since a short word may also occur in the sentence before it.
    for (const side of [...quoted].reverse()) {
        const at = rest.lastIndexOf(side.text);

        line.prepend(makeText("", side), rest.slice(at + side.text.length));
        rest = rest.slice(0, at);
    }
    line.prepend(rest);
    return line;
}

/** @param {import("./messages.js").ReviewLine} line */
function makeEntry({ heading, word, meaning, note, quoted }) {
    const entry = make("div", "entry", makeText("word", word));

    if (meaning)
        entry.append(" — ", makeText("", meaning));
    if (note)
        entry.append(makeNote(note, quoted));
    return heading ? [make("h3", "", heading), entry] : [entry];
}

/** @param {import("./messages.js").Review | null} review */
export function showReview(review) {
    find("review").hidden = find("to-review").hidden = !review;
    setClasses(find("result"), { reviewing: Boolean(review) });
    setText(find("review-title"), review?.title);
    setText(find("to-review"), review?.title);
    find("review-lines").replaceChildren(...review?.lines.flatMap(makeEntry) ?? []);
}
