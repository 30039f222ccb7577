/* Aligned pair exclusion: two cells cannot take the two candidates of a cell that sees them both.
 * A candidate of one cell goes if this rules out every candidate of the other beside it.
 *
 * Proof: `number` is the other cell, and parts[0] the two-candidate cells that rule it out. */
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

/* Tries `digit` in `cell`. `forced` are the two-candidate cells that this would settle. */
static bool try_candidate(bt_logic *logic, const bt_rung *rung, int cell, int digit,
                          const cell_set *forced) {
    int words = logic->words;
    uint32_t reachable = bit(digit);
    cell_set once = {0}, twice = {0}, seen_again;
    FOR_EACH_CELL(pair, words, forced) {
        reachable |= logic->candidates[pair];
        set_intersect(words, &seen_again, &once, &logic->peers[pair]);
        set_join(words, &twice, &seen_again);
        set_join(words, &once, &logic->peers[pair]);
    }
    set_intersect(words, &twice, &twice, &logic->open);
    set_remove(&twice, cell);
    FOR_EACH_CELL(other, words, &twice) {
        uint32_t left = logic->candidates[other];
        if (left & ~reachable)
            continue;
        cell_set blockers;
        set_intersect(words, &blockers, forced, &logic->peers[other]);
        FOR_EACH_CELL(pair, words, &blockers)
            left &= ~(logic->candidates[pair] ^ bit(digit));
        if (left && (left != bit(digit) || !set_has(&logic->peers[cell], other)))
            continue;
        bt_proof *proof = start_step(logic, rung->technique, rung->rating, -1);
        proof->number = other;
        proof->parts[0] = blockers;
        bt_conclude_removal(logic, cell, bit(digit));
        return true;
    }
    return false;
}

void bt_find_aligned_pair(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    FOR_EACH_CELL(cell, logic->words, &logic->open) {
        cell_set pairs, forced;
        if (!set_intersect(logic->words, &pairs, &logic->peers[cell], &logic->bivalue))
            continue;
        FOR_EACH_BIT(digit, logic->candidates[cell]) {
            set_intersect(logic->words, &forced, &pairs, &logic->holders[digit]);
            if (!spend(logic, 20 * logic->words) ||
                (set_count(logic->words, &forced) > 1 &&
                 try_candidate(logic, rung, cell, digit, &forced)))
                return;
        }
    }
}

void bt_explain_aligned_pair(bt_logic *logic) {
    const struct bt_elimination *tried = &logic->step.eliminations[0];
    bt_say(logic, "If %c were %V, then ", tried->cell, tried->values);
    FOR_EACH_CELL(pair, logic->words, &logic->proof.parts[0])
        bt_say(logic, "%c would be %V, ", pair, logic->candidates[pair] ^ tried->values);
    bt_say(logic, "and no value would be left for %c", logic->proof.number);
}
