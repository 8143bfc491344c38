// The player's items.

import { find, make, setClasses } from "./dom.js";
import { makePicture } from "./pictures.js";
import { _ } from "./strings.js";

const SLOTS = 4;

const buttons = Array.from({ length: SLOTS }, (unused, slot) => {
    const button = find("tray").appendChild(make("button", "slot"));

    button.dataset.slot = String(slot);
    return button;
});

/**
 * @param {(import("./messages.js").Item | null)[]} items
 * @param {(slot: number) => boolean} isSpent whether its use is on its way to the host
 */
export function showTray(items, isSpent) {
    buttons.forEach((button, slot) => {
        const item = items[slot];
        const number = String(slot + 1);
        const label = item?.name ?? _("Item %d: empty").replace("%d", number);

        if (button.title !== label) {
            button.title = label;
            button.setAttribute("aria-label", label);
            button.replaceChildren(...item ? [makePicture(item.picture)] : [],
                                   make("span", "key", number));
        }
        setClasses(button, { filled: Boolean(item), waiting: !item?.usable || isSpent(slot) });
    });
}
