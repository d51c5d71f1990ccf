//! Moves forwards and backwards among the positions with the same pieces.

use super::numbering::{self, Animals, Army, Ground, MOST_PIECES, Numbering, each_animal, turned};
use crate::common::{Player, set_bits};
use crate::games::jungle::animal::{Animal, Piece};
use crate::games::jungle::rules::Rules;
use crate::games::jungle::terrain::{HORIZONTAL_BANKS, TRAPS, VERTICAL_BANKS, around, landings};
use crate::tablebase::{Body, Entry, Part};

/// The positions of two armies, with either to move. Only a capture or the end of the game leaves them.
pub(crate) struct Matchup {
    rules: Rules,
    numbering: &'static Numbering,
    turns: Vec<Turn>,
}

/// The positions of a matchup in which one of its armies moves, as the first player.
struct Turn {
    start: usize,
    entries: usize,
    /// In the order of their digits, which puts the mover's first.
    members: Vec<Member>,
    movers: usize,
    /// Where the positions start in which the other army moves.
    next_start: usize,
}

struct Member {
    animal: Animal,
    ground: &'static Ground,
    /// The cells that it can jump from.
    banks: u64,
    /// For each cell, what standing there adds to the index once the turn has passed, and to the mirror image's.
    next_terms: [[u32; 2]; 64],
}

pub(crate) struct Placement {
    turn: usize,
    /// The cell of each member.
    cells: [usize; MOST_PIECES],
    /// The cells of the mover's pieces, and of the opponent's.
    armies: [u64; 2],
}

impl Turn {
    fn new(rules: &Rules, [own, other]: [Animals; 2], start: usize, next_start: usize) -> Self {
        let member = |animal| {
            let banks = match animal {
                Animal::Lion => VERTICAL_BANKS | HORIZONTAL_BANKS,
                Animal::Tiger => rules.tiger_banks,
                _ => 0,
            };
            Member { animal, ground: Ground::of(animal), banks, next_terms: [[0; 2]; 64] }
        };
        let mut members: Vec<Member> = each_animal(own).chain(each_animal(other)).map(member).collect();
        let movers = own.count_ones() as usize;
        let (moving, waiting) = members.split_at_mut(movers);
        let mut worth = 1;
        for member in waiting.iter_mut().chain(moving).rev() {
            for cell in set_bits(member.ground.cells) {
                member.next_terms[cell] = member.ground.ranks[turned(cell)].map(|rank| u32::from(rank) * worth);
            }
            worth *= member.ground.count as u32;
        }
        Self { start, entries: numbering::entries([own, other]), members, movers, next_start }
    }
}

impl Matchup {
    pub(super) fn new(rules: &Rules, animals: [Animals; 2]) -> Self {
        let starts = [0, if animals[0] == animals[1] { 0 } else { numbering::entries(animals) }];
        let turns = numbering::turns(animals).enumerate();
        let turns = turns.map(|(turn, animals)| Turn::new(rules, animals, starts[turn], starts[1 - turn])).collect();
        Self { rules: rules.clone(), numbering: Numbering::get(), turns }
    }

    /// The cells outside the dens that a piece of `side` can step or jump to, whatever stands there.
    #[inline(always)]
    fn reach(&self, placement: &Placement, side: usize, member: &Member, from: usize) -> u64 {
        let steps = around(1 << from) & member.ground.cells;
        if member.banks >> from & 1 == 0 {
            return steps;
        }
        let own_blockers = if self.rules.own_rat_blocks_jump { placement.armies[side] } else { 0 };
        steps | landings(from, placement.armies[1 - side] | own_blockers)
    }

    /// Whether `holds` for the index after each move of `side` that takes nothing, with the turn passed. Each such
    /// move can be played in reverse, so those of the side that is not to move lead to the predecessors.
    #[inline(always)]
    fn all_quiet_moves(&self, placement: &Placement, side: usize, mut holds: impl FnMut(usize) -> bool) -> bool {
        let turn = &self.turns[placement.turn];
        let mut images = [0; 2];
        for (member, &cell) in turn.members.iter().zip(&placement.cells) {
            images = [0, 1].map(|image| images[image] + member.next_terms[cell % 64][image]);
        }
        for slot in if side == 0 { 0..turn.movers } else { turn.movers..turn.members.len() } {
            let (member, from) = (&turn.members[slot], placement.cells[slot] % 64);
            let others = [0, 1].map(|image| images[image] - member.next_terms[from][image]);
            for to in set_bits(self.reach(placement, side, member, from) & !(placement.armies[0] | placement.armies[1]))
            {
                let [direct, mirrored] = member.next_terms[to % 64];
                if !holds(turn.next_start + (others[0] + direct).min(others[1] + mirrored) as usize) {
                    return false;
                }
            }
        }
        true
    }

