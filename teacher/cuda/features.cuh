// The networks' inputs. They follow src/games/gomoku/five/inputs.rs.

const int PATTERNS = 522, ROLES = 4, DISTANCES = 6, FIRST_PATTERN = 1;
const int FIRST_EDGE = FIRST_PATTERN + ROLES * 2 * PATTERNS;

struct CellInput {
    // The mover's pattern, the opponent's, and the distances from the edges.
    short features[3];
    short lines[4];
    // For the teacher: the rule, the mover and the cell's content. It is odd if the engine's network reads the cell.
    short state;
};

DEVICE u32 window_around(const Position& position, int column, int row, int axis) {
    u32 window = 0;
    for (int steps = -5; steps <= 5; steps++) {
        u32 x = column + steps * column_step(axis), y = row + steps * row_step(axis);
        if (x < position.size && y < position.size) {
            u32 content = position.cells[y * SIDE + x];
            window |= (content == EMPTY ? (u32)EMPTY_BITS : content) << 2 * (steps + 5);
        }
    }
    return window;
}

// Describes the first `side` columns and rows of each position.
KERNEL describe(i64 count, const Tables* tables, const Position* positions, i64 side, CellInput* inputs) {
    FOR_ITEM(item, count) {
        int cells = side * side, place = item % cells, column = place % (int)side, row = place / (int)side;
        const Position& position = positions[item / cells];
        int size = position.size, variant = position.variant, mover = position.mover, cell = row * SIDE + column;
        CellInput input = {};
        if (column < size && row < size) {
            int crossings[2] = {0, 0};
            for (int axis = 0; axis < 4 && !position.has_stone(cell); axis++) {
                int both = tables->both_shapes(variant, window_around(position, column, row, axis));
                int own = shape_of(both, mover), other = shape_of(both, mover ^ 1);
                input.lines[axis] = own << 4 | other;
                crossings[0] |= own << 4 * axis;
                crossings[1] |= other << 4 * axis;
            }
            int role = variant == RENJU ? 1 + mover : variant == CARO ? 3 : 0;
            bool is_plausible = false;
            for (int view = 0; view < 2; view++) {
                int rating = tables->rating(variant, mover ^ view, crossings[view]);
                input.features[view] = FIRST_PATTERN + (2 * role + view) * PATTERNS + rating % 1024;
                is_plausible |= rating / 1024 >= USEFUL;
            }
            int across = lesser(lesser(column, size - 1 - column), DISTANCES - 1);
            int along = lesser(lesser(row, size - 1 - row), DISTANCES - 1);
            input.features[2] = FIRST_EDGE + lesser(across, along) * DISTANCES + greater(across, along);
            int content = position.cells[cell] ^ (position.has_stone(cell) && mover ? 3 : 0);
            input.state = ((variant * 2 + mover) * 4 + content) * 2 + is_plausible;
        }
        inputs[item] = input;
    }
}
