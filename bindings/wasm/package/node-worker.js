import { parentPort } from "node:worker_threads";
import { answer } from "./answer.js";

parentPort?.on("message", (question) => answer(question, (message) => parentPort?.postMessage(message)));
parentPort?.postMessage("loaded");
