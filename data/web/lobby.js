// The room between races.

import { find, make, setClasses, setText } from "./dom.js";
import { makePortrait } from "./pictures.js";
import { _ } from "./strings.js";

const MAX_LARGE_CARDS = 6;

/** @param {import("./messages.js").Member} member */
function makeCard(member) {
    const { name, note, wins, own, away } = member;
    const card = make("li", "member plate", makePortrait(member),
                      make("span", "lines", make("bdi", "name", name),
                           make("span", "caption", note ?? "")),
                      make("span", "tally", wins ?? ""));

    setClasses(card, { own, away });
    return card;
}

/** @param {import("./messages.js").Lobby} lobby */
export function showLobby({ title, options, members }) {
    const list = find("members");

    setText(find("lobby-title"), title);
    setText(find("lobby-options"), options);
    list.setAttribute("aria-label", _("Players"));
    list.replaceChildren(...members.map(makeCard));
    setClasses(list, { crowded: members.length > MAX_LARGE_CARDS });
}
