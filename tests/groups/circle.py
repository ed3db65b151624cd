"""A group and the browsers of its members."""

from tests.modes.browser import NOON, Browser
from wordle_app.groups import joining, list_report, lists, pupils, watcher
from wordle_app.groups.view import Look
from wordle_app.players import linking
from wordle_app.store import groups

LIST = "0123456789ab"


class Circle:
    """`Circle(database, "Ann", "Bo")["Bo"]` is a browser at the group's address. Ann owns it."""

    def __init__(self, database, owner, *others, is_class=False, now=NOON, language="en"):
        self.database, self.now, self.owner = database, now, owner
        form = {"group-name": "Family", "nickname": owner, "class": is_class, "language": language}
        self.id = Browser(database, owner, now=now).call(joining.create, form).id
        for name in others:
            self.join(name)

    def __getitem__(self, name):
        browser = Browser(self.database, name, now=self.now)
        browser.path = f"/g/{self.id}"
        return browser

    @property
    def group(self):
        with self.database.reading() as connection:
            return groups.find(connection, self.id)

    @property
    def members(self):
        with self.database.reading() as connection:
            found = groups.members_of(connection, self.group, removed_too=True)
        return {member.name: member for member in found}

    @property
    def roles(self):
        return {name: member.role for name, member in self.members.items()}

    def join(self, name, nickname=None, invitation=None):
        browser = self[name]
        browser.path = f"/g/{invitation or self.group.invitation}"
        browser.call(joining.join, {"nickname": nickname or name})

    def do(self, name, command, member=None, **form):
        """`member` is the name of the one whom it is about."""
        return self[name].call(command, {"member": member and self.members[member].id, **form})

    def enrol(self, *names):
        self.do(self.owner, pupils.enrol, names="\n".join(names))

    def publish(self, *words, by=None, **form):
        """Each word is its spelling, or that with a meaning and a clue."""
        form = {"id": LIST, "name": "Week 1", "rows": "6", **form}
        rows = [[each] if isinstance(each, str) else list(each) for each in words]
        self[by or self.owner].call(lists.publish, form, rows)

    def next_word(self, who, list_id=LIST):
        return (self[who] if isinstance(who, str) else who).open(f"/l/{list_id}")

    def at_list(self, who):
        browser = self[who]
        browser.path += f"/lists/{LIST}"
        return browser

    def report(self, who=None):
        return list_report.read(self.database, self.at_list(who or self.owner).visit)

    def sign_in(self, name, browser=None):
        """A browser after it has been given that pupil's card."""
        browser = browser or self["a school computer"]
        _, pupil = browser.call(pupils.holder, self.members[name].card)
        browser.secret = browser.call(linking.sign_in, pupil.player)
        return browser

    def view(self, who, tab="day", **look):
        visit = (self[who] if isinstance(who, str) else who).visit
        onlooker = watcher.Onlooker(visit, None, Look.read({"tab": tab, **look}, visit.today))
        return watcher.read(self.database, self.id, [onlooker], {}).views[0]

    def table(self, who, **look):
        """The day's lines by name, in their order."""
        view = self.view(who, **look)
        return {view.lines[id_]["name"]: view.lines[id_] for id_ in view.order}

    def standings(self, who, span="week", **look):
        return [(r["place"], r["name"], r["points"]) for r in self.view(who, span, **look).ranks]
