// The sign that stands in for the board while the host has paused the race.

import { focusBoard } from "./board.js";
import { find, setClasses, setText } from "./dom.js";
import { getPictureUrl } from "./pictures.js";
import { playSound } from "./sound.js";
import { _ } from "./strings.js";
import { say } from "./strip.js";

const sign = find("pause");

export function isPaused() {
    return !sign.hidden;
}

/** @param {import("./messages.js").Clock | null} clock */
export function showPause(clock) {
    const resumes = isPaused() && !clock?.paused && find("app").dataset.screen === "race";

    sign.hidden = !clock?.paused;
    setClasses(find("app"), { paused: clock?.paused });
    if (clock?.paused) {
        find("pause-picture").setAttribute("src", getPictureUrl(clock.picture));
        setText(find("pause-heading"), clock.heading);
        setText(find("pause-remark"), clock.remark);
        say(clock.remark);
    } else if (resumes) {
        focusBoard();
        playSound("go");
        say(_("Resumed."));
    }
}
