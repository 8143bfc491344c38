#include "game/dealing.h"

#include "core/deal.h"
#include "core/open-pairs.h"
#include "core/sprinkle.h"

#define BUILT_IN_ATTEMPTS 100

LlkDealRequest *llk_deal_request_new(const LlkSetup *setup, const LlkPosition *layout, int types,
                                     guint64 seed)
{
    LlkDealRequest *request = g_new(LlkDealRequest, 1);

    *request =
        (LlkDealRequest){llk_setup_copy(setup), *layout, types, seed, NULL, NULL, TRUE, FALSE};
    return request;
}

LlkDealRequest *llk_deal_request_again(LlkGame *game)
{
    const LlkStep *deal = llk_log_deal(llk_game_get_log(game));
    LlkDealRequest *request = llk_deal_request_new(llk_game_get_setup(game), &deal->position, 0, 0);

    request->proof = deal->proof != NULL ? g_array_ref(deal->proof) : NULL;
    return request;
}

void llk_deal_request_free(LlkDealRequest *request)
{
    llk_setup_clear(&request->setup);
    g_clear_pointer(&request->proof, g_array_unref);
    g_clear_pointer(&request->commands, g_array_unref);
    g_free(request);
}

LlkLog *llk_deal_request_fulfil(const LlkDealRequest *request, GError **error)
{
    const int time_limit = llk_setup_get_countdown(&request->setup);
    const guint64 attempts = request->is_built_in ? BUILT_IN_ATTEMPTS : 1;

    if (!llk_position_is_layout(&request->layout)) {
        LlkLog *log = llk_log_new(&request->layout, request->proof, time_limit);

        for (guint i = 0; request->commands != NULL && i < request->commands->len; i++)
            llk_log_append(log, &g_array_index(request->commands, LlkCommand, i), NULL);
        return log;
    }
    for (guint64 attempt = 0; attempt < attempts; attempt++) {
        g_autoptr(GArray) proof = NULL;
        LlkRandom random = {request->seed + attempt};
        LlkPosition board;

        if (!llk_deal(&request->layout, request->types, &random, &board, &proof,
                      attempt + 1 == attempts ? error : NULL))
            continue;
        if (request->setup.words != NULL)
            llk_open_pairs(&board, NULL, &random, &proof);
        if (request->adds_special_tiles)
            llk_sprinkle(&board, proof, TRUE, &random);
        return llk_log_new(&board, proof, time_limit);
    }
    return NULL;
}
