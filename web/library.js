// The games that are kept on the device, and the studies that this tab has open on them.
//
// Each game has a key of its own, and each change gives it a new revision. A tab that finds another revision than the
// one that it knows keeps its game as a copy, so tabs never overwrite each other.

/** @import { Study } from "./study/study.js" */
/** @import { Link } from "./types.js" */
import { t } from "./language.js";
import { firstLink, gameFields } from "./link.js";
import { colourOf } from "./state.js";
import { erase, keysAfter, read, write } from "./storage.js";
import { openStudy } from "./study/open.js";
import { wholeLinkOf } from "./study/save.js";

/**
 * @typedef {object} Entry
 * @property {1} version
 * @property {string} revision
 * @property {number} changedAt
 * @property {string} title Empty unless the user has given one.
 * @property {number | null} winner Its colour, 0 in a draw, and null in an unfinished game.
 * @property {Link} link
 *
 * @typedef {{ content: string, place: string }} Texts A game, and how it is looked at, for comparing.
 * @typedef {Texts & { id: string, revision?: string, isAhead?: boolean }} Slot What the tab knows to be stored.
 */

const KEY = "game:";
/** Back to one of the latest studies needs no service. */
const MOST_OPEN = 16;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Link} link @returns {Texts} */
const textsOf = ({ at, view, isTurned, ...content }) => ({
  content: JSON.stringify(content),
  place: JSON.stringify([at, view, isTurned]),
});

/** @param {Link} link */
const isBlank = ({ position, moves, lines, notes }) => !position && moves.length + lines.length + notes.length === 0;

export class Library {
  /** Why the last change could not be stored. @type {"full" | "refused" | null} */
  trouble = null;
  /** The latest last. @type {Map<Study, Slot>} */
  #slots = new Map();

  /** The latest first. @returns {(Entry & { id: string })[]} */
  get entries() {
    const all = keysAfter(KEY).map((id) => ({ ...this.#read(id), id }));
    return /** @type {(Entry & { id: string })[]} */ (all.filter(({ link }) => link)).sort(
      (left, right) => right.changedAt - left.changedAt,
    );
  }

  /** @param {Study} study */
  stateOf(study) {
    const { id, revision, isAhead } = this.#slotOf(study);
    return { id, isStored: Boolean(revision) && !isAhead };
  }

  /** @param {Study} study */
  titleOf(study) {
    return this.#read(this.#slotOf(study).id)?.title ?? "";
  }

  /** The open study of a game, unless another tab has gone on with that game. @param {string} id */
  opened(id) {
    const [study, slot] = [...this.#slots].findLast(([, slot]) => slot.id === id) ?? [];
    const stored = this.#read(id);
    return study && slot && (!stored || slot.isAhead || stored.revision === slot.revision) ? study : null;
  }

  /** Resolves to null if the game is gone. @param {string} id */
  async open(id) {
    const entry = this.#read(id);
    return this.opened(id) ?? (entry && this.#openEntry({ ...entry, id }));
  }

  /** A link to a game that is stored opens that one, with its review. @param {Link} link @param {{ repairs?: boolean }} [options] */
  async openLink(link, options) {
    const { at, view, isTurned, reviews } = link;
    const fields = String(gameFields(link));
    const entry = !reviews?.length && this.entries.find((other) => String(gameFields(other.link)) === fields);
    return entry
      ? this.#openEntry({ ...entry, link: { ...entry.link, at, view, isTurned } })
      : openStudy(link, options);
  }

  /** The game of this kind that was last open, or else a new one. @param {string} game */
  async openLatest(game) {
    const id =
      [...this.#slots].findLast(([study]) => study.game === game)?.[1].id ??
      this.entries.find(({ link }) => link.game === game)?.id;
    return (id && (await this.open(id))) || openStudy(firstLink(game));
  }

  /** Stores the study, if it has changed. @param {Study} study */
  keep(study) {
    const slot = this.#slotOf(study);
    const link = wholeLinkOf(study);
    const texts = textsOf(link);
    const isChanged = texts.content !== slot.content;
    if (slot.revision ? !isChanged && texts.place === slot.place : isBlank(link)) return;
    const stored = this.#read(slot.id);
    // Only looking at a game must not bring it back, or copy it, if another tab has deleted or changed it.
    if (!isChanged && stored?.revision !== slot.revision) return;
    if (stored && stored.revision !== slot.revision) {
      slot.id = newId();
      study.notice = t("storage-copied");
    }
    const { result, end } = study;
    const winner = result ? (result.winner ? colourOf(end.state ?? study.state, result.winner) : 0) : null;
    const change = isChanged || !stored ? { revision: newId(), changedAt: Date.now() } : stored;
    /** @type {Entry} */
    const entry = { title: stored?.title ?? "", ...change, version: 1, winner, link };
    this.trouble = write(KEY + slot.id, entry);
    slot.isAhead = Boolean(this.trouble) && isChanged;
    if (!this.trouble) Object.assign(slot, texts, { revision: entry.revision });
  }

  /** @param {string} id @param {string} title */
  rename(id, title) {
    const entry = this.#read(id);
    if (entry) this.trouble = write(KEY + id, { ...entry, title });
  }

  /** @param {string} id */
  remove(id) {
    erase(KEY + id);
    for (const [study, slot] of this.#slots) if (slot.id === id) this.#slots.delete(study);
  }

  /** @param {string} id @returns {Entry | null} */
  #read(id) {
    return read(KEY + id);
  }

  /** @param {Entry & { id: string }} entry */
  async #openEntry({ id, revision, link }) {
    const study = await openStudy(link, { repairs: true });
    this.#slots.set(study, { id, revision, content: textsOf(wholeLinkOf(study)).content, place: "" });
    return study;
  }

  /** Also makes the study the latest. @param {Study} study */
  #slotOf(study) {
    const slot = this.#slots.get(study) ?? { id: newId(), content: "", place: "" };
    this.#slots.delete(study);
    this.#slots.set(study, slot);
    for (const [other, { isAhead }] of this.#slots) {
      if (this.#slots.size > MOST_OPEN && other !== study && !isAhead) this.#slots.delete(other);
    }
    return slot;
  }
}
