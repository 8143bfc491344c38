// The types of the messages in docs/maintaining/page.md. Only the type checker reads this file.

/**
 * @typedef {[row: number, column: number]} Spot
 * @typedef {"none" | "good" | "lead" | "behind" | "shield" | "close" | "danger"} Tone
 *
 * @typedef {{do: "tap", tile: number} | {do: "use", slot: number} | {do: "aim", seat: number} |
 *     {do: "deselect" | "land" | "ask"}} Act
 * @typedef {{token: string, name: string, room?: string, former?: string,
 *     "if-away"?: boolean}} Hello
 *
 * @typedef {{name: string, picture: string, note?: string, wins?: string, own?: boolean,
 *     computer?: boolean, away?: boolean}} Member
 * @typedef {{title: string, options: string, guidance?: string, members: Member[]}} Lobby
 * @typedef {{number: number, rows: number, columns: number, pairs: number, scene: string,
 *     words?: boolean, items?: boolean, watching?: boolean}} Race
 * @typedef {{id: number, spot: Spot, name: string,
 *     kind: "picture" | "word" | "meaning" | "hidden" | "back" | "stone", picture?: string,
 *     text?: string, whole?: string, lang?: string, trait?: string, mark?: string}} Tile
 * @typedef {{paused: true, picture: string, heading: string, remark: string} |
 *     {paused?: false, stood: number}} Clock
 * @typedef {{time: number, hides?: boolean}} Threat
 * @typedef {{done: number, selected: number, count: number, tone: Tone, hint?: Spot[],
 *     wait?: number, threat?: Threat, wake?: number, cleared?: number}} Seat
 * @typedef {{name: string, picture: string, usable?: boolean, rearranges?: boolean}} Item
 * @typedef {{seat: number, place: string, name: string, label: string, picture: string,
 *     pairs: number, own?: boolean, computer?: boolean, target?: boolean, picked?: boolean,
 *     shielded?: boolean, done?: boolean}} Racer
 * @typedef {{place?: string, pairs: number, racers: Racer[]}} Standings
 * @typedef {{place: string, name: string, picture: string, time: string, combo: string,
 *     own?: boolean, computer?: boolean, settled?: boolean}} ResultRow
 * @typedef {{heading: string, remark?: string, praise?: string, footnote?: string,
 *     moment: number, podium: number, rows: ResultRow[]}} Result
 * @typedef {{text: string, lang?: string}} ListText
 * @typedef {{heading?: string, word: ListText, meaning?: ListText, note?: string,
 *     quoted: ListText[]}} ReviewLine
 * @typedef {{title: string, lines: ReviewLine[]}} Review
 *
 * @typedef {{type: "match", tiles: number[], line?: Spot[], color: string}} Match
 * @typedef {{type: "refusal", tiles: number[], line?: Spot[],
 *     look: "different" | "blocked" | "wrong" | "right" | "held"}} Refusal
 * @typedef {{type: "banner", text: string | null, picture?: string, tone?: Tone,
 *     lasts?: boolean}} Banner
 * @typedef {Match | Refusal | Banner | {type: "rearranged"} | {type: "sound", name: string} |
 *     {type: "say", text: string} | {type: "note", text: string | null} |
 *     {type: "praise", text: string, tier: number}} ViewEvent
 *
 * @typedef {{type: "view", time?: number, events?: ViewEvent[], lobby?: Lobby | null,
 *     race?: Race | null, tiles?: Tile[] | null, gone?: number[] | null, seat?: Seat | null,
 *     tray?: (Item | null)[] | null, standings?: Standings | null, status?: string | null,
 *     player?: {name: string, text: string}, result?: Result | null, review?: Review | null,
 *     clock?: Clock | null}} View
 * @typedef {View | {type: "welcome", room: string} | {type: "ping"} |
 *     {type: "bye", reason: string}} HostMessage
 */

export {};
