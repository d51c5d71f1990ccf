// Gives each study an entry in the browser's history, and keeps that entry up to date.
//
// Browsers refuse to rewrite the address many times a second, so it may lag. Session storage does not, and a reload
// reads that first. It also holds what a link leaves out: reviews, and directions that are still secret.

/** @import { Study } from "./study/study.js" */
/** @import { Link } from "./types.js" */
import { fromFragment, newLink, toFragment } from "./link.js";
import { recall, remember } from "./storage.js";
import { linkOf } from "./study/save.js";

const REWRITE_INTERVAL_MS = 400;
/** Back to one of the latest studies needs no service. */
const MOST_KEPT = 16;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {string} id @returns {Link | null} */
function stored(id) {
  const link = recall(`link:${id}`);
  return link && { ...link, reviews: recall(`reviews:${id}`) ?? [] };
}

/** The study of a game that was last open in this tab, or a new one. @param {string} game */
export const latestLink = (game) => stored(recall(`latest:${game}`)) ?? newLink(game);

export class Address {
  /** By the id of their entry, the latest last. @type {Map<string, Study>} */
  #kept = new Map();
  #written = { id: "", link: "", reviews: "", time: -Infinity };
  #timer = 0;

  /** The id of the entry that the browser is at. @returns {string} */
  get id() {
    if (!history.state?.id) history.replaceState({ id: newId() }, "");
    return history.state.id;
  }

  get study() {
    return this.#kept.get(this.id);
  }

  get link() {
    return stored(this.id) ?? fromFragment(location.hash);
  }

  /** Makes a study the current entry's. @param {Study} study */
  adopt(study) {
    for (const [id, other] of this.#kept) {
      if (other === study || this.#kept.size > MOST_KEPT) this.#kept.delete(id);
    }
    this.#kept.set(this.id, study);
  }

  /** Gives a study a new entry. Back then returns to what there was before. @param {Study} study */
  push(study) {
    this.#store();
    this.#rewrite();
    history.pushState({ id: newId() }, "", toFragment(linkOf(study)));
    this.adopt(study);
  }

  save() {
    this.#store();
    clearTimeout(this.#timer);
    const wait = this.#written.time + REWRITE_INTERVAL_MS - performance.now();
    if (wait > 0) this.#timer = window.setTimeout(() => this.#rewrite(), wait);
    else this.#rewrite();
  }

  #store() {
    const { id, study } = this;
    if (!study) return;
    const link = linkOf(study, { withSecrets: true });
    const reviews = study.reviews.filter(({ reply }) => reply);
    const now = { id, link: JSON.stringify(link), reviews: reviews.map(({ serial }) => serial).join() };
    const isNew = id !== this.#written.id;
    if (isNew) remember(`latest:${link.game}`, id);
    if (isNew || now.link !== this.#written.link) remember(`link:${id}`, link);
    if (isNew || now.reviews !== this.#written.reviews) {
      const replies = reviews.map(({ reply }) => reply);
      remember(`reviews:${id}`, replies);
    }
    Object.assign(this.#written, now);
  }

  #rewrite() {
    const fragment = this.study && toFragment(linkOf(this.study));
    if (!fragment || fragment === location.hash) return;
    this.#written.time = performance.now();
    history.replaceState(history.state, "", fragment);
  }
}
