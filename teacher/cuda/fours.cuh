// The search for a win by continuous fours (VCF). After the first, each four must build on the last.

struct FoursSearch {
    static const int MOST_NODES = 48, MOST_DEPTH = 12, MOST_MOVES = 256;

    struct Frame {
        short next, end, attack, block;
    };
    Frame frames[MOST_DEPTH];
    short moves[MOST_MOVES];

    // How many cells would make five with the stone on `cell`. One of them goes into `five`.
    DEVICE static int count_fives(const Board& board, int cell, int player, int& five) {
        int count = 0, crossing = board.crossing(cell, player);
        for (int axis = 0; axis < 4; axis++) {
            if ((crossing >> 4 * axis & 15) < FOUR) continue;
            FOR_EMPTY_NEAR(near, board, cell, axis, 4) {
                if (board.shape(near, axis, player) == FIVE) count++, five = near;
            }
        }
        return count;
    }

    DEVICE int list_fours(const Board& board, int cell, int first) {
        int end = first;
        for (int axis = 0; axis < 4; axis++) {
            FOR_EMPTY_NEAR(near, board, cell, axis, 4) {
                if (end == MOST_MOVES || board.shape(near, axis, board.mover) < FOUR) continue;
                if (board.class_at(near, board.mover) == UNSTOPPABLE) return moves[first] = near, first + 1;
                moves[end++] = near;
            }
        }
        return end;
    }

    // The first move of a win that starts with one of the first `count` of `moves`, or -1.
    DEVICE NOT_INLINED int run(Board& board, int count) {
        int attacker = board.mover, defender = attacker ^ 1, depth = 0, nodes = 0;
        bool has_won = false;
        frames[0].next = 0, frames[0].end = count;
        while (true) {
            Frame& frame = frames[depth];
            if (has_won || frame.next == frame.end || nodes++ >= MOST_NODES) {
                if (depth-- == 0) return has_won ? frame.attack : -1;
                board.toggle(frames[depth].attack, attacker), board.toggle(frames[depth].block, defender);
                continue;
            }
            int attack = frame.attack = moves[frame.next++], made = board.class_at(attack, attacker);
            if (made < BARE_FOUR || !is_legal(board, attack, made)) continue;
            board.toggle(attack, attacker);
            int block = 0, fives = count_fives(board, attack, attacker, block);
            has_won = fives > 1 || (fives == 1 && !is_legal(board, block, board.class_at(block, defender)));
            if (!has_won && fives == 1 && depth + 1 < MOST_DEPTH && frame.end < MOST_MOVES) {
                board.toggle(frame.block = block, defender);
                int forced = 0, counters = count_fives(board, block, defender, forced);
                moves[frame.end] = forced;
                depth++;
                frames[depth].next = frame.end;
                frames[depth].end = counters ? frame.end + (counters == 1) : list_fours(board, attack, frame.end);
            } else {
                board.toggle(attack, attacker);
            }
        }
    }
};
