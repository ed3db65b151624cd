"""A group and the browsers of its members."""

from tests.modes.browser import NOON, Browser
from wordle_app.players import limits
from wordle_app.store import groups
from wordle_app.store.groups import Group, Role


class Circle:
    """`Circle(database, "Ann", "Bo")["Bo"]` is a browser at the group's address. Ann owns it."""

    def __init__(self, database, owner, *others, is_class=False, now=NOON):
        self.database, self.now, self.id = database, now, "0123456789ab"
        group = Group(self.id, "Family", "en", "ACFH4679", is_class, created_at=now)
        with database.writing() as connection:
            groups.add(connection, group)
            for name in (owner, *others):
                player = limits.admit(connection, self[name].visit, now)
                role = Role.OWNER if name == owner else Role.MEMBER
                groups.add_member(connection, group, player, name, now, role=role)

    def __getitem__(self, name):
        browser = Browser(self.database, name, now=self.now)
        browser.path = f"/g/{self.id}"
        return browser
