/** @import { App } from "../app.js" */
/** @import { Study } from "./study.js" */
import { Task } from "../task.js";
import { pendingReview } from "./review.js";

/**
 * Runs the review that was asked for, and judges the user's tries in a lesson. It works only on the study in view, so
 * it never holds up an opponent. A review that is left begins again on return.
 */
export class Reviewer {
  #app;
  #review;
  #lesson;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#review = new Task(app);
    this.#lesson = new Task(app);
  }

  /** @param {Study | null} study */
  follow(study) {
    const [review, lesson] = [study && pendingReview(study), study?.lesson];
    if (study && review) this.#review.run([review], (signal) => review.run(study, signal, this.#app.changed));
    else this.#review.stop();
    if (study && lesson) this.#lesson.run([lesson, study.shown], (signal) => lesson.prepare(study, signal));
    else this.#lesson.stop();
  }
}
