import { answer } from "./answer.js";

addEventListener("message", ({ data }) => answer(data, (message) => postMessage(message)));
postMessage("loaded");
