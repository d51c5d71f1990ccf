// Games by the policy alone, in which every evaluation becomes a sample. Short branches of doubtful moves leave each
// game's line, because such positions are most of what an alpha-beta search evaluates.

const float BRANCHES = 0.75f, BRANCH_GOES_ON = 0.65f;
// The engine seldom evaluates a position in which it must block a four.
const float FORCED_POSITIONS = 0.2f;
const float LINE_TEMPERATURE = 0.8f;

struct Walk {
    Random random;
    alignas(4) Position line, branch;
    // A position with one legal answer to a four, which waits for the value of what follows.
    alignas(4) Position forced;
    int plies;
    bool has_started, is_waiting, is_on_branch, has_forced;

    // A sample that needs no network. Its policy is `move`, if that is a candidate.
    DEVICE static void append_plain(const Samples& samples, const Position& position, float value, int move) {
        SCRATCH float logits[CELLS];
        FOR_CELL(cell, position.size) logits[cell] = cell == move ? 0 : -100;
        samples.append(position, value, logits);
    }

    DEVICE void label_forced(const Samples& samples, int mover, float value) {
        if (has_forced) append_plain(samples, forced, forced.mover == mover ? value : -value, -1);
        has_forced = false;
    }

    // Of the moves in `best`, one that a search might try.
    DEVICE int branch_move(const Node& best, float share_of_first) {
        if (random.chance(share_of_first)) return best.moves[0];
        int rank = 1;
        while (random.chance(0.78f)) rank++;
        return best.moves[rank < best.count ? rank : random.below(best.count)];
    }

    DEVICE int any_candidate(const Position& leaf) {
        while (true) {
            int cell = random.below(CELLS);
            if (leaf.cells[cell] == CANDIDATE) return cell;
        }
    }

    DEVICE void take_evaluation(const Position& leaf, float value, const float* logits, const Samples& samples) {
        is_waiting = false;
        label_forced(samples, leaf.mover, value);
        bool is_rejected = plies == 0 && !accepts_opening(value, random);
        if (!is_rejected || random.chance(0.2f)) samples.append(leaf, value, logits);
        if (is_rejected || (!is_on_branch && abandons_game(plies, random))) {
            has_started = false;
            return;
        }
        SCRATCH Node best;
        best.count = 0;
        FOR_CELL(cell, leaf.size) if (leaf.cells[cell] == CANDIDATE) best.offer(cell, logits[cell]);
        if (!is_on_branch) {
            int chosen = 0;
            float largest = -1e30f;
            for (int index = 0; index < best.count; index++) {
                float logit = best.logits[index] / LINE_TEMPERATURE + random.gumbel();
                if (logit > largest) largest = logit, chosen = index;
            }
            line.play(best.moves[chosen]), plies++;
        }
        int move = random.chance(0.06f) ? any_candidate(leaf) : branch_move(best, is_on_branch ? 0.55f : 0);
        is_on_branch = random.chance(is_on_branch ? BRANCH_GOES_ON : BRANCHES);
        copy(branch, leaf);
        branch.play(move);
    }

    DEVICE void judge(Tactics& tactics, const Samples& samples) {
        Position& position = is_on_branch ? branch : line;
        tactics.board.load(position);
        Verdict verdict = tactics.judge();
        if (verdict == OPEN) {
            is_waiting = true;
        } else if (verdict == FORCED) {
            if (!has_forced && random.chance(FORCED_POSITIONS)) has_forced = true, copy(forced, tactics.position);
            position.play(tactics.move);
        } else {
            label_forced(samples, position.mover, proven_value(verdict));
            if (verdict != WON) append_plain(samples, tactics.position, proven_value(verdict), tactics.move);
            has_started = is_on_branch, is_on_branch = false;
        }
    }
};

KERNEL size_of_walk(i64 count, i64* size) { *size = sizeof(Walk); }

KERNEL play_walks(i64 count, const Tables* tables, Walk* walks, Position* leaves, const float* values,
                  const float* logits, const Samples* samples) {
    SCRATCH Tactics tactics;
    tactics.board.tables = tables;
    FOR_ITEM(item, count) {
        Walk& walk = walks[item];
        for (int cell = 0; cell < CELLS; cell++) tactics.position.cells[cell] = EMPTY;
        if (walk.is_waiting) walk.take_evaluation(leaves[item], values[item], logits + item * CELLS, *samples);
        for (int judged = 0; judged < JUDGEMENTS_PER_CALL && !walk.is_waiting; judged++) {
            if (!walk.has_started) {
                draw_opening(walk.line, leaves[item].size, walk.random);
                walk.plies = 0, walk.has_started = true;
            }
            walk.judge(tactics, *samples);
        }
        if (walk.is_waiting) copy(leaves[item], tactics.position);
    }
}
