"""The app and its routes."""

from wordle_app.messages import Message
from wordle_app.pages import (
    archive,
    boards,
    cards,
    challenge,
    create,
    daily,
    data,
    group,
    groups,
    list_editor,
    list_report,
    members,
    not_found,
    practice,
    projector,
    race,
    room,
    word_list,
)
from wordle_app.server.app import add_page, create_app

app = create_app()

add_page(
    app, daily.today, "/", None, Message("Guess today's word from green, yellow and grey clues.")
)
add_page(app, daily.past_day, "/daily/[day]", Message("Daily"), Message("Guess that day's word."))
add_page(
    app,
    practice.practice,
    "/practice",
    Message("Practice"),
    Message("Endless words of 4 to 8 letters."),
)
for page, route in (
    (boards.sizes, "/boards"),
    (boards.daily, "/boards/[board_count]"),
    (boards.past_day, "/boards/[board_count]/daily/[day]"),
    (boards.practice, "/boards/[board_count]/practice"),
    (boards.archive, "/boards/[board_count]/archive"),
):
    add_page(app, page, route, Message("Boards"), Message("Find 2 to 32 words at once."))
add_page(app, archive.archive, "/archive", Message("Archive"), Message("Play any past daily word."))
add_page(
    app,
    create.create,
    "/create",
    Message("Make a challenge"),
    Message("Pick a word for your friends."),
)
add_page(
    app,
    challenge.challenge,
    "/c/[challenge_id]",
    Message("Challenge"),
    Message("Can you guess my word?"),
)
add_page(
    app, race.race, "/race", Message("Race"), Message("Race your friends to the same word, live.")
)
add_page(
    app,
    room.room,
    "/race/[room_code]",
    Message("Race"),
    Message("Join my race: same word, same moment."),
)
add_page(
    app,
    projector.projector,
    "/race/[room_code]/projector",
    Message("Race"),
    Message("Join my race: same word, same moment."),
)
add_page(
    app,
    groups.groups,
    "/groups",
    Message("Groups"),
    Message("A daily table for your family, your friends or your class."),
)
for page, route, name in (
    (members.members, "/g/[group_id]/members", Message("Members")),
    (cards.cards, "/g/[group_id]/cards", Message("Group")),
    (list_editor.list_editor, "/g/[group_id]/edit/[list_id]", Message("Word list")),
    (list_report.list_report, "/g/[group_id]/lists/[list_id]", Message("Word list")),
    (word_list.word_list, "/l/[list_id]", Message("Word list")),
    (group.group, "/g/[group_id]", Message("Group")),
):
    add_page(app, page, route, name, Message("Play the daily word with us."))
add_page(
    app,
    data.data,
    "/data",
    Message("Your data"),
    Message("Link a device, download or delete your history."),
)
add_page(
    app,
    not_found.not_found,
    "/404",
    Message("Not found"),
    Message("There is no page at this address."),
)
