/* bestmove's C interface. It is generated from bindings/c/src/lib.rs. */

#ifndef BESTMOVE_H
#define BESTMOVE_H

#include <stdint.h>

/**
 * An engine. It keeps nothing about any game, and any number of threads may use it at once.
 */
typedef struct BestmoveEngine BestmoveEngine;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Makes an engine whose searches share `threads` cores, or all of them for 0. Returns NULL if it cannot.
 */
struct BestmoveEngine *bestmove_new(uint32_t threads);

/**
 * Answers a request as the HTTP service does, and blocks until then.
 *
 * `route` is `state`, `validate-move`, `best-move`, `forced-win`, `review`, `puzzle`, `picture` or `games`. `body` is
 * JSON in UTF-8. `language` is as in Accept-Language. NULL stands for an empty string.
 *
 * Returns the HTTP status, and sets `*reply` to the reply's JSON, or the problem's, which `bestmove_free_reply` frees.
 * Returns 0, with no reply, if `engine` or `reply` is NULL.
 *
 * # Safety
 * Each string must be NULL or end with a zero byte.
 */
uint16_t bestmove_call(const struct BestmoveEngine *engine,
                       const char *route,
                       const char *body,
                       const char *language,
                       char **reply);

/**
 * Ends the searches that are under way, from another thread. Each answers with what it has. Later calls run as usual.
 */
void bestmove_cancel(const struct BestmoveEngine *engine);

/**
 * Frees a reply. NULL is allowed.
 *
 * # Safety
 * It must come from `bestmove_call`, unchanged, and not be used again.
 */
void bestmove_free_reply(char *reply);

/**
 * Frees an engine, once its calls have returned. NULL is allowed.
 */
void bestmove_free(struct BestmoveEngine *engine);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* BESTMOVE_H */
