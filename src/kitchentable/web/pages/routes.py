"""The pages' handlers, for the application to find."""

from kitchentable.web.pages import advice, daily, front, new_table, table

ROUTES = [
    front.front_page,
    front.games_page,
    front.rules_page,
    daily.daily_page,
    new_table.new_table_page,
    new_table.new_table,
    new_table.deal_page,
    table.table_page,
    table.table_update,
    table.table_log,
    table.table_rules,
    table.seat_code,
    advice.hint,
    advice.review,
    advice.daily_result,
]
