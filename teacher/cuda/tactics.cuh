// What threats settle without a network: who has won, and which moves are left.

// `FORCED` leaves one answer to a four. `WON_BY_FOURS` is a win that the engine would have to search for.
enum Verdict { OPEN, FORCED, WON, WON_BY_FOURS, LOST, DRAWN };

DEVICE inline float proven_value(Verdict verdict) { return verdict == LOST ? -1 : verdict != DRAWN; }

struct Tactics {
    Board board;
    FoursSearch fours;
    // The last position that was judged, with its candidates.
    alignas(4) Position position;
    int candidates;
    // The move that wins or is forced.
    int move;
    // For the mover, and for the opponent.
    u8 classes[2][CELLS];

    DEVICE NOT_INLINED Verdict judge() {
        int own_seen = 0, other_seen = 0, four_count = 0, mover = board.mover, size = board.size, stones = 0;
        position.size = size, position.variant = board.variant, position.mover = mover;
        FOR_CELL(cell, size) {
            int bits = board.bits_at(cell), own = 0, other = 0;
            if (bits == EMPTY_BITS) own = board.class_at(cell, mover), other = board.class_at(cell, mover ^ 1);
            position.cells[cell] = bits, classes[0][cell] = own, classes[1][cell] = other;
            own_seen |= 1 << own, other_seen |= 1 << other, stones += bits != EMPTY_BITS;
            if (own >= BARE_FOUR && four_count < 64) fours.moves[four_count++] = cell;
        }
        bool must_block = other_seen >> WINNING & 1, is_caro = board.variant == CARO;
        if (own_seen >> WINNING & 1) return WON;
        if ((own_seen | other_seen) < 1 << USEFUL && 2 * stones > size * size) return DRAWN;
        if (!must_block && !is_caro) {
            if (own_seen >> UNSTOPPABLE & 1) return WON;
            if ((move = fours.run(board, four_count)) >= 0) return WON_BY_FOURS;
        } else if (!must_block && own_seen >> UNSTOPPABLE & 1) {
            // In caro a four has several answers, which the search for fours does not try.
            FOR_CELL(cell, size) if (classes[0][cell] == UNSTOPPABLE) move = cell;
            return WON_BY_FOURS;
        }
        int threat = must_block ? WINNING : UNSTOPPABLE;
        if (other_seen >> threat & 1) {
            FOR_CELL(cell, size) if (classes[1][cell] == threat) keep_answers(cell, threat);
        }
        candidates = 0;
        FOR_CELL(cell, size) {
            int made = classes[0][cell];
            // A four of one's own puts any other threat off.
            if (!must_block && made >= BARE_FOUR && makes_four(cell)) position.cells[cell] = CANDIDATE;
            if (position.cells[cell] != CANDIDATE) continue;
            if (is_legal(board, cell, made)) candidates++, move = cell;
            else position.cells[cell] = EMPTY;
        }
        if (candidates == 0) return other_seen >> threat & 1 ? LOST : DRAWN;
        return must_block && candidates == 1 ? FORCED : OPEN;
    }

    DEVICE bool makes_four(int cell) const {
        for (int axis = 0; axis < 4; axis++) {
            if (board.shape(cell, axis, board.mover) >= FOUR) return true;
        }
        return false;
    }

    // Leaves only the candidates after which the opponent's stone on `threat` would no longer be of its class.
    DEVICE NOT_INLINED void keep_answers(int threat, int threat_class) {
        const int KEPT = 4;
        int mover = board.mover, crossing = board.crossing(threat, mover ^ 1), size = board.size;
        position.cells[threat] |= KEPT;
        for (int axis = 0; axis < 4; axis++) {
            if ((crossing >> 4 * axis & 15) < FOUR) continue;
            FOR_EMPTY_NEAR(near, board, threat, axis, 5) {
                if (position.cells[near] != CANDIDATE) continue;
                board.toggle(near, mover);
                if (board.class_at(threat, mover ^ 1) != threat_class) position.cells[near] |= KEPT;
                board.toggle(near, mover);
            }
        }
        FOR_CELL(cell, size) {
            int content = position.cells[cell];
            position.cells[cell] = content == CANDIDATE ? EMPTY : content & ~KEPT;
        }
    }
};
