/* Asks for a move, is refused another, and cancels a long search from a second thread. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

#include "bestmove.h"

static atomic_bool is_answered;

static void ask(const BestmoveEngine *engine, const char *route, const char *body, const char *language) {
    char *reply;
    int status = bestmove_call(engine, route, body, language, &reply);
    printf("%d %s\n", status, reply ? reply : "");
    bestmove_free_reply(reply);
}

static void *lose_patience(void *engine) {
    while (!is_answered) {
        nanosleep(&(struct timespec){.tv_nsec = 200 * 1000 * 1000}, NULL);
        bestmove_cancel(engine);
    }
    return NULL;
}

int main(void) {
    BestmoveEngine *engine = bestmove_new(0);
    if (!engine) return 1;

    ask(engine, "best-move", "{\"game\":\"gomoku\",\"moves\":\"h8 h7 h9 a1 h10 a3 h11\",\"legal_moves\":false}", NULL);
    ask(engine, "validate-move", "{\"game\":\"tak\",\"moves\":\"a1\",\"move\":\"a1\",\"legal_moves\":false}", "fr");
    ask(engine, "state", "{\"game\":\"chess\"}", NULL);
    ask(engine, "state", NULL, NULL);

    pthread_t thread;
    if (pthread_create(&thread, NULL, lose_patience, engine) != 0) return 1;
    ask(engine, "best-move", "{\"game\":\"jungle\",\"time_ms\":30000,\"legal_moves\":false}", NULL);
    is_answered = 1;
    pthread_join(thread, NULL);

    bestmove_free(engine);
    return 0;
}
