/** @import { View } from "../types.js" */
import { gomoku } from "./gomoku.js";
import { jungle } from "./jungle.js";
import { quixo } from "./quixo.js";
import { tak } from "./tak.js";
import { tron } from "./tron.js";

/** In the order of the page's tabs. @type {Record<string, View>} */
export const VIEWS = { tak, gomoku, tron, jungle, quixo };

/** @param {string} game */
export const viewOf = (game) => VIEWS[game];
