// Self-play. Each call takes every game's last evaluation, and goes on until the game needs another.

// The root's sequential halving: 8 moves get a visit each, the best 4 get 3 more, and the best 2 get 8 more.
const int PHASES = 3, FIRST_MOVES = 8;
DEVICE inline int visits_in_phase(int phase) { return phase == 0 ? 1 : phase == 1 ? 3 : 8; }
// TD(λ): this much of a position's target comes from the next position's.
const float LAMBDA = 0.75f;
// The share of positions beside which the one after a poor move is searched too.
const float SIDE_POSITIONS = 0.25f;
// All games wait for the slowest, so each judges no more positions than this in a call.
const int JUDGEMENTS_PER_CALL = 5;

struct Game {
    enum Stage { STARTING, AT_ROOT, SEARCHING };

    Random random;
    alignas(4) Position line, root;
    Tree tree;
    float root_logits[CELLS];
    // The root's moves that are still in the running, the best first.
    u8 ranking[CHILDREN];
    int phase, simulation, plies, sample_count;
    Stage stage;
    bool is_waiting, is_aside;
    // The samples of the game's own line.
    i64 places[CELLS];

    // `value` is that of `line`.
    DEVICE void finish(const Samples& samples, float value) {
        for (int mover = line.mover; sample_count > 0;) {
            i64 place = places[--sample_count];
            if (samples.positions[place].mover != mover) value = -value, mover ^= 1;
            samples.values[place] = value = LAMBDA * value + (1 - LAMBDA) * samples.values[place];
        }
        stage = STARTING;
    }

    DEVICE int moves_in_phase() const { return lesser(FIRST_MOVES >> phase, tree.nodes[0].count); }

    // The root's logits include the Gumbel noise, of which `noise` counts here.
    DEVICE float score(int index, float noise) const {
        const Node& node = tree.nodes[0];
        if (!node.children[index]) return -1e30f;
        float logit = noise * node.logits[index] + (1 - noise) * root_logits[node.moves[index]];
        return logit + value_bonus(-tree.nodes[node.children[index]].mean());
    }

    DEVICE NOT_INLINED void rank(int count, float noise) {
        for (int sorted = 1; sorted < count; sorted++) {
            int index = ranking[sorted], place = sorted;
            for (; place > 0 && score(ranking[place - 1], noise) < score(index, noise); place--) {
                ranking[place] = ranking[place - 1];
            }
            ranking[place] = index;
        }
    }

    DEVICE void take_evaluation(const Position& leaf, float value, const float* logits) {
        Node& node = tree.nodes[tree.path[tree.depth]];
        int candidates = 0, size = leaf.size;
        bool is_root = tree.depth == 0;
        is_waiting = false;
        if (is_root && plies == 0 && !accepts_opening(value, random)) {
            stage = STARTING;
            return;
        }
        SCRATCH Node best;
        best.count = 0;
        FOR_CELL(cell, size) {
            if (leaf.cells[cell] != CANDIDATE) continue;
            if (is_root) root_logits[cell] = logits[cell];
            best.offer(cell, logits[cell] + (is_root ? random.gumbel() : 0));
            candidates++;
        }
        for (int index = 0; index < best.count; index++) {
            node.moves[index] = best.moves[index], node.logits[index] = best.logits[index];
            if (is_root) ranking[index] = index;
        }
        node.count = best.count, node.has_all_moves = candidates <= CHILDREN, node.value = value;
        tree.back_up();
    }

    // Saves the search's value and improved policy, and returns the value.
    DEVICE NOT_INLINED float save_sample(const Samples& samples) {
        const Node& node = tree.nodes[0];
        float prior_total = 1e-30f, prior_mean = 0, total = 1e-30f, mean = 0;
        SCRATCH float logits[CELLS];
        FOR_CELL(cell, root.size) logits[cell] = root_logits[cell];
        for (int index = 0; index < node.count; index++) {
            if (!node.children[index]) continue;
            int move = node.moves[index];
            float value = -tree.nodes[node.children[index]].mean();
            float prior = expf(root_logits[move] - root_logits[node.moves[0]]);
            float improved = prior * expf(value_bonus(value));
            prior_total += prior, prior_mean += prior * value, total += improved, mean += improved * value;
        }
        float untried = value_bonus(prior_mean / prior_total);
        for (int index = 0; index < node.count; index++) {
            if (!node.children[index]) continue;
            logits[node.moves[index]] += value_bonus(-tree.nodes[node.children[index]].mean()) - untried;
        }
        float value = node.is_proven ? node.value : mean / total;
        i64 place = samples.append(root, value, logits);
        if (!is_aside) places[sample_count++] = place;
        return value;
    }

