"""Three devices, whose links are late, doubled, crossed and opened by the wrong person, end at one result."""

import random

import pytest

from game.bots.levels import choose
from game.formats.reading import read_record
from game.rules.notation import seat_name, write_move
from game.session.storage.saves import saves
from game.session.table.sources import Here
from tests.sweeps import sweep
from tests.ui.features.apart.test_apart import follow, send, set_up
from tests.ui.test_monkey import with_quick_bots
from ui.core.common import AcceptOffer, CloseDialog
from ui.features.apart.commands import AskWhoIsHere
from ui.table.commands import GiveUp, HandOver, TypeMove
from ui.table.screen import TableScreen

SEATS = range(3)


class Family:
    def __init__(self, device, dice, mode):
        self.dice = dice
        self.phones = [with_quick_bots(device()) for _ in SEATS]
        set_up(self.phones[0], "", "away", "away", mode=mode)
        self.links = []
        self.on_the_way = []  # each link, with the seat whose phone it has yet to reach

    def at_table(self):
        return [seat for seat in SEATS if isinstance(self.phones[seat].app.screen, TableScreen)]

    def do_as_told(self, seat):
        """Make a move or send a link, if the phone asks for either. Returns whether it did."""
        phone = self.phones[seat].wait().do(CloseDialog())
        session = phone.session
        if isinstance(phone.model.source, Here):
            if phone.scene.name == "curtain":
                phone.reveal()
            view = session.view()
            phone.do(TypeMove(write_move(choose(view, "easy", 0), view.cliff.grid)))
        elif session.is_apart and not phone.model.post.has_sent(session):  # An onlooker has nothing to send.
            self.links.append(address := send(phone))
            to = read_record(address).to
            others = [other for other in SEATS if other != seat]
            addressed = [other for other in SEATS if seat_name(other) == to] if session.result is None else others
            self.on_the_way += [(address, other) for other in addressed]
        else:
            return False
        return True

    def open(self, address, seat, is_careless=False):
        """Somebody who is careless says that they are whoever the link is for."""
        phone = follow(self.phones[seat], address)
        if phone.page.dialog and phone.sheet.startswith("Who are you?"):
            phone.do(AcceptOffer(seat))
        elif is_careless and phone.session.curtain.meets_stranger:
            phone.reveal()
        elif phone.session.seats.here != (seat,):
            self.say_who(seat, address)
        elif phone.session.curtain.meets_stranger:
            phone.reveal()

    def say_who(self, seat, address):
        phone = self.phones[seat]
        if phone.session.is_apart:
            phone.do(AskWhoIsHere(), AcceptOffer(seat)).wait()
            follow(phone, address)

    def meddle(self):
        dice, seat = self.dice, self.dice.choice(self.at_table())
        phone, luck = self.phones[seat].wait().do(CloseDialog()), dice.random()
        if luck < 0.75 and self.links:
            self.open(dice.choice(self.links), dice.choice(SEATS), is_careless=dice.random() < 0.5)
        elif luck < 0.85 and phone.session.seats.people:
            phone.do(GiveUp(phone.session.seats.people[0]))
        else:
            other = dice.choice(SEATS)
            back = "person" if phone.session.seats.is_here(other) else "away"
            phone.do(HandOver(other, back if phone.session.table.players[other].bot else "easy"))

    def step(self):
        """Returns whether anybody had anything to do."""
        jobs = [*self.at_table(), *self.on_the_way]
        for job in self.dice.sample(jobs, len(jobs)):
            if isinstance(job, tuple):
                self.on_the_way.remove(job)
                self.open(*job)
                return True
            if self.do_as_told(job):
                return True
        return False


@pytest.mark.parametrize("seed", [0, *map(sweep, range(1, 25))])
@pytest.mark.parametrize("mode", ["race", "coop"])
def test_all_end_at_one_result_and_nobody_waits_for_ever(device, monkeypatch, mode, seed):
    monkeypatch.setattr("ui.features.start.screen.fresh_seed", lambda: seed)
    family = Family(device, random.Random(seed), mode)
    for _ in range(60):
        family.step()
        if family.dice.random() < 0.25:
            family.meddle()
    while family.step():
        pass
    endings = {tuple(save.trusted_record().moves for save in saves(phone.store)) for phone in family.phones} - {()}
    assert len(endings) == 1
    assert [phone.scene.name for phone in family.phones] == ["over"] * 3
    assert len(endings.pop()) == 1
