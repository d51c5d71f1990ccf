// Compares the program in BESTMOVE with the WebAssembly build, which the tests compare with this machine's.

import { createEngine } from "../../target/npm/package/node.js";
import { startService } from "../client/service.js";
import { assertSameSearches } from "./searches.js";

const service = await startService("--threads", "1");
const engines = await Promise.all([createEngine(), createEngine({ url: service.url })]);
console.log(`ok: ${await assertSameSearches(...engines, Number(process.argv[2]))} seeded searches agree`);
await service.stop();
