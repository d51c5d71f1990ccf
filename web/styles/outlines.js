// The outlines of pieces and terrain, as SVG paths around a cell's centre, for the playground and for pictures.
// src/picture/outlines.rs reads this file, so keep each to one plain string.

export const WAVES = "M-34 -16q9 -10 18 0t18 0M-2 20q9 -10 18 0t18 0";
export const NET = "M-30 0H30M0 -30V30M-21 -21L21 21M-21 21L21 -21M-17 0a17 17 0 1 0 34 0a17 17 0 1 0 -34 0";
export const CAVE = "M-36 32V4a36 36 0 0 1 72 0V32H17V10a17 17 0 0 0 -34 0V32Z";
export const CROSS = "M-20 -24l40 40M20 -24l-40 40";
export const WALL_SIDE = "M-24 22V-8L18 -26L26 -19V9L-16 28Z";
export const WALL_TOP = "M-24 -8L18 -26L26 -19L-16 -1Z";
export const WALL_EDGE = "M-16 -1V28";
export const CAPSTONE = "M-21 16C-12 8 -10 0 -9 -8H9C10 0 12 8 21 16C21 29 -21 29 -21 16Z";
export const BURST = "M0 -95L22 -40L75 -65L45 -12L95 15L38 32L50 88L2 46L-45 85L-38 28L-95 8L-42 -18L-68 -70L-18 -42Z";
