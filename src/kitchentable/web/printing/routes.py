"""The form for a paper edition, and the PDF that it asks for."""

from litestar import Response, get, post

from kitchentable.core.game import MOST_PLAYERS
from kitchentable.printing.press import Order, print_edition
from kitchentable.web.context import pool_of, visitor_of, words_of
from kitchentable.web.pages.browser import UNCACHED, AnyRequest, page
from kitchentable.web.pages.games import edition_at
from kitchentable.web.pages.house_rules import house_rules_fields, read_house_rules


@get("/print/{game:str}")
async def print_page(request: AnyRequest, game: str) -> Response[str]:
    edition = edition_at(game)
    return page(
        request,
        "printing/form.html",
        edition=edition,
        package=edition.package,
        most_players=MOST_PLAYERS,
        house_rules=house_rules_fields(edition, words_of(request)),
        presets_vary=any(preset(1) != preset(MOST_PLAYERS) for preset in edition.presets.values()),
    )


@post("/print/{game:str}", status_code=200)
async def make_pdf(request: AnyRequest, game: str) -> Response[bytes]:
    edition, words, form = edition_at(game), words_of(request), await request.form()
    options = await read_house_rules(form, edition, MOST_PLAYERS, words)
    order = Order(str(form.get("language", words.language)), str(form.get("paper", "a4")), "low_ink" in form)
    # An uploaded pack may have hundreds of cards, and must not take the worker that bots are waiting for.
    long = "pack" in options
    pdf = await pool_of(request).run(visitor_of(request).address, print_edition, game, options, order, long=long)
    # Printing has refused any language or paper but ours by now, so these are safe in a header.
    disposition = f'attachment; filename="{game}-{order.language}-{order.paper}.pdf"'
    return Response(pdf, media_type="application/pdf", headers={**UNCACHED, "Content-Disposition": disposition})


ROUTES = [print_page, make_pdf]
