#include "game/race/race-private.h"

/* Every entry is checked, then applied in full, and only then told of. */

static gboolean is_seat(LlkRace *self, int seat)
{
    return seat >= 0 && seat < self->setup->n_seats;
}

static gboolean can_be_attacked(LlkRacer *racer)
{
    return !llk_racer_is_done(racer) && racer->seat.kind != LLK_SEAT_GHOST;
}

static gboolean is_ahead(const LlkRacer *a, const LlkRacer *b)
{
    if (a->finish_order != b->finish_order)
        return b->finish_order == 0 || (a->finish_order > 0 && a->finish_order < b->finish_order);
    if (a->pairs_left != b->pairs_left)
        return a->pairs_left < b->pairs_left;
    if (a->progress_ms != b->progress_ms)
        return a->progress_ms < b->progress_ms;
    return a->number < b->number;
}

/* An entry moves one seat, so the others are in order already. Returns whether it moved. */
static gboolean rank(LlkRace *self, LlkRacer *racer)
{
    const int before = racer->place - 1;
    int index = before;

    for (; index > 0 && is_ahead(racer, self->standings[index - 1]); index--)
        self->standings[index] = self->standings[index - 1];
    for (; index + 1 < self->setup->n_seats && is_ahead(self->standings[index + 1], racer); index++)
        self->standings[index] = self->standings[index + 1];
    self->standings[index] = racer;
    for (int i = MIN(index, before); i <= MAX(index, before); i++)
        self->standings[i]->place = i + 1;
    return index != before;
}

static LlkAttack take_oldest(GArray *attacks)
{
    const LlkAttack attack = g_array_index(attacks, LlkAttack, 0);

    g_array_remove_index(attacks, 0);
    return attack;
}

static void begin_telling(LlkRace *self, const LlkEntry *entry)
{
    LlkEntry *copy = g_memdup2(entry, sizeof *entry);
    const gboolean moved = rank(self, self->racers[entry->seat]);

    copy->command = llk_command_copy(&entry->command);
    g_ptr_array_add(self->entries, copy);
    g_object_ref(self);
    self->telling++;
    g_signal_emit_by_name(self, "entry", copy);
    if (moved)
        g_signal_emit_by_name(self, "standings-changed");
}

static void end_telling(LlkRace *self)
{
    llk_race_update(self);
    self->telling--;
    g_object_unref(self);
}

static gboolean is_landing(const LlkCommand *command)
{
    return command->kind == LLK_COMMAND_HIT || command->kind == LLK_COMMAND_BLOCK;
}

static gboolean is_attack(const LlkCommand *command)
{
    return command->kind == LLK_COMMAND_USE && llk_item_is_attack(command->item);
}

/* Returns the item that is new in the tray, if one is. */
static LlkItem note_tray(LlkRacer *racer)
{
    LlkItem earned = LLK_ITEM_NONE;

    for (int slot = 0; slot < LLK_TRAY_SIZE; slot++) {
        const LlkItem item = llk_racer_get_item(racer, slot);

        if (item != racer->tray[slot]) {
            earned = racer->tray[slot] = item;
            racer->tray_changes++;
        }
    }
    return earned;
}

void llk_race_record_command(LlkRace *self, LlkRacer *racer, const LlkCommand *command)
{
    LlkAttack attack = {command->item, racer->number, command->target, 0};

    /* The game of a seat that is out may still log its clock. */
    if (racer->retired)
        return;
    if (is_attack(command))
        g_array_append_val(racer->unanswered, attack);
    if (is_landing(command)) {
        attack = take_oldest(racer->incoming);
        racer->warned = FALSE;
    }
    if (command->kind == LLK_COMMAND_HIT && command->item != LLK_ITEM_BLINDFOLD)
        racer->steady_ms = command->time_ms + LLK_STEADYING_MS;
    if (racer == self->own)
        llk_race_align_own_game(self);
    if (command->kind != LLK_COMMAND_CLOCK)
        llk_racer_measure(racer, llk_game_get_log(racer->game));
    racer->n_commands++;

    const LlkItem earned = note_tray(racer);

    begin_telling(self, &(LlkEntry){.seat = racer->number, .command = *command});
    if (earned != LLK_ITEM_NONE)
        g_signal_emit_by_name(self, "item-earned", racer, earned);
    if (command->kind == LLK_COMMAND_USE)
        g_signal_emit_by_name(self, "item-used", racer, command);
    if (is_landing(command))
        g_signal_emit_by_name(
            self, command->kind == LLK_COMMAND_HIT ? "attack-landed" : "attack-blocked", &attack);
    end_telling(self);
}

/* The seat's log checks the rest, and the game reports back if it does. */
static gboolean append_command(LlkRace *self, LlkRacer *racer, const LlkCommand *command)
{
    LlkAttack ordered;

    if (command->time_ms > LLK_MAX_TIME_MS ||
        (command->kind != LLK_COMMAND_CLOCK && command->time_ms < racer->start_ms))
        return FALSE;
    if (is_attack(command) && (!is_seat(self, command->target) || command->target == racer->number))
        return FALSE;
    if (is_landing(command) &&
        (!llk_racer_get_incoming(racer, &ordered) || ordered.item != command->item ||
         command->time_ms < ordered.lands_ms))
        return FALSE;
    return llk_game_follow(racer->game, command);
}

