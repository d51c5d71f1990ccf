// The tree of a Gumbel search (Danihelka and others, 2022), with proofs. A value is for the mover, from -1 to 1.

const int CHILDREN = 16, MOST_NODES = 192;

// What a move's value adds to its logit. In log odds, it tells moves apart in lopsided positions too.
DEVICE inline float value_bonus(float value) {
    value *= 0.99f;
    return 4.5f * logf((1 + value) / (1 - value));
}

struct Node {
    short moves[CHILDREN];
    // 0 until a move is tried.
    short children[CHILDREN];
    float logits[CHILDREN];
    // The network's, or the proven one.
    float value;
    float total;
    int visits, count;
    bool has_all_moves, is_proven;

    DEVICE float mean() const { return is_proven ? value : total / visits; }

    // Keeps the `count` moves with the highest `logit` so far, in order.
    DEVICE void offer(int move, float logit) {
        if (count == CHILDREN && logit <= logits[CHILDREN - 1]) return;
        int place = lesser(count, CHILDREN - 1);
        for (; place > 0 && logits[place - 1] < logit; place--) {
            moves[place] = moves[place - 1], logits[place] = logits[place - 1];
        }
        moves[place] = move, logits[place] = logit, count = lesser(count + 1, CHILDREN);
    }
};

struct Tree {
    Node nodes[MOST_NODES];
    short path[MOST_NODES];
    int node_count, depth;

    DEVICE int add_node() {
        Node& node = nodes[node_count];
        for (int index = 0; index < CHILDREN; index++) node.children[index] = 0;
        node.value = node.total = 0, node.visits = node.count = 0, node.has_all_moves = node.is_proven = false;
        return node_count++;
    }

    // The value that stands in for moves that were not tried.
    DEVICE float mixed_value(const Node& node) const {
        float weighted = 0, weights = 1e-30f;
        for (int index = 0; index < node.count; index++) {
            if (!node.children[index]) continue;
            float prior = expf(node.logits[index] - node.logits[0]);
            weighted -= prior * nodes[node.children[index]].mean(), weights += prior;
        }
        return (node.value + (node.visits - 1) * weighted / weights) / node.visits;
    }

    // The move whose share of the visits is furthest below its share of the improved policy.
    DEVICE NOT_INLINED int select(const Node& node) const {
        if (node.count == 1 || node.visits == 1) return 0;
        SCRATCH float odds[CHILDREN];
        float untried = mixed_value(node), total = 1e-30f, largest = -2;
        for (int index = 0; index < node.count; index++) {
            float value = node.children[index] ? -nodes[node.children[index]].mean() : untried;
            total += odds[index] = expf(node.logits[index] - node.logits[0] + value_bonus(value));
        }
        int best = 0;
        for (int index = 0; index < node.count; index++) {
            int visits = node.children[index] ? nodes[node.children[index]].visits : 0;
            float shortfall = odds[index] / total - (float)visits / node.visits;
            if (shortfall > largest) largest = shortfall, best = index;
        }
        return best;
    }

    DEVICE void try_to_prove(Node& node) {
        float best = -1;
        bool are_all_proven = node.has_all_moves;
        for (int index = 0; index < node.count; index++) {
            const Node& child = nodes[node.children[index]];
            if (node.children[index] && child.is_proven) best = fmaxf(best, -child.value);
            else are_all_proven = false;
        }
        if (best == 1 || are_all_proven) node.is_proven = true, node.value = best;
    }

    // Adds the value of the path's last node to all of them.
    DEVICE NOT_INLINED void back_up() {
        float value = nodes[path[depth]].value;
        for (int level = depth; level >= 0; level--, value = -value) {
            Node& node = nodes[path[level]];
            if (level < depth && nodes[path[level + 1]].is_proven) try_to_prove(node);
            node.total += value, node.visits++;
        }
    }
};
