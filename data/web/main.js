// Starts the page. docs/maintaining/page.md describes what it and the host say to each other.

import { find, setText } from "./dom.js";
import { setUpForm, showEmblem } from "./join.js";
import { getPictureUrl, loadPictures, showScene } from "./pictures.js";
import { setUpRace } from "./race.js";
import { turn } from "./screens.js";
import { setUpSound } from "./sound.js";
import { _, loadStrings } from "./strings.js";
import { join, leaveRoom, resume } from "./visit.js";

const RETRY_MS = 1000;

/** @param {() => Promise<void>} load */
async function persist(load) {
    for (;;) {
        try {
            return await load();
        } catch {
            await new Promise(resolve => setTimeout(resolve, RETRY_MS));
        }
    }
}

async function start() {
    // The player can type a name while the pictures are still coming.
    const ready = persist(loadPictures).then(() => {
        find("icon").setAttribute("href", getPictureUrl("tiles/panda.svg"));
        showEmblem();
    });

    showScene("bamboo-grove");
    await persist(loadStrings);
    document.title = _("Lianliankan");
    setText(find("leave"), _("Leave"));
    find("leave").addEventListener("click", leaveRoom);
    setText(find("to-lobby"), _("Back to the Room"));
    find("to-lobby").addEventListener("click", () => turn(true));
    find("to-review").addEventListener("click", () => turn(false));
    setUpSound();
    setUpRace();
    setUpForm(() => join(ready));
    resume(ready);
}

start();
