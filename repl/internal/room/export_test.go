package room

// StayOffline keeps a room from waiting on the network, so that a test's clock can run.
func (s *Sitting) StayOffline() { s.offline = true }

// Room gives the room that "invite" opened.
func (k *Keyboard) Room() *Room { return k.room }

// Between runs work between two pieces of the room's own, once it has sent all its news.
func (r *Room) Between(work func()) error { return r.do(work) }