    /// The result of one member's taking another.
    fn capture(&self, placement: &Placement, attacker: usize, victim: usize, layer_below: Body) -> Entry {
        let turn = &self.turns[placement.turn];
        if turn.members.len() == turn.movers + 1 {
            return Entry::win(1);
        }
        let mut armies: [Army; 2] = Default::default();
        for (slot, member) in turn.members.iter().enumerate().filter(|&(slot, _)| slot != victim) {
            let cell = placement.cells[if slot == attacker { victim } else { slot }];
            armies[usize::from(slot >= turn.movers)].put(member.animal, turned(cell));
        }
        layer_below.get(self.numbering.index(&armies[1], &armies[0])).before_move()
    }
}

impl Part for Matchup {
    const SYMMETRIES: u64 = 2;
    /// Leaving the opponent without a move wins too.
    const WINS_IN_ONE_ARE_EVIDENT: bool = false;

    type Position = Placement;

    fn entries(&self) -> usize {
        self.turns.iter().map(|turn| turn.entries).sum()
    }

    #[inline(always)]
    fn position(&self, index: usize) -> Placement {
        let turn = usize::from(index >= self.turns[0].entries);
        let Turn { start, members, movers, .. } = &self.turns[turn];
        let (mut cells, mut armies, mut digits) = ([0; MOST_PIECES], [0; 2], (index - start) as u32);
        for (slot, Member { ground, .. }) in members.iter().enumerate().rev() {
            let base = ground.count as u32;
            cells[slot] = ground.by_rank[(digits % base) as usize % 64].into();
            digits /= base;
            let place = 1 << cells[slot];
            armies = if slot < *movers { [armies[0] | place, armies[1]] } else { [armies[0], armies[1] | place] };
        }
        Placement { turn, cells, armies }
    }

    #[inline(always)]
    fn boards(&self, index: usize, placement: &Placement) -> u64 {
        let Turn { start, members, .. } = &self.turns[placement.turn];
        let mirrored = members.iter().zip(placement.cells).fold(0, |digits, (Member { ground, .. }, cell)| {
            digits * ground.count + usize::from(ground.ranks[cell % 64][1])
        });
        let are_apart = (placement.armies[0] | placement.armies[1]).count_ones() as usize == members.len();
        if are_apart && index <= start + mirrored { 1 + u64::from(index < start + mirrored) } else { 0 }
    }

    /// Every trap is next to the den.
    #[inline(always)]
    fn evident_result(&self, placement: &Placement) -> Option<Entry> {
        (placement.armies[0] & TRAPS[1] != 0).then_some(Entry::win(1))
    }

    #[inline(always)]
    fn best_exit(&self, placement: &Placement, layer_below: Body) -> Option<Entry> {
        let Turn { members, movers, .. } = &self.turns[placement.turn];
        let mut best = None;
        for attacker in 0..*movers {
            let (piece, from) = (Piece::new(Player::FIRST, members[attacker].animal), placement.cells[attacker]);
            let reach = self.reach(placement, 0, &members[attacker], from);
            for (victim, member) in members.iter().enumerate().skip(*movers) {
                let (prey, to) = (Piece::new(Player::SECOND, member.animal), placement.cells[victim]);
                if reach >> to & 1 != 0 && self.rules.may_take(piece, from, prey, to) {
                    best = best.max(Some(self.capture(placement, attacker, victim, layer_below)));
                }
            }
        }
        best
    }

    #[inline(always)]
    fn all_successors(&self, placement: &Placement, holds: impl FnMut(usize) -> bool) -> bool {
        self.all_quiet_moves(placement, 0, holds)
    }

    #[inline(always)]
    fn for_each_predecessor(&self, placement: &Placement, mut visit: impl FnMut(usize)) {
        self.all_quiet_moves(
            placement,
            1,
            #[inline(always)]
            |index| {
                visit(index);
                true
            },
        );
    }
}
