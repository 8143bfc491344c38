// The page's own words, in the language that the host chose for this browser.

/** @type {Record<string, string>} */
let strings = {};

export async function loadStrings() {
    /** @type {{language: string, strings: Record<string, string>}} */
    const answer = await (await fetch("/strings.json")).json();

    strings = answer.strings;
    document.documentElement.lang = answer.language;
}

/** @param {string} english a literal, so that the host and xgettext can find it */
export function _(english) {
    return strings[english] ?? english;
}
