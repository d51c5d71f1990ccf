// A board on which moves are made: each line as a string of bits, from which shapes are looked up.

// Each empty cell within `reach` of `cell` along an axis, as `near`.
#define FOR_EMPTY_NEAR(near, board, cell, axis, reach)                                       \
    for (int steps = -(reach), near, bits = (board).window(cell, axis); steps <= (reach); steps++) \
        if (near = (cell) + steps * step(axis), steps != 0 && (bits >> 2 * (steps + 5) & 3) == EMPTY_BITS)

#define FOR_CELL(cell, size)                                         \
    for (int first = 0; first < (size) * SIDE; first += SIDE) \
        for (int cell = first; cell < first + (size); cell++)

struct Board {
    const Tables* tables;
    // Five cells of edge come before a line's first.
    u64 lines[4][2 * SIDE];
    int size, variant, mover;

    DEVICE static int line_of(int cell, int axis) {
        int column = cell % SIDE, row = cell / SIDE;
        return axis == 0 ? row : axis == 1 ? column : axis == 2 ? SIDE + column - row : column + row;
    }
    DEVICE static int shift_of(int cell, int axis) { return 2 * (axis == 0 ? cell % SIDE : cell / SIDE); }

    DEVICE void flip(int cell, u64 bits) {
#pragma unroll
        for (int axis = 0; axis < 4; axis++) lines[axis][line_of(cell, axis)] ^= bits << (shift_of(cell, axis) + 10);
    }
    // Puts a player's stone down, or takes it back.
    DEVICE void toggle(int cell, int player) { flip(cell, EMPTY_BITS ^ (BLACK_STONE + player)); }
    DEVICE void play(int cell) { toggle(cell, mover), mover ^= 1; }
    DEVICE void undo(int cell) { mover ^= 1, toggle(cell, mover); }

    DEVICE NOT_INLINED void load(const Position& position) {
        size = position.size, variant = position.variant, mover = position.mover;
        for (int line = 0; line < 4 * 2 * SIDE; line++) lines[line % 4][line / 4] = 0;
        FOR_CELL(cell, size) flip(cell, position.has_stone(cell) ? position.cells[cell] : EMPTY_BITS);
    }

    DEVICE u32 window(int cell, int axis) const { return lines[axis][line_of(cell, axis)] >> shift_of(cell, axis); }
    DEVICE int bits_at(int cell) const { return window(cell, 0) >> 10 & 3; }
    DEVICE int shape(int cell, int axis, int player) const {
        return shape_of(tables->both_shapes(variant, window(cell, axis)), player);
    }
    // A player's shapes through a cell, four bits for each axis.
    DEVICE int crossing(int cell, int player) const {
        int shapes = 0;
#pragma unroll
        for (int axis = 0; axis < 4; axis++) shapes |= shape(cell, axis, player) << 4 * axis;
        return shapes;
    }
    DEVICE int class_of(int crossing, int player) const { return tables->rating(variant, player, crossing) / 1024; }
    DEVICE int class_at(int cell, int player) const { return class_of(crossing(cell, player), player); }
};

// Whether a cell whose shapes are suspect is a foul. A three counts only if it can legally become an open four,
// which is followed for `DEPTH` stones.
template <int DEPTH> DEVICE NOT_INLINED bool is_foul(Board& board, int cell) {
    int crossing = board.crossing(cell, 0), fours = 0, threes = 0;
    for (int axis = 0; axis < 4; axis++) {
        int shape = crossing >> 4 * axis & 15;
        fours += shape == FOUL ? 2 : shape >= FOUR;
    }
    if (fours >= 2) return true;
    board.toggle(cell, 0);
    for (int axis = 0; axis < 4; axis++) {
        int shape = crossing >> 4 * axis & 15;
        if (shape != OPEN_THREE && shape != WIDE_THREE) continue;
        bool is_real = false;
        FOR_EMPTY_NEAR(near, board, cell, axis, 3) {
            if (is_real || board.shape(near, axis, 0) != OPEN_FOUR) continue;
            int made = board.class_at(near, 0);
            is_real = made != WINNING && (made != SUSPECT || !is_foul<DEPTH - 1>(board, near));
        }
        threes += is_real;
    }
    board.toggle(cell, 0);
    return threes >= 2;
}

template <> DEVICE NOT_INLINED bool is_foul<0>(Board&, int) { return true; }

DEVICE inline bool is_legal(Board& board, int cell, int made) { return made != SUSPECT || !is_foul<3>(board, cell); }
