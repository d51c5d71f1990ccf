// The layers that PyTorch lacks. An item is one channel of one cell, and cells lie end to end.

const int RINGS = 3, LINE_KINDS = 256, NEIGHBOURS = 32, POOL_DIVISOR = 8;
// Gradients are summed in this many copies, so that few threads wait for the same address.
const int COPIES = 16;

// The neighbours are in order of axis, distance and direction.
DEVICE inline int ring_of(int neighbour) { return neighbour % 8 < 4 ? neighbour % 8 / 2 : 2; }

// `grid` has the index of each cell that the network reads, or -1.
KERNEL find_neighbours(i64 count, const i64* places, const int* grid, int* neighbours) {
    FOR_ITEM(item, count) {
        int place = places[item / NEIGHBOURS], axis = item % NEIGHBOURS / 8;
        int steps = (item % 8 / 2 + 1) * (item % 2 ? 1 : -1);
        u32 column = place % SIDE + steps * column_step(axis), row = place % CELLS / SIDE + steps * row_step(axis);
        neighbours[item] = column < SIDE && row < SIDE ? grid[place + steps * step(axis)] : -1;
    }
}

// Each cell has eight row numbers, of which the first `used` count.
KERNEL embed(i64 count, i64 width, i64 used, const short* rows, const float* table, float* sums) {
    FOR_ITEM(item, count) {
        u32 cell = (u32)item / (u32)width, channel = (u32)item % (u32)width;
        float sum = 0;
        for (int index = 0; index < (int)used; index++) sum += table[rows[cell * 8 + index] * (int)width + channel];
        sums[item] = sum;
    }
}

KERNEL embed_backward(i64 count, i64 width, i64 used, const short* rows, const float* gradient, i64 table_size,
                      float* copies) {
    FOR_ITEM(item, count) {
        u32 cell = (u32)item / (u32)width, channel = (u32)item % (u32)width;
        float* table = copies + cell % COPIES * table_size + channel;
        float term = gradient[item];
        for (int index = 0; index < (int)used; index++) atomicAdd(table + rows[cell * 8 + index] * (int)width, term);
    }
}

DEVICE inline void sum_rings(const int* neighbours, const float* messages, int width, float* sums) {
#pragma unroll
    for (int index = 0; index < 8; index++) {
        int near = neighbours[index];
        sums[ring_of(index)] += near >= 0 ? messages[near * width] : 0;
    }
}

KERNEL convolve(i64 count, i64 width, const CellInput* inputs, const int* neighbours, const float* messages,
                const float* kernels, float* outputs) {
    FOR_ITEM(item, count) {
        u32 cell = (u32)item / (u32)width, channel = (u32)item % (u32)width;
        float output = 0;
#pragma unroll
        for (int axis = 0; axis < 4; axis++) {
            float sums[RINGS] = {};
            sum_rings(neighbours + cell * NEIGHBOURS + 8 * axis, messages + channel, width, sums);
            const float* kernel = kernels + inputs[cell].lines[axis] * RINGS * (int)width + channel;
            for (int ring = 0; ring < RINGS; ring++) output += sums[ring] * kernel[ring * (int)width];
        }
        outputs[item] = output;
    }
}

KERNEL convolve_backward(i64 count, i64 width, const CellInput* inputs, const int* neighbours, const float* messages,
                         const float* kernels, const float* gradient, float* message_gradient, float* copies) {
    FOR_ITEM(item, count) {
        u32 cell = (u32)item / (u32)width, channel = (u32)item % (u32)width;
        int row = width, kind = RINGS * row;
        float own = gradient[item], total = 0;
        float* kernel_gradient = copies + cell % COPIES * LINE_KINDS * kind + channel;
#pragma unroll
        for (int axis = 0; axis < 4; axis++) {
            const int* around = neighbours + cell * NEIGHBOURS + 8 * axis;
#pragma unroll
            for (int index = 0; index < 8; index++) {
                int near = around[index];
                if (near >= 0) {
                    int weight = inputs[near].lines[axis] * kind + ring_of(index) * row;
                    total += gradient[near * row + channel] * kernels[weight + channel];
                }
            }
            if (own == 0) continue;
            float sums[RINGS] = {};
            sum_rings(around, messages + channel, row, sums);
            for (int ring = 0; ring < RINGS; ring++) {
                atomicAdd(kernel_gradient + inputs[cell].lines[axis] * kind + ring * row, own * sums[ring]);
            }
        }
        message_gradient[item] = total;
    }
}

// An item is one channel of one position, whose cells begin at `starts`.
KERNEL pool(i64 count, i64 width, const i64* starts, const float* units, float* pooled, int* largest) {
    FOR_ITEM(item, count) {
        int position = item / width, channel = item % width, best = -1;
        float sum = 0, maximum = 0;
        for (int cell = starts[position], end = starts[position + 1]; cell < end; cell++) {
            float unit = units[cell * (int)width + channel];
            sum += unit;
            if (unit > maximum) maximum = unit, best = cell;
        }
        pooled[2 * position * width + channel] = sum / POOL_DIVISOR;
        pooled[(2 * position + 1) * width + channel] = maximum;
        largest[item] = best;
    }
}

KERNEL pool_backward(i64 count, i64 width, const i64* owners, const int* largest, const float* gradient,
                     float* unit_gradient) {
    FOR_ITEM(item, count) {
        int cell = (u32)item / (u32)width, channel = (u32)item % (u32)width, first = owners[cell] * width;
        float of_maximum = largest[first + channel] == cell ? gradient[2 * first + width + channel] : 0;
        unit_gradient[item] = gradient[2 * first + channel] / POOL_DIVISOR + of_maximum;
    }
}