    DEVICE int poor_move() {
        int best = 0;
        float largest = -1e30f;
        FOR_CELL(cell, root.size) {
            if (root.cells[cell] != CANDIDATE || line.has_stone(cell)) continue;
            float logit = root_logits[cell] / 2 + random.gumbel();
            if (logit > largest) largest = logit, best = cell;
        }
        return best;
    }

    DEVICE void end_search(const Samples& samples) {
        const Node& node = tree.nodes[0];
        float value = save_sample(samples);
        stage = AT_ROOT;
        if (is_aside) return return_to_line();
        if (node.is_proven || abandons_game(plies, random)) return finish(samples, value);
        rank(lesser(FIRST_MOVES, node.count), 0.5f);
        line.play(node.moves[ranking[0]]), plies++;
        is_aside = node.count > 1 && random.chance(SIDE_POSITIONS);
        if (is_aside) root.play(poor_move());
        else copy(root, line);
    }

    DEVICE void return_to_line() { is_aside = false, copy(root, line); }

    DEVICE void start_search(Tactics& tactics, const Samples& samples) {
        tactics.board.load(root);
        Verdict verdict = tactics.judge();
        if (verdict == OPEN) {
            copy(root, tactics.position);
            tree.node_count = tree.depth = phase = simulation = 0;
            tree.path[0] = tree.add_node();
            stage = SEARCHING, is_waiting = true;
        } else if (verdict == FORCED) {
            root.play(tactics.move);
            if (!is_aside) line.play(tactics.move), plies++;
        } else if (is_aside) {
            return_to_line();
        } else {
            finish(samples, proven_value(verdict));
        }
    }

    // Walks down from the root to a new node or a proven one. Returns how many positions it judged.
    DEVICE int simulate(Tactics& tactics, int root_move) {
        int judged = 0;
        tactics.board.load(root);
        tree.depth = 0;
        for (Node* node = tree.nodes; !node->is_proven && !is_waiting;) {
            int index = tree.depth == 0 ? root_move : tree.select(*node);
            bool is_new = !node->children[index];
            if (is_new) node->children[index] = tree.add_node();
            tactics.board.play(node->moves[index]);
            node = &tree.nodes[tree.path[++tree.depth] = node->children[index]];
            if (!is_new) continue;
            Verdict verdict = tactics.judge();
            judged++;
            if (verdict == FORCED && tree.node_count < MOST_NODES) {
                node->moves[0] = tactics.move, node->count = 1, node->has_all_moves = true;
            } else if (verdict == OPEN || verdict == FORCED) {
                is_waiting = true;
            } else {
                node->is_proven = true, node->value = proven_value(verdict);
            }
        }
        if (!is_waiting) tree.back_up();
        return judged;
    }

    DEVICE int search_on(Tactics& tactics, const Samples& samples) {
        if (simulation == moves_in_phase() * visits_in_phase(phase)) {
            rank(moves_in_phase(), 1);
            phase++, simulation = 0;
        }
        if (phase == PHASES || tree.nodes[0].is_proven || tree.node_count == MOST_NODES) return end_search(samples), 1;
        int index = ranking[simulation++ % moves_in_phase()], child = tree.nodes[0].children[index];
        return child && tree.nodes[child].is_proven ? 0 : greater(simulate(tactics, index), 1);
    }
};

KERNEL size_of_game(i64 count, i64* size) { *size = sizeof(Game); }

// Each game's leaf keeps the size of board that it was given.
KERNEL play_games(i64 count, const Tables* tables, Game* games, Position* leaves, const float* values,
                  const float* logits, const Samples* samples) {
    SCRATCH Tactics tactics;
    tactics.board.tables = tables;
    FOR_ITEM(item, count) {
        Game& game = games[item];
        for (int cell = 0; cell < CELLS; cell++) tactics.position.cells[cell] = EMPTY;
        if (game.is_waiting) game.take_evaluation(leaves[item], values[item], logits + item * CELLS);
        for (int judged = 0; judged < JUDGEMENTS_PER_CALL && !game.is_waiting;) {
            if (game.stage == Game::STARTING) {
                draw_opening(game.line, leaves[item].size, game.random);
                game.return_to_line();
                game.plies = 0, game.stage = Game::AT_ROOT;
            } else if (game.stage == Game::AT_ROOT) {
                game.start_search(tactics, *samples), judged++;
            } else {
                judged += game.search_on(tactics, *samples);
            }
        }
        if (game.is_waiting) copy(leaves[item], tactics.position);
    }
}
