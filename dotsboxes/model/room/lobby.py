"""Who in the room wants to play whom."""

from dotsboxes.model.room.visit import Visit
from dotsboxes.network import requests
from dotsboxes.network.parts import Person, Terms


class Lobby:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    @property
    def askers(self) -> list[Person]:
        """Those who have asked us, and could play now."""
        visit, me = self._visit, self._visit.me
        asking = (each for each in visit.others if me and each.offer and each.offer.to == me.id)
        return [each for each in asking if self.can_invite(each)]

    @property
    def asked(self) -> Person | None:
        """Whom we have asked."""
        me = self._visit.me
        return self._visit.people.get(me.offer.to) if me and me.offer else None

    def can_invite(self, person: Person | None) -> bool:
        me = self._visit.me
        is_free = person and not person.game and not person.is_away
        return bool(is_free and me and person != me and not me.game and self._visit.is_linked)

    def invite(self, person: Person, terms: Terms) -> None:
        self._visit.send(requests.Invite(person.id, terms))

    def accept(self, person: Person) -> None:
        if person.offer:
            self.invite(person, person.offer.terms)

    def decline(self, person: Person) -> None:
        """Their invitation, or our own to them."""
        self._visit.send(requests.Decline(person.id))

    def remove(self, person: Person) -> None:
        self._visit.send(requests.Remove(person.id))
