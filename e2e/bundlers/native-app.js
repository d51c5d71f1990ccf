// The entry of a React Native app. It sets up the polyfills that React Native's own start-up code does.

import "whatwg-fetch";
import { AbortController, AbortSignal } from "abort-controller/dist/abort-controller";
import { createEngine, Problem } from "bestmove";
import PolyfilledPromise from "promise/setimmediate/es6-extensions";
import "promise/setimmediate/finally";

Object.assign(globalThis, { AbortController, AbortSignal, Promise: PolyfilledPromise, createEngine, Problem });