static gboolean append_attack(LlkRace *self, LlkRacer *racer, const LlkEntry *entry)
{
    LlkRacer *target = self->racers[g_array_index(racer->unanswered, LlkAttack, 0).to];

    if (!can_be_attacked(target) || entry->time_ms > LLK_MAX_TIME_MS ||
        entry->time_ms < MAX(target->next_attack_ms, target->start_ms))
        return FALSE;

    LlkAttack attack = take_oldest(racer->unanswered);

    attack.lands_ms = entry->time_ms;
    target->next_attack_ms = attack.lands_ms + llk_item_respite_ms(attack.item);
    g_array_append_val(target->incoming, attack);
    begin_telling(self, entry);
    end_telling(self);
    return TRUE;
}

static gboolean append_miss(LlkRace *self, LlkRacer *racer, const LlkEntry *entry)
{
    const LlkAttack attack = take_oldest(racer->unanswered);

    begin_telling(self, entry);
    g_signal_emit_by_name(self, "attack-missed", &attack);
    end_telling(self);
    return TRUE;
}

static gboolean place(LlkRace *self, LlkRacer *racer, const LlkEntry *entry)
{
    g_array_set_size(racer->incoming, 0);
    self->n_done++;
    begin_telling(self, entry);
    g_signal_emit_by_name(self, "placed", racer);
    end_telling(self);
    return TRUE;
}

static gboolean append_finish(LlkRace *self, LlkRacer *racer, const LlkEntry *entry)
{
    const LlkLog *log = llk_game_get_log(racer->game);

    if (!llk_log_is_won(log))
        return FALSE;
    /* The referee's order decides, so a later place never shows an earlier time. */
    racer->finish_ms = self->last_finish_ms = MAX(llk_log_elapsed_ms(log), self->last_finish_ms);
    racer->finish_order = ++self->n_finished;
    return place(self, racer, entry);
}

static gboolean append_retire(LlkRace *self, LlkRacer *racer, const LlkEntry *entry)
{
    const LlkLog *log = llk_game_get_log(racer->game);
    const int unheard = racer->n_commands - entry->n_commands;

    /* The seat's own copy may have played on before the word reached it. */
    if (unheard > 0) {
        g_autoptr(LlkLog) counted = llk_log_replay(log, llk_log_length(log) - unheard);

        llk_racer_measure(racer, counted);
    }
    racer->retired = TRUE;
    g_array_set_size(racer->unanswered, 0);
    return place(self, racer, entry);
}

gboolean llk_race_append(LlkRace *self, const LlkEntry *entry)
{
    g_return_val_if_fail(LLK_IS_RACE(self), FALSE);

    if (self->telling > 0 || !is_seat(self, entry->seat))
        return FALSE;

    LlkRacer *racer = self->racers[entry->seat];
    const gboolean is_in = !llk_racer_is_done(racer);

    switch (entry->kind) {
    case LLK_ENTRY_COMMAND:
        return is_in && append_command(self, racer, &entry->command);
    case LLK_ENTRY_ATTACK:
        return racer->unanswered->len > 0 && append_attack(self, racer, entry);
    case LLK_ENTRY_MISS:
        return racer->unanswered->len > 0 && append_miss(self, racer, entry);
    case LLK_ENTRY_FINISH:
        return is_in && append_finish(self, racer, entry);
    case LLK_ENTRY_RETIRE:
        return is_in && entry->n_commands >= 0 && entry->n_commands <= racer->n_commands &&
               append_retire(self, racer, entry);
    }
    return FALSE;
}

int llk_race_count_entries(LlkRace *self)
{
    return (int)self->entries->len;
}

const LlkEntry *llk_race_get_entry(LlkRace *self, int index)
{
    g_assert(index >= 0 && index < llk_race_count_entries(self));

    return g_ptr_array_index(self->entries, index);
}

int llk_race_get_default_target(LlkRace *self, int seat)
{
    for (int i = 0; i < self->setup->n_seats; i++)
        if (self->standings[i]->number != seat && can_be_attacked(self->standings[i]))
            return self->standings[i]->number;
    return LLK_NO_SEAT;
}

gboolean llk_race_get_incoming(LlkRace *self, int seat, LlkAttack *attack)
{
    return llk_racer_get_incoming(llk_race_get_racer(self, seat), attack);
}

gboolean llk_race_get_unanswered(LlkRace *self, int seat, LlkAttack *attack)
{
    const GArray *unanswered = llk_race_get_racer(self, seat)->unanswered;

    if (unanswered->len > 0)
        *attack = g_array_index(unanswered, LlkAttack, 0);
    return unanswered->len > 0;
}

gint64 llk_race_get_next_attack_ms(LlkRace *self, int seat)
{
    LlkRacer *racer = llk_race_get_racer(self, seat);

    return can_be_attacked(racer) ? MAX(racer->next_attack_ms, racer->start_ms) : LLK_NEVER;
}
