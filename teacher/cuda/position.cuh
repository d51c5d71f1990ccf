// A position as tensors hold it, and the tables of shapes. `positions.py` and `shapes.py` have the same layouts.

const int SIDE = 20, CELLS = SIDE * SIDE;

// A candidate is an empty cell that the tactics leave open to the mover.
enum Content { EMPTY, BLACK_STONE, WHITE_STONE, CANDIDATE };
enum Variant { FREESTYLE, STANDARD, RENJU, CARO };
enum Shape { DEAD, OPEN_THREE = 7, WIDE_THREE, FOUR, OPEN_FOUR, FIVE, FOUL };
enum Class { USEFUL = 2, BARE_FOUR = 5, UNSTOPPABLE = 8, WINNING, SUSPECT };

struct Position {
    u8 cells[CELLS];
    u8 size, variant, mover, unused;

    DEVICE bool has_stone(int cell) const { return cells[cell] == BLACK_STONE || cells[cell] == WHITE_STONE; }
    DEVICE void play(int cell) {
        cells[cell] = BLACK_STONE + mover;
        mover ^= 1;
    }
};

DEVICE inline void copy(Position& to, const Position& from) {
    for (int word = 0; word < (int)sizeof(Position) / 4; word++) ((u32*)&to)[word] = ((const u32*)&from)[word];
}

// Two bits for a cell of a line: 0 is off the board, and 1 and 2 are stones.
const u64 EMPTY_BITS = 3;

struct Tables {
    // By the five cells on each side of a cell: black's shape in the upper half, and white's in the lower.
    u8 shapes[4][1 << 20];
    // By four shapes, for a free player and for black in renju: the class times 1024, plus the pattern.
    u16 ratings[2][1 << 16];

    // `window` holds eleven cells, the one in question in the middle.
    DEVICE int both_shapes(int variant, u32 window) const {
        return shapes[variant][(window & 1023) | (window >> 12 & 1023) << 10];
    }
    DEVICE int rating(int variant, int player, int crossing) const {
        return ratings[variant == RENJU && player == 0][crossing];
    }
};

DEVICE inline int shape_of(int both_shapes, int player) { return both_shapes >> (player ? 0 : 4) & 15; }

// A step along a row, a column, and each diagonal.
DEVICE inline int column_step(int axis) { return axis == 1 ? 0 : axis == 3 ? -1 : 1; }
DEVICE inline int row_step(int axis) { return axis != 0; }
DEVICE inline int step(int axis) { return row_step(axis) * SIDE + column_step(axis); }
