// The card at the end of a race, with its podium.

import { find, make, setClasses, setText } from "./dom.js";
import { makePortrait } from "./pictures.js";
import { _ } from "./strings.js";

/** @typedef {import("./messages.js").ResultRow} Row */

const METALS = ["gold", "silver", "bronze"];

/**
 * @param {Row} row
 * @param {number} index
 */
function makeStep(row, index) {
    const step = make("div", METALS[index], makePortrait(row), make("bdi", "name", row.name),
                      make("span", "step", String(index + 1)));

    setClasses(step, { own: row.own, unsettled: !row.settled });
    return step;
}

/** @param {Row} row */
function makeRow(row) {
    const line = make("tr", "", make("td", "place", row.place),
                      make("td", "name", makePortrait(row), make("bdi", "", row.name)),
                      make("td", "time", row.time), make("td", "combo", row.combo));

    setClasses(line, { own: row.own, unsettled: !row.settled });
    return line;
}

/** @param {import("./messages.js").Result} result */
export function showResult({ heading, remark, praise, footnote, podium, rows }) {
    setText(find("result-heading"), heading);
    setText(find("result-remark"), remark);
    setText(find("result-praise"), praise);
    setText(find("result-footnote"), footnote);
    find("podium").replaceChildren(...rows.slice(0, podium).map(makeStep));
    find("result-table").setAttribute("aria-label", _("Standings"));
    find("result-columns").replaceChildren(
        make("td", "place"), make("td", "name"), make("th", "time", _("Result")),
        make("th", "combo", _("Best combo")));
    find("result-rows").replaceChildren(...rows.map(makeRow));
}
